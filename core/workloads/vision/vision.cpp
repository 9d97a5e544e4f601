#include "core/workloads/vision/vision.h"

namespace ridgepoint {
namespace {

constexpr auto numbers = std::to_array<NumberOf<Vision>>({
    {&Vision::inferences_per_s,
     {"inferences_per_s", Phrase("Inferences/s"), Phrase("Frames or inputs a second, at the peak."), {0.001, 1e9}}},
    {&Vision::latency_ms,
     {"latency_ms", Phrase("Latency, ms"), Phrase("The longest that one input may take."), {0.01, 1e6}}},
});

} // namespace

std::span<const NumberOf<Vision>> numbers_of(const Vision& /*work*/) {
    return numbers;
}

Strings other_keys(const Vision& /*work*/) {
    return {"model", "vision_model"};
}

void read_work(const Reader& entry, const ModelLibrary& models, Vision& work) {
    // Format 1 has a key of its own for it.
    work.model = entry[entry["vision_model"].present() ? "vision_model" : "model"].one_of(
        mapped(models.vision, &VisionModel::id));
}

void write_work(const Vision& work, Node& entry) {
    entry.add("model", work.model);
}

Result<> check_work(const Vision& /*work*/) {
    return {};
}

Demand demand_of(const Vision& work) {
    return Traffic{work.inferences_per_s * unit::per_second};
}

} // namespace ridgepoint
