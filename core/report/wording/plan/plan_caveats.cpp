#include "core/report/wording/plan/plan_caveats.h"

#include "core/base/numbers.h"
#include "core/report/wording/cost_caveats.h"
#include "core/report/wording/option_words.h"
#include "core/report/wording/plan/plan_labels.h"
#include "core/report/wording/plan/plan_limits.h"

namespace ridgepoint {
namespace {

std::string on_cooling(const StudyResults& results) {
    Strings names;
    for (const std::size_t place : by_cost(*results.plan())) {
        const Supply* kept = results.plan()->workloads[place].course()->years.back().kept.supply;
        const System* system = kept ? kept->option.system() : nullptr;
        if (system != nullptr && !system->cooling && kept->option.chip->segment() == Segment::datacenter) {
            add_once(names, name_of(*kept));
        }
    }
    return names.empty() || results.study.procurement.site.cooling != Cooling::air
               ? ""
               : say("The listings for {} do not say how the systems are cooled. Check that air is enough.",
                     listed(names));
}

void add_listing_notes(const StudyResults& results, const Supply& supply, Strings& notes) {
    const Option& option = supply.option;
    if (option.system()) {
        add_once(notes, note_on_site(results.study.procurement, results.reference->market));
        add_once(notes, note_on_cards(option));
    }
    if (option.system() != nullptr && option.system()->basis != PriceBasis::listed &&
        !option.system()->source.empty()) {
        add_once(notes, say("The price of the {} system is an estimate. Get a quote.", option.chip->short_name));
    }
    if (results.costs().is_old(option.as_of())) {
        add_once(notes, say("The price of {} dates from {}, and may be out of date.", name_of(supply), option.as_of()));
    }
    if (option.api()) {
        add_once(notes, phrase("Check each API's rate limits, its precision and where it keeps your data."));
    }
}

} // namespace

std::string on_rented_capacity(const Plan& plan, const Strings& areas) {
    std::map<std::pair<std::size_t, std::string>, double> chips; // By year and provider.
    for (const std::size_t place : by_cost(plan)) {
        const Course& course = *plan.workloads[place].course();
        for (std::size_t year = 0; course.host.empty() && year < course.years.size(); ++year) {
            for (const Holding* holding : course.years[year].holdings()) {
                if (holding->supply != nullptr && holding->supply->option.offer() != nullptr) {
                    chips[{year, holding->supply->option.provider()}] += holding->chips();
                }
            }
        }
    }
    const auto most = std::ranges::max_element(chips, {}, [](const auto& each) { return each.second; });
    return most != chips.end()
               ? say("The plan depends on rentals. Confirm that {} can supply {}{} at the peak of year {}.",
                     most->first.second, counted(most->second, "chip"),
                     areas.empty() ? "" : " " + say("in {}", listed(areas, "or", 2)), most->first.first + 1)
               : "";
}

Strings plan_caveats(const StudyResults& results) {
    const Plan& plan = *results.plan();
    Strings notes;
    for (const PlannedWorkload& part : plan.workloads) {
        notes.push_back(part.is_left_out() ? left_out_sentence(part) : "");
    }
    append(notes, {on_rented_capacity(plan, results.study.procurement.areas), on_cooling(results)});
    for (const PlannedWorkload& part : plan.workloads) {
        for (const Supply* supply : part.course() ? part.course()->supplies() : std::vector<const Supply*>()) {
            add_listing_notes(results, *supply, notes);
        }
        const TrafficShape shape = part.ranking.model.load().shape;
        if (shape == TrafficShape::business_hours || shape == TrafficShape::consumer) {
            add_once(notes, phrase("The traffic's daily shape is an assumption, with every day alike."));
        }
        if (part.course() != nullptr && !part.course()->host.empty()) {
            notes.push_back(say("{} runs in the idle hours of {}, so it must pause when that traffic rises.", part.name,
                                part.course()->host));
        }
        if (part.ranking.model.personal() != nullptr && !part.is_left_out()) {
            notes.push_back(say("{} runs on a device with {}, which the plan does not price.", part.name,
                                fleet_name(*part.ranking.leader)));
        }
    }
    for (const auto& [id, quote] : results.study.procurement.quotes) {
        const Chip* chip = results.catalog().chip(id);
        const bool has_system = std::ranges::any_of(plan.workloads, [&](const PlannedWorkload& part) {
            return part.ranking.best_of(chip, Way::buy) != nullptr;
        });
        if (chip != nullptr && (quote.count || quote.purchase_usd) &&
            !(quote.count && quote.purchase_usd && has_system)) {
            notes.push_back(
                say("Your quote for {} is not used. A plan sizes its own fleets, so it needs the price of one "
                    "system among your own figures.",
                    chip->short_name));
        }
    }
    const double fall = results.costs().input("price_fall_per_year");
    notes.push_back(fall > 0 ? say("Prices are assumed to fall by {} a year.", format_percent(fall))
                             : phrase("Prices are assumed to stay as they are, and the chips to stay on sale."));
    std::erase(notes, "");
    return notes;
}

} // namespace ridgepoint
