#include "core/report/views/imports/benchmark_views.h"

#include "core/report/views/imports/preview_cells.h"

namespace ridgepoint {

TableSpec benchmark_table(const BenchmarkResults& results) {
    TableSpec table{.corner = phrase("Run"),
                    .columns = {{phrase("Tokens in")},
                                {phrase("Tokens out")},
                                {phrase("At once")},
                                {phrase("Requests/s")},
                                {phrase("Output"), phrase("tokens/s")},
                                {"TTFT", "ms"},
                                {"TPOT", "ms"}}};
    for (const BenchmarkRun& run : first_of(results.runs, most_own_runs)) {
        table.rows.push_back({.label = std::to_string(run.number),
                              .unit = shortened(run.model.substr(run.model.rfind('/') + 1), 28),
                              .cells = {figure_or_dash(run.input_tokens), figure_or_dash(run.output_tokens),
                                        figure_or_dash(run.concurrency), figure_or_dash(run.request_rate),
                                        figure_or_dash(run.output_tokens_per_s), figure_or_dash(run.ttft_ms),
                                        figure_or_dash(run.tpot_ms)}});
    }
    const bool medians = std::ranges::any_of(results.runs, &BenchmarkRun::medians);
    table.note = medians
                     ? phrase("Lengths are the real means. Where the file has no mean latencies, these are medians.")
                     : phrase("Lengths and latencies are means.");
    return table;
}

TableSpec measurements_table(const Catalog& catalog, const Imported& imported) {
    TableSpec table{.corner = phrase("Run"),
                    .columns = {{phrase("Tokens in")},
                                {phrase("Tokens out")},
                                {phrase("Load")},
                                {phrase("Output"), phrase("tokens/s")},
                                {phrase("Speed"), phrase("of the estimate")}},
                    .note = phrase("At a set rate of requests, the speed is judged by the time for each token.")};
    for (const OwnRun& run : first_of(imported.data.runs, most_preview_rows)) {
        const Record row = record_of(run);
        const auto number = [&](const char* column) { return figure_or_dash(row.optional_number(column, {0, 1e15})); };
        const std::string load = row.text("concurrency").empty() ? say("{} a second", number("request_rate").text)
                                                                 : say("{} at once", row.text("concurrency"));
        table.rows.push_back({.label = say("{} × {}", row.text("chips"), catalog.chip(row.text("chip_id"))->short_name),
                              .unit = row.text("note"),
                              .cells = {number("input_tokens"),
                                        number("output_tokens"),
                                        {load},
                                        number("output_tokens_per_s"),
                                        {format_percent(imported.paces.at(table.rows.size()))}}});
    }
    return table;
}

} // namespace ridgepoint
