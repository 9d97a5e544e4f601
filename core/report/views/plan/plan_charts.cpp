#include "core/base/numbers.h"
#include "core/report/views/chart_notes.h"
#include "core/report/views/plan/plan_views.h"
#include "core/report/wording/plan/plan_labels.h"
#include "core/report/wording/plan/plan_limits.h"
#include "core/report/wording/plan/plan_words.h"

namespace ridgepoint {
namespace {

constexpr Ink bought_ink{Ink::Kind::series, 0};
constexpr Ink reserved_ink{Ink::Kind::series, 2};
constexpr Ink by_use_ink{Ink::Kind::series, 1};
constexpr Ink demand_ink{Ink::Kind::neutral};

/// With the sources of the plan's prices.
ChartSpec finished(const StudyResults& results, ChartSpec chart) {
    ChartNotes notes(results);
    for (const PlannedWorkload& part : results.plan()->workloads) {
        for (const Supply* supply : part.course() ? part.course()->supplies() : std::vector<const Supply*>()) {
            notes.cite(supply->option);
        }
    }
    notes.remark(chart.note);
    return notes.finish(std::move(chart));
}

ChartSpec nothing_planned() {
    return empty_chart({}, phrase("The plan has no work with a cost."));
}

BarChart money_bars(const CostSettings& costs, const std::string& label) {
    return {.axis = fmt::format("{}, {}", label, costs.symbol()), .money = costs.in_dollars()};
}

const char* kept_label(const Course& course) {
    const Supply* kept = course.years.back().kept.supply;
    return kept && kept->option.offer() ? phrase("Reserved, 3 years") : phrase("Bought");
}

std::string times(double load) {
    return format_figure(load) + "×";
}

/// The last year that has both a base and a burst, or else the last.
std::size_t telling_year(const Course& course) {
    for (std::size_t year = course.years.size(); year-- > 0;) {
        const CourseYear& held = course.years[year];
        if (held.burst.supply != nullptr && held.kept.capacity + held.reserved.capacity > 0) {
            return year;
        }
    }
    return course.years.size() - 1;
}

} // namespace

ChartSpec cash_chart(const StudyResults& results) {
    const Plan& plan = *results.plan();
    const CostSettings& costs = results.study.costs;
    if (by_cost(plan).empty()) {
        return nothing_planned();
    }
    BarChart body = money_bars(costs, phrase("Cash paid"));
    for (const YearCash& year : plan.cash) {
        body.bars.push_back(
            {.label = say("Year {}", body.bars.size() + 1),
             .parts = {{costs.converted(year.capital), bought_ink, phrase("Purchases")},
                       {costs.converted(year.running), by_use_ink, phrase("Running costs")}},
             .text = costs.money(year.paid()),
             .tooltip = say("Purchases: {}\nRunning costs: {}", costs.money(year.capital), costs.money(year.running))});
    }
    std::vector<LegendEntry> legend{{phrase("Running costs, rents included"), by_use_ink}};
    if (std::ranges::max(plan.cash, {}, &YearCash::capital).capital > Usd{}) {
        legend.insert(legend.begin(), {phrase("Purchases"), bought_ink});
    }
    const Usd resale = Usd{} - plan.cash.back().resale;
    return finished(
        results, {.title = plan.cash.size() > 1 ? say("The plan takes {} in year 1, and {} in year {}",
                                                      body.bars.front().text, body.bars.back().text, plan.cash.size())
                                                : say("The plan takes {}", body.bars.front().text),
                  .subtitle = phrase("Each year's purchases, and what it costs to run"),
                  .legend = legend,
                  .body = body,
                  .note = resale > Usd{} ? say("Before a resale of {} at the end.", costs.money(resale)) : ""});
}

ChartSpec rivals_chart(const StudyResults& results) {
    const Plan& plan = *results.plan();
    const CostSettings& costs = results.study.costs;
    if (plan.rivals.empty()) {
        return nothing_planned();
    }
    BarChart body = money_bars(costs, say("Total cost over {}", counted(results.study.procurement.years, "year")));
    body.bars.push_back({.label = phrase("The plan"),
                         .parts = {{costs.converted(plan.burden.total), {Ink::Kind::accent}}},
                         .text = "★ " + costs.money(plan.burden.total)});
    std::vector<Rival> rivals = plan.rivals;
    std::ranges::stable_sort(rivals, {}, [](const Rival& rival) { return std::pair(!rival.total, rival.total); });
    std::string title = say("The plan costs {}", costs.money(plan.burden.total));
    const Rival* next = nullptr;
    for (const Rival& rival : rivals) {
        Bar& bar = body.bars.emplace_back(Bar{.label = label_of(rival), .text = outcome_of(results, rival)});
        if (rival.total) {
            bar.parts = {{costs.converted(*rival.total), demand_ink}};
            next = next == nullptr && rival.policy != Rival::Policy::measured ? &rival : next;
        }
    }
    if (next) {
        title = costs.money(*next->total) == costs.money(plan.burden.total)
                    ? say("{}, and a simple policy does as well", title)
                    : say("{}; the best simpler one costs {}", title, costs.money(*next->total));
    }
    const std::string tie = tie_sentence(results);
    return finished(
        results,
        {.title = title,
         .subtitle =
             tie.empty()
                 ? phrase(
                       "Each is the cheapest plan of its kind under the same limits, with the upkeep of its software")
                 : tie,
         .body = body,
         .note = barred_api_sentence(results)});
}

ChartSpec site_chart(const StudyResults& results) {
    const Plan& plan = *results.plan();
    if (plan.burden.site == Watts{}) {
        return empty_chart({}, phrase("The plan buys nothing."));
    }
    const auto kilowatts = [](double value) { return say("{} kW", format_figure(value)); };
    BarChart body{.axis = phrase("Rated power with cooling, kW")};
    std::vector<LegendEntry> legend;
    std::vector<std::size_t> places = by_cost(plan);
    std::erase_if(places, [&](std::size_t place) { return plan.site_power(plan.cash.size() - 1, place) == Watts{}; });
    for (std::size_t year = 0; year < plan.cash.size(); ++year) {
        Bar& bar = body.bars.emplace_back(
            Bar{.label = say("Year {}", year + 1), .text = kilowatts(plan.site_power(year) / unit::kilowatt)});
        for (const std::size_t place : places) {
            const LegendEntry entry{plan.workloads[place].name, Ink::series(bar.parts.size())};
            bar.parts.push_back({plan.site_power(year, place) / unit::kilowatt, entry.ink, entry.label});
            add_once(legend, entry);
        }
    }
    std::string title = say("The site needs {} by year {}", body.bars.back().text, plan.year_of_full_site() + 1);
    if (const std::optional<double> limit = results.study.procurement.site.kw) {
        const bool full = body.bars.back().text == kilowatts(*limit);
        body.bars.push_back({.label = phrase("The limit"), .parts = {{*limit, demand_ink}}, .text = kilowatts(*limit)});
        legend.push_back({phrase("The limit"), demand_ink});
        title = full ? say("The site's {} is all in use by year {}", kilowatts(*limit), plan.year_of_full_site() + 1)
                     : say("{}, of its {}", title, kilowatts(*limit));
    }
    const Bind* bind =
        first_where(plan.binds, [](const Bind& each) { return each.limit == Objection::Kind::site_power; });
    return finished(
        results,
        {.title = title, .subtitle = bind ? bind_sentence(results, *bind) : "", .legend = legend, .body = body});
}

ChartSpec capacity_chart(const StudyResults& results, std::size_t place) {
    const PlannedWorkload& part = results.plan()->workloads[place];
    if (part.course() == nullptr || !part.workload.has_traffic()) {
        return empty_chart({}, phrase("This needs a planned workload that has traffic."));
    }
    const Course& course = *part.course();
    const std::array<LegendEntry, 3> tiers{{{kept_label(course), bought_ink},
                                            {phrase("Reserved or prepaid"), reserved_ink},
                                            {phrase("Paid by use"), by_use_ink}}};
    BarChart body{.axis = phrase("Times the first year's peak")};
    std::vector<LegendEntry> legend{{phrase("Demand"), demand_ink}};
    for (std::size_t year = 0; year < course.years.size(); ++year) {
        const double peak = part.workload.load.peak_in(year);
        body.bars.push_back(
            {.label = say("Year {}: demand", year + 1), .parts = {{peak, demand_ink}}, .text = times(peak)});
        Bar& bar = body.bars.emplace_back(Bar{.label = say("Year {}: capacity", year + 1)});
        for (std::size_t tier = 0; const Holding* holding : course.years[year].holdings()) {
            if (const LegendEntry& entry = tiers.at(tier++); holding->supply) {
                bar.parts.push_back({holding->capacity, entry.ink, entry.label});
                add_once(legend, entry);
            }
        }
        bar.text = times(bar.total());
    }
    const std::string& name = title_of(*results.plan(), part);
    const std::string last = times(part.workload.load.peak_in(course.years.size() - 1));
    return finished(results,
                    {.title = last == times(1) ? say("{}: capacity meets a steady peak", name)
                                               : say("{}: demand is {} today's by year {}, and capacity follows", name,
                                                     last, course.years.size()),
                     .subtitle = phrase("At the peak. Capacity is what remains after the headroom"),
                     .legend = legend,
                     .body = body});
}

ChartSpec day_chart(const StudyResults& results, std::size_t place) {
    const PlannedWorkload& part = results.plan()->workloads[place];
    if (part.course() == nullptr || !part.workload.has_traffic()) {
        return empty_chart({}, phrase("This needs a planned workload that has traffic."));
    }
    const std::size_t year = telling_year(*part.course());
    const CourseYear& held = part.course()->years[year];
    const std::vector<double>& hours = part.ranking.model.loads();
    const auto end = static_cast<double>(part.workload.load.hours().size());
    const double step = end / static_cast<double>(hours.size());
    PlotChart body{.x = {phrase("Hour"), false, Axis::Ticks::hour},
                   .y = {phrase("Share of that year's peak (%)"), false}};
    PlotLine load{.ink = {Ink::Kind::accent}};
    for (double hour = 0; const double share : hours) {
        append(load.points, {{hour, 100 * share}, {hour + step, 100 * share}});
        hour += step;
    }
    body.points.push_back(line_end(std::ranges::max(load.points, {}, &Point::y), load.ink, phrase("Load")));
    body.lines = {load, {{{0, 0}, {end, 0}}, {Ink::Kind::clear}}};
    double base = 0;
    const auto add_base = [&](const Holding& holding, Ink ink, const char* label) {
        if (holding.supply) {
            base += holding.capacity / part.workload.load.peak_in(year);
            body.lines.push_back({{{0, 100 * base}, {end, 100 * base}}, ink, true});
            body.points.push_back(
                line_end({end / 8, 100 * base}, ink, fmt::format("{}: {}", label, format_percent(base))));
        }
    };
    add_base(held.kept, bought_ink, kept_label(*part.course()));
    add_base(held.reserved, reserved_ink, held.kept.supply ? phrase("With the reserved") : phrase("Reserved"));
    const std::string whose = results.costs().years() > 1 && part.workload.load.growth_per_year != 1
                                  ? say("{} in year {}", title_of(*results.plan(), part), year + 1)
                                  : title_of(*results.plan(), part);
    return finished(results,
                    {.title = base > 0 ? say("{}: the base carries up to {} of the peak", whose, format_percent(base))
                                       : say("{}: all of the load is paid by use", whose),
                     .subtitle = held.burst.supply
                                     ? say("The base is what is bought or reserved. Above it, {} is paid by use",
                                           name_of(*held.burst.supply))
                                     : phrase("Nothing is paid by use"),
                     .body = body});
}

} // namespace ridgepoint
