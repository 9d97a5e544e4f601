// Sizes a fleet for a vision model: the batch that meets the latency target on the fewest chips.
#include "core/base/lookup.h"
#include "core/base/numbers.h"
#include "core/base/translation.h"
#include "core/performance/sizing.h"
#include "core/performance/vision.h"

#include <cmath>

namespace ridgepoint {
namespace {

Fleet fleet_of(const Workload& workload, const VisionJob& job, const Machine& machine, const VisionEstimate& estimate) {
    const PerSecond demand = workload.inferences_per_s * unit::per_second;
    const double share = demand * (1 + workload.headroom) / estimate.rate;
    const auto count_for = [&](double chips) {
        return obtainable_count(*job.chip, machine, std::ceil(chips) + workload.spares);
    };
    const Range shares = estimate.certainty.around(share);
    Fleet fleet{.chip = job.chip,
                .outcome = Fleet::Outcome::sized,
                .count = count_for(share),
                .count_range = {count_for(shares.low), count_for(shares.high)},
                .needed = std::ceil(share),
                .certainty = estimate.certainty,
                .layout = job.batch ? phrase("batches of ") + format_exact(*job.batch) : phrase("large batches"),
                .notes = {arithmetic_note(arithmetic_for(machine, job.precision), job.precision)},
                .source = estimate.run ? estimate.run->source : "",
                .rate_per_chip = estimate.rate,
                .useful_rate = job.model->ops * demand,
                .latency = estimate.latency,
                .energy = estimate.energy};
    if (estimate.run) {
        fleet.notes = {estimate.certainty.backing == Backing::measured
                           ? capitalised(estimate.run->note) + (estimate.run->note.empty() ? "" : ".")
                           : phrase("Scaled from this chip's measurement of ") + estimate.run->model + "."};
    }
    if (!estimate.latency_measured) {
        fleet.notes.emplace_back(phrase("Latency is taken as the batch over the rate. A pipelined chip takes longer."));
    }
    std::erase(fleet.notes, "");
    return fleet;
}

} // namespace

Fleet size_vision(const Estimator& estimator, const Workload& workload, const Chip& chip) {
    const Machine machine = estimator.machine_of(chip);
    VisionJob job{&chip, with_id(estimator.models.vision, workload.vision_model), workload.precision};
    std::optional<Fleet> best;
    Seconds quickest;
    for (const std::optional<double> batch : {std::optional(1.0), std::optional(8.0), std::optional<double>()}) {
        job.batch = batch;
        const Result<VisionEstimate> estimate = estimate_vision(estimator, job);
        if (!estimate) {
            return refusal(chip, Fleet::Outcome::unknown, estimate.error().message);
        }
        // A batch waits for its inputs to arrive, which for a busy chip takes about as long again.
        const Seconds latency = estimate->latency * (batch == 1.0 ? 1 : 2);
        quickest = batch == 1.0 ? latency : quickest;
        Fleet fleet = fleet_of(workload, job, machine, *estimate);
        fleet.latency = latency;
        if (latency <= workload.latency_ms * unit::millisecond && (!best || fleet.count < best->count)) {
            best = std::move(fleet);
        }
    }
    if (!best) {
        return refusal(chip, Fleet::Outcome::infeasible,
                       say("is too slow: one inference takes {} ms; relax the target, or use a smaller model",
                           format_figure(quickest / unit::millisecond)));
    }
    return *best;
}

} // namespace ridgepoint
