#include "core/planning/ranking.h"
#include "core/report/views/charts.h"
#include "core/report/views/costs/cost_views.h"
#include "core/report/wording/option_words.h"
#include "core/report/wording/recommendation.h"
#include "core/report/wording/what_if_words.h"
#include "tests/support/catch.h"
#include "tests/support/fixtures.h"

namespace ridgepoint::test {
namespace {

std::optional<Option> leader_at(const Study& study, const Lever& lever, double value) {
    const Ranking ranking = rank_briefly(lever.moved(study.terms().inputs(*reference()), value).value());
    return ranking.leader ? std::optional(*ranking.leader) : std::nullopt;
}

} // namespace

TEST_CASE("Each stated change puts the option that it names first, and a price is never read backwards") {
    Study study = example(GENERATE("serve-llama-70b", "train-gpt3", "first-year-cost"));
    study.procurement.ways = GENERATE(std::set{Way::on_demand}, std::set{Way::buy}, Procurement{}.ways);
    const StudyResults results = evaluate(study);
    const Option& leader = *results.ranking->leader;
    REQUIRE_FALSE(results.what_ifs()->sensitivity.flips.empty());
    for (const Flip& flip : results.what_ifs()->sensitivity.flips) {
        CAPTURE(study.title, label_of(flip.lever), flip.to);
        const std::optional<Option> first = leader_at(study, flip.lever, flip.to);
        REQUIRE(first.has_value() == flip.winner.has_value());
        if (!first) {
            continue;
        }
        CHECK(first->is_like(*flip.winner));
        CHECK_FALSE(flip.winner->is_like(leader));
        if (flip.lever.kind == Lever::Kind::price) {
            CHECK(flip.lever.is_price_of(flip.to < flip.lever.value ? *flip.winner : leader));
        }
    }
}

TEST_CASE("A rounding step is told from a crossing that lasts") {
    const Study study = example("serve-llama-70b");
    const StudyResults results = evaluate(study);
    const Option& leader = *results.ranking->leader;
    const std::vector<Flip>& flips = results.what_ifs()->sensitivity.flips;
    const Strings sentences = flip_sentences(results);
    // With a little less traffic the second server is underused, and with much less it is not needed.
    const Flip* step =
        first_where(flips, [](const Flip& flip) { return flip.lever.kind == Lever::Kind::traffic && flip.rounding; });
    REQUIRE(step != nullptr);
    CHECK(Range{25, step->to}.contains(step->back_at.value()));
    REQUIRE_FALSE(flips.front().back_at);
    for (std::size_t index = 0; index < flips.size(); ++index) {
        const Flip& flip = flips[index];
        CAPTURE(sentences.at(index));
        CHECK((sentences.at(index).find("come whole") != std::string::npos) == flip.rounding);
        CHECK((sentences.at(index).find("takes the lead") != std::string::npos) == !flip.back_at);
        if (flip.back_at) {
            CHECK(leader_at(study, flip.lever, *flip.back_at).value().is_like(leader));
        }
    }
}

TEST_CASE("A stated rent is where the two costs cross") {
    Study study = example("train-gpt3");
    study.shortlist = study_of({"nvidia-h100-sxm", "nvidia-b200"}).shortlist;
    study.procurement.ways = {Way::on_demand};
    const StudyResults results = evaluate(study);
    const Ranking& ranking = *results.ranking;
    REQUIRE(ranking.leader->evidence() == ranking.runner_up->evidence());
    const Flip& flip = *first_where(results.what_ifs()->sensitivity.flips, [&](const Flip& each) {
        return each.lever.priced.contender == ranking.leader->chip;
    });
    CHECK_THAT(flip.to / flip.lever.value, near(ranking.runner_up->total() / ranking.leader->total(), 0.01));
}

TEST_CASE("Cost is drawn against traffic, prompt length and utilisation, through today's cost") {
    const StudyResults results = evaluate(example("serve-llama-70b"));
    const auto [kind, today] = GENERATE(std::pair(ChartKind::by_traffic, 50.0), std::pair(ChartKind::by_prompt, 2000.0),
                                        std::pair(ChartKind::by_utilisation, 100.0));
    const PlotChart plot = std::get<PlotChart>(chart_of(results, {kind}).body);
    const Point marked{today, dollars(results.ranking->cost_of(*results.ranking->leader))};
    CHECK(plot.rule.value().x == today);
    CHECK(plot.lines.size() >= 3);
    CHECK(contains(mapped(plot.points, &PlotPoint::at), marked));
    const std::vector<Point>& line = plot.lines.front().points;
    CHECK(contains(line, marked));
    for (std::size_t index = 1; index < line.size() && kind != ChartKind::by_utilisation; ++index) {
        REQUIRE((line[index].x == line[index - 1].x || line[index].y == line[index - 1].y));
    }
}

TEST_CASE("The heat map's cell for the stated work is the ranking's leader") {
    Study study = example("serve-llama-70b");
    study.workload()->set_number("input_tokens", 1000);
    const StudyResults results = evaluate(study);
    // 50 ms is the fourth row, and 1,000 tokens the second column.
    const Option& cell = results.what_ifs()->leaders.cells.at(3 * 5 + 1).leader.value();
    CHECK(cell.is_like(*results.ranking->leader));
    CHECK(cell.total() == results.ranking->leader->total());
}

TEST_CASE("A rented run's carbon does not grow as the deadline shrinks") {
    const auto tonnes = [](double days) {
        Study study = example("train-gpt3");
        study.workload()->set_number("deadline_days", days);
        return ranking_of(study)->best_of(&chip("nvidia-h100-sxm"), Way::on_demand)->energy->yearly_tonnes;
    };
    CHECK_THAT(tonnes(10), near(tonnes(60), 0.35));
}

TEST_CASE("The stated change of a weight puts the scores' runner-up first") {
    int stated = 0;
    for (const Strings& pair : {Strings{"nvidia-h200-sxm", "amd-mi325x"}, Strings{"nvidia-b200", "amd-mi355x"},
                                Strings{"nvidia-h100-sxm", "amd-mi300x"}, Strings{"nvidia-l40s", "nvidia-l4"}}) {
        Study study = study_of(pair);
        for (auto& [criterion, weight] : study.priorities.weights) {
            weight = std::min(weight, 1.0);
        }
        const StudyResults results = evaluate(study);
        if (const auto flip =
                weight_flip(results.context(), reference()->scoring, study.priorities.weights, results.scores)) {
            ++stated;
            study.priorities.weights[flip->criterion->id] = flip->to;
            CHECK(evaluate(study).leader() == results.scores.at(1).chip);
        }
    }
    CHECK(stated > 0);
}

TEST_CASE("Scenarios are shown side by side in the study's currency") {
    Study study = example("first-year-cost");
    const double before = dollars(ranking_of(study)->finalist(&chip("nvidia-l40s"))->total());
    study.scenarios = {{"Before", study.workloads, study.procurement, study.costs}};
    study.costs.currency = "EUR";
    study.costs.per_usd = 0.5;
    study.procurement.quotes["nvidia-l40s"] = {.count = 16, .purchase_usd = 120'000};
    const TableSpec table = scenario_table(evaluate(study));
    const Row& row = *first_where(table.rows, [](const Row& each) { return each.label == "L40S"; });
    CHECK_THAT(row.cells.at(1).value.value(), near(before / 2));
    CHECK(row.cells.at(0).value.value() > 0.9 * before);
}

TEST_CASE("The recommendation says when the Advisor's class and the figures disagree") {
    Study study = example("serve-llama-70b");
    CHECK_THAT(recommendation_of(evaluate(study)).summary, !has_text("Advisor"));
    study.answers = {{"low_latency", "yes"}, {"stable_llm", "yes"}};
    CHECK_THAT(recommendation_of(evaluate(study)).summary,
               has_text("The rule of thumb points to an LPU") && has_text("because Groq LPU v1 costs"));
}

TEST_CASE("A change that leaves no option is said to, and is not called harmless") {
    Study study = example("serve-llama-70b");
    study.shortlist = study_of({"nvidia-b200"}).shortlist;
    study.procurement.ways = {Way::buy};
    study.procurement.yearly_budget_usd = 430'000;
    CHECK_THAT(joined(flip_sentences(evaluate(study)), " "), has_text("No option is eligible if peak traffic rises"));
}

TEST_CASE("With an empty shortlist, a scenario searches the whole market too") {
    Study study = example("serve-llama-70b");
    study.shortlist.clear();
    Study google = study;
    google.procurement.ways = {Way::on_demand};
    google.procurement.providers = {"Google Cloud"};
    study.scenarios = {{"Google", google.workloads, google.procurement}};
    CHECK(evaluate(study).what_ifs()->scenarios.at(0).ranking->leader->total() == ranking_of(google)->leader->total());
}

} // namespace ridgepoint::test
