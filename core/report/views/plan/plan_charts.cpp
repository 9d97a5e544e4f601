#include "core/base/numbers.h"
#include "core/planning/cost/timeline.h"
#include "core/report/views/chart_notes.h"
#include "core/report/views/plan/plan_views.h"
#include "core/report/wording/finding_words.h"
#include "core/report/wording/objection_words.h"
#include "core/report/wording/option_words.h"
#include "core/report/wording/plan_labels.h"
#include "core/report/wording/recommendation.h"

namespace ridgepoint {
namespace {

constexpr Ink bought_ink{Ink::Kind::series, 0};
constexpr Ink reserved_ink{Ink::Kind::series, 2};
constexpr Ink by_use_ink{Ink::Kind::series, 1};
constexpr Ink demand_ink{Ink::Kind::neutral};

/// With the sources of the plan's prices.
ChartSpec finished(const StudyResults& results, ChartSpec chart) {
    ChartNotes notes(results);
    for (const std::size_t index : results.plan->by_cost()) {
        notes.cite(*results.plan->workloads[index].recommended());
    }
    notes.remark(chart.note);
    return notes.finish(std::move(chart));
}

BarChart money_bars(const CostSettings& costs, const std::string& label) {
    return {.axis = fmt::format("{}, {}", label, costs.symbol()), .money = costs.in_dollars()};
}

std::string committed_label(const Option& option) {
    for (const YearAllocations& year : option.schedule) {
        if (const Allocation& kept = year[Tier::committed]; kept && kept.offer->rental() != nullptr) {
            return label_of(kept.offer->pricing);
        }
    }
    return phrase("Bought");
}

std::string times(double load) {
    return format_figure(load) + "×";
}

/// The last year that has both a base and a burst, or else the last.
std::size_t telling_year(const CapacitySchedule& schedule) {
    for (std::size_t year = schedule.size(); year-- > 0;) {
        if (schedule[year][Tier::on_demand] && schedule[year].base() > 0) {
            return year;
        }
    }
    return schedule.size() - 1;
}

/// Null unless the workload that is shown has traffic, and is served.
const Option* serving_traffic(const StudyResults& results) {
    return results.costs().runs() ? nullptr : results.shown().priced();
}

/// Empty unless the most expensive workload has an API that is not eligible.
std::string barred_api_sentence(const StudyResults& results) {
    const StudyResults largest = results.showing(results.plan->by_cost().front());
    const Option* api = largest.shown().best_on(nullptr);
    return api != nullptr && !api->eligible()
               ? say("For {}, {} would cost {}, but it {}.", title_of(*results.plan, largest.shown()), fleet_name(*api),
                     results.study.costs.money(api->total()), reason_against(largest, *api))
               : "";
}

} // namespace

ChartSpec cash_chart(const StudyResults& results) {
    const Plan& plan = *results.plan;
    const CostSettings& costs = results.study.costs;
    BarChart body = money_bars(costs, phrase("Cash paid"));
    for (const YearSummary& year : plan.years) {
        body.bars.push_back(
            {.label = say("Year {}", body.bars.size() + 1),
             .parts = {{costs.converted(year.capital), bought_ink, phrase("Purchases")},
                       {costs.converted(year.running), by_use_ink, phrase("Running costs")}},
             .text = costs.money(year.paid()),
             .tooltip = say("Purchases: {}\nRunning costs: {}", costs.money(year.capital), costs.money(year.running))});
    }
    std::vector<LegendEntry> legend{{phrase("Running costs, rents included"), by_use_ink}};
    if (std::ranges::max(plan.years, {}, &YearSummary::capital).capital > Usd{}) {
        legend.insert(legend.begin(), {phrase("Purchases"), bought_ink});
    }
    const Usd resale = Usd{} - plan.years.back().resale;
    return finished(
        results, {.title = plan.years.size() > 1 ? say("The plan takes {} in year 1, and {} in year {}",
                                                       body.bars.front().text, body.bars.back().text, plan.years.size())
                                                 : say("The plan takes {}", body.bars.front().text),
                  .subtitle = phrase("Each year's purchases, and what it costs to run"),
                  .legend = legend,
                  .body = body,
                  .note = resale > Usd{} ? say("Before a resale of {} at the end.", costs.money(resale)) : ""});
}

ChartSpec baselines_chart(const StudyResults& results) {
    const Plan& plan = *results.plan;
    const CostSettings& costs = results.study.costs;
    BarChart body = money_bars(costs, say("Total cost over {}", counted(results.study.procurement.years, "year")));
    body.bars.push_back({.label = phrase("The plan"),
                         .parts = {{costs.converted(plan.total()), {Ink::Kind::accent}}},
                         .text = "★ " + costs.money(plan.total())});
    std::vector<Baseline> baselines = plan.baselines;
    std::ranges::stable_sort(baselines, {},
                             [](const Baseline& baseline) { return std::pair(!baseline.total, baseline.total); });
    std::string title = say("The plan costs {}", costs.money(plan.total()));
    const Baseline* next = nullptr;
    for (const Baseline& baseline : baselines) {
        Bar& bar = body.bars.emplace_back(Bar{.label = label_of(baseline), .text = outcome_of(results, baseline)});
        if (baseline.total) {
            bar.parts = {{costs.converted(*baseline.total), demand_ink}};
            next = next == nullptr && baseline.policy != Baseline::Policy::measured ? &baseline : next;
        }
    }
    if (next) {
        title = costs.money(*next->total) == costs.money(plan.total())
                    ? say("{}, and a simple policy does as well", title)
                    : say("{}; the best simpler one costs {}", title, costs.money(*next->total));
    }
    return finished(
        results, {.title = title,
                  .subtitle = phrase(
                      "Each is the cheapest plan of its kind under the same limits, with the upkeep of its software"),
                  .body = body,
                  .note = barred_api_sentence(results)});
}

ChartSpec site_chart(const StudyResults& results) {
    const Plan& plan = *results.plan;
    if (plan.use.site == Watts{}) {
        return empty_chart({}, phrase("The plan buys nothing."));
    }
    const auto kilowatts = [](double value) { return say("{} kW", format_figure(value)); };
    BarChart body{.axis = phrase("Rated power with cooling, kW")};
    std::vector<LegendEntry> legend;
    std::map<const Chip*, Ink> inks;
    const auto by_chip = mapped(plan.chips(), [&](const Chip* chip) {
        Orders bought = plan.orders;
        std::erase_if(bought, [chip](const Order& order) { return order.chip != chip; });
        return std::pair(chip, years_of(bought, results.costs()));
    });
    for (std::size_t year = 0; year < plan.years.size(); ++year) {
        Bar& bar = body.bars.emplace_back(
            Bar{.label = say("Year {}", year + 1), .text = kilowatts(plan.years[year].site / unit::kilowatt)});
        for (const auto& [chip, years] : by_chip) {
            if (const Watts power = years[year].site; power > Watts{}) {
                const LegendEntry entry{chip->short_name,
                                        inks.try_emplace(chip, Ink::series(inks.size())).first->second};
                bar.parts.push_back({power / unit::kilowatt, entry.ink, entry.label});
                add_once(legend, entry);
            }
        }
    }
    std::string title = say("The site needs {} by year {}", body.bars.back().text, plan.year_of_full_site() + 1);
    if (const std::optional<double> limit = results.costs().site_kw()) {
        const bool full = body.bars.back().text == kilowatts(*limit);
        body.bars.push_back({.label = phrase("The limit"), .parts = {{*limit, demand_ink}}, .text = kilowatts(*limit)});
        legend.push_back({phrase("The limit"), demand_ink});
        title = full ? say("The site's {} is all in use by year {}", kilowatts(*limit), plan.year_of_full_site() + 1)
                     : say("{}, of its {}", title, kilowatts(*limit));
    }
    std::string subtitle;
    for (const BindingConstraint* each : plan.all<BindingConstraint>()) {
        subtitle = each->limit.kind == Objection::Kind::site_power ? words_for(results, *each).text : subtitle;
    }
    return finished(results, {.title = title, .subtitle = subtitle, .legend = legend, .body = body});
}

ChartSpec capacity_chart(const StudyResults& results) {
    const Option* option = serving_traffic(results);
    if (!option) {
        return empty_chart({}, phrase("This needs a workload that has traffic, and is served."));
    }
    const Load& load = results.costs().load();
    const CapacitySchedule& schedule = option->schedule;
    const std::array<LegendEntry, tiers.size()> by_tier{{{committed_label(*option), bought_ink},
                                                         {phrase("Reserved or prepaid"), reserved_ink},
                                                         {phrase("Paid by use"), by_use_ink}}};
    BarChart body{.axis = phrase("Times the first year's peak")};
    std::vector<LegendEntry> legend{{phrase("Demand"), demand_ink}};
    for (std::size_t year = 0; year < schedule.size(); ++year) {
        const double peak = load.peak_in(year);
        body.bars.push_back(
            {.label = say("Year {}: demand", year + 1), .parts = {{peak, demand_ink}}, .text = times(peak)});
        Bar& bar = body.bars.emplace_back(Bar{.label = say("Year {}: capacity", year + 1)});
        for (std::size_t tier = 0; const Allocation& allocation : schedule[year].by_tier) {
            if (const LegendEntry& entry = by_tier.at(tier++); allocation) {
                bar.parts.push_back({allocation.capacity, entry.ink, entry.label});
                add_once(legend, entry);
            }
        }
        bar.text = times(bar.total());
    }
    const std::string& name = title_of(*results.plan, results.shown());
    const std::string last = times(load.peak_in(schedule.size() - 1));
    return finished(results,
                    {.title = last == times(1) ? say("{}: capacity meets a steady peak", name)
                                               : say("{}: demand is {} today's by year {}, and capacity follows", name,
                                                     last, schedule.size()),
                     .subtitle = phrase("At the peak. Capacity is what remains after the headroom and the margin"),
                     .legend = legend,
                     .body = body});
}

ChartSpec day_chart(const StudyResults& results) {
    const Option* option = serving_traffic(results);
    const Load& traffic = results.costs().load();
    if (option == nullptr || traffic.mean_share() == 1) {
        return empty_chart({}, phrase("This needs a workload whose traffic varies through the day."));
    }
    const std::size_t year = telling_year(option->schedule);
    const YearAllocations& held = option->schedule[year];
    const std::vector<double> hours = Timeline(traffic, results.costs().years()).hours();
    const auto end = static_cast<double>(hours.size());
    PlotChart body{.x = {phrase("Hour"), false, Axis::Ticks::hour},
                   .y = {phrase("Share of that year's peak (%)"), false}};
    PlotLine load{.ink = {Ink::Kind::accent}};
    for (double hour = 0; const double share : hours) {
        append(load.points, {{hour, 100 * share}, {hour + 1, 100 * share}});
        ++hour;
    }
    body.points.push_back(line_end(std::ranges::max(load.points, {}, &Point::y), load.ink, phrase("Load")));
    body.lines = {load, {{{0, 0}, {end, 0}}, {Ink::Kind::clear}}};
    double base = 0;
    const auto add_base = [&](const Allocation& allocation, Ink ink, const std::string& label) {
        if (allocation) {
            base += allocation.capacity / traffic.peak_in(year);
            body.lines.push_back({{{0, 100 * base}, {end, 100 * base}}, ink, true});
            body.points.push_back(
                line_end({end / 8, 100 * base}, ink, fmt::format("{}: {}", label, format_percent(base))));
        }
    };
    add_base(held[Tier::committed], bought_ink, committed_label(*option));
    add_base(held[Tier::annual], reserved_ink,
             held[Tier::committed] ? phrase("With the reserved") : phrase("Reserved"));
    const std::string& name = title_of(*results.plan, results.shown());
    const std::string whose =
        option->schedule.size() > 1 && traffic.growth_per_year != 1 ? say("{} in year {}", name, year + 1) : name;
    return finished(results,
                    {.title = base > 0 ? say("{}: the base carries up to {} of the peak", whose, format_percent(base))
                                       : say("{}: all of the load is paid by use", whose),
                     .subtitle = held[Tier::on_demand]
                                     ? say("The base is what is bought or reserved. Above it, {} is paid by use",
                                           name_of(held[Tier::on_demand]))
                                     : phrase("Nothing is paid by use"),
                     .body = body});
}

} // namespace ridgepoint
