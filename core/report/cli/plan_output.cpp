// The result of the plan command.
#include "core/report/cli/ranking_output.h"
#include "core/report/spec/table_text.h"
#include "core/report/views/cost_views.h"
#include "core/report/views/fleet_views.h"
#include "core/report/wording/option_words.h"
#include "core/report/wording/recommendation.h"

namespace ridgepoint {
namespace {

Node text_or_null(const std::string& text) {
    return text.empty() ? Node() : Node(text);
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
    if (model.personal()) {
        record.add("tokens_per_s", device ? Node(unit::second / device->time_per_token) : Node());
        record.add("ttft_ms", device ? Node(device->first_token / unit::millisecond) : Node());
        record.add("reply_s", device ? Node(device->reply / unit::second) : Node());
        record.add("reply_j", device && device->energy ? Node(*device->energy / unit::joule) : Node());
    }
    return record;
}

/// Those on the study's terms, and for each chip that has none, the one that it is shown by.
Node options_json(const Ranking& ranking) {
    Node list = Node::list();
    for (const Option& option : ranking.options) {
        const bool on_terms =
            option.within_reach() && !option.has(Objection::Kind::way) && !option.has(Objection::Kind::estimate);
        if (on_terms || contains(ranking.finalists, &option)) {
            list.push(option_json(ranking, option));
        }
    }
    return list;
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

Node plan_json(const StudyResults& results) {
    const Ranking& ranking = *results.ranking;
    const Option* leader = ranking.leader;
    const Recommendation verdict = cost_recommendation(results);
    const std::optional<Workload>& workload = results.study.workload;
    const Option* better = results.background ? results.background->better_outside : nullptr;

    Node workloads = Node::list();
    if (results.ranked()) {
        const std::string usual_name = workload ? label_of(workload->kind()) : phrase("Typed fleets");
        workloads.push(Node::object({{"name", workload && !workload->name.empty() ? workload->name : usual_name},
                                     {"recommended", leader ? option_json(ranking, *leader) : Node()},
                                     {"options", options_json(ranking)},
                                     {"better_outside_shortlist", better ? option_json(ranking, *better) : Node()}}));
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
        return format == Format::json ? to_json(plan_json(results)) : records_to_csv(options_json(*results.ranking));
    }
    const Recommendation verdict = cost_recommendation(results);
    const TableSpec ways = results.on_device() ? fleet_table(results) : ways_table(results);
    return opening_lines(results) +
           bulleted(phrase("In brief"),
                    mapped(verdict.reasons, [](const Reason& reason) { return reason.title + ": " + reason.text; })) +
           (ways.rows.empty() ? "" : "\n" + to_plain_text(ways)) +
           bulleted(phrase("Before you decide"), verdict.caveats);
}

} // namespace ridgepoint
