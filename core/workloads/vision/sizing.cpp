// Sizes a deployment for a vision model: the batch that meets the latency target on the fewest chips.
#include "core/workloads/sizing.h"

#include "core/base/numbers.h"
#include "core/workloads/vision/vision_rate.h"

#include <cmath>

namespace ridgepoint {
namespace {

/// In units of one chip.
Deployment deployment_of(const Vision& work, const SizingJob& sizing, const VisionJob& job,
                         const VisionEstimate& estimate) {
    const PerSecond demand = work.inferences_per_s * unit::per_second;
    const double chips = demand * (1 + sizing.margin.headroom) / estimate.rate;
    // A batch waits for its inputs to arrive, which for a busy chip takes about as long again.
    const Seconds latency = estimate.latency * (job.batch == 1.0 ? 1 : 2);
    Deployment result{.outcome = Deployment::Outcome::sized,
                      .pool = {chips, sizing.margin.spares},
                      .needed = std::ceil(chips),
                      .certainty = estimate.certainty,
                      .evidence = estimate.evidence,
                      .layout = job.batch ? phrase("batches of ") + format_exact(*job.batch) : phrase("large batches"),
                      .notes = {arithmetic_note(arithmetic_for(sizing.estimator.machine_of(sizing.chip), job.precision),
                                                job.precision)},
                      .rate_per_chip = estimate.rate,
                      .useful_rate = job.model->ops * demand,
                      .performance = VisionPerformance{latency, estimate.energy}};
    if (estimate.run) {
        result.notes = {estimate.certainty.published
                            ? capitalised(estimate.run->note) + (estimate.run->note.empty() ? "" : ".")
                            : say("Scaled from this chip's measurement of {}.", result.evidence.nearest->model)};
    }
    if (!estimate.latency_measured) {
        result.notes.emplace_back(
            phrase("Latency is taken as the batch over the rate. A pipelined chip takes longer."));
    }
    std::erase(result.notes, "");
    return result;
}

Deployment on_fewest_chips(const Vision& work, const SizingJob& sizing) {
    VisionJob job{&sizing.chip, with_id(sizing.estimator.models.vision, work.model), work.precision};
    std::optional<Deployment> best;
    Seconds quickest;
    for (const std::optional<double> batch : {std::optional(1.0), std::optional(8.0), std::optional<double>()}) {
        job.batch = batch;
        const Result<VisionEstimate> estimate = estimate_vision(sizing.estimator, job);
        if (!estimate) {
            return refusal(Deployment::Outcome::unknown, estimate.error().message);
        }
        Deployment each = deployment_of(work, sizing, job, *estimate);
        const Seconds latency = each.as<VisionPerformance>()->latency;
        quickest = batch == 1.0 ? latency : quickest;
        if (latency <= work.latency_ms * unit::millisecond && (!best || each.needed < best->needed)) {
            best = std::move(each);
        }
    }
    return best ? *best
                : refusal(Deployment::Outcome::infeasible,
                          say("is too slow: one inference takes {} ms; relax the target, or use a smaller model",
                              format_figure(quickest / unit::millisecond)));
}

} // namespace

std::vector<Deployment> size_work(const Vision& work, const SizingJob& job) {
    const Deployment best = on_fewest_chips(work, job);
    return mapped(job.shapes, [&](UnitShape shape) {
        Deployment result = best;
        const Range load = best.certainty.around(1);
        result.shape = shape;
        result.unit_range = {best.pool.units(shape.chips, load.low), best.pool.units(shape.chips, load.high)};
        return result;
    });
}

} // namespace ridgepoint
