// Rounding cliffs, benchmarks worth running, and downsides.
#include "core/report/document/document_text.h"
#include "core/report/wording/recommendation.h"
#include "core/study/evaluator.h"
#include "tests/support/paper_study.h"

namespace ridgepoint::test {

TEST_CASE("A load just over a whole unit is a finding, and the headroom that it names saves what it says") {
    Study study = with_own_prices(3000, 8);
    study.procurement.ways = {Way::buy};
    study.workloads = {filling(8.2 / 1.2, {})};
    study.workload()->margin.headroom = 0.2;
    const StudyResults results = planned(study);
    const RoundingCliff cliff = *results.plan->all<RoundingCliff>().at(0);
    CHECK(cliff.load_share == 0.97);
    CHECK(cliff.option.count == 8);
    study.workload()->margin.headroom = cliff.headroom.value();
    CHECK_THAT(total_of(study), near(dollars(results.plan->total() - cliff.saving), 0.01));
    study.workloads = {filling(12, {})};
    CHECK(planned(study).plan->all<RoundingCliff>().empty());
}

TEST_CASE("A benchmark is advised only where it could change the order, with what it would save") {
    Study study = with_own_prices(3000, 8);
    study.procurement.ways = {Way::buy};
    study.procurement.confidence = 0.75;
    study.workloads = {filling(4, {})};
    CHECK(planned(study).plan->all<BenchmarkSaving>().empty());
    CHECK_THAT(to_markdown(report_of(evaluate(study))), !has_text("Benchmark L4") && !has_text("Benchmark it first"));
    study.workloads = {filling(7.99, {})};
    const StudyResults results = planned(study);
    const Usd saving = results.plan->all<BenchmarkSaving>().at(0)->saving;
    CHECK(plan_recommendation(results).reasons.at(1).title == "Benchmark L4 first");
    study.procurement.confidence = 0.5;
    CHECK_THAT(total_of(study), near(dollars(results.plan->total() - saving)));
}

TEST_CASE("The downside is the cost of serving all the work, even where the only server is full") {
    Study study = with_own_prices(3000, 8);
    study.procurement.ways = {Way::buy};
    study.workloads = {filling(8, {})};
    const StudyResults results = planned(study);
    const Stress& slow = *results.plan->stress(Stress::Case::slow_chips);
    CHECK(slow.chips_lacking == 8);
    CHECK(Range{1.8, 2}.contains(slow.total.value() / results.plan->total()));
}

TEST_CASE("In a downside, each workload keeps its part of the servers that they share") {
    Study study = with_own_prices(1000);
    const Load tripling{.growth_per_year = 3};
    study.workloads = {filling(6, tripling), filling(4, tripling)};
    study.procurement.site.kw = planned(study).plan->use.site / unit::kilowatt * 1.001;
    const StudyResults results = planned(study);
    REQUIRE(results.plan->workloads[0].recommended()->schedule[1][Tier::committed].chips() == 18);
    REQUIRE(results.plan->workloads[1].recommended()->schedule[1][Tier::committed].chips() == 12);

    // At five times, year 2 needs 50 chips. The site holds the 30 that are planned, so 20 are reserved.
    const Stress& faster = *results.plan->stress(Stress::Case::double_growth);
    CHECK(faster.wasted == Usd{});
    CHECK(faster.chips_lacking == 20);
    CHECK_THAT(dollars(faster.total.value()), near(dollars(results.plan->total()) + 20 * 0.6 * 8760));
}

} // namespace ridgepoint::test
