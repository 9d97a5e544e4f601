#include "core/performance/tuning.h"

#include <cmath>

namespace ridgepoint {

std::span<const Tunable<ServingTuning>> tunables_of(const ServingTuning& /*tag*/) {
    using T = ServingTuning;
    static constexpr auto tunables = std::to_array<Tunable<T>>({
        {&T::matrix, {"matrix", 0.7, true, 0.4, 0.45}},
        {&T::eight_bit, {"eight_bit", 0.9, true, 0.3, 0}},
        {&T::four_bit, {"four_bit", 0.8, true, 0.3, 0}},
        {&T::widened, {"widened", 0.85, true, 0, 0.45}},
        {&T::widened_experts, {"widened_experts", 0.6, true, 0, 0.45}},
        {&T::expert_width, {"expert_width", 1000, false, 0.2, 0.45}},
        {&T::reuse, {"reuse", 4000, false, 0, 0}},
        {&T::latent, {"latent", 0.25, true, 0.4, 0.45}},
        {&T::pipeline, {"pipeline", 0.75, true, 0, 0}},
        {&T::hop_us, {"hop_us", 2, false, 0.3, 0}},
        {&T::attention, {"attention", 0.45, true, 0.3, 0.45}},
        {&T::weight_reads, {"weight_reads", 0.8, true, 0.4, 0.45}},
        {&T::expert_reads, {"expert_reads", 0.7, true, 0.3, 0.45}},
        {&T::cache_reads, {"cache_reads", 0.75, true, 0.4, 0.6}},
        {&T::unpack_bytes, {"unpack_bytes", 0.1, false, 0.3, 0.45}},
        {&T::activations, {"activations", 16, false, 0.2, 0.3}},
        {&T::layer_us, {"layer_us", 40, false, 0.25, 0.45}},
        {&T::routing_us, {"routing_us", 30, false, 0.25, 0.45}},
        {&T::request_us, {"request_us", 6, false, 0.2, 0.75}},
        {&T::link, {"link", 0.6, true, 0.4, 0.3}},
        {&T::collective_us, {"collective_us", 4, false, 0.3, 0.3}},
        {&T::routing_spread, {"routing_spread", 0.7, true, 0, 0}},
        {&T::scan_us, {"scan_us", 2, false, 0.4, 0.45}},
    });
    return tunables;
}

std::span<const Tunable<TrainingTuning>> tunables_of(const TrainingTuning& /*tag*/) {
    using T = TrainingTuning;
    static constexpr auto tunables = std::to_array<Tunable<T>>({
        {&T::matrix, {"matrix", 0.75, true, 0.1, 0.15}},
        {&T::eight_bit, {"eight_bit", 0.85, true, 0.12, 0}},
        {&T::four_bit, {"four_bit", 0.6, true, 0, 0}},
        {&T::expert_width, {"expert_width", 1500, false, 0.08, 0.12}},
        {&T::attention, {"attention", 0.5, true, 0.2, 0.24}},
        {&T::masking, {"masking", 0.3, true, 0, 0}},
        {&T::reuse, {"reuse", 1500, false, 0, 0}},
        {&T::routing, {"routing", 30, false, 0.08, 0.12}},
        {&T::activations, {"activations", 60, false, 0.06, 0.09}},
        {&T::tensor_link, {"tensor_link", 1, false, 0.08, 0.18}},
        {&T::expert_link, {"expert_link", 2, false, 0.08, 0.12}},
        {&T::data_link, {"data_link", 1, false, 0.08, 0.12}},
        {&T::bubble, {"bubble", 0.35, true, 0, 0.18}},
        {&T::stragglers, {"stragglers", 0.01, false, 0, 0}},
        {&T::recompute, {"recompute", 0.8, true, 0, 0}},
    });
    return tunables;
}

std::span<const Tunable<VisionTuning>> tunables_of(const VisionTuning& /*tag*/) {
    using T = VisionTuning;
    static constexpr auto tunables = std::to_array<Tunable<T>>({
        {&T::matrix, {"matrix", 0.3, true, 0.4, 0.5}},
        {&T::launch_us, {"launch_us", 400, false, 0.6, 0.3}},
        {&T::input_us, {"input_us", 3, false, 0.6, 0}},
    });
    return tunables;
}

double value_at(const Parameter& parameter, double offset) {
    const double moved = parameter.prior * std::exp(offset);
    return parameter.share ? moved / (moved + 1 - parameter.prior) : moved;
}

} // namespace ridgepoint
