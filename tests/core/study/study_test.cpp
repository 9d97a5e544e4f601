#include "core/base/lookup.h"
#include "core/study/own_file.h"
#include "core/study/study_file.h"
#include "tests/support/fixtures.h"

namespace ridgepoint::test {
namespace {

std::string error_for(const std::string& members) {
    return error_of(
        study_from_json(*knowledge(), R"({"format": "ridgepoint-study", "version": 1, )" + members + "}", "s"));
}

Study study_with_everything_changed() {
    Study study = awkward_study();
    study.title = "<b>& =1+1 | 中文";
    study.remove_chip("cerebras-wse-3");
    study.differences_only = true;
    study.basis = {RateBasis::bits8,
                   {Segment::edge, Segment::client},
                   true,
                   true,
                   {PriceBasis::own, {"AWS"}, true},
                   {{"tpu", {{Rating::latency, 4}}}}};
    study.priorities.weights["cost"] = 9;
    study.priorities.requirements = {
        {{"tdp_w", 700, true}, {"memory_gb", 24}}, Obtain::buy, "jax", "US", "AWS", true, true};
    study.chart = {ChartKind::generations, "memory_gb", "price_per_hour", "AMD", true};
    study.priorities.weights["workload"] = 4;
    study.workload = {WorkKind::serving,
                      {.label = "Ours", .shape = shape("deepseek-v3")},
                      "yolov8n",
                      NumberFormat::fp4,
                      NumberFormat::fp8,
                      "vLLM",
                      100,
                      200,
                      3.5,
                      900,
                      40,
                      2e12,
                      4096,
                      60,
                      25,
                      20,
                      0.5,
                      1};
    study.also_train = true;
    study.costs = {
        {{"pue", 1.4}}, {{"amd-mi300x", {8, 2e5, 3e5, 2.5}}}, Acquire::cheapest, "cuda", "ireland", "EUR", 0.9};
    study.scenarios = {{"Before", {}, {.inputs = {{"years", 2}}}}};
    study.paper = Paper::letter;
    study.report = {
        {{{"summary", "In short", "A note"}, {.id = "chart", .chart = {.zoom = Viewport{{1, 2}, {3, 4}}}}}, true},
        "A. Author",
        "Spring",
        std::string("bG9nbw==")};
    study.own = required(open_library(catalog(), SOURCE_DIR "/tests/fixtures/library-1.json"));
    return study;
}

} // namespace

TEST_CASE("A saved study opens unchanged") {
    const Scratch scratch;
    const Study study = study_with_everything_changed();
    REQUIRE(save_study(evaluate(study), scratch.path("a.ridgepoint")));
    CHECK(required(open_study(*knowledge(), scratch.path("a.ridgepoint"))) == study);
}

TEST_CASE("A study in format version 1 always opens") {
    CHECK(required(open_study(*knowledge(), SOURCE_DIR "/tests/fixtures/version-1.ridgepoint")) ==
          study_with_everything_changed());
}

TEST_CASE("Every example opens and has a leader") {
    CHECK(list_examples().at(0).id == "gpu-tpu-npu-lpu");
    CHECK(list_examples().size() + 1 == shipped_data().under("examples/").size());
    for (const Example& each : list_examples()) {
        CHECK(evaluate(example(each.id)).verdict().leader);
    }
    CHECK_THAT(error_of(open_study(*knowledge(), "example:../wizard")), has_text("The examples are gpu-tpu-npu-lpu"));
}

TEST_CASE("A damaged study is refused by its cause") {
    CHECK(error_for(R"("weights": {"cost": 11})") == "s: weights.cost must be from 0 to 10, not 11");
    CHECK(error_for(R"("title": 5)") == "s: title must be text, not a number");
    CHECK_THAT(error_for(R"("shortlst": [])"), has_text("unknown key \"shortlst\""));
    CHECK_THAT(error_for(R"("shortlist": [{"chip": "nvidia-h1000"}])"),
               has_text("shortlist[0].chip") && has_text("nvidia-h100-sxm"));
    CHECK_THAT(error_for(R"("shortlist": [{"chip": "h100"}, {"chip": "nvidia-h100-sxm"}])"), has_text("a second time"));
    CHECK_THAT(error_for(R"("answers": {"task": "mining"})"), has_text("inference, training or both"));
    CHECK_THAT(error_for(R"("comparison": {"baseline": "nvidia-l4"})"), has_text("not on the shortlist"));
    CHECK_THAT(error_for(R"("chart": {"metric": "vendor"})"), has_text("not a numeric metric"));
    CHECK_THAT(error_for(R"("workload": {"kind": "serving", "model": "llama-2-7b", "input_tokens": 5000})"),
               has_text("input_tokens plus output_tokens"));
    CHECK_THAT(error_for(R"("title": )"), has_text("not valid JSON") && has_text("line 1"));
    CHECK_THAT(error_of(study_from_json(*knowledge(), "[]", "s")), has_text("not a Ridgepoint study"));
    CHECK_THAT(
        error_of(study_from_json(*knowledge(), R"({"format": "ridgepoint-study", "version": 2, "new": 1})", "s")),
        has_text("newer Ridgepoint"));
}

TEST_CASE("Any one damaged byte gives an error or a study that can be evaluated") {
    const std::string whole = study_to_json(study_with_everything_changed());
    int refused = 0;
    for (std::size_t at = 0; at < whole.size(); at += 2) {
        std::string damaged = whole;
        damaged[at] = "0x\"{-"[at % 5];
        const auto study = study_from_json(*knowledge(), damaged, "s");
        refused += study ? 0 : 1;
        REQUIRE((study ? !Evaluator(knowledge()).evaluate_quickly(*study).verdict().headline.empty()
                       : study.error().message.starts_with("s: ")));
    }
    CHECK(refused > 1000);
}

TEST_CASE("A chip keeps its colour while others come and go") {
    Study study = study_of({"nvidia-l4", "nvidia-b200", "amd-mi300x"});
    study.baseline = "nvidia-l4";
    study.remove_chip("nvidia-l4");
    REQUIRE(study.add_chip("intel-gaudi3"));
    CHECK(mapped(study.shortlist, &Shortlisted::colour) == std::vector{1, 2, 0});
    CHECK(study.baseline.empty());
    CHECK_THAT(error_of(awkward_study().add_chip("nvidia-l4")), has_text("at most 8"));
}

TEST_CASE("Moving a weight does not redo the advice") {
    Evaluator evaluator(knowledge());
    Study study = example("gpu-tpu-npu-lpu");
    const auto first = evaluator.evaluate(study).advice;
    study.priorities.weights["cost"] = 0;
    CHECK(evaluator.evaluate(study).advice == first);
    study.answers["task"] = "training";
    CHECK(evaluator.evaluate(study).advice->headline == "Train on a GPU");
}

TEST_CASE("The findings say so when the wizard and the figures disagree") {
    Study study = study_of({});
    study.answers = {{"low_latency", "yes"}, {"stable_llm", "yes"}};
    study.adopt(*evaluate(study).advice);
    CHECK_THAT(evaluate(study).recommendation.summary,
               has_text("The Advisor points to an LPU") && has_text("the figures favour a GPU"));
}

} // namespace ridgepoint::test
