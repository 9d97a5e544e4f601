#include "core/base/lookup.h"
#include "core/base/numbers.h"
#include "core/report/cost_views.h"
#include "core/study/pipeline_plan.h"
#include "core/study/sensitivity.h"
#include "tests/support/fixtures.h"

namespace ridgepoint::test {

TEST_CASE("Each stated change puts the chip that it names first") {
    Study study = example(GENERATE("serve-llama-70b", "train-gpt3", "first-year-cost"));
    study.costs.acquire = GENERATE(Acquire::rent, Acquire::own, Acquire::cheapest);
    const Appraisal before(*knowledge(), study);
    const Sensitivity sensitivity = sensitivity_of(*knowledge(), before);
    REQUIRE_FALSE(sensitivity.flips.empty());
    for (const Flip& flip : sensitivity.flips) {
        CAPTURE(study.title, flip.condition);
        CHECK(evaluate(flip.changed).appraisal->decision.leader()->chip == flip.winner);
        CHECK(flip.winner != before.decision.leader()->chip);
    }
}

TEST_CASE("A stated rent is where the two costs cross") {
    const Appraisal before(*knowledge(), example("train-gpt3"));
    const Contender& leader = *before.decision.leader();
    const double crossing = *leader.plan->hourly_usd * (before.decision.runner_up()->cost / leader.cost);
    const Sensitivity sensitivity = sensitivity_of(*knowledge(), before);
    const Flip* flip = first_where(
        sensitivity.flips, [&](const Flip& each) { return each.changed.costs.quotes.contains(leader.chip->id); });
    CHECK_THAT(*flip->changed.costs.quote_for(*leader.chip).hourly_usd, near(crossing, 0.003));
}

TEST_CASE("A training run's carbon is for the run, and does not grow as the deadline shrinks") {
    const auto tonnes = [](double days) {
        Study study = example("train-gpt3");
        study.workload.deadline_days = days;
        const Strings words = split(evaluate(study).verdict().reasons.back().text, ' ');
        return required(parse_number(*(std::ranges::find(words, "tonnes") - 1)));
    };
    CHECK_THAT(tonnes(10), near(tonnes(60), 0.35));
}

TEST_CASE("The stated change of a weight puts the scores' runner-up first") {
    const Findings findings = evaluate(study_of({"nvidia-h100-sxm", "nvidia-h200-sxm"}));
    const auto flip = weight_flip(findings.context(), knowledge()->scoring, findings.study, findings.ranking);
    REQUIRE(flip);
    CHECK(evaluate(flip.value_or(Flip{}).changed).ranking.at(0).chip == findings.ranking.at(1).chip);
}

TEST_CASE("A study always gives the same chances, in whatever order its chips were added") {
    Study study = example("serve-llama-70b");
    const Findings first = evaluate(study);
    std::ranges::reverse(study.shortlist);
    const Findings second = evaluate(study);
    double sum = 0;
    for (std::size_t index = 0; index < study.shortlist.size(); ++index) {
        const double chance = first.appraisal->decision.ranking.at(index).chance_first;
        CHECK(chance == second.appraisal->decision.ranking.at(index).chance_first);
        sum += chance;
    }
    CHECK_THAT(sum, near(1, 1e-9));
    CHECK(first.appraisal->decision.too_close());
    CHECK_FALSE(evaluate(example("first-year-cost")).appraisal->decision.too_close());
}

TEST_CASE("A budget, a power cap and a rack limit each keep a fleet from leading") {
    Study study = example("first-year-cost");
    study.costs.inputs["rack_kw"] = 4;
    study.priorities.requirements.limits = {GENERATE(Limit{"fleet_kw", 4, true}, Limit{"racks", 1, true})};
    CHECK(evaluate(study).appraisal->decision.leader()->chip->id == "huawei-ascend-910b");
    study.priorities.requirements.limits = {{"annual_cost", 80'000, true}};
    CHECK(evaluate(study).appraisal->decision.leader() == nullptr);
}

TEST_CASE("A fleet without a price stays in view, with the rent at which it would tie") {
    Study study = example("first-year-cost");
    study.shortlist = study_of({"nvidia-l40s", "meta-mtia-200"}).shortlist;
    study.costs.quotes["meta-mtia-200"].count = 2;
    const Findings findings = evaluate(study);
    const Decision& decision = findings.appraisal->decision;
    CHECK_THAT(cost_output(findings, Format::text), has_text("rice needed"));
    CHECK_THAT(tying_price(findings.context(), decision, decision.ranking.at(1)).value_or(UsdPerSecond{}) /
                   unit::usd_per_hour,
               near(87'294.85 / 2 / 8760, 1e-6));
}

TEST_CASE("Training and serving are costed together, on two chips and on one") {
    Study study = example("serve-llama-70b");
    study.also_train = true;
    const Appraisal appraisal(*knowledge(), study);
    const auto plans = pipeline_plans(*knowledge(), appraisal);
    REQUIRE(plans.size() == 2);
    CHECK(plans[0].one_chip != plans[1].one_chip);
    CHECK(plans[0].total() <= plans[1].total());
    CHECK(plans[0].training > Usd{});
    CHECK_THAT(plans[0].serving / appraisal.decision.leader()->cost, near(3, 1e-9));
}

TEST_CASE("Scenarios are shown side by side in the study's currency") {
    Study study = example("first-year-cost");
    study.scenarios = {{"Before", study.workload, study.costs}};
    study.costs.currency = "EUR";
    study.costs.per_usd = 0.5;
    study.costs.quotes["nvidia-l40s"].purchase_usd = 120'000;
    const TableSpec table = scenario_table(evaluate(study));
    CHECK_THAT(table.rows.at(2).cells.at(0).text, has_text("78,300"));
    CHECK_THAT(table.rows.at(2).cells.at(1).text, has_text("43,600"));
}

TEST_CASE("The verdict says when the Advisor's class and the figures disagree") {
    Study study = example("serve-llama-70b");
    CHECK_THAT(evaluate(study).verdict().summary, !has_text("Advisor"));
    study.answers = {{"low_latency", "yes"}, {"stable_llm", "yes"}};
    CHECK_THAT(evaluate(study).verdict().summary, has_text("The Advisor points to an LPU"));
}

} // namespace ridgepoint::test
