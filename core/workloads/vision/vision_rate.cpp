#include "core/workloads/vision/vision_rate.h"

#include "core/base/lookup.h"

#include <cmath>

namespace ridgepoint {
namespace {

constexpr double saturating_batch = 256;

OpsPerSecond peak_for(const Machine& machine, NumberFormat precision) {
    return arithmetic_for(machine, precision).peak;
}

bool same_width(const VisionRun& run, NumberFormat precision) {
    return !run.precision || bits_of(*run.precision) == bits_of(precision);
}

/// The chip's measurement that is most like the job.
const VisionRun* nearest_run(const Estimator& estimator, const VisionJob& job) {
    const auto distance = [&](const VisionRun& run) {
        const Ops ops = with_id(estimator.models.vision, run.model)->ops;
        return (run.model == job.model->id ? 0 : 1) + std::abs(std::log(ops / job.model->ops)) +
               std::abs(std::log(run.batch.value_or(saturating_batch) / job.batch.value_or(saturating_batch))) / 4;
    };
    const VisionRun* nearest = nullptr;
    for (const VisionRun& run : estimator.vision_runs) {
        if (run.chip == job.chip->id && same_width(run, job.precision) &&
            (!nearest || distance(run) < distance(*nearest))) {
            nearest = &run;
        }
    }
    return nearest;
}

/// The formula's rate for `job`, corrected by how far it misses the chip's measurement of something else.
PerSecond scaled_rate(const Estimator& estimator, Machine machine, const VisionJob& job, const VisionRun& run) {
    const VisionJob measured{job.chip, with_id(estimator.models.vision, run.model), job.precision, run.batch};
    const auto tuning_of = [&](const VisionJob& each) {
        return estimator.vision.tuning_for<VisionTuning>(estimator.subject_of(*each.chip, each.model->id));
    };
    const bool has_peak = peak_for(machine, job.precision) > OpsPerSecond{};
    if (!has_peak) {
        // Take the rate at which half of the measured time would be arithmetic.
        machine.peak.fill(2 * measured.model->ops * run.rate / tuning_of(measured).matrix);
    }
    const PerSecond rate = *modelled_rate(machine, tuning_of(job), job) *
                           (run.rate / *modelled_rate(machine, tuning_of(measured), measured));
    return std::min(rate, peak_for(machine, job.precision) / job.model->ops);
}

} // namespace

std::optional<PerSecond> modelled_rate(const Machine& machine, const VisionTuning& tuning, const VisionJob& job) {
    const OpsPerSecond peak = peak_for(machine, job.precision);
    if (peak == OpsPerSecond{}) {
        return std::nullopt;
    }
    const double batch = job.batch.value_or(saturating_batch);
    const Seconds reading = machine.bandwidth > BytesPerSecond{}
                                ? job.model->parameters * bytes_of(job.precision) / machine.bandwidth
                                : Seconds{};
    const Seconds arithmetic = batch * job.model->ops / (peak * tuning.matrix);
    return batch / (std::max(arithmetic, reading) + (tuning.launch_us + batch * tuning.input_us) * unit::microsecond);
}

Result<VisionEstimate> estimate_vision(const Estimator& estimator, const VisionJob& job) {
    const Machine machine = estimator.machine_of(*job.chip);
    const Subject subject = estimator.subject_of(*job.chip, job.model->id);
    VisionEstimate result{.run = nearest_run(estimator, job)};
    if (result.run && result.run->model == job.model->id && result.run->batch == job.batch) {
        result.evidence.level = EvidenceLevel::measured;
        result.rate = result.run->rate;
        result.latency_measured = result.run->latency.has_value();
    } else if (result.run) {
        result.evidence.level = EvidenceLevel::similar;
        result.rate = scaled_rate(estimator, machine, job, *result.run);
    } else if (const auto rate = modelled_rate(machine, estimator.vision.tuning_for<VisionTuning>(subject), job)) {
        result.rate = *rate;
    } else {
        return fail("has no {} rate or measurement on record", label_of(job.precision));
    }
    result.certainty = result.evidence.level == EvidenceLevel::measured
                           ? Certainty{.published = true, .spread = estimator.assumptions.repeat_spread}
                           : estimator.certainty_of(estimator.vision, result.evidence.level);
    if (const VisionRun* run = result.run) {
        result.evidence.nearest = {
            .chip = run->chip, .source = run->source, .model = with_id(estimator.models.vision, run->model)->label};
    }
    result.latency =
        result.latency_measured ? *result.run->latency : job.batch.value_or(saturating_batch) / result.rate;
    if (const auto watts = job.chip->number(Field::tdp_w)) {
        result.energy = *watts * unit::watt / result.rate;
    }
    return result;
}

} // namespace ridgepoint
