// The result of the cost command. Amounts in JSON and CSV are always dollars.
#include "core/base/lookup.h"
#include "core/base/translation.h"
#include "core/cost/break_even.h"
#include "core/report/cost_views.h"
#include "core/report/table_text.h"

namespace ridgepoint {
namespace {

Node plan_json(const Costing& costing, const Plan& plan) {
    constexpr std::array ways{"own", "rent", "hosted"};
    const double total = plan.total() / unit::usd;
    const auto per = [total](double units) { return units > 0 ? Node(total / units) : Node(); };
    Node items = Node::object();
    for (const auto& [item, amount] : plan.items) {
        items.add(id_of(item), amount / unit::usd);
    }
    return Node::object({{"way", ways.at(static_cast<std::size_t>(plan.way))},
                         {"provider", plan.provider},
                         {"kind", plan.way == Plan::Way::hosted ? "per_token" : id_of(plan.kind)},
                         {"total_usd", total},
                         {"usd_per_year", total / costing.years()},
                         {"usd_per_million_output_tokens", per(costing.output_tokens() / 1e6)},
                         {"usd_per_request", per(costing.requests())},
                         {"as_of", plan.as_of},
                         {"old_price", plan.old_price},
                         {"source", plan.price.source},
                         {"items", items}});
}

Node energy_json(const Costing& costing, const Energy& energy) {
    const double tokens = costing.output_tokens() / costing.years();
    return Node::object(
        {{"chip_kw", energy.chips / unit::kilowatt},
         {"server_kw", energy.servers / unit::kilowatt},
         {"facility_kw", energy.facility / unit::kilowatt},
         {"racks", energy.racks},
         {"facility_kwh_per_year", energy.yearly / unit::kilowatt_hour},
         {"tonnes_co2_per_year", energy.yearly_tonnes},
         {"tokens_per_facility_joule", tokens > 0 ? Node(tokens / (energy.yearly / unit::joule)) : Node()}});
}

Node contender_json(const Appraisal& appraisal, const Contender& entry) {
    const Costing& costing = appraisal.costing();
    Node node = Node::object({{"chip", entry.chip->id},
                              {"count", entry.fleet ? Node(entry.fleet->count) : Node()},
                              {"may_lead", entry.standing.may_lead()},
                              {"validated", entry.validated()},
                              {"reason", listed(entry.standing.reasons)}});
    if (!entry.fleet) {
        return node;
    }
    const auto optional_plan = [&](const std::optional<Plan>& plan) {
        return plan ? plan_json(costing, *plan) : Node();
    };
    const auto months = [](std::optional<Seconds> time) { return time ? Node(*time / unit::month) : Node(); };
    const auto if_priced = [&](double value) { return entry.plan ? Node(value) : Node(); };
    const BreakEven even = break_even(costing, *entry.chip, entry.fleet->count);
    const auto energy = costing.energy(*entry.chip, entry.fleet->count);
    const auto tie = entry.plan ? std::nullopt : tying_price(appraisal.context(), appraisal.decision, entry);
    node.add("cost_usd", if_priced(entry.cost / unit::usd));
    node.add("cost_low_usd", if_priced(entry.cost_range.low));
    node.add("cost_high_usd", if_priced(entry.cost_range.high));
    node.add("chance_first", entry.chance_first);
    node.add("tying_usd_per_chip_hour", tie ? Node(*tie / unit::usd_per_hour) : Node());
    node.add("own", optional_plan(even.own));
    node.add("rent", mapped(costing.renting(*entry.chip, entry.fleet->count), optional_plan));
    node.add("energy", energy ? energy_json(costing, *energy) : Node());
    node.add("break_even", Node::object({{"own_vs_rent_months", months(even.own_beats_rent_after)},
                                         {"own_vs_api_months", months(even.own_beats_api_after)},
                                         {"utilisation", even.utilisation},
                                         {"own_vs_api_tokens_per_month", even.own_volume},
                                         {"rent_vs_api_tokens_per_month", even.rent_volume}}));
    return node;
}

/// A row for every way of getting every fleet, and one for a chip that has none.
std::string plans_csv(const Appraisal& appraisal) {
    const Costing& costing = appraisal.costing();
    Node records = Node::list();
    const auto add = [&](const std::string& chip, const Node& count, const std::optional<Plan>& plan) {
        Node record = Node::object({{"chip", chip}, {"count", count}});
        const Node figures = plan_json(costing, plan.value_or(Plan{}));
        for (const Member& member : figures.members()) {
            if (member.key != "items") {
                record.add(member.key, plan ? member.value : Node());
            }
        }
        records.push(record);
    };
    for (const Contender& entry : appraisal.decision.ranking) {
        std::vector<Plan> plans = entry.fleet ? costing.renting(*entry.chip, entry.fleet->count) : std::vector<Plan>();
        if (const auto own = entry.fleet ? costing.owning(*entry.chip, entry.fleet->count) : std::nullopt) {
            plans.insert(plans.begin(), *own);
        }
        const Node count = entry.fleet ? Node(entry.fleet->count) : Node();
        std::ranges::for_each(plans, [&](const Plan& plan) { add(entry.chip->id, count, plan); });
        if (plans.empty()) {
            add(entry.chip->id, count, std::nullopt);
        }
    }
    std::ranges::for_each(costing.hosted(), [&](const Plan& plan) { add("", {}, plan); });
    return records_to_csv(records);
}

} // namespace

std::string cost_output(const Findings& findings, Format format) {
    const Appraisal& appraisal = *findings.costed;
    const Recommendation& verdict = findings.cost_verdict;
    if (format == Format::csv) {
        return plans_csv(appraisal);
    }
    if (format == Format::json) {
        const Costing& costing = appraisal.costing();
        return to_json(Node::object(
            {{"headline", verdict.headline},
             {"summary", verdict.summary},
             {"leader", verdict.leader ? Node(verdict.leader->id) : Node()},
             {"too_close", verdict.too_close},
             {"years", costing.years()},
             {"cost_is_per", appraisal.decision.per_run ? "run" : "year"},
             {"chips", mapped(appraisal.decision.ranking,
                              [&](const Contender& entry) { return contender_json(appraisal, entry); })},
             {"hosted", mapped(costing.hosted(), [&](const Plan& plan) { return plan_json(costing, plan); })},
             {"what_would_change", flip_sentences(findings)},
             {"caveats", verdict.caveats}}));
    }
    std::string text = fmt::format("{}.\n{}\n", verdict.headline, verdict.summary);
    for (const TableSpec& table :
         {cost_table(findings), offers_table(findings), pipeline_table(findings), scenario_table(findings)}) {
        text += table.rows.empty() ? "" : "\n" + to_plain_text(table);
    }
    return text + bulleted(phrase("Break-even"), break_even_sentences(findings)) +
           bulleted(phrase("What would change the answer"), flip_sentences(findings)) +
           bulleted(phrase("Before you decide"), verdict.caveats);
}

} // namespace ridgepoint
