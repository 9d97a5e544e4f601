#include "core/calibration/validation.h"
#include "core/report/views/accuracy_tables.h"
#include "core/workloads/measurements.h"
#include "tests/support/fixtures.h"

namespace ridgepoint::test {
namespace {

std::vector<const Measurement*> all_of(const std::vector<Measurement>& measurements) {
    return mapped(measurements, [](const Measurement& each) { return &each; });
}

HeldOutById shipped_held_out() {
    return read_held_out(shipped_data().at("calibration/held-out.csv"));
}

} // namespace

TEST_CASE("Accuracy has not regressed, and the shipped parameters are the fit's") {
    const auto [kind, rows, median, p90] =
        GENERATE(table<WorkKind, std::size_t, double, double>({{WorkKind::serving, 1008, 0.17, 0.47},
                                                               {WorkKind::training, 164, 0.125, 0.4},
                                                               {WorkKind::vision, 152, 0.43, 1},
                                                               {WorkKind::embedding, 38, 0.36, 0.95},
                                                               {WorkKind::speech, 38, 0.2, 0.6},
                                                               {WorkKind::image, 81, 0.33, 1},
                                                               {WorkKind::video, 26, 0.28, 0.6},
                                                               {WorkKind::recommendation, 29, 0.15, 0.55}}));
    const auto measurements = read_measurements(shipped_data(), catalog(), estimator(), kind, true);
    const Refit result = refit(estimator(), parameters_for(kind), measurements);
    const Accuracy accuracy = accuracy_of(all_of(measurements), result.held_out);
    CHECK(accuracy.rows == rows);
    CHECK(accuracy.unanswered == 0);
    CHECK(accuracy.median <= median);
    CHECK(accuracy.p90 <= p90);
    // One run of the 26 videos is nearly four points.
    CHECK(Range{0.7, kind == WorkKind::video ? 0.93 : 0.9}.contains(accuracy.inside.value()));

    INFO("If these differ, run ./dev calibrate");
    const HeldOutById shipped = shipped_held_out();
    for (const auto& [id, each] : result.held_out) {
        REQUIRE_THAT(shipped.at(id).predicted.rate(), near(each.predicted.rate(), 0.01));
    }
    for (const auto& [group, offsets] : result.calibration.offsets) {
        const auto parameters = parameters_for(kind);
        const auto values = estimator().calibration_for(kind).values_for(parameters, {group});
        REQUIRE_THAT(values, Catch::Matchers::Approx(result.calibration.values_for(parameters, {group})).epsilon(0.01));
    }
    CHECK(to_csv(estimator().calibration_for(kind).runs) == to_csv(result.calibration.runs));
}

TEST_CASE("Latencies, power and the order of chips have not regressed") {
    const auto measurements = read_measurements(shipped_data(), catalog(), estimator(), WorkKind::serving);
    const std::map<std::string, double> medians{{"rate_with_techniques", 0.185}, {"tpot_ms", 0.195},
                                                {"tpot_p99_ms", 0.28},           {"ttft_ms", 0.44},
                                                {"ttft_p99_ms", 0.55},           {"power_w", 0.17}};
    const std::vector<AccuracyRow> rows = further_accuracies(all_of(measurements), shipped_held_out());
    REQUIRE(rows.size() == medians.size());
    for (const AccuracyRow& row : rows) {
        CAPTURE(row.id);
        CHECK(row.accuracy.median <= medians.at(row.id));
    }
    const Ordering ordering = ordering_of(all_of(measurements), shipped_held_out());
    CHECK(ordering.pairs > 300);
    CHECK(ordering.right >= 0.9);
}

TEST_CASE("Fine-tuning's rate and memory have not regressed") {
    const auto measurements = read_measurements(shipped_data(), catalog(), estimator(), WorkKind::training);
    const std::vector<AccuracyRow> rows = further_accuracies(all_of(measurements), shipped_held_out());
    CHECK(with_id(rows, "finetuning")->accuracy.median <= 0.13);
    CHECK(with_id(rows, "finetuning")->accuracy.p90 <= 0.45);
    CHECK(with_id(rows, "pretraining")->accuracy.median <= 0.13);
    CHECK(with_id(rows, "peak_memory_gb")->accuracy.median <= 0.08);
}

TEST_CASE("A publisher's held-out predictions do not depend on its own measurements") {
    auto measurements = read_measurements(shipped_data(), catalog(), estimator(), WorkKind::vision);
    const Refit before = refit(estimator(), parameters_for(WorkKind::vision), measurements);
    for (Measurement& each : measurements) {
        each.measured[Reading::rate] *= each.source == "hailo-zoo" ? 3 : 1;
    }
    const Refit after = refit(estimator(), parameters_for(WorkKind::vision), measurements);
    CHECK(after.held_out.at("edg-0001").predicted.rate() == before.held_out.at("edg-0001").predicted.rate());
    CHECK(after.held_out.at("edg-0047").predicted.rate() != before.held_out.at("edg-0047").predicted.rate());
}

TEST_CASE("Sources that repeat one publisher's runs are left out together") {
    const auto measurements = read_measurements(shipped_data(), catalog(), estimator(), WorkKind::serving);
    const auto publisher = [&](const char* source) {
        return first_where(measurements, [&](const Measurement& each) { return each.source == source; })->publisher;
    };
    CHECK(publisher("aic-inferencex") == publisher("inferencex"));
    CHECK(publisher("cann-recipes") == publisher("cloudmatrix-paper"));
    CHECK(publisher("trtllm-0.9") == publisher("aic-silicon"));
    CHECK(publisher("aic-inferencex") != publisher("aic-silicon"));
}

TEST_CASE("Evidence names the nearest run, and needs a like model, scale and techniques") {
    const auto evidence = [](const char* id, const char* model, Techniques techniques = {}, double chips = 4) {
        RunTraits traits = traits_of(shape(model), chips);
        traits.engine = estimator().serving_subject(chip(id), "", NumberFormat::fp8).software;
        traits.techniques = techniques;
        traits.batch = 64;
        return evidence_for(estimator(), estimator().serving.runs, chip(id), traits);
    };
    CHECK(evidence("nvidia-h200-sxm", "llama-3.3-70b").level == EvidenceLevel::measured);
    CHECK(evidence("nvidia-h200-sxm", "llama-3.3-70b", {.cached_prefix = true}).level == EvidenceLevel::similar);
    CHECK(evidence("nvidia-h200-sxm", "llama-3.3-70b", {}, 128).level == EvidenceLevel::similar);
    CHECK(evidence("nvidia-gb300", "deepseek-r1", {.speculation = true, .separate_pools = true}).level ==
          EvidenceLevel::measured);
    CHECK(evidence("aws-trainium2", "kimi-k2").level == EvidenceLevel::similar);
    CHECK(evidence("aws-trainium2", "kimi-k2").nearest.value().chip == "aws-trainium2");
    CHECK(evidence("furiosa-rngd", "llama-3.3-70b").level == EvidenceLevel::extrapolated);
}

} // namespace ridgepoint::test
