#include "core/base/lookup.h"
#include "core/report/fleet_views.h"
#include "core/report/tables.h"
#include "tests/support/fixtures.h"

namespace ridgepoint::test {
namespace {

Workload chat() {
    return example("serve-llama-70b").workload;
}

Fleet size(std::string_view id, const Workload& workload) {
    return size_fleet(knowledge()->estimator, workload, chip(id));
}

Findings with_chat(const Strings& chips) {
    Study study = study_of(chips);
    study.workload = chat();
    return evaluate(study);
}

} // namespace

TEST_CASE("Sizing agrees with aiconfigurator's 26 H100 and 23 H200") {
    Workload workload = chat();
    workload.headroom = 0;
    CHECK_THAT(size("nvidia-h100-sxm", workload).needed, near(26, 0.25));
    CHECK_THAT(size("nvidia-h200-sxm", workload).needed, near(23, 0.25));
}

TEST_CASE("Every chip gets a sound fleet or a reason, for every preset") {
    for (const WorkloadPreset& preset : knowledge()->workloads) {
        const Workload& workload = preset.workload;
        int sized = 0;
        for (const Chip& each : catalog().chips) {
            CAPTURE(preset.id, each.id);
            const Fleet fleet = size(each.id, workload);
            REQUIRE(fleet.sized() == fleet.reason.empty());
            if (!fleet.sized()) {
                continue;
            }
            ++sized;
            REQUIRE((fleet.needed >= 1 && fleet.count >= fleet.needed && fleet.count == std::floor(fleet.count)));
            REQUIRE((fleet.count_range.contains(fleet.count) && fleet.count_range.low >= 1 &&
                     std::isfinite(fleet.count_range.high)));
            REQUIRE(fleet.latency / unit::millisecond <=
                    (workload.kind == WorkKind::vision ? workload.latency_ms : workload.ttft_ms));
            REQUIRE(fleet.time_per_token / unit::millisecond <= workload.tpot_ms);
            REQUIRE(fleet.duration / unit::day <= workload.deadline_days);
            if (const double node = each.number(Field::chips_per_node).value_or(1); fleet.count > node) {
                REQUIRE(std::fmod(fleet.count, node) == 0);
            }
        }
        CHECK(sized >= 20);
    }
}

TEST_CASE("More traffic, headroom or spares, or a tighter target, never needs fewer chips") {
    for (const char* id : {"nvidia-h100-sxm", "amd-mi300x", "google-tpu-v6e"}) {
        const double usual = size(id, chat()).count;
        const auto count_with = [&](double Workload::* member, double value) {
            Workload workload = chat();
            workload.*member = value;
            return size(id, workload).count;
        };
        CHECK(count_with(&Workload::requests_per_s, 500) > 7 * usual);
        CHECK(count_with(&Workload::headroom, 1) > usual);
        CHECK(count_with(&Workload::spares, 8) > usual);
        CHECK(count_with(&Workload::tpot_ms, 25) > usual);
        CHECK(count_with(&Workload::ttft_ms, 300) >= usual);
    }
}

TEST_CASE("A no comes with its reason and the nearest fix") {
    Workload workload = chat();
    workload.precision = NumberFormat::bf16;
    workload.ttft_ms = 1e6;
    workload.tpot_ms = 1e4;
    CHECK(size("apple-m4-max", workload).reason ==
          "needs 142 GB for the weights and one request, and has 128 GB on 1 chip; use INT8");
    workload.tpot_ms = 1;
    CHECK_THAT(size("nvidia-h100-sxm", workload).reason,
               has_text("too slow: at best it takes") && has_text("ms for each token; relax"));
    CHECK(size("amd-mi210", workload).outcome == Fleet::Outcome::unknown);
}

TEST_CASE("An SRAM machine spreads the weights over hundreds of chips") {
    Workload workload = chat();
    workload.precision = NumberFormat::fp16;
    workload.requests_per_s = 0.01;
    const Fleet fleet = size("groq-lpu-v1", workload);
    CHECK(fleet.count >= 141.1 / 0.23);
    CHECK_THAT(fleet.layout, has_text("1 replica of tensor 8 × pipeline"));
}

TEST_CASE("Known answer: memory follows the workload's lengths, not the model's longest") {
    Workload workload = chat();
    workload.requests_per_s = 0.001;
    const Fleet fleet = size("nvidia-b200", workload);
    REQUIRE(fleet.count == 1);
    CHECK(fleet.memory->cache / unit::byte == 2500 * 163'840);
}

TEST_CASE("Known answer: GPT-3 cannot be trained on 8 H100") {
    const Workload workload = example("train-gpt3").workload;
    const auto on = [&](double count) {
        return train_on(knowledge()->estimator, workload, chip("nvidia-h100-sxm"), count);
    };
    CHECK(on(8).outcome == Fleet::Outcome::infeasible);
    CHECK_THAT(on(8).reason, has_text("about 2.79 TB") && has_text("against 640 GB"));
    CHECK_THAT(joined(on(24).notes, " "), has_text("leaner optimizer state: 8 bytes"));
    // 3.1e23 operations on 1,024 chips at 989 TFLOPS take 3.6 days; real runs reach 35% to 60% of that speed.
    CHECK(Range{3.6 / 0.6, 3.6 / 0.35}.contains(on(1024).duration / unit::day));
}

TEST_CASE("The cluster for a deadline is about the smallest that meets it") {
    Workload workload = example("train-gpt3").workload;
    workload.headroom = 0;
    const Fleet fleet = size("nvidia-h100-sxm", workload);
    CHECK(fleet.duration <= 30 * unit::day);
    CHECK(train_on(knowledge()->estimator, workload, chip("nvidia-h100-sxm"), fleet.count - 8).duration >
          30 * unit::day);
}

TEST_CASE("Known answer: cost counts every chip that is paid for, and every view agrees") {
    const Findings findings = with_chat({"nvidia-h100-sxm", "amd-mi300x"});
    const Fleet fleet = size("nvidia-h100-sxm", chat());
    const double expected = fleet.count * 2.99 / (50.0 * 500 * 3600 / 1e6);
    const TableSpec fleets = fleet_table(findings, findings.fleet_ranking);
    CHECK_THAT(*first_where(fleets.rows, [](const Row& row) { return row.label == "H100 SXM"; })->cells.at(1).value,
               near(expected));
    CHECK_THAT(*comparison_table(findings).rows.at(2).cells.at(0).value, near(expected));
}

TEST_CASE("An unvalidated or owned price never leads a validated, rented one") {
    Study study = study_of({"nvidia-gh200", "intel-gaudi2", "nvidia-h200-sxm"});
    study.workload = chat();
    const Findings findings = evaluate(study);
    CHECK(findings.choice.leader->id == "nvidia-h200-sxm");
    CHECK_THAT(joined(findings.choice.caveats, " "), has_text("GH200 96GB is promising") && has_text("Gaudi 2 costs"));
    CHECK_THAT(with_chat({"nvidia-gh200"}).choice.headline, has_text("is promising") && has_text("benchmark it"));
}

TEST_CASE("Errors that two chips share cancel") {
    const auto close = [](const char* a, const char* b) {
        const Fleet first = size(a, chat());
        const Fleet second = size(b, chat());
        const auto costing = [](double dollars) {
            return Figure{Presence::known, dollars, {dollars / 2, dollars * 2}};
        };
        return too_close_to_call(knowledge()->estimator, {&first, costing(1)}, {&second, costing(1.11)});
    };
    CHECK_FALSE(close("nvidia-h100-sxm", "nvidia-h200-sxm"));
    CHECK(close("nvidia-h100-sxm", "amd-mi300x"));
}

TEST_CASE("A workload joins the scores, and a chip that cannot do it is out") {
    Findings findings = with_chat({"nvidia-h100-sxm", "nvidia-l4"});
    CHECK(findings.ranking.front().contributions.back().criterion->id == "workload");
    CHECK_THAT(standing_sentence(findings.ranking.back()), has_text("L4 is too slow"));
    findings = evaluate(study_of({"nvidia-h100-sxm"}));
    CHECK(findings.ranking.front().contributions.back().criterion->id != "workload");
}

TEST_CASE("A weight does not redo the survey, and a changed workload never shows the old one") {
    Evaluator evaluator(knowledge());
    Study study = example("serve-llama-70b");
    const auto survey = evaluator.evaluate(study).survey;
    study.priorities.weights["cost"] = 0;
    CHECK(evaluator.evaluate_quickly(study).survey == survey);
    study.workload.requests_per_s = 500;
    CHECK(evaluator.evaluate_quickly(study).awaits_survey());
}

} // namespace ridgepoint::test
