// How long work reports on itself, and is stopped.
#pragma once

#include "core/base/result.h"

#include <functional>

namespace ridgepoint::ui {

/// Told the share done, from 0 to 1. Returning false cancels the work. It may be empty.
using Progress = std::function<bool(double)>;

/// Inside `guarded`: a cancellation leaves it.
inline void advance(const Progress& progress, std::size_t done, std::size_t total) {
    if (progress && !progress(static_cast<double>(done) / static_cast<double>(total))) {
        reject("The export was cancelled, and nothing was written");
    }
}

} // namespace ridgepoint::ui
