// The result of the cost command.
#include "core/planning/risk/break_even.h"
#include "core/report/cli/plan_output.h"
#include "core/report/spec/table_text.h"
#include "core/report/views/costs/cost_views.h"
#include "core/report/wording/break_even_words.h"
#include "core/report/wording/objection_words.h"
#include "core/report/wording/option_words.h"
#include "core/report/wording/recommendation.h"
#include "core/report/wording/what_if_words.h"

namespace ridgepoint {
namespace {

Node costs_json(const CostModel& model, const Option& option) {
    const double total = option.total() / unit::usd;
    const auto per = [total](double units) { return units > 0 ? Node(total / units) : Node(); };
    Node items = Node::object();
    for (const auto& item : names_of(CostItem{})) {
        items.add(std::string(item.id), option.cost.value_or(CostBreakdown{})[item.value] / unit::usd);
    }
    std::pair<std::string, std::string> way_and_kind{"own", id_of(pricing::purchase)};
    if (option.rental()) {
        way_and_kind = {"rent", id_of(option.offer->pricing)};
    } else if (option.api()) {
        way_and_kind = {"hosted", "per_token"};
    }
    return Node::object({{"way", way_and_kind.first},
                         {"provider", option.provider()},
                         {"kind", way_and_kind.second},
                         {"total_usd", total},
                         {"usd_per_year", total / model.years()},
                         {"usd_per_million_output_tokens", per(model.output_tokens() / 1e6)},
                         {"usd_per_request", per(model.requests())},
                         {"as_of", option.as_of()},
                         {"old_price", model.is_old(option.as_of())},
                         {"source", option.source()},
                         {"unit", option.unit_name()},
                         {"units", option.api() ? Node() : Node(option.units)},
                         {"may_lead", option.eligible()},
                         {"count", option.api() ? Node() : Node(option.count)},
                         {"items", items}});
}

Node energy_json(const CostModel& model, const Option& option) {
    const Energy& energy = *option.energy;
    const double tokens = option.share_on_chips * model.output_tokens() / model.years();
    return Node::object(
        {{"chip_kw", energy.chips / unit::kilowatt},
         {"server_kw", energy.servers / unit::kilowatt},
         {"facility_kw", energy.facility / unit::kilowatt},
         {"racks", energy.racks},
         {"facility_kwh_per_year", energy.yearly / unit::kilowatt_hour},
         {"tonnes_co2_per_year", energy.yearly_tonnes},
         {"tokens_per_facility_joule", tokens > 0 ? Node(tokens / (energy.yearly / unit::joule)) : Node()}});
}

/// The contender's rents, or for none the APIs, cheapest first.
std::vector<const Option*> rents_of(const WorkloadPlan& workload_plan, const Chip* contender) {
    std::vector<const Option*> rents;
    for (const Option& option : workload_plan.options) {
        if (option.contender() == contender && option.cost && !option.system() && option.within_reach()) {
            rents.push_back(&option);
        }
    }
    std::ranges::stable_sort(rents, {}, &Option::total);
    return rents;
}

Node chip_json(const StudyResults& results, const Option& option) {
    const WorkloadPlan& workload_plan = results.shown();
    const CostModel& model = workload_plan.model;
    Node node = Node::object({{"chip", option.chip->id},
                              {"count", option.count > 0 ? Node(option.count) : Node()},
                              {"may_lead", option.eligible()},
                              {"validated", option.sized() == nullptr || option.sized()->measured()},
                              {"reason", reason_against(results, option)}});
    if (option.count == 0) {
        return node;
    }
    const auto plan = [&](const Option* each) { return each ? costs_json(model, *each) : Node(); };
    const auto months = [](std::optional<Seconds> time) { return time ? Node(*time / unit::month) : Node(); };
    const auto per_period = [&](double total) { return option.cost ? Node(total / model.periods()) : Node(); };
    const BreakEven even = break_even_in(workload_plan, *option.chip);
    const auto tie = option.tying_price;
    node.add("way", option.cost ? Node(id_of(option.way)) : Node());
    node.add("evidence", option.sized() ? Node(id_of(*option.evidence())) : Node());
    node.add("cost_usd", per_period(option.total() / unit::usd));
    node.add("cost_low_usd", per_period(option.odds.total.low));
    node.add("cost_high_usd", per_period(option.odds.total.high));
    node.add("chance_first", option.odds.first);
    node.add("tying_usd_per_chip_hour", tie ? Node(*tie / unit::usd_per_hour) : Node());
    node.add("own", plan(even.own));
    node.add("rent", mapped(rents_of(workload_plan, option.chip), plan));
    node.add("energy", option.energy ? energy_json(model, option) : Node());
    node.add("break_even", Node::object({{"own_vs_rent_months", months(even.own_beats_rent_after)},
                                         {"own_vs_api_months", months(even.own_beats_api_after)},
                                         {"utilisation", even.utilisation},
                                         {"own_vs_api_tokens_per_month", even.own_volume},
                                         {"rent_vs_api_tokens_per_month", even.rent_volume}}));
    return node;
}

std::vector<const Option*> chip_finalists(const WorkloadPlan& workload_plan) {
    std::vector<const Option*> finalists = workload_plan.best_per_chip();
    std::erase_if(finalists, [](const Option* option) { return option->api(); });
    return finalists;
}

/// A row for every way of getting every fleet, and one for a chip that has none.
std::string plans_csv(const WorkloadPlan& workload_plan) {
    Node records = Node::list();
    const auto add = [&](const Option* option) {
        Node record = Node::object({{"chip", option->contender() ? option->chip->id : ""},
                                    {"count", option->count > 0 ? Node(option->count) : Node()}});
        const Node figures = costs_json(workload_plan.model, *option);
        for (const Member& member : figures.members()) {
            if (member.key != "items" && member.key != "count") {
                record.add(member.key, option->cost ? member.value : Node());
            }
        }
        records.push(record);
    };
    for (const Option* finalist : chip_finalists(workload_plan)) {
        std::vector<const Option*> plans = rents_of(workload_plan, finalist->chip);
        if (const Option* own = workload_plan.best_on(finalist->chip, Way::buy)) {
            plans.insert(plans.begin(), own);
        }
        std::ranges::for_each(plans.empty() ? std::vector{finalist} : plans, add);
    }
    std::ranges::for_each(rents_of(workload_plan, nullptr), add);
    return records_to_csv(records);
}

} // namespace

std::string cost_output(const StudyResults& results, Format format) {
    const WorkloadPlan& workload_plan = results.shown();
    if (format == Format::csv) {
        return plans_csv(workload_plan);
    }
    const Recommendation verdict = workload_recommendation(results);
    if (format == Format::json) {
        const Chip* leader = results.has_fleets() ? results.leader() : nullptr;
        return to_json(Node::object(
            {{"headline", verdict.headline},
             {"summary", verdict.summary},
             {"leader", leader ? Node(leader->id) : Node()},
             {"too_close", results.is_near_tie()},
             {"years", workload_plan.model.years()},
             {"cost_is_per", workload_plan.model.runs() ? "run" : "year"},
             {"chips",
              mapped(chip_finalists(workload_plan), [&](const Option* option) { return chip_json(results, *option); })},
             {"hosted", mapped(rents_of(workload_plan, nullptr),
                               [&](const Option* option) { return costs_json(workload_plan.model, *option); })},
             {"what_would_change", crossover_sentences(results)},
             {"caveats", verdict.caveats}}));
    }
    std::string text = opening_lines(results);
    for (const TableSpec& table :
         {ways_table(results), cost_table(results), offers_table(results), scenario_table(results)}) {
        text += table.rows.empty() ? "" : "\n" + to_plain_text(table);
    }
    return text + bulleted(phrase("Break-even"), break_even_sentences(results)) +
           bulleted(phrase("What would change the answer"), crossover_sentences(results)) +
           bulleted(phrase("Before you decide"), verdict.caveats);
}

} // namespace ridgepoint
