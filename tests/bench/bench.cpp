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

void time_plans(const SharedReference& reference) {
    const auto time_plan = [&](const char* label, const Study& study, const char* target) {
        report(label, median_time([&] {
                          return search_market(reference, study).plan->burden.total / unit::usd;
                      }) / unit::millisecond,
               "ms", target);
    };
    Study study = required(open_study(*reference, "example:platform"));
    time_plan("The platform example planned", study, "target 300 or less");
    Study whole_market = study;
    whole_market.shortlist.clear();
    time_plan("  over the whole market", whole_market, "");
    for (const char* id : {"retrieval", "voice", "reasoning", "images", "recommender", "fine-tune"}) {
        study.workloads.push_back(with_id(reference->workloads, id)->workload);
        study.workloads.back().load = {.shape = TrafficShape::consumer, .growth_per_year = 1.5};
    }
    study.procurement.years = 5;
    study.procurement.site.kw = 1500;
    study.procurement.upfront_budget_usd = 5e6;
    time_plan("Twelve workloads over five years, with a site and a budget", study, "target 2,000 or less");
}

void run() {
    const SharedReference reference = required(load_reference_data());
    time_estimates(*reference);
    time_plans(reference);
    Study study = required(open_study(*reference, "example:serve-llama-70b"));
    for (const WorkloadPreset& preset : reference->workloads) {
        study.workloads = {preset.workload};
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
    study.workloads = {reference->workloads.front().workload};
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
