#include "core/report/cli/ranking_output.h"
#include "core/report/document/document.h"
#include "core/report/views/charts.h"
#include "core/report/views/costs/cost_views.h"
#include "core/report/views/fleet_views.h"
#include "core/report/wording/recommendation.h"
#include "tests/support/catch.h"
#include "tests/support/fixtures.h"
#include "tests/support/random_study.h"

#include <random>

namespace ridgepoint::test {
namespace {

/// A likely study: a preset's work at another scale, on a few chips or the whole market, under a few limits.
Study plausible_study(unsigned seed) {
    std::mt19937 random(seed);
    const auto pick = [&](const auto& list) { return list[random() % list.size()]; };
    const Strings chips{"nvidia-h100-sxm", "nvidia-h200-sxm",     "nvidia-b200",    "nvidia-gb200",
                        "amd-mi300x",      "amd-mi355x",          "google-tpu-v6e", "aws-trainium2",
                        "nvidia-l40s",     "nvidia-rtx-pro-6000", "groq-lpu-v1"};
    Study study = study_of({});
    for (auto left = random() % 7; left > 0; --left) {
        required(study.add_chip(pick(chips)));
    }
    study.workloads = {pick(reference()->workloads).workload};
    study.workload()->set_number("requests_per_s", pick(std::array{0.5, 20.0, 400.0}));
    study.workload()->set_number("runs_per_year", pick(std::array{0.0, 4.0}));
    study.procurement.years = pick(std::array{1.0, 3.0, 4.5});
    study.procurement.ways.erase(pick(names_of(Way{})).value);
    study.procurement.providers = pick(std::vector<Strings>{{}, {}, {"AWS"}});
    study.procurement.site.cooling = pick(std::array{Cooling::air, Cooling::liquid});
    study.procurement.upfront_budget_usd = pick(std::array{5e5, 1e9});
    study.costs.inputs["peak_to_average"] = pick(std::array{1.0, 3.0});
    if (random() % 3 == 0) {
        study.procurement.quotes[pick(chips)].hourly_usd = 1;
    }
    return study;
}

Reader parsed(const std::string& text) {
    return {required(parse_json(text, "output")), "output"};
}

void check_nothing_is_cheaper(const Ranking& ranking) {
    for (const Option& option : ranking.options) {
        if (option.may_lead()) {
            REQUIRE(ranking.leader);
            const double allowance =
                (ranking.leader->proven() && !option.proven() ? 1.2 : 1) * (ranking.slower ? 1.02 : 1);
            REQUIRE(dollars(ranking.leader->total()) <= dollars(option.total()) * allowance * (1 + 1e-12));
        }
    }
}

void check_commands(const StudyResults& results, const Option& leader) {
    const Reader plan = parsed(plan_output(results, Format::json));
    const Reader recommended = plan["workloads"].items().at(0)["recommended"];
    const std::string id = leader.chip ? leader.chip->id : "";
    CHECK(recommended["chip"].text_or() == id);
    CHECK(recommended["count"].number_or(0, {0, 1e300}) == leader.count);
    CHECK_THAT(plan["total_usd"].number(), near(dollars(leader.total())));
    double cash = 0;
    for (const Reader& year : plan["years"].items()) {
        cash += year["usd"].number();
    }
    CHECK_THAT(cash, near(dollars(leader.total()), 1e-6));

    const Reader cost = parsed(cost_output(results, Format::json));
    CHECK(cost["leader"].text_or() == id);
    CHECK(cost["headline"].text() == plan["headline"].text());
    if (!leader.api()) {
        CHECK(cost["chips"].items().at(0)["count"].number() == leader.count);
        CHECK_THAT(cost["chips"].items().at(0)["cost_usd"].number(), near(dollars(results.ranking->cost_of(leader))));
    }
}

/// Wherever a cell or a bar names an option or a fleet's metric, it has that option's figure.
void check_views(const StudyResults& results, const Option& leader) {
    const Ranking& ranking = *results.ranking;
    const double cost = results.study.costs.converted(ranking.cost_of(leader));
    std::vector tables{cost_table(results), offers_table(results)};
    if (results.study.workload()) {
        tables.push_back(fleet_table(results));
    }
    if (!leader.api()) {
        tables.push_back(ways_table(results));
    }
    for (const TableSpec& table : tables) {
        std::vector<double> starred;
        for (const Row& row : table.rows) {
            for (const Cell& cell : row.cells) {
                if (cell.best) {
                    starred.push_back(cell.value.value());
                }
            }
        }
        CHECK(starred == std::vector{cost});
    }
    CHECK_THAT(std::get<BarChart>(chart_of(results, {ChartKind::totals}).body).bars.at(0).text,
               has_text(results.study.costs.money(ranking.cost_of(leader))));
    CHECK_THAT(cost_sheet_of(results).columns.at(0).total, near(results.study.costs.converted(leader.total())));
    CHECK(std::get<Callout>(blocks_of(results, {"summary"}).at(0)).headline == cost_recommendation(results).headline);

    const MetricContext context = results.context();
    for (const Option* option : ranking.finalists) {
        if (option->contender() && option->cost) {
            CHECK(context.measure(context.metric("fleet_chips"), *option->chip).value == option->count);
            CHECK_THAT(context.measure(context.metric("annual_cost"), *option->chip).value,
                       near(dollars(option->total()) / ranking.model.years()));
        }
    }
}

void check_one_ranking(const Study& study) {
    const StudyResults results = evaluate(study);
    check_nothing_is_cheaper(*results.ranking);
    if (results.ranking->leader != nullptr && !results.on_device()) {
        check_commands(results, *results.ranking->leader);
        check_views(results, *results.ranking->leader);
    }
    if (const Ranking* market = results.market(); market != nullptr && !results.on_device()) {
        check_nothing_is_cheaper(*market);
        // The search of the market finds every option that the shortlist has, at the same cost.
        for (const Option* option : results.ranking->finalists) {
            CHECK(std::ranges::any_of(market->options, [&](const Option& same) {
                return same.is_like(*option) && same.count == option->count && same.total() == option->total();
            }));
        }
    }
}

} // namespace

TEST_CASE("Every view and command of each example gives one leader, count and cost") {
    const StudyResults results = evaluate(example(GENERATE("serve-llama-70b", "train-gpt3", "edge-vision",
                                                           "fine-tune-lora", "generate-images", "first-year-cost")));
    REQUIRE(results.ranking->leader);
    check_one_ranking(results.study);
}

TEST_CASE("Every view and command of a likely study gives one leader, count and cost") {
    const unsigned seed = GENERATE(range(0U, 40U));
    CAPTURE(seed);
    check_one_ranking(plausible_study(seed));
}

TEST_CASE("Every view and command of any legal study gives one leader, count and cost") {
    int checked = 0;
    for (unsigned seed = 200; seed < 260; ++seed) {
        CAPTURE(seed);
        if (const Study study = random_study(seed); study.has_fleets() && !study.is_planned()) {
            check_one_ranking(study);
            ++checked;
        }
    }
    CHECK(checked >= 20);
}

TEST_CASE("A chip's tokens have one price in the whole report") {
    const StudyResults results = evaluate(example("serve-llama-70b"));
    const MetricContext context = results.context();
    PlotChart plot = std::get<PlotChart>(chart_of(results, {ChartKind::cost_speed}).body);
    std::erase_if(plot.points, [](const PlotPoint& point) { return point.marker == Marker::none; });
    REQUIRE(plot.points.size() >= 5);
    for (const PlotPoint& point : plot.points) {
        CHECK_THAT(point.at.y,
                   near(context.measure(context.metric("usd_per_million_tokens"), chip(point.ref.chip)).value));
    }
}

} // namespace ridgepoint::test
