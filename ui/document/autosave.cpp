#include "ui/document/autosave.h"

#include "core/io/files.h"
#include "core/study/study_file.h"

#include <QDir>
#include <QUuid>

namespace ridgepoint::ui {
namespace {

constexpr std::chrono::seconds delay(2);

/// Holds the path of the study's own file.
std::string origin_of(const QString& copy) {
    return copy.toStdString() + ".origin";
}

} // namespace

Autosave::Autosave(OpenStudy& document, const QString& folder)
    : document_(document), copy_(folder + "/" + QUuid::createUuid().toString(QUuid::Id128) + ".ridgepoint"),
      lock_(copy_ + ".lock") {
    writer_.setMaxThreadCount(1);
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &Autosave::write);
    connect(&document, &OpenStudy::changed, this, &Autosave::schedule);
    connect(&document.history(), &QUndoStack::cleanChanged, this, &Autosave::schedule);
}

Autosave::~Autosave() {
    writer_.waitForDone();
    discard(copy_);
}

void Autosave::schedule() {
    // A running timer is left alone, so that steady editing cannot put the copy off for ever.
    if (!timer_.isActive()) {
        timer_.start(delay);
    }
}

void Autosave::flush() {
    timer_.stop();
    write();
    writer_.waitForDone();
}

void Autosave::write() {
    if (!document_.modified()) {
        writer_.start([this] { discard(copy_); });
        return;
    }
    if (!lock_.isLocked()) {
        lock_.tryLock();
    }
    // A file that has changed under us is not this study's any more, and recovery must not lead back to it.
    const std::string origin = document_.trusts_file() ? document_.path() : "";
    writer_.start([this, study = document_.study(), origin] {
        const Result<> outcome = write_file(origin_of(copy_), origin).and_then([&] {
            return attempted([&] { return study_to_json(study); }).and_then([this](const std::string& json) {
                return write_file(copy_.toStdString(), json);
            });
        });
        if (!failed_.exchange(!outcome) && !outcome) {
            const QString cause = QString::fromStdString(outcome.error().message);
            QMetaObject::invokeMethod(
                this,
                [this, cause] { document_.warn(tr("Unsaved changes cannot be kept for recovery. %1").arg(cause)); },
                Qt::QueuedConnection);
        }
    });
}

QStringList Autosave::abandoned() const {
    QStringList copies;
    for (const QFileInfo& file : QFileInfo(copy_).dir().entryInfoList({"*.ridgepoint"}, QDir::Files, QDir::Time)) {
        QLockFile lock(file.filePath() + ".lock");
        lock.setStaleLockTime(0); // A lock is stale only when its process has gone, however old it is.
        if (file != QFileInfo(copy_) && lock.tryLock()) {
            copies << file.filePath();
        }
    }
    return copies;
}

Result<Study> Autosave::read(const QString& copy) {
    return open_study(document_.reference(), copy.toStdString()).and_then([this](const Study& study) {
        return document_.check(study).map([&] { return study; });
    });
}

void Autosave::recover(const QString& copy, const Study& study) {
    // Version 1.0 kept a path as it was typed, and a relative one may now name some other file.
    const QFileInfo origin(QString::fromStdString(read_file(origin_of(copy)).value_or("")));
    document_.replace(study, origin.isAbsolute() ? origin.filePath().toStdString() : "");
    document_.history().resetClean();
    // The file may have been saved over since the crash.
    if (origin.lastModified() > QFileInfo(copy).lastModified()) {
        document_.distrust_file();
    }
    flush();
    if (!failed_) {
        discard(copy);
    }
}

void Autosave::discard(const QString& copy) {
    QFile::remove(copy);
    QFile::remove(QString::fromStdString(origin_of(copy)));
}

} // namespace ridgepoint::ui
