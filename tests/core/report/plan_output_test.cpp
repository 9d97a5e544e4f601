// What a plan says, in the command's output and in its advice.
#include "core/report/cli/ranking_output.h"
#include "core/report/wording/plan/plan_words.h"
#include "tests/support/fixtures.h"

namespace ridgepoint::test {

TEST_CASE("plan gives each workload's base and burst, and years that sum to the total") {
    const StudyResults results = planned(example("platform"));
    const Reader plan(required(parse_json(plan_output(results, Format::json), "plan")), "plan");
    double by_year = 0;
    double by_workload = 0;
    for (const Reader& year : plan["years"].items()) {
        by_year += year["usd"].number();
    }
    for (const Reader& workload : plan["workloads"].items()) {
        by_workload += workload["recommended"]["total_usd"].number();
        CHECK(workload["options"].item(0)["total_usd"].number() == workload["recommended"]["total_usd"].number());
    }
    CHECK_THAT(by_year, near(plan["total_usd"].number()));
    CHECK_THAT(by_workload, near(plan["total_usd"].number()));
    CHECK(plan["site_kw"].number() <= 300);
    CHECK(plan["workloads"].item(0)["recommended"]["burst"]["way"].text() == "on_demand");
}

TEST_CASE("A plan's advice names the way of paying that it takes") {
    const auto [way, words] =
        GENERATE(std::pair(Way::spot, "as spot instances"), std::pair(Way::capacity_block, "as prepaid blocks"),
                 std::pair(Way::on_demand, "on demand"));
    Study study = study_of({"nvidia-h100-sxm"});
    study.workloads = {preset("chat")};
    study.workload()->load.shape = TrafficShape::business_hours;
    study.procurement.ways = {way};
    const Recommendation advice = plan_recommendation(planned(study));
    CHECK_THAT(advice.headline, has_text(words));
    CHECK_THAT(advice.reasons.at(0).text, has_text(words));
}

} // namespace ridgepoint::test
