// Times the estimator and the sizing on one core. Each figure is the median of several runs.
#include "core/study/findings.h"
#include "core/study/study_file.h"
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
void time_estimates(const Knowledge& knowledge) {
    constexpr int count = 200'000;
    const Estimator& estimator = knowledge.estimator;
    const Chip& chip = *knowledge.catalog.chip("nvidia-h200-sxm");
    const Machine machine = estimator.machine_of(chip);
    const auto tuning = estimator.serving.tuning_for<ServingTuning>(estimator.serving_subject(chip, ""));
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
    const SharedKnowledge knowledge = required(load_knowledge());
    time_estimates(*knowledge);
    Study study = required(open_study(*knowledge, "example:serve-llama-70b"));
    for (const WorkloadPreset& preset : knowledge->workloads) {
        study.workload = preset.workload;
        const Seconds time =
            median_time([&] { return static_cast<double>(survey_of(knowledge, study).fleets->by_chip.size()); });
        report("Catalog sized, heat map, flips: " + preset.id, time / unit::millisecond, "ms", "target 100 or less");
    }
    study.workload = knowledge->workloads.front().workload;
    required(study.add_chip("google-tpu-v6e"));
    report("Eight chips in full, with simulation and flips",
           median_time([&] { return Evaluator(knowledge).evaluate(study).ranking.front().score.low; }) /
               unit::millisecond,
           "ms", "target 100 or less");
    Evaluator evaluator(knowledge);
    report("Eight chips sized, costed and simulated",
           median_time([&] { return evaluator.evaluate_quickly(study).ranking.front().score.low; }) / unit::millisecond,
           "ms", "");
}

} // namespace
} // namespace ridgepoint

int main() {
    ridgepoint::run();
}
