// A language model that answers one person on their own phone or laptop: its inputs, and how a chip performs.
#pragma once

#include "core/workloads/inputs.h"

#include <span>

namespace ridgepoint {

struct OnDevice {
    static constexpr WorkKind kind = WorkKind::device;

    Model model;
    NumberFormat precision = NumberFormat::int4;
    Device device = Device::laptop;
    double input_tokens = 1000;
    double output_tokens = 300;
    double tokens_per_s = 15;
    double ttft_ms = 3000;
    double memory_gb = 8;

    bool operator==(const OnDevice&) const = default;
};

struct DevicePerformance {
    Seconds first_token;
    Seconds time_per_token;
    Seconds reply;
    std::optional<Joules> energy; ///< For a reply, at the whole chip's rated power.
};

std::span<const NumberOf<OnDevice>> numbers_of(const OnDevice& work);
Strings unused_numbers(const OnDevice& work);
/// The keys of a study's entry, apart from its numbers.
Strings other_keys(const OnDevice& work);
/// Reads those keys, inside `guarded`.
void read_work(const Reader& entry, const ModelLibrary& models, OnDevice& work);
void write_work(const OnDevice& work, Node& entry);
Result<> check_work(const OnDevice& work);
Demand demand_of(const OnDevice& work);

} // namespace ridgepoint
