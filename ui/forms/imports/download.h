// Fetches one file over HTTPS, within limits of time and size. Nothing else in the program uses the network.
#pragma once

#include "core/base/result.h"

#include <QObject>
#include <QUrl>

#include <chrono>
#include <functional>

namespace ridgepoint::ui {

struct DownloadLimits {
    std::chrono::milliseconds time = std::chrono::seconds(60);
    qint64 bytes = 30'000'000;
};

/// `deliver` is called once and later, unless `owner` is destroyed first, which cancels it. `progress` is told the
/// share that has come, or −1 where the size is unknown. Plain HTTP is allowed only from this computer itself.
void download(const QUrl& address, QObject& owner, const std::function<void(double)>& progress,
              const std::function<void(const Result<std::string>&)>& deliver, DownloadLimits limits = {});

} // namespace ridgepoint::ui
