// Timing and reporting for the benchmarks.
#pragma once

#include "core/base/quantity.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <fstream>
#include <vector>

namespace ridgepoint::test {

template <class Work>
Seconds time_of(const Work& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count() * unit::second;
}

/// Of what `measure` returns.
template <class Measure>
Seconds median_of(const Measure& measure, std::size_t runs = 15) {
    std::vector<Seconds> times(runs);
    std::ranges::generate(times, measure);
    std::ranges::sort(times);
    return times.at(runs / 2);
}

template <class Work>
Seconds median_time(const Work& work, std::size_t runs = 15) {
    return median_of([&] { return time_of(work); }, runs);
}

/// Of the process, by a key of its status such as "VmRSS:". Zero on a system that has no such file.
inline double megabytes(std::string_view key) {
    std::ifstream status("/proc/self/status");
    double kilobytes = 0;
    for (std::string word; status >> word && word != key;) {
    }
    status >> kilobytes;
    return kilobytes / 1024;
}

inline void report(std::string_view what, double value, std::string_view unit, std::string_view target = {}) {
    fmt::print("{:<60}{:>10.1f} {:<12}{}\n", what, value, unit, target);
    std::fflush(stdout);
}

inline void report(std::string_view what, Seconds time, int target_ms = 0) {
    report(what, time / unit::millisecond, "ms", target_ms == 0 ? "" : fmt::format("target {} or less", target_ms));
}

} // namespace ridgepoint::test
