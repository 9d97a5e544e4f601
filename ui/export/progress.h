// How long work reports on itself, and is stopped.
#pragma once

#include "core/base/result.h"

#include <functional>
#include <future>

namespace ridgepoint::ui {

/// Told the share done, from 0 to 1. Returning false cancels the work. It may be empty.
using Progress = std::function<bool(double)>;

/// Inside `guarded`: a cancellation leaves it.
inline void advance(const Progress& progress, std::size_t done, std::size_t total) {
    if (progress && !progress(static_cast<double>(done) / static_cast<double>(total))) {
        reject("The export was cancelled, and nothing was written");
    }
}

/// Does the work on another thread. This one calls `meanwhile` every few milliseconds, and so can keep a window alive.
template <class Work>
auto done_apart(const Work& work, const std::function<void()>& meanwhile) {
    auto result = std::async(std::launch::async, work);
    while (result.wait_for(std::chrono::milliseconds(4)) != std::future_status::ready) {
        meanwhile();
    }
    return result.get();
}

/// The same, telling `progress` that so much is done. Inside `guarded`.
template <class Work>
auto done_apart(const Work& work, const Progress& progress, std::size_t done, std::size_t total) {
    return done_apart(work, [&] { advance(progress, done, total); });
}

} // namespace ridgepoint::ui
