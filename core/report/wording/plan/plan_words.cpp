#include "core/report/wording/plan/plan_words.h"

#include "core/base/numbers.h"
#include "core/report/wording/device_words.h"
#include "core/report/wording/option_words.h"
#include "core/report/wording/plan/plan_caveats.h"
#include "core/report/wording/plan/plan_labels.h"
#include "core/report/wording/plan/plan_limits.h"
#include "core/report/wording/workload_words.h"

namespace ridgepoint {
namespace {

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
            if (known) {
                known->second += holding->chips();
            } else {
                counts.emplace_back(option->chip, holding->chips());
            }
        }
    }
    std::ranges::stable_sort(counts, std::greater(), &std::pair<const Chip*, double>::second);
    return mapped(counts, [](const auto& each) {
        return fmt::format("{} × {}", format_exact(each.second), each.first->short_name);
    });
}

auto paid_by(Way way) {
    return [way](const Option& option) { return option.way == way; };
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

std::string advice_to_rent(const std::vector<const Course*>& courses, bool calls) {
    const bool on_demand = uses(courses, paid_by(Way::on_demand));
    const bool spot = uses(courses, paid_by(Way::spot));
    const bool prepaid = uses(courses, paid_by(Way::capacity_block));
    const bool by_use = on_demand || spot || calls;
    if (uses(courses, paid_by(Way::reserved))) {
        if (by_use) {
            return phrase("Reserve a base, and pay for the rest by use");
        }
        return prepaid ? phrase("Reserve some, and book the rest as prepaid blocks") : phrase("Reserve it all");
    }
    if (prepaid) {
        return by_use ? phrase("Book prepaid blocks, and pay for the rest by use")
                      : phrase("Book it all as prepaid blocks");
    }
    if (on_demand && spot) {
        return calls ? phrase("Rent spot and on demand, and use hosted APIs") : phrase("Rent spot and on demand");
    }
    if (calls) {
        return spot ? phrase("Rent spot instances, and use hosted APIs")
                    : phrase("Rent on demand, and use hosted APIs");
    }
    const Strings rented = fleets_in(courses, 0, paid_by(spot ? Way::spot : Way::on_demand));
    const bool never_grows = std::ranges::all_of(courses, [](const Course* course) {
        return course->years.back().burst.chips() <= course->years.front().burst.chips();
    });
    if (rented.size() == 1 && never_grows) {
        return spot ? say("Rent up to {} as spot instances", rented.front())
                    : say("Rent up to {} on demand", rented.front());
    }
    return spot ? phrase("Rent it all as spot instances") : phrase("Rent it all on demand");
}

/// "Buy 136 × B200 by year 3 and rent the rest".
std::string advice_for(const std::vector<const Course*>& courses) {
    const std::size_t last = courses.front()->years.size() - 1;
    const Strings at_last = fleets_in(courses, last, paid_by(Way::buy));
    const bool rents = uses(courses, [](const Option& option) { return option.offer() != nullptr; });
    const bool calls = uses(courses, [](const Option& option) { return option.api() != nullptr; });
    if (!at_last.empty()) {
        const std::string fleet = at_last.size() > 2 ? say("{} and other chips", at_last.front()) : listed(at_last);
        std::size_t whole = 0;
        while (fleets_in(courses, whole, paid_by(Way::buy)) != at_last) {
            ++whole;
        }
        std::string buy = whole == 0 ? say("Buy {}", fleet) : say("Buy {} by year {}", fleet, whole + 1);
        if (rents) {
            return calls ? say("{}, with rentals and APIs for the rest", buy) : say("{}, and rent the rest", buy);
        }
        return calls ? say("{}, and send the rest to an API", buy) : buy;
    }
    if (!rents) {
        return phrase("Use hosted APIs");
    }
    return advice_to_rent(courses, calls);
}

std::string first_orders(const std::vector<const Course*>& courses) {
    Strings sentences;
    const auto order = [&](Way way, const auto& sentence_for) {
        if (const Strings fleets = fleets_in(courses, 0, paid_by(way)); !fleets.empty()) {
            sentences.push_back(sentence_for(listed(fleets, "and", 4)));
        }
    };
    order(Way::buy, [](const std::string& fleets) { return say("Buy {}.", fleets); });
    order(Way::reserved, [](const std::string& fleets) { return say("Reserve {}.", fleets); });
    order(Way::capacity_block, [](const std::string& fleets) { return say("Book {} as prepaid blocks.", fleets); });
    order(Way::on_demand, [](const std::string& fleets) { return say("Rent up to {} on demand.", fleets); });
    order(Way::spot, [](const std::string& fleets) { return say("Rent up to {} as spot instances.", fleets); });
    for (const Course* course : courses) {
        if (const Supply* burst = course->years.front().burst.supply;
            burst != nullptr && burst->option.api() != nullptr) {
            add_once(sentences, say("Call {}.", name_of(*burst)));
        }
    }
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

std::string sureness(const StudyResults& results) {
    const Plan& plan = *results.plan();
    return say("{} Slower chips could take the cost to {}, before any rise in prices.", evidence_sentence(plan),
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

/// The site's power; or with nothing bought, the time of the dearest job or the last year's cost.
KeyFigure third_figure(const StudyResults& results, bool buys) {
    const Plan& plan = *results.plan();
    if (buys) {
        const std::optional<double> limit = results.study.procurement.site.kw;
        return {say("{} kW", format_figure(plan.burden.site / unit::kilowatt)),
                say("at your site by year {}", plan.year_of_full_site() + 1),
                limit ? say("With cooling. Its limit is {} kW", format_exact(*limit)) : phrase("With cooling")};
    }
    const PlannedWorkload& dearest = plan.workloads[by_cost(plan).front()];
    if (const Seconds time = dearest.ranking.leader->run_time(); time > Seconds{}) {
        return {duration_of(time), phrase("to finish"), title_of(plan, dearest)};
    }
    return {money(results, plan.cash.back().paid()), say("in year {}", plan.cash.size()), phrase("In rents and fees")};
}

} // namespace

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
    if (plan.is_paid_at_once()) {
        sentences.front() = phrase("Nearly all of it is paid in the first year.");
    } else if (plan.cash.size() > 1 && plan.cash.back().resale < Usd{}) {
        sentences.front() =
            say("Before resale, the cash is {}, with {} in year 1 and {} in year {}.",
                money(results, plan.burden.total - plan.cash.back().resale), money(results, plan.cash.front().paid()),
                money(results, plan.cash.back().paid()), plan.cash.size());
    }
    std::erase(sentences, "");
    std::vector<Reason> reasons{{phrase("In year 1"), first_orders(courses)}, {phrase("How sure"), sureness(results)}};
    if (!plan.binds.empty()) {
        reasons.insert(reasons.begin() + 1, {phrase("What limits it"), bind_sentences(results).front()});
    }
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
    const std::string advice = leader.borrows_from().empty() ? in_sentence(advice_for({part.course()}))
                                                             : say("use the idle hours of {}", leader.borrows_from());
    return {say("{}: {}, at about {} over {}", part.name, advice, money(results, leader.total()), years_of(results)),
            say("It is part of a plan of {}. Each option shows its first year's base and its mean cost, with any new "
                "software stack, and the rest of the plan as it is.",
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
    if (alone != nullptr && alone->cost && about_equal(alone->total(), *tied->total) &&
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
    const std::string purchases = capital > plan.cash.front().capital
                                      ? say("Purchases come to {} in all", money(results, capital))
                                      : phrase("With no later purchases");
    return {{money(results, plan.burden.total), say("in all over {} (TCO)", years_of(results)),
             resale > Usd{} ? say("{} is paid, less a resale of {}", money(results, plan.burden.total + resale),
                                  money(results, resale))
                            : phrase("With nothing to resell")},
            {money(results, plan.burden.upfront), phrase("cash up front"),
             capital > Usd{} ? purchases : phrase("Nothing is bought")},
            third_figure(results, capital > Usd{})};
}

KeyFigures plan_steps(const StudyResults& results) {
    const Plan& plan = *results.plan();
    const std::vector<const Course*> courses = courses_of(plan);
    if (courses.empty()) {
        return {};
    }
    const PlannedWorkload& dearest = plan.workloads[by_cost(plan).front()];
    const bool buys = uses(courses, paid_by(Way::buy));
    return {{"1",
             say("Benchmark {} on {}", title_of(plan, dearest),
                 listed(mapped(first_of(dearest.course()->supplies(), 1),
                               [](const Supply* each) { return name_of(*each); }))),
             say("It is {} of the plan's cost.", format_percent(dearest.ranking.leader->total() / plan.burden.total))},
            {"2", buys ? phrase("Get firm quotes") : phrase("Agree terms"),
             phrase("Place only the first year's orders, and confirm that the capacity can be had.")},
            {"3", phrase("Plan again each year"), phrase("Review the plan each year, on what you have measured.")}};
}

} // namespace ridgepoint
