#include "core/study/study_file.h"
#include "tests/support/catch.h"
#include "tests/support/fixtures.h"

namespace ridgepoint::test {
namespace {

Study old_chat(const std::string& members) {
    return study_from(
        R"("shortlist": [{"chip": "b200"}, {"chip": "h100"}, {"chip": "cerebras-wse-3"}], "workload": {"kind": "serving", "model": "llama-3.3-70b"}, )" +
            members,
        1);
}

} // namespace

TEST_CASE("Format 1's three settings for rent or buy become the pricing models") {
    using enum Way;
    const auto [members, ways] = GENERATE(table<const char*, std::set<Way>>(
        {{R"("title": "")", {on_demand}},
         {R"("basis": {"prices": "own"})", {buy}},
         {R"("basis": {"prices": "own"}, "costs": {"acquire": "rent"})", {on_demand}},
         {R"("costs": {"acquire": "cheapest"})", {buy, reserved, on_demand}},
         {R"("requirements": {"obtain": "buy"})", {buy}},
         {R"("requirements": {"obtain": "rent"}, "costs": {"acquire": "cheapest"})", {reserved, on_demand}}}));
    CAPTURE(members);
    const Study study = old_chat(members);
    CHECK(study.procurement.ways == ways);
    CHECK(ways.contains(plan_of(study)->recommended()->way));
}

TEST_CASE("A cloud named in format 1 is the one whose prices count") {
    CHECK(plan_of(old_chat(R"("requirements": {"cloud": "AWS"})"))->recommended()->provider() == "AWS");
    const Strings others = old_chat(R"("requirements": {"cloud": "another cloud"})").procurement.providers;
    CHECK((contains(others, "Azure") && !contains(others, "AWS") && !contains(others, "Vast.ai")));
}

TEST_CASE("Format 1's budget and site limits move to the procurement, and other limits stay") {
    const Study study = old_chat(
        R"("requirements": {"limits": [{"metric": "annual_cost", "at_most": 5e5}, {"metric": "fleet_kw", "at_most": 300}, {"metric": "racks", "at_most": 4}, {"metric": "whole_token_cost", "at_most": 9}]}, "costs": {"region": "germany", "inputs": {"years": 2, "rack_kw": 20}}, "scenarios": [{"name": "A"}])");
    CHECK(study.procurement.site == Site{"germany", 300, 20, 4});
    CHECK(study.procurement.years == 2);
    CHECK(study.procurement.yearly_budget_usd == 5e5);
    CHECK(study.scenarios.at(0).procurement.yearly_budget_usd == 5e5);
    CHECK(study.priorities.requirements.limits == std::vector<Limit>{{"usd_per_million_tokens", 9, true}});
}

TEST_CASE("A provider that is no longer known is left out with a notice") {
    const SavedStudy saved = required(saved_from_json(
        *reference(), R"({"format": "ridgepoint-study", "version": 1, "basis": {"providers": ["Nobody", "AWS"]}})",
        "s"));
    CHECK(saved.study.procurement.providers == Strings{"AWS"});
    CHECK_THAT(saved.notices.at(0), has_text("Nobody"));
}

TEST_CASE("Format 2 refuses a number of another kind of work, and more workloads than it plans") {
    const auto error = [](const char* workloads) {
        return study_error(fmt::format(R"("workloads": [{}])", workloads));
    };
    CHECK_THAT(error(R"({"kind": "vision", "model": "yolov8s", "tpot_ms": 5})"), has_text("unknown key \"tpot_ms\""));
    CHECK_THAT(error(joined(Strings(13, R"({"kind": "vision", "model": "yolov8s"})"), ",").c_str()),
               has_text("holds 13, and a study may have 12"));
}

} // namespace ridgepoint::test
