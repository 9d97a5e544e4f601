#include "core/report/cli/runs_output.h"

#include "core/report/spec/table_text.h"
#include "core/report/views/imports/benchmark_views.h"
#include "core/report/views/own_views.h"

namespace ridgepoint {
namespace {

std::optional<double> number_in(const Record& cells, const char* column) {
    const Result<double> value = parse_number(cells.text(column));
    return value ? std::optional(*value) : std::nullopt;
}

/// `run` gives the results as they were measured, and `row` what they were measured on.
Node run_record(const BenchmarkRun& run, const OwnRun& row, const Strings& notes) {
    const Record cells = record_of(row);
    const bool serves = row.kind == WorkKind::serving;
    const auto text = [&](const char* column) { return text_or_null(cells.text(column)); };
    const auto number = [&](const char* column) { return number_in(cells, column); };
    return Node::object({{"run", run.number},
                         {"tool", text_or_null(run.tool)},
                         {"model", text_or_null(run.model)},
                         {"model_id", text("model_id")},
                         {"chip", text("chip_id")},
                         {"chips", number("chips")},
                         {"input_tokens", serves ? Node(run.input_tokens) : Node()},
                         {"output_tokens", serves ? Node(run.output_tokens) : Node()},
                         {"output_tokens_per_s", run.output_tokens_per_s},
                         {"ttft_ms", run.ttft_ms},
                         {"tpot_ms", run.tpot_ms},
                         {"latencies", run.medians ? "median" : "mean"},
                         {"concurrency", run.concurrency},
                         {"request_rate", run.request_rate},
                         {"kind", id_of(row.kind)},
                         {"engine", text(serves ? "engine" : "framework")},
                         {"weight_precision", text(serves ? "weight_precision" : "precision")},
                         {"kv_precision", text("kv_precision")},
                         {"tensor_parallel", number("tensor_parallel")},
                         {"pipeline_parallel", number("pipeline_parallel")},
                         {"attention_data_parallel", cells.flag("attention_data_parallel")},
                         {"prefill_chips", number("prefill_chips")},
                         {"speculation", text("speculation")},
                         {"draft_tokens", number("draft_tokens")},
                         {"accepted_tokens", number("accepted_tokens")},
                         {"cached_prefix_share", number("cached_prefix_share")},
                         {"context_tokens", run.context_tokens},
                         {"api", text_or_null(run.cell("api"))},
                         {"sequence_length", number("sequence_length")},
                         {"tokens_per_s_per_chip", number("tokens_per_s_per_chip")},
                         {"notes", notes}});
}

} // namespace

std::string runs_output(const ReferenceData& reference, const BenchmarkResults& results, Format format) {
    Strings all_notes;
    Node records = Node::list();
    for (const BenchmarkRun& run : results.runs) {
        const RunSetup setup = setup_of(reference, run);
        Strings notes = notes_on(run, setup);
        if (!run.states_load()) {
            notes.emplace_back(phrase("The file gives neither a concurrency nor a request rate"));
        }
        std::ranges::for_each(notes, [&](const std::string& note) { add_once(all_notes, note); });
        records.push(run_record(run, own_run_of(reference, run, setup), notes));
    }
    return format == Format::text ? to_plain_text(benchmark_table(results)) + bulleted(phrase("Notes"), all_notes)
                                  : records_output(records, format);
}

std::string runs_output(const ReferenceData& reference, const UserData& sheet, Format format) {
    if (format == Format::text) {
        return to_plain_text(import_preview(reference.catalog, sheet, most_own_runs));
    }
    Node records = Node::list();
    for (OwnRun row : sheet.runs) {
        const Record cells = record_of(row);
        const auto number = [&](const char* column) { return number_in(cells, column); };
        const BenchmarkRun run{.number = records.items().size() + 1,
                               .model = cells.text("model_id"),
                               .concurrency = number("concurrency"),
                               .request_rate = number("request_rate"),
                               .input_tokens = number("input_tokens").value_or(0),
                               .output_tokens = number("output_tokens").value_or(0),
                               .output_tokens_per_s = number("output_tokens_per_s"),
                               .ttft_ms = number("ttft_ms"),
                               .tpot_ms = number("tpot_ms")};
        const Result<const Model*> model = reference.estimator.models.find(run.model);
        row.cells["model_id"] = model ? (*model)->id : "";
        records.push(run_record(run, row, {}));
    }
    return records_output(records, format);
}

} // namespace ridgepoint
