// Times the estimator and the sizing on one core. Each figure is the median of several runs.
#include "core/study/study_file.h"
#include "core/study/study_results.h"
#include "tests/bench/timing.h"

#include <chrono>

namespace ridgepoint {
namespace {

/// Results are added here so that the compiler cannot drop the work.
volatile double sink = 0;

template <class Work>
Seconds median_time(const Work& work) {
    return test::median_time([&] { sink = sink + work(); });
}

using test::report;

/// Each estimate builds its replica afresh, and dense and expert models alternate.
void time_estimates(const ReferenceData& reference) {
    constexpr int count = 200'000;
    const Estimator& estimator = reference.estimator;
    const Chip& chip = *reference.catalog.chip("nvidia-h200-sxm");
    const Machine machine = estimator.machine_of(chip);
    const auto tuning =
        estimator.serving.tuning_for<ServingTuning>(estimator.serving_subject(chip, "", NumberFormat::fp8));
    const std::array models{required(estimator.models.find("llama-3.3-70b")),
                            required(estimator.models.find("deepseek-r1"))};
    const Seconds time = median_time([&] {
        PerSecond total;
        for (int index = 0; index < count; ++index) {
            const Requests requests{
                &models.at(index % 2)->shape, NumberFormat::fp8, {}, false, 100.0 + index % 4000, 500};
            total += Replica(machine, tuning, requests, {8, 1}).estimate(1 + index % 128).tokens;
        }
        return total / unit::per_second;
    });
    report("Serving estimates", count / (time / unit::second) / 1000, "thousand/s", "target 500 or more");
}

void run() {
    const SharedReference reference = required(load_reference_data());
    time_estimates(*reference);
    Study study = required(open_study(*reference, "example:serve-llama-70b"));
    for (const WorkloadPreset& preset : reference->workloads) {
        study.workload = preset.workload;
        Study everywhere = study;
        everywhere.procurement.segments.clear();
        const RankingInputs inputs = everywhere.terms().inputs(*reference);
        report("The whole market searched: " + preset.id,
               median_time([&] { return static_cast<double>(rank_market(inputs).options.size()); }) / unit::millisecond,
               "ms", preset.workload.as<Serving>() ? "every technique: target 250 or less" : "target 150 or less");
        report("  with the heat map, flips and sweeps",
               median_time([&] {
                   return static_cast<double>(
                       with_what_ifs(search_market(reference, study), study).what_ifs->sweeps.size());
               }) / unit::millisecond,
               "ms", "");
    }
    study.workload = reference->workloads.front().workload;
    required(study.add_chip("google-tpu-v6e"));
    const RankingInputs inputs = study.terms().inputs(*reference);
    report("Eight chips sized, costed and simulated",
           median_time([&] { return rank(inputs).leader->odds.first; }) / unit::millisecond, "ms", "");
}

} // namespace
} // namespace ridgepoint

int main() {
    ridgepoint::run();
}
