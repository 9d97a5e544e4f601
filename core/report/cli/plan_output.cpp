// The result of the plan command.
#include "core/report/cli/ranking_output.h"
#include "core/report/spec/table_text.h"
#include "core/report/views/costs/cost_views.h"
#include "core/report/views/fleet_views.h"
#include "core/report/views/plan/plan_views.h"
#include "core/report/wording/benchmark_command.h"
#include "core/report/wording/objection_words.h"
#include "core/report/wording/option_words.h"
#include "core/report/wording/plan/plan_limits.h"
#include "core/report/wording/plan/plan_words.h"
#include "core/report/wording/recommendation.h"

namespace ridgepoint {
namespace {

Node holding_json(const Holding& holding) {
    if (!holding.supply) {
        return {};
    }
    const Option& option = holding.supply->option;
    const Offer* offer = option.offer();
    return Node::object({{"chip", option.chip ? Node(option.chip->id) : Node()},
                         {"way", id_of(option.way)},
                         {"provider", text_or_null(option.provider())},
                         {"unit", option.unit_name()},
                         {"units", option.api() ? Node() : Node(holding.units)},
                         {"count", option.api() ? Node() : Node(holding.chips())},
                         {"region", text_or_null(offer ? offer->region : "")},
                         {"area", text_or_null(offer ? offer->area : "")},
                         {"capacity", holding.capacity}});
}

/// What the first year pays for by use above its base, or else the first year that does.
Node burst_json(const Option& option) {
    for (const CourseYear& year : option.course ? option.course->years : std::vector<CourseYear>()) {
        if (year.burst.supply != nullptr && option.course->lead().supply->term != Supply::Term::by_use &&
            option.borrows_from().empty()) {
            return holding_json(year.burst);
        }
    }
    return {};
}

Node course_json(const Ranking& ranking, const Course& course) {
    Node list = Node::list();
    for (const CourseYear& year : course.years) {
        list.push(Node::object({{"year", list.items().size() + 1},
                                {"peak", ranking.model.load().peak_in(list.items().size())},
                                {"kept", holding_json(year.kept)},
                                {"reserved", holding_json(year.reserved)},
                                {"burst", holding_json(year.burst)}}));
    }
    return list;
}

Node option_json(const Ranking& ranking, const Option& option) {
    const auto if_priced = [&](Node value) { return option.cost ? std::move(value) : Node(); };
    const auto if_fleet = [&](double value) { return value > 0 ? Node(value) : Node(); };
    const Offer* offer = option.offer();
    const CostModel& model = ranking.model;
    const auto* device = option.sized() ? option.sized()->as<DevicePerformance>() : nullptr;
    Node record = Node::object(
        {{"chip", option.chip ? Node(option.chip->id) : Node()},
         {"way", if_priced(id_of(option.way))},
         {"provider", text_or_null(option.provider())},
         {"unit", if_priced(option.unit_name())},
         {"units", option.cost ? if_fleet(option.units) : Node()},
         {"count", if_fleet(option.count)},
         {"region", text_or_null(offer ? offer->region : "")},
         {"area", text_or_null(offer ? offer->area : "")},
         {"total_usd", if_priced(option.total() / unit::usd)},
         {"upfront_usd", option.cost ? Node(option.cost->upfront() / unit::usd) : Node()},
         {"evidence", option.evidence() && (option.sized() || option.api()) ? Node(id_of(*option.evidence())) : Node()},
         {"may_lead", option.may_lead()},
         {"reason", reason_against(ranking.model, option)},
         {"kind", offer ? Node(id_of(offer->kind)) : Node()},
         {"system", text_or_null(option.system() ? option.system()->id : "")},
         {"as_of", text_or_null(option.as_of())},
         {"source", text_or_null(option.price().source)},
         {"work_unit", model.work_unit() ? Node(id_of(*model.work_unit())) : Node()},
         {"usd_per_work_unit",
          option.cost && model.work_unit() ? Node(option.total() / model.work_done() / unit::usd) : Node()}});
    record.add("tokens_per_s", device ? Node(unit::second / device->time_per_token) : Node());
    record.add("ttft_ms", device ? Node(device->first_token / unit::millisecond) : Node());
    record.add("reply_s", device ? Node(device->reply / unit::second) : Node());
    record.add("reply_j", device && device->energy ? Node(*device->energy / unit::joule) : Node());
    return record;
}

/// Those on the study's terms, and for each chip that has none, the one that it is shown by.
std::vector<const Option*> on_terms(const Ranking& ranking) {
    std::vector<const Option*> list;
    for (const Option& option : ranking.options) {
        const bool allowed =
            option.within_reach() && !option.has(Objection::Kind::way) && !option.has(Objection::Kind::estimate);
        if (allowed || contains(ranking.finalists, &option)) {
            list.push_back(&option);
        }
    }
    return list;
}

std::string only_name(const StudyResults& results) {
    return results.study.workload() ? workload_names(results.study.workloads).front() : phrase("Typed fleets");
}

Node years_json(const Ranking& ranking) {
    Node list = Node::list();
    if (ranking.leader && ranking.leader->cost) {
        for (const Usd cash : ranking.leader->cost->by_year(ranking.model.years())) {
            list.push(Node::object({{"year", list.items().size() + 1}, {"usd", cash / unit::usd}}));
        }
    }
    return list;
}

/// With what a table's row cannot hold.
Node in_full(const Workload* workload, const Ranking& ranking, const Option& option) {
    Node record = option_json(ranking, option);
    record.add("burst", burst_json(option));
    record.add("benchmark",
               text_or_null(workload ? benchmark_command(ranking.model.data().estimator, *workload, option) : ""));
    if (option.course) {
        record.add("idle_hours_of", text_or_null(option.borrows_from()));
        record.add("years", course_json(ranking, *option.course));
    }
    return record;
}

Node workload_json(const std::string& name, const Workload* workload, const Ranking& ranking, const Option* better) {
    return Node::object(
        {{"name", name},
         {"recommended", ranking.leader ? in_full(workload, ranking, *ranking.leader) : Node()},
         {"options", mapped(on_terms(ranking), [&](const Option* each) { return in_full(workload, ranking, *each); })},
         {"better_outside_shortlist", better ? in_full(workload, ranking, *better) : Node()}});
}

Node whole_plan_json(const StudyResults& results) {
    const Plan& plan = *results.plan();
    const Recommendation verdict = plan_recommendation(results);
    const auto if_any = [&](double value) { return by_cost(plan).empty() ? Node() : Node(value); };
    Node years = Node::list();
    for (const YearCash& year : by_cost(plan).empty() ? std::vector<YearCash>() : plan.cash) {
        years.push(Node::object({{"year", years.items().size() + 1},
                                 {"usd", year.total() / unit::usd},
                                 {"capital_usd", year.capital / unit::usd},
                                 {"running_usd", year.running / unit::usd},
                                 {"resale_usd", year.resale / unit::usd},
                                 {"site_kw", plan.site_power(years.items().size()) / unit::kilowatt}}));
    }
    const auto workload = [](const PlannedWorkload& part) {
        Node record = workload_json(part.name, &part.workload, part.ranking, nullptr);
        record.add("reason", part.is_left_out() ? left_out_sentence(part) : "");
        return record;
    };
    const auto rival = [](const Rival& each) {
        constexpr std::array ids{"one_chip", "cloud", "api", "measured"};
        return Node::object({{"policy", ids.at(static_cast<std::size_t>(each.policy))},
                             {"chip", each.chip ? Node(each.chip->id) : Node()},
                             {"total_usd", each.total ? Node(*each.total / unit::usd) : Node()}});
    };
    const auto bind = [&](const Bind& each) {
        return Node::object(
            {{"year", each.year + 1}, {"saving_usd", each.saving / unit::usd}, {"text", bind_sentence(results, each)}});
    };
    const auto stress = [](const Stress& each) {
        constexpr std::array ids{"half_growth", "planned", "double_growth", "slow_chips"};
        return Node::object({{"case", ids.at(static_cast<std::size_t>(each.what))},
                             {"total_usd", each.total / unit::usd},
                             {"wasted_usd", each.wasted / unit::usd},
                             {"chips_lacking", each.chips_lacking}});
    };
    return Node::object({{"headline", verdict.headline},
                         {"summary", verdict.summary},
                         {"total_usd", if_any(plan.burden.total / unit::usd)},
                         {"upfront_usd", if_any(plan.burden.upfront / unit::usd)},
                         {"site_kw", if_any(plan.burden.site / unit::kilowatt)},
                         {"years", years},
                         {"workloads", mapped(plan.workloads, workload)},
                         {"caveats", verdict.caveats},
                         {"alternatives", mapped(plan.rivals, rival)},
                         {"binding_limits", mapped(plan.binds, bind)},
                         {"risks", mapped(plan.stresses, stress)}});
}

/// A row for each option of each workload.
std::string options_csv(const StudyResults& results) {
    Node records = Node::list();
    const auto add = [&](const std::string& name, const Ranking& ranking) {
        for (const Option* option : on_terms(ranking)) {
            Node record = option_json(ranking, *option);
            record.add("workload", name);
            records.push(record);
        }
    };
    if (const Plan* plan = results.plan()) {
        std::ranges::for_each(plan->workloads, [&](const PlannedWorkload& part) { add(part.name, part.ranking); });
    } else {
        add(only_name(results), *results.ranking);
    }
    return records_to_csv(records);
}

Node plan_json(const StudyResults& results) {
    if (results.plan()) {
        return whole_plan_json(results);
    }
    const Ranking& ranking = *results.ranking;
    const Option* leader = ranking.leader;
    const Recommendation verdict = cost_recommendation(results);
    const Option* better = results.background ? results.background->better_outside : nullptr;

    Node workloads = Node::list();
    if (results.ranked()) {
        workloads.push(workload_json(only_name(results), results.study.workload(), ranking, better));
    }
    const bool priced = leader != nullptr && leader->cost;
    const double site_kw = leader && leader->system() ? leader->energy->facility / unit::kilowatt : 0;
    return Node::object({{"headline", verdict.headline},
                         {"summary", verdict.summary},
                         {"total_usd", priced ? Node(leader->total() / unit::usd) : Node()},
                         {"upfront_usd", priced ? Node(leader->cost->upfront() / unit::usd) : Node()},
                         {"site_kw", priced ? Node(site_kw) : Node()},
                         {"years", years_json(ranking)},
                         {"workloads", workloads},
                         {"caveats", verdict.caveats}});
}

} // namespace

std::string opening_lines(const StudyResults& results) {
    const Recommendation verdict = cost_recommendation(results);
    Strings lines{verdict.headline + ".", verdict.summary, better_outside_sentence(results)};
    std::erase(lines, "");
    return joined(lines, "\n") + "\n";
}

std::string plan_output(const StudyResults& results, Format format) {
    if (format != Format::text) {
        return format == Format::json ? to_json(plan_json(results)) : options_csv(results);
    }
    const Recommendation verdict = cost_recommendation(results);
    std::string tables;
    for (const TableSpec& table :
         results.plan() ? std::vector{placement_table(results), cash_table(results), rivals_table(results),
                                      capacity_table(results), stress_table(results), bill_of_materials(results)}
                        : std::vector{results.on_device() ? fleet_table(results) : ways_table(results)}) {
        tables += table.rows.empty() ? "" : "\n" + to_plain_text(table);
    }
    return opening_lines(results) +
           bulleted(phrase("In brief"),
                    mapped(verdict.reasons, [](const Reason& reason) { return reason.title + ": " + reason.text; })) +
           tables + bulleted(phrase("Before you decide"), verdict.caveats);
}

} // namespace ridgepoint
