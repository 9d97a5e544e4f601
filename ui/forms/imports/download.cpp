#include "ui/forms/imports/download.h"

#include "core/base/numbers.h"

#include <QHostAddress>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QTimer>

namespace ridgepoint::ui {
namespace {

bool is_allowed(const QUrl& address) {
    return address.scheme() == "https" || (address.scheme() == "http" && QHostAddress(address.host()).isLoopback());
}

struct Transfer {
    std::string bytes;
    std::string fault; ///< Why it was stopped.
};

Result<std::string> outcome_of(const QNetworkReply& reply, Transfer& transfer) {
    const int status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    if (!transfer.fault.empty()) {
        return tl::unexpected(Error{transfer.fault});
    }
    if (status != 0 && status != 200) {
        return fail("the server answered with the status {}", status);
    }
    if (reply.error() == QNetworkReply::UnknownContentError) {
        return fail("its compressed data is damaged, or unpacks to more than the limit");
    }
    if (reply.error() != QNetworkReply::NoError) {
        return fail("{}. Check that this computer is online", reply.errorString().toStdString());
    }
    return std::move(transfer.bytes);
}

} // namespace

void download(const QUrl& address, QObject& owner, const std::function<void(double)>& progress,
              const std::function<void(const Result<std::string>&)>& deliver, DownloadLimits limits) {
    const auto finish = [address, deliver](Result<std::string> result) {
        deliver(std::move(result).map_error([&](const Error& error) {
            return Error{say("Cannot download {}: {}", address.toDisplayString().toStdString(), error.message)};
        }));
    };
    if (!is_allowed(address)) {
        QTimer::singleShot(0, &owner, [finish] { finish(fail("only HTTPS is allowed")); });
        return;
    }
    auto* manager = new QNetworkAccessManager(&owner);
    QNetworkRequest request(address);
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::UserVerifiedRedirectPolicy);
    request.setHeader(QNetworkRequest::UserAgentHeader, "Ridgepoint/" RIDGEPOINT_VERSION);
    request.setDecompressedSafetyCheckThreshold(limits.bytes);
    QNetworkReply* reply = manager->get(request);
    const auto transfer = std::make_shared<Transfer>();
    const auto stop = [reply, transfer](const std::string& fault) {
        transfer->fault = fault;
        reply->abort();
    };
    QObject::connect(reply, &QNetworkReply::redirected, &owner, [=](const QUrl& target) {
        if (target.scheme() == "https" || (is_allowed(target) && address.scheme() == "http")) {
            emit reply->redirectAllowed();
        } else {
            stop(phrase("it was redirected away from HTTPS"));
        }
    });
    // These are the bytes after any decompression, so a small answer cannot unpack past the limit.
    QObject::connect(reply, &QNetworkReply::readyRead, &owner, [=] {
        transfer->bytes += reply->read(limits.bytes + 1 - std::ssize(transfer->bytes)).toStdString();
        if (std::ssize(transfer->bytes) > limits.bytes) {
            stop(say("it is larger than the limit of {} MB", format_figure(static_cast<double>(limits.bytes) / 1e6)));
        }
    });
    QObject::connect(reply, &QNetworkReply::downloadProgress, &owner, [progress](qint64 done, qint64 total) {
        progress(total > 0 ? static_cast<double>(done) / static_cast<double>(total) : -1);
    });
    auto* timer = new QTimer(reply);
    QObject::connect(timer, &QTimer::timeout, &owner, [=] {
        stop(say("it took longer than the limit of {} s",
                 format_figure(std::chrono::duration<double>(limits.time).count())));
    });
    timer->start(limits.time);
    QObject::connect(reply, &QNetworkReply::finished, &owner, [=, &owner] {
        timer->stop();
        // A reply that is stopped as data arrives still reports that data's progress afterwards.
        reply->disconnect(&owner);
        manager->deleteLater();
        finish(outcome_of(*reply, *transfer));
    });
}

} // namespace ridgepoint::ui
