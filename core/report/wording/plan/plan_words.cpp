#include "core/report/wording/plan/plan_words.h"

#include "core/base/numbers.h"
#include "core/report/wording/device_words.h"
#include "core/report/wording/option_words.h"
#include "core/report/wording/plan/plan_caveats.h"

namespace ridgepoint {
namespace {

using Kind = Objection::Kind;

std::string money(const StudyResults& results, Usd amount) {
    return results.study.costs.money(amount);
}

std::string years_of(const StudyResults& results) {
    return counted(results.study.procurement.years, "year");
}

/// "48 × B200" for each chip, the most numerous first, over the holdings of one year that pass the test.
template <class Test>
Strings fleets_in(const std::vector<const Course*>& courses, std::size_t year, const Test& test) {
    std::vector<std::pair<const Chip*, double>> counts;
    for (const Course* course : courses) {
        for (const Holding* holding : course->years[year].holdings()) {
            const Option* option = holding->supply ? &holding->supply->option : nullptr;
            if (option == nullptr || !course->host.empty() || option->api() != nullptr || !test(*option)) {
                continue;
            }
            auto* known = first_where(counts, [&](const auto& each) { return each.first == option->chip; });
            (known ? *known : counts.emplace_back(option->chip, 0)).second += holding->chips();
        }
    }
    std::ranges::stable_sort(counts, std::greater(), &std::pair<const Chip*, double>::second);
    return mapped(counts, [](const auto& each) {
        return fmt::format("{} × {}", format_exact(each.second), each.first->short_name);
    });
}

bool is_bought(const Option& option) {
    return option.way == Way::buy;
}

bool is_reserved(const Option& option) {
    return option.way == Way::reserved || option.way == Way::capacity_block;
}

bool is_on_demand(const Option& option) {
    return !is_bought(option) && !is_reserved(option);
}

std::vector<const Course*> courses_of(const Plan& plan) {
    return mapped(by_cost(plan), [&](std::size_t place) { return plan.workloads[place].course(); });
}

template <class Test>
bool uses(const std::vector<const Course*>& courses, const Test& test) {
    return std::ranges::any_of(courses, [&](const Course* course) {
        return course->host.empty() &&
               std::ranges::any_of(course->supplies(), [&](const Supply* supply) { return test(supply->option); });
    });
}

/// "Buy 136 × B200 by year 3 and rent the rest".
std::string advice_for(const std::vector<const Course*>& courses) {
    const std::size_t last = courses.front()->years.size() - 1;
    const Strings at_first = fleets_in(courses, 0, is_bought);
    const Strings at_last = fleets_in(courses, last, is_bought);
    const bool rents = uses(courses, [](const Option& option) { return option.offer() != nullptr; });
    const bool calls = uses(courses, [](const Option& option) { return option.api() != nullptr; });
    if (!at_last.empty()) {
        const std::string fleet = at_last.size() > 2 ? say("{} and other chips", at_last.front()) : listed(at_last);
        std::string buy = at_first == at_last ? say("Buy {}", fleet) : say("Buy {} by year {}", fleet, last + 1);
        if (rents) {
            return calls ? say("{}, with rentals and APIs for the rest", buy) : say("{}, and rent the rest", buy);
        }
        return calls ? say("{}, and send the rest to an API", buy) : buy;
    }
    if (!rents) {
        return phrase("Use hosted APIs");
    }
    if (uses(courses, is_reserved)) {
        return uses(courses, is_on_demand) ? phrase("Reserve a base, and pay for the rest by use")
                                           : phrase("Reserve it all");
    }
    return calls ? phrase("Rent on demand, and use hosted APIs") : phrase("Rent it all on demand");
}

std::string first_orders(const std::vector<const Course*>& courses) {
    const Strings bought = fleets_in(courses, 0, is_bought);
    const Strings reserved = fleets_in(courses, 0, is_reserved);
    const Strings rented = fleets_in(courses, 0, is_on_demand);
    Strings sentences{bought.empty() ? "" : say("Buy {}.", listed(bought, "and", 4)),
                      reserved.empty() ? "" : say("Reserve {}.", listed(reserved, "and", 4)),
                      rented.empty() ? "" : say("Rent up to {} on demand.", listed(rented, "and", 4))};
    for (const Course* course : courses) {
        if (const Supply* burst = course->years.front().burst.supply;
            burst != nullptr && burst->option.api() != nullptr) {
            add_once(sentences, say("Call {}.", name_of(*burst)));
        }
    }
    std::erase(sentences, "");
    return joined(sentences, " ");
}

/// One chip that is not the plan's own, and alone would cost within 2% of it. Null if there is none.
const Rival* rival_in_tie(const Plan& plan) {
    return first_where(plan.rivals, [&](const Rival& rival) {
        return rival.chip != nullptr && rival.total && *rival.total < 1.02 * plan.burden.total &&
               !contains(plan.chips(), rival.chip);
    });
}

std::string against_rivals(const StudyResults& results) {
    const Plan& plan = *results.plan();
    Strings sentences;
    for (const Rival& rival : plan.rivals) {
        const double more = rival.total.value_or(plan.burden.total) / plan.burden.total - 1;
        if (&rival == rival_in_tie(plan)) {
            sentences.push_back(tie_sentence(results));
            continue;
        }
        if (format_percent(more) == format_percent(0)) {
            continue;
        }
        if (rival.policy == Rival::Policy::cloud) {
            sentences.push_back(say("Buying nothing would cost {} more.", format_percent(more)));
        } else if (rival.policy == Rival::Policy::one_chip) {
            sentences.push_back(
                say("Using {} alone would cost {} more.", rival.chip->short_name, format_percent(more)));
        }
    }
    return joined(sentences, " ");
}

Strings unproven_in(const Plan& plan) {
    Strings names;
    for (const std::size_t place : by_cost(plan)) {
        const PlannedWorkload& part = plan.workloads[place];
        if (!part.is_proven()) {
            names.push_back(title_of(plan, part));
        }
    }
    return names;
}

std::string sureness(const StudyResults& results) {
    const Plan& plan = *results.plan();
    return say("{} If the chips are slower than estimated, it could cost {}.", evidence_sentence(plan),
               money(results, plan.stresses.back().total));
}

Recommendation without_courses(const StudyResults& results) {
    const Plan& plan = *results.plan();
    const Strings caveats = plan_caveats(results);
    const bool all_on_devices =
        std::ranges::all_of(plan.workloads, [](const PlannedWorkload& part) { return part.ranking.model.personal(); });
    return {all_on_devices ? phrase("Work on devices is compared, and not priced")
                           : phrase("Nothing does this work within the constraints"),
            caveats.empty() ? "" : caveats.front(),
            {},
            caveats};
}

std::string limit_of(const StudyResults& results, Kind limit) {
    const Procurement& procurement = results.study.procurement;
    const std::map<Kind, std::string> names{
        {Kind::site_power, say("The site's {} kW", format_exact(procurement.site.kw.value_or(0)))},
        {Kind::racks, say("The limit of {}", counted(procurement.site.racks.value_or(0), "rack"))},
        {Kind::rack_power, say("A rack's {} kW", format_exact(procurement.site.rack_kw.value_or(0)))},
        {Kind::cooling, phrase("Air cooling")},
        {Kind::upfront_budget,
         say("The up-front budget of {}", format_usd(procurement.upfront_budget_usd.value_or(0)))},
        {Kind::yearly_budget, say("The yearly budget of {}", format_usd(procurement.yearly_budget_usd.value_or(0)))}};
    return names.at(limit);
}

std::string relaxed(const Bind& bind) {
    if (bind.limit == Kind::cooling) {
        return phrase("liquid cooling");
    }
    if (bind.limit == Kind::racks) {
        return counted(bind.need, "rack");
    }
    const double need = rounded_up(bind.need);
    return bind.limit == Kind::site_power || bind.limit == Kind::rack_power ? say("{} kW", format_figure(need))
                                                                            : format_usd(need);
}

} // namespace

std::vector<std::size_t> by_cost(const Plan& plan) {
    std::vector<std::size_t> places;
    for (std::size_t place = 0; place < plan.workloads.size(); ++place) {
        if (plan.workloads[place].course()) {
            places.push_back(place);
        }
    }
    std::ranges::stable_sort(places, std::greater(),
                             [&](std::size_t place) { return plan.workloads[place].ranking.leader->total(); });
    return places;
}

std::vector<std::size_t> all_by_cost(const Plan& plan) {
    std::vector<std::size_t> places = by_cost(plan);
    for (std::size_t place = 0; place < plan.workloads.size(); ++place) {
        add_once(places, place);
    }
    return places;
}

Recommendation plan_recommendation(const StudyResults& results) {
    if (!results.plan()) {
        return {phrase("Planning…")};
    }
    const Plan& plan = *results.plan();
    const std::vector<const Course*> courses = courses_of(plan);
    if (courses.empty()) {
        return without_courses(results);
    }
    std::string headline =
        say("{}: about {} over {}", advice_for(courses), money(results, plan.burden.total), years_of(results));
    const auto left_out = static_cast<double>(std::ranges::count_if(plan.workloads, &PlannedWorkload::is_left_out));
    if (left_out > 0) {
        headline = say("{}, with {} left out", headline, counted(left_out, "workload"));
    } else if (const Rival* tied = rival_in_tie(plan)) {
        headline = say("{}, in a near tie with {}", headline, label_of(*tied));
    } else if (!plan.workloads[by_cost(plan).front()].is_proven()) {
        headline = say("{}. Benchmark it first", headline);
    }
    Strings sentences{plan.cash.size() > 1
                          ? say("That is {} in year 1 and {} in year {}.", money(results, plan.cash.front().paid()),
                                money(results, plan.cash.back().paid()), plan.cash.size())
                          : "",
                      against_rivals(results)};
    std::erase(sentences, "");
    std::vector<Reason> reasons{{phrase("In year 1"), first_orders(courses)}, {phrase("How sure"), sureness(results)}};
    reasons.insert(plan.binds.empty() ? reasons.end() : reasons.begin() + 1,
                   {phrase("What limits it"), bind_sentences(results).front()});
    return {headline, joined(sentences, " "), reasons, plan_caveats(results)};
}

Recommendation part_recommendation(const StudyResults& results) {
    if (!results.plan() || results.study.workloads.size() == 1) {
        return plan_recommendation(results);
    }
    const PlannedWorkload& part = results.plan()->workloads[results.study.shown];
    if (results.on_device()) {
        return device_recommendation(results);
    }
    if (part.is_left_out()) {
        return {say("{} is left out of the plan", part.name), left_out_sentence(part), {}, exclusions(results)};
    }
    const Option& leader = *part.ranking.leader;
    const std::string advice = leader.borrows_from.empty() ? in_sentence(advice_for({part.course()}))
                                                           : say("use the idle hours of {}", leader.borrows_from);
    return {say("{}: {}, at about {} over {}", part.name, advice, money(results, leader.total()), years_of(results)),
            say("It is part of a plan of {}. Each option shows its first year's base and its mean cost, with any new "
                "software "
                "stack, and the rest of the plan as it is.",
                money(results, results.plan()->burden.total)),
            {},
            exclusions(results)};
}

std::string tie_sentence(const StudyResults& results) {
    const Plan& plan = *results.plan();
    const Rival* tied = rival_in_tie(plan);
    if (!tied) {
        return {};
    }
    const Option* alone = plan.workloads.size() == 1 ? plan.workloads.front().ranking.finalist(tied->chip) : nullptr;
    if (alone != nullptr && alone->cost && money(results, alone->total()) == money(results, *tied->total) &&
        alone->cost->upfront() > 1.1 * plan.burden.upfront) {
        return say("{} costs about the same, but takes {} up front against {}.", label_of(*tied),
                   money(results, alone->cost->upfront()), money(results, plan.burden.upfront));
    }
    return say("{} costs about the same, so quotes will decide.", label_of(*tied));
}

KeyFigures plan_figures(const StudyResults& results) {
    const Plan& plan = *results.plan();
    const std::vector<const Course*> courses = courses_of(plan);
    if (courses.empty()) {
        return {};
    }
    Usd capital;
    for (const YearCash& year : plan.cash) {
        capital += year.capital;
    }
    const Usd resale = Usd{} - plan.cash.back().resale;
    const std::optional<double> limit = results.study.procurement.site.kw;
    const std::string purchases = capital > plan.cash.front().capital
                                      ? say("Purchases come to {} in all", money(results, capital))
                                      : phrase("With no later purchases");
    return {{money(results, plan.burden.total), say("in all over {} (TCO)", years_of(results)),
             resale > Usd{} ? say("{} is paid, less a resale of {}", money(results, plan.burden.total + resale),
                                  money(results, resale))
                            : phrase("With nothing to resell")},
            {money(results, plan.burden.upfront), phrase("cash up front"),
             capital > Usd{} ? purchases : phrase("Nothing is bought")},
            capital > Usd{} ? KeyFigure{say("{} kW", format_figure(plan.burden.site / unit::kilowatt)),
                                        say("at your site in year {}", plan.cash.size()),
                                        limit ? say("With cooling. Its limit is {} kW", format_exact(*limit))
                                              : phrase("With cooling")}
                            : KeyFigure{money(results, plan.cash.back().paid()), say("in year {}", plan.cash.size()),
                                        phrase("In rents and fees")}};
}

KeyFigures plan_steps(const StudyResults& results) {
    const Plan& plan = *results.plan();
    const std::vector<const Course*> courses = courses_of(plan);
    if (courses.empty()) {
        return {};
    }
    const PlannedWorkload& dearest = plan.workloads[by_cost(plan).front()];
    const bool buys = uses(courses, is_bought);
    return {
        {"1",
         say("Benchmark {} on {}", title_of(plan, dearest),
             listed(
                 mapped(first_of(dearest.course()->supplies(), 1), [](const Supply* each) { return name_of(*each); }))),
         say("It is {} of the plan's cost.", format_percent(dearest.ranking.leader->total() / plan.burden.total))},
        {"2", buys ? phrase("Get firm quotes") : phrase("Agree terms"),
         phrase("Place only the first year's orders, and confirm that the capacity can be had.")},
        {"3", phrase("Plan again each year"), phrase("Review the plan each year, on the traffic that you measure.")}};
}

std::string bind_sentence(const StudyResults& results, const Bind& bind) {
    const std::string binds = say("{} holds the plan back from year {}.", limit_of(results, bind.limit), bind.year + 1);
    return bind.more_workloads > 0
               ? say("{} With {}, {} more would fit.", binds, relaxed(bind),
                     counted(static_cast<double>(bind.more_workloads), "workload"))
               : say("{} With {}, the plan would cost {} less.", binds, relaxed(bind), money(results, bind.saving));
}

Strings bind_sentences(const StudyResults& results) {
    const std::vector<Bind>& binds = results.plan()->binds;
    return binds.empty() ? Strings{phrase("No budget, and no limit of the site, adds to the cost.")}
                         : mapped(binds, [&](const Bind& bind) { return bind_sentence(results, bind); });
}

std::string stress_headline(const StudyResults& results) {
    const std::vector<Stress>& stresses = results.plan()->stresses;
    if (by_cost(*results.plan()).empty()) {
        return {};
    }
    if (stresses.front().what == Stress::Case::planned) {
        return say("If the chips are slower than estimated, the plan could cost {}",
                   money(results, stresses.back().total));
    }
    const Stress& doubled = stresses[2];
    if (stresses.front().wasted == Usd{}) {
        return say("The plan would cost {} at half the growth, and {} at double",
                   money(results, stresses.front().total), money(results, doubled.total));
    }
    return say("At half the growth the plan wastes {}; at double it costs {}", money(results, stresses.front().wasted),
               money(results, doubled.total));
}

std::string left_out_sentence(const PlannedWorkload& part) {
    const Ranking& ranking = part.ranking;
    if (const Option* nearest = ranking.nearest; nearest != nullptr && nearest->eligibility.may_lead()) {
        return say("{} is left out. The smallest change is to {}; then {} would do.", part.name,
                   changes_for(ranking.model, *nearest), option_name(*nearest));
    }
    if (ranking.options.empty()) {
        return say("{} is left out: no chip has a price.", part.name);
    }
    const Option& nearest = ranking.nearest ? *ranking.nearest : ranking.options.front();
    return say("{} is left out. The nearest is {}, which {}.", part.name, option_name(nearest),
               reason_against(ranking.model, nearest));
}

std::string wider_plan_sentence(const StudyResults& results) {
    const Plan& plan = *results.plan();
    const Plan* wider = results.background->market_plan.get();
    if (!wider) {
        return {};
    }
    Chips others = wider->chips();
    std::erase_if(others, [&](const Chip* chip) { return results.study.has_chip(chip->id); });
    const std::string names = listed(mapped(others, &Chip::short_name), "and", 3);
    if (!others.empty() && by_cost(*wider).size() > by_cost(plan).size()) {
        return say("Outside the shortlist, a plan with {} would do more of the work, at {}.", names,
                   money(results, wider->burden.total));
    }
    const double saving = 1 - wider->burden.total / plan.burden.total;
    return !others.empty() && saving >= results.reference->costs.clear_saving
               ? say("Outside the shortlist, a plan with {} would cost {}, which is {} less.", names,
                     money(results, wider->burden.total), format_percent(saving))
               : "";
}

const std::string& title_of(const Plan& plan, const PlannedWorkload& part) {
    return plan.workloads.size() == 1 && part.workload.name.empty() ? part.workload.model_name() : part.name;
}

std::string evidence_sentence(const Plan& plan) {
    const Strings unproven = unproven_in(plan);
    return unproven.empty()
               ? phrase("Benchmarks of like work support every estimate.")
               : say("For {}, some of the chips have no benchmark of like work.", listed(unproven, "and", 3));
}

std::string barred_api_sentence(const StudyResults& results) {
    for (const std::size_t place : first_of(by_cost(*results.plan()), 1)) {
        const PlannedWorkload& part = results.plan()->workloads[place];
        const Option* api = part.ranking.finalist(nullptr);
        if (api != nullptr && api->cost && !api->may_lead()) {
            return say("For {}, {} would cost {}, but it {}.", title_of(*results.plan(), part), fleet_name(*api),
                       money(results, api->total()), reason_against(part.ranking.model, *api));
        }
    }
    return {};
}

std::string describe(const Load& load) {
    return load.growth_per_year == 1 ? label_of(load.shape)
                                     : say("{}, {}× a year", label_of(load.shape), format_exact(load.growth_per_year));
}

std::string name_of(const Supply& supply) {
    return supply.option.api() ? fleet_name(supply.option) : supply.option.chip->short_name;
}

std::string label_of(const Rival& rival) {
    switch (rival.policy) {
    case Rival::Policy::one_chip:
        return rival.chip ? say("{} alone", rival.chip->short_name) : phrase("One chip alone");
    case Rival::Policy::cloud:
        return phrase("All in the cloud");
    case Rival::Policy::api:
        return phrase("APIs where possible");
    case Rival::Policy::measured:
        break;
    }
    return phrase("Only what is benchmarked");
}

std::string label_of(Stress::Case what) {
    switch (what) {
    case Stress::Case::half_growth:
        return phrase("Half the growth");
    case Stress::Case::planned:
        return phrase("As planned");
    case Stress::Case::double_growth:
        return phrase("Double the growth");
    case Stress::Case::slow_chips:
        break;
    }
    return phrase("Slower chips");
}

} // namespace ridgepoint
