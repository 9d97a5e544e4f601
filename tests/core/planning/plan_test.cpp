// Several workloads, a day's traffic, growth and shared limits.
#include "core/planning/plan/prospects.h"
#include "core/report/views/plan/plan_views.h"
#include "core/report/wording/option_words.h"
#include "core/report/wording/plan/plan_words.h"
#include "core/study/evaluator.h"
#include "core/study/study_file.h"
#include "core/study/user_edits.h"
#include "tests/support/fixtures.h"

#include <limits>
#include <random>

namespace ridgepoint::test {
namespace {

constexpr double never = std::numeric_limits<double>::infinity();

double total_of(const Study& study) {
    return dollars(planned(study).plan()->burden.total);
}

/// Embedding whose first year's peak fills exactly so many L4s.
Workload filling(double chips, Load load) {
    Workload workload = preset("embedding");
    workload.margin.headroom = 0;
    const Deployment sized = smallest_deployment(reference()->estimator, workload, chip("nvidia-l4"));
    workload.set_number("items_per_s", chips * (sized.rate_per_chip / unit::per_second));
    workload.load = std::move(load);
    return workload;
}

/// Single L4s at $1 an hour on demand, 60 cents reserved, or the price given.
Study with_own_prices(double purchase_usd) {
    Study study = study_of({"nvidia-l4"});
    study.procurement = {.years = 2, .ways = {Way::buy, Way::reserved, Way::on_demand}, .providers = {"Lambda"}};
    for (const auto& [kind, usd] :
         {std::pair(PriceKind::on_demand, 1.0), {PriceKind::reserved_1y, 0.6}, {PriceKind::purchase, purchase_usd}}) {
        add_listing(study, "nvidia-l4", {"Acme", kind, usd, 1, true, "One", "", "2026-12-01", false, "", 0.5});
    }
    return study;
}

/// The least that a year costs beside what is kept: every count of every reservation, with every burst.
CourseYear best_year(const Prospects& prospects, std::size_t year, const Holding& kept) {
    const Timeline& timeline = prospects.timeline;
    CourseYear best;
    double least = never;
    for (const Supply& yearly : prospects.supplies) {
        for (const Supply& by_use : prospects.supplies) {
            if (yearly.term != Supply::Term::yearly || by_use.term != Supply::Term::by_use ||
                !yearly.option.may_lead() || !by_use.option.may_lead()) {
                continue;
            }
            for (int units = 0; units <= yearly.units_for(timeline.peak(year)); ++units) {
                const Holding reserved = timeline.held(yearly, units, yearly.capacity_of(units), year);
                const Holding burst = timeline.burst(by_use, year, kept.capacity + reserved.capacity);
                const double cost = dollars(yearly.tariffs.back().taken[year].total() * units +
                                            by_use.tariffs.back().taken[year].total() * burst.in_use);
                best = cost < least ? CourseYear{kept, reserved, burst} : best;
                least = std::min(least, cost);
            }
        }
    }
    return best;
}

/// Of every way to buy over two years.
std::vector<Burden> every_course(const Prospects& prospects) {
    const Timeline& timeline = prospects.timeline;
    std::vector<Burden> all;
    for (const Supply& system : prospects.supplies) {
        const double most = system.option.system() ? system.units_for(timeline.heaviest()) : -1;
        for (int first = 0; first <= most; ++first) {
            for (int second = first; second <= most; ++second) {
                all.push_back(burden_of(
                    timeline,
                    {{best_year(prospects, 0, timeline.held(system, first, system.capacity_of(first), 0)),
                      best_year(prospects, 1, timeline.held(system, second, system.capacity_of(second), 1))}}));
            }
        }
    }
    return all;
}

Study likely_platform(unsigned seed) {
    std::mt19937 random(seed);
    const auto pick = [&](const auto& list) { return list.at(random() % list.size()); };
    Study study = example("platform");
    study.workloads.resize(0);
    for (auto left = 1 + random() % 4; left > 0; --left) {
        Workload& added = study.workloads.emplace_back(
            preset(pick(std::array{"chat", "voice", "embedding", "rerank", "transcription", "images", "lora"})));
        added.load = {pick(std::array{TrafficShape::flat, TrafficShape::business_hours, TrafficShape::consumer}),
                      {},
                      pick(std::array{0.7, 1.3, 2.0, 3.0})};
        added.margin.spares = pick(std::array{0, 0, 1});
    }
    Procurement& terms = study.procurement;
    terms.years = pick(std::array{1.0, 2.5, 3.0, 5.0});
    terms.providers = pick(std::array{Strings{}, Strings{"AWS"}});
    terms.areas.clear();
    terms.site.kw = pick(std::array{20.0, 60.0, 300.0});
    terms.upfront_budget_usd = pick(std::array<std::optional<double>, 3>{{{}, 3e5, 1e6}});
    terms.yearly_budget_usd = pick(std::array<std::optional<double>, 4>{{{}, {}, 2e6, 2e7}});
    study.costs.present_stack = pick(std::array{"", "cuda"});
    study.costs.inputs["price_fall_per_year"] = pick(std::array{0.0, 0.2});
    return study;
}

void check_demand_is_met(const PlannedWorkload& part) {
    for (std::size_t year = 0; year < part.course()->years.size(); ++year) {
        const CourseYear& held = part.course()->years[year];
        for (const double share : part.workload.load.hours()) {
            double load = share * part.workload.load.peak_in(year);
            for (const Holding* holding : held.holdings()) {
                const double carried = std::min(load, holding->capacity);
                REQUIRE((holding->supply == nullptr || holding->supply->units_for(carried) <= holding->units));
                load -= carried;
            }
            REQUIRE(load < 1e-4);
        }
        CHECK((year == 0 || held.kept.units >= part.course()->years[year - 1].kept.units));
    }
}

} // namespace

TEST_CASE("A job whose runs outgrow its cluster adds to it in the year that needs it") {
    Study study = study_of({"nvidia-b200"});
    study.procurement.ways = {Way::buy};
    study.workloads = {preset("pre-training")};
    study.workload()->set_number("runs_per_year", 12);
    study.workload()->load.growth_per_year = 2;
    const StudyResults results = planned(study);
    const Plan& plan = *results.plan();
    for (std::size_t year = 0; year < 3; ++year) {
        Workload alone = *study.workload();
        alone.set_number("runs_per_year", 12 * std::pow(2, year));
        const Holding& kept = plan.workloads[0].course()->years[year].kept;
        CHECK(kept.units ==
              deploy(reference()->estimator, alone, chip("nvidia-b200"), {kept.supply->option.deployment->shape})
                  .front()
                  .units());
        CHECK(plan.cash[year].capital > Usd{});
    }
    CHECK(plan.site_power(0) < plan.site_power(2) / 3);
    CHECK_THAT(dollars(plan.cash[0].total() + plan.cash[1].total() + plan.cash[2].total()),
               near(dollars(plan.burden.total), 1e-6));
}

TEST_CASE("A base and a burst come out as worked on paper") {
    // Ten chips for half of the day and four for the rest. Only the four are busy for over 60% of the time.
    Study study = with_own_prices(1);
    study.procurement.ways.erase(Way::buy);
    study.workloads = {filling(10, {TrafficShape::hourly, {10, 4}, 2})};
    const StudyResults results = planned(study);
    const std::vector<CourseYear>& years = results.plan()->workloads[0].course()->years;
    CHECK(mapped(years, [](const CourseYear& year) { return year.reserved.units; }) == std::vector{4.0, 8.0});
    CHECK(mapped(years, [](const CourseYear& year) { return year.burst.units; }) == std::vector{6.0, 12.0});
    const double first = 8760 * (4 * 0.6 + 6 * 0.5);
    CHECK_THAT(dollars(results.plan()->cash[0].total()), near(first));
    CHECK_THAT(dollars(results.plan()->burden.total), near(3 * first));

    // At half the growth the peak is 15 and the trough 6, so two of the eight are idle only at night. At double
    // the peak is 30, which is ten beyond the plan.
    CHECK_THAT(dollars(results.plan()->stresses[0].total), near(first + 8760 * (8 * 0.6 + 7 * 0.5)));
    CHECK(results.plan()->stresses[0].wasted == Usd{});
    CHECK(results.plan()->stresses[2].chips_lacking == 10);

    study.costs.inputs["price_fall_per_year"] = 0.25;
    CHECK_THAT(total_of(study), near(first + 2 * first * 0.75));
}

TEST_CASE("A plan costs what an exhaustive search finds") {
    const auto [kw, budget] = GENERATE(table<double, double>({{100, 1e9}, {5, 1e9}, {2, 1e9}, {100, 9000}, {4, 4000}}));
    const double price = GENERATE(1500, 3000, 5000);
    Study study = with_own_prices(price);
    study.workloads = {filling(4.5, {TrafficShape::business_hours, {}, 2}),
                       filling(3.2, {TrafficShape::consumer, {}, 1.7})};
    study.procurement.site.kw = kw;
    study.procurement.upfront_budget_usd = budget;
    const StudyResults results = planned(study);
    double least = never;
    const std::vector<Burden> others = every_course(*results.plan()->prospects[1]);
    for (const Burden& one : every_course(*results.plan()->prospects[0])) {
        for (const Burden& other : others) {
            if ((one.site + other.site) / unit::kilowatt <= kw && dollars(one.upfront + other.upfront) <= budget) {
                least = std::min(least, dollars(one.total + other.total));
            }
        }
    }
    CAPTURE(kw, budget, price);
    CHECK_THAT(dollars(results.plan()->burden.total), near(least, 1e-9));
}

TEST_CASE("A steady workload costs in a plan what its cheapest option does") {
    Study study = example(GENERATE("serve-llama-70b", "generate-images"));
    const auto alone = ranking_of(study);
    const Option& cheapest = alone->passed_over ? *alone->passed_over : *alone->leader;
    study.workload()->load = {TrafficShape::hourly, {1, 1}};
    const StudyResults results = planned(study);
    CHECK(dollars(results.plan()->burden.total) <= dollars(cheapest.total()) * (1 + 1e-9));
    study.procurement.ways = {Way::buy};
    const double bought = total_of(study);
    study.workload()->load = {};
    const auto buying = ranking_of(study);
    CHECK_THAT(bought, near(dollars((buying->passed_over ? buying->passed_over : buying->leader)->total()), 1e-9));
}

TEST_CASE("The parts sum to the total, demand is met, no limit is passed, and no rival is cheaper") {
    const unsigned seed = GENERATE(range(0U, 40U));
    CAPTURE(seed);
    const Study study = likely_platform(seed);
    const StudyResults results = planned(study);
    const Plan& plan = *results.plan();
    Usd by_workload;
    Usd upfront;
    for (const std::size_t place : by_cost(plan)) {
        const PlannedWorkload& part = plan.workloads[place];
        by_workload += part.ranking.leader->total();
        upfront += part.ranking.leader->cost->upfront();
        if (part.workload.has_traffic()) {
            check_demand_is_met(part);
        }
        for (const Option& option : part.ranking.options) {
            CAPTURE(part.name, option_name(option), dollars(option.total()), option_name(*part.ranking.leader),
                    dollars(part.ranking.leader->total()));
            CHECK((!option.may_lead() || option.total() >= part.ranking.leader->total() * (1 - 1e-6)));
        }
    }
    Usd by_year;
    for (const YearCash& year : plan.cash) {
        by_year += year.total();
    }
    CHECK_THAT(dollars(by_workload), near(dollars(plan.burden.total), 1e-9));
    CHECK_THAT(dollars(by_year), near(dollars(plan.burden.total), 1e-9));
    CHECK(dollars(upfront) <= study.procurement.upfront_budget_usd.value_or(never) + 0.01);
    CHECK(plan.site_power(plan.cash.size() - 1) / unit::kilowatt <= *study.procurement.site.kw + 1e-6);
    CHECK(dollars(std::ranges::max(plan.burden.yearly)) <= study.procurement.yearly_budget_usd.value_or(never) + 0.1);
    for (const Rival& rival : plan.rivals) {
        CHECK((!rival.total || *rival.total >= plan.burden.total * (1 - 1e-9)));
    }
}

TEST_CASE("The example's simpler plans have totals, and each is dearer") {
    const StudyResults results = planned(example("platform"));
    std::vector<Rival> rivals = results.plan()->rivals;
    std::erase_if(rivals, [](const Rival& rival) { return !rival.total; });
    for (const Rival& rival : not_empty(rivals)) {
        CHECK(*rival.total > results.plan()->burden.total);
    }
}

TEST_CASE("Relaxing a limit never raises the cost") {
    const unsigned seed = GENERATE(range(100U, 125U));
    CAPTURE(seed);
    const Study study = likely_platform(seed);
    const StudyResults before = planned(study);
    std::vector freer(5, study.procurement);
    *freer[0].site.kw *= 1.5;
    freer[1].site.kw.reset();
    freer[2].site.cooling.reset();
    freer[3].upfront_budget_usd.reset();
    freer[4].yearly_budget_usd.reset();
    for (const Procurement& terms : freer) {
        const StudyResults after = planned(study.in({"", study.workloads, terms, study.costs}));
        const std::size_t served = by_cost(*after.plan()).size();
        CHECK(served >= by_cost(*before.plan()).size());
        CHECK((served > by_cost(*before.plan()).size() ||
               after.plan()->burden.total <= before.plan()->burden.total * (1 + 1e-9)));
    }
}

TEST_CASE("The example outgrows its site and rents the rest, and the saving that it states is real") {
    Study study = example("platform");
    const StudyResults results = planned(study);
    const Plan& plan = *results.plan();
    CHECK(by_cost(plan).size() == 6);
    CHECK_THAT(plan_recommendation(results).headline, has_text("and rent the rest"));
    const Bind& bind = plan.binds.at(0);
    REQUIRE(bind.limit == Objection::Kind::site_power);
    study.procurement.site.kw = bind.need;
    CHECK_THAT(total_of(study), near(dollars(plan.burden.total - bind.saving), 1e-6));

    const Option& fine_tune = *plan.workloads.back().ranking.leader;
    CHECK_FALSE(fine_tune.borrows_from().empty());
    CHECK(fine_tune.cost->purchase() + (*fine_tune.cost)[CostItem::rent] == Usd{});
}

TEST_CASE("Runs use idle hours only where there are some") {
    Study study = example("platform");
    study.workloads = {study.workloads.front(), study.workloads.back()};
    study.procurement.years = 1;
    CHECK(planned(study).plan()->workloads[1].ranking.leader->borrows_from() == "Chat assistant");
    study.workloads[0].load = {};
    study.workloads[0].margin.headroom = 0;
    study.procurement.ways = {Way::buy, Way::on_demand};
    CHECK(planned(study).plan()->workloads[1].ranking.leader->borrows_from().empty());
}

TEST_CASE("A further software stack is paid for once, and is avoided if it does not pay") {
    Study study = study_of({"nvidia-h200-sxm", "amd-mi350x"});
    study.workloads = {preset("chat"), preset("reasoning"), preset("retrieval")};
    study.procurement.ways = {Way::buy};
    study.costs.present_stack = "cuda";
    const auto migration = [&] {
        const StudyResults results = planned(study);
        Usd sum;
        for (const PlannedWorkload& part : results.plan()->workloads) {
            sum += (*part.ranking.leader->cost)[CostItem::migration];
        }
        return std::pair(sum, results.costs().migration("cuda", chip("amd-mi350x")));
    };
    const auto [paid, once] = migration();
    CHECK(paid == once);
    study.costs.inputs = {{"migration_low_months", 1000}, {"migration_medium_months", 1000}};
    CHECK(migration().first == Usd{});
}

TEST_CASE("A workload that nothing can run is named with its fix, and the others are planned") {
    Study study = example("platform");
    study.workloads[1].set_number("tpot_ms", 0.5);
    const StudyResults results = planned(study);
    CHECK(by_cost(*results.plan()).size() == 5);
    CHECK_THAT(plan_recommendation(results).headline, has_text("with 1 workload left out"));
    CHECK_THAT(plan_recommendation(results).caveats.at(0),
               has_text("Coding agent is left out") && has_text("for each token"));

    study = example("platform");
    study.procurement.ways = {Way::buy};
    const StudyResults cramped = planned(study);
    CHECK_THAT(plan_recommendation(cramped).caveats.at(0), has_text("is left out. The smallest change is to"));
    CHECK(cramped.plan()->binds.at(0).more_workloads > 0);
}

TEST_CASE("A limit on the cost of a token holds for a growing plan's whole course") {
    Study study = study_of({"nvidia-h200-sxm"});
    study.workloads = {preset("chat")};
    study.workload()->load.growth_per_year = 3;
    study.procurement.ways = {Way::on_demand};
    const StudyResults free = planned(study);
    const double per_million = dollars(free.plan()->burden.total) / (free.costs().output_tokens() / 1e6);
    for (const double factor : {0.9, 1.1}) {
        study.priorities.requirements.limits = {
            {.metric = "usd_per_million_tokens", .value = factor * per_million, .at_most = true}};
        CHECK(planned(study).plan()->workloads[0].is_left_out() == (factor < 1));
    }
}

TEST_CASE("A plan holds a quoted fleet to a limit at its quote, and not at its list price") {
    Study study = study_of({"nvidia-h200-sxm"});
    study.workloads = {preset("chat")};
    study.workload()->set_number("requests_per_s", 1);
    study.workload()->load.growth_per_year = 1.01;
    study.procurement.ways = {Way::buy};
    const double listed = total_of(study) / 3;
    study.priorities.requirements.limits = {{.metric = "annual_cost", .value = 0.8 * listed, .at_most = true}};
    CHECK(planned(study).plan()->workloads[0].is_left_out());
    study.procurement.quotes["nvidia-h200-sxm"] = {.count = 8, .purchase_usd = 50'000};
    CHECK_FALSE(planned(study).plan()->workloads[0].is_left_out());
}

TEST_CASE("A year's reservation and the rent above it have a line each") {
    Study study = with_own_prices(1e6);
    study.procurement.ways.erase(Way::buy);
    study.workloads = {filling(10, {.shape = TrafficShape::business_hours})};
    CHECK_THAT(placement_table(planned(study)).rows.at(0).cells.at(0).text, has_text("Reserve") && has_text("\nRent"));
}

TEST_CASE("A purchase quote lets a home-market chip lead a plan") {
    Study study = study_of({"nvidia-h20"});
    study.workloads = {preset("chat")};
    study.workload()->load.growth_per_year = 1.5;
    study.procurement.ways = {Way::buy};
    CHECK(planned(study).plan()->workloads[0].is_left_out());
    study.procurement.quotes["nvidia-h20"] = {.count = 200, .purchase_usd = 1e6};
    CHECK_FALSE(planned(study).plan()->workloads[0].is_left_out());
}

TEST_CASE("A plan gives an unpriced chip a tying rent only under a steady load") {
    Study study = study_of({"nvidia-b200", "aws-trainium3"});
    study.workloads = {preset("chat"), preset("chat")};
    const auto tying = [&] {
        return planned(study).plan()->workloads[0].ranking.finalist(&chip("aws-trainium3"))->tying_price;
    };
    CHECK(tying());
    study.workloads[0].load.growth_per_year = 3;
    CHECK_FALSE(tying());
}

} // namespace ridgepoint::test
