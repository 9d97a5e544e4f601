#include "core/report/wording/plan/plan_limits.h"

#include "core/base/numbers.h"
#include "core/report/wording/objection_words.h"
#include "core/report/wording/option_words.h"
#include "core/report/wording/plan/plan_labels.h"

namespace ridgepoint {
namespace {

using Kind = Objection::Kind;

/// "Chat on B200", for each workload that rests on such a chip.
Strings unproven_in(const Plan& plan) {
    Strings names;
    for (const std::size_t place : by_cost(plan)) {
        const PlannedWorkload& part = plan.workloads[place];
        if (!part.is_proven()) {
            Strings chips;
            for (const Supply* supply : part.course()->supplies()) {
                if (!supply->option.proven() || !part.course()->host.empty()) {
                    add_once(chips, name_of(*supply));
                }
            }
            names.push_back(say("{} on {}", title_of(plan, part), listed(chips, "or", 3)));
        }
    }
    return names;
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

std::string bind_sentence(const StudyResults& results, const Bind& bind) {
    const std::string binds = say("{} limits the plan from year {}.", limit_of(results, bind.limit), bind.year + 1);
    return bind.more_workloads > 0 ? say("{} With {}, {} more would fit.", binds, relaxed(bind),
                                         counted(static_cast<double>(bind.more_workloads), "workload"))
                                   : say("{} With {}, the plan would cost {} less.", binds, relaxed(bind),
                                         results.study.costs.money(bind.saving));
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
        return say("At today's prices, slower chips could take the cost to {}",
                   results.study.costs.money(stresses.back().total));
    }
    const Stress& doubled = *std::ranges::find(stresses, Stress::Case::double_growth, &Stress::what);
    if (stresses.front().wasted == Usd{}) {
        return say("The plan would cost {} at half the growth, and {} at double",
                   results.study.costs.money(stresses.front().total), results.study.costs.money(doubled.total));
    }
    return say("At half the growth the plan wastes {}; at double it costs {}",
               results.study.costs.money(stresses.front().wasted), results.study.costs.money(doubled.total));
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
                   results.study.costs.money(wider->burden.total));
    }
    const double saving = 1 - wider->burden.total / plan.burden.total;
    return !others.empty() && saving >= results.reference->costs.clear_saving
               ? say("Outside the shortlist, a plan with {} would cost {}, which is {} less.", names,
                     results.study.costs.money(wider->burden.total), format_percent(saving))
               : "";
}

std::string evidence_sentence(const Plan& plan) {
    const Strings unproven = unproven_in(plan);
    if (unproven.size() > 2) {
        return say("{} of the {} workloads are not fully benchmarked.", unproven.size(), plan.workloads.size());
    }
    return unproven.empty() ? phrase("Benchmarks of comparable work support every estimate.")
                            : say("No benchmark of comparable work supports {}.", joined(unproven, phrase(", nor ")));
}

std::string barred_api_sentence(const StudyResults& results) {
    for (const std::size_t place : first_of(by_cost(*results.plan()), 1)) {
        const PlannedWorkload& part = results.plan()->workloads[place];
        const Option* api = part.ranking.finalist(nullptr);
        if (api != nullptr && api->cost && !api->may_lead()) {
            return say("For {}, {} would cost {}, but it {}.", title_of(*results.plan(), part), fleet_name(*api),
                       results.study.costs.money(api->total()), reason_against(part.ranking.model, *api));
        }
    }
    return {};
}

} // namespace ridgepoint
