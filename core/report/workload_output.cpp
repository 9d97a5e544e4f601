#include "core/report/workload_output.h"

#include "core/base/lookup.h"
#include "core/base/numbers.h"
#include "core/base/translation.h"
#include "core/report/fleet_views.h"
#include "core/report/table_text.h"

namespace ridgepoint {
namespace {

std::string lines(const std::vector<std::pair<std::string, std::string>>& pairs) {
    return joined(mapped(pairs, [](const auto& pair) { return fmt::format("{:<22}{}\n", pair.first, pair.second); }),
                  "");
}

std::string both_units(Bytes bytes) {
    return fmt::format("{:.2f} GB ({:.2f} GiB)", bytes / unit::gigabyte, bytes / unit::gibibyte);
}

std::string reason_of(const Fleet& fleet) {
    return fleet.sized() ? "" : fmt::format("{} {}.", fleet.chip->short_name, fleet.reason);
}

Strings notes_of(const Fleet& fleet) {
    Strings notes = fleet.notes;
    append(notes, fleet.certainty.assumptions);
    return notes;
}

Node size_record(const Findings& findings, const RankedFleet& entry) {
    const Fleet& fleet = *entry.fleet;
    const auto metric = [&](const char* id) {
        const Figure figure = findings.context().measure(findings.context().metric(id), *fleet.chip);
        return figure.known() ? Node(figure.value) : Node();
    };
    const auto price = hourly_price(findings.catalog(), *fleet.chip, findings.study.basis.prices);
    const auto if_sized = [&](Node value) { return fleet.sized() ? std::move(value) : Node(); };
    return Node::object({{"chip", fleet.chip->id},
                         {"feasible", fleet.sized()},
                         {"count", if_sized(fleet.count)},
                         {"count_low", if_sized(fleet.count_range.low)},
                         {"count_high", if_sized(fleet.count_range.high)},
                         {"usd_per_million_output_tokens", entry.cost.known() ? Node(entry.cost.value) : Node()},
                         {"price_basis", price ? Node(price->basis()) : Node()},
                         {"reason", reason_of(fleet)},
                         {"usd_per_chip_hour", price ? Node(price->rate / unit::usd_per_hour) : Node()},
                         {"estimable", fleet.outcome != Fleet::Outcome::unknown},
                         {"chips_needed", if_sized(fleet.needed)},
                         {"validated", if_sized(fleet.certainty.validated())},
                         {"may_lead", fleet.sized() && entry.standing.may_lead()},
                         {"standing", if_sized(listed(entry.standing.reasons))},
                         {"layout", if_sized(fleet.layout)},
                         {"engine", if_sized(fleet.software)},
                         {"limit", if_sized(fleet.limit)},
                         {"ttft_ms", if_sized(fleet.latency / unit::millisecond)},
                         {"tpot_ms", if_sized(fleet.time_per_token / unit::millisecond)},
                         {"output_tokens_per_s_per_chip", if_sized(fleet.rate_per_chip / unit::per_second)},
                         {"usd_per_year", metric("annual_cost")},
                         {"facility_kw", metric("fleet_kw")},
                         {"racks", metric("racks")},
                         {"tokens_per_facility_joule", metric("tokens_per_joule")},
                         {"tonnes_co2_per_year", metric("annual_co2")},
                         {"notes", notes_of(fleet)}});
}

} // namespace

std::string model_output(const Model& model, double context, NumberFormat cache, Format format) {
    const ParameterCounts counts = count_parameters(model.shape);
    const Bytes weights = weight_sizes(model.shape, model.released).total;
    const Bytes per_token = kv_bytes_per_token(model.shape, cache);
    const Bytes sequence = kv_bytes(model.shape, cache, context);
    if (format == Format::text) {
        return lines(
            {{phrase("Model"), model.label},
             {phrase("Parameters"), format_exact(counts.total)},
             {phrase("Active parameters"), format_exact(counts.active)},
             {phrase("Weights at ") + label_of(model.released), both_units(weights)},
             {phrase("Cache at ") + label_of(cache), format_exact(per_token / unit::byte) + phrase(" bytes a token")},
             {phrase("For one sequence"), say("{} at {}", both_units(sequence), counted(context, "token"))}});
    }
    return one_record(Node::object({{"name", model.label},
                                    {"total_parameters", counts.total},
                                    {"active_parameters", counts.active},
                                    {"kv_bytes_per_token", per_token / unit::byte},
                                    {"kv_bytes", sequence / unit::byte},
                                    {"context", context},
                                    {"kv_precision", id_of(cache)},
                                    {"state_bytes", recurrent_state_bytes(model.shape) / unit::byte},
                                    {"weight_precision", id_of(model.released)},
                                    {"weight_bytes", std::round(weights / unit::byte)}}),
                      format);
}

std::string estimates_output(const Knowledge& knowledge, RunKind kind, const std::vector<Record>& rows, Format format) {
    Node records = Node::list();
    TableSpec table{.corner = "Id",
                    .columns = {{phrase("Predicted")},
                                {phrase("Low")},
                                {phrase("High")},
                                {.title = phrase("Basis or reason"), .words = true}}};
    for (const Record& row : rows) {
        const std::string id = row.text("id").empty() ? say("line {}", row.line()) : row.text("id");
        const Result<Prediction> prediction = predict_row(knowledge.catalog, knowledge.estimator, kind, row);
        const Prediction known = prediction.value_or(Prediction{});
        const Range range = known.certainty.around(known.value);
        const std::string reason = prediction ? "" : prediction.error().message;
        const std::string basis = prediction ? lower(label_of(known.certainty.backing)) : "";
        const auto number = [&](double value) { return prediction ? Node(value) : Node(); };
        const auto cell = [&](double value) {
            return Cell{prediction ? format_figure(value) : std::string(unknown_mark)};
        };
        records.push(Node::object({{"id", id},
                                   {"predicted", number(known.value)},
                                   {"low", number(range.low)},
                                   {"high", number(range.high)},
                                   {"reason", reason},
                                   {"basis", basis}}));
        table.rows.push_back(
            {.label = id, .cells = {cell(known.value), cell(range.low), cell(range.high), {basis + reason}}});
    }
    if (format == Format::text) {
        return to_plain_text(table);
    }
    return format == Format::json ? to_json(records) : records_to_csv(records);
}

std::string sizes_output(const Findings& findings, const Chips& chips, Format format) {
    const Context context = findings.context();
    const std::vector<RankedFleet> ranking = rank_fleets(context, findings.study.priorities.requirements, chips);
    if (format != Format::text) {
        const Node records = mapped(ranking, [&](const RankedFleet& entry) { return size_record(findings, entry); });
        return format == Format::json ? to_json(records) : records_to_csv(records);
    }
    Findings ranked = findings;
    ranked.choice = recommend_fleet(context, findings.knowledge->estimator, ranking);
    Strings reasons = mapped(ranking, [](const RankedFleet& entry) { return reason_of(*entry.fleet); });
    std::erase(reasons, "");
    const TableSpec table = fleet_table(ranked, ranking);
    return fmt::format("{}.\n{}\n\n{}{}", ranked.choice.headline, ranked.choice.summary,
                       table.rows.empty() ? "" : to_plain_text(table), bulleted(phrase("Not sized"), reasons));
}

std::string training_output(const Fleet& fleet, Format format) {
    const double days = fleet.duration / unit::day;
    const Range range = fleet.certainty.around(days);
    const double chip_hours = fleet.count * (fleet.duration / unit::hour);
    if (format == Format::text) {
        if (!fleet.sized()) {
            return (fleet.outcome == Fleet::Outcome::infeasible ? phrase("Infeasible: ") : phrase("No estimate: ")) +
                   reason_of(fleet) + "\n";
        }
        return lines({{phrase("Cluster"), fmt::format("{}, {}", fleet_name(fleet), fleet.layout)},
                      {phrase("Days"), say("{} ({} to {}), {}", format_figure(days), format_figure(range.low),
                                           format_figure(range.high), lower(label_of(fleet.certainty.backing)))},
                      {phrase("Chip-hours"), format_figure(chip_hours)},
                      {phrase("Tokens/s a chip"), format_figure(fleet.rate_per_chip / unit::per_second)},
                      {phrase("Limited by"), fleet.limit}}) +
               bulleted(phrase("Notes"), notes_of(fleet));
    }
    const auto if_sized = [&](Node value) { return fleet.sized() ? std::move(value) : Node(); };
    return one_record(Node::object({{"chip", fleet.chip->id},
                                    {"feasible", fleet.sized()},
                                    {"days", if_sized(days)},
                                    {"reason", reason_of(fleet)},
                                    {"days_low", if_sized(range.low)},
                                    {"days_high", if_sized(range.high)},
                                    {"count", if_sized(fleet.count)},
                                    {"chip_hours", if_sized(chip_hours)},
                                    {"tokens_per_s_per_chip", if_sized(fleet.rate_per_chip / unit::per_second)},
                                    {"estimable", fleet.outcome != Fleet::Outcome::unknown},
                                    {"validated", if_sized(fleet.certainty.validated())},
                                    {"layout", if_sized(fleet.layout)},
                                    {"notes", notes_of(fleet)}}),
                      format);
}

} // namespace ridgepoint
