#include "core/report/cli/runs_output.h"

#include "core/report/spec/table_text.h"
#include "core/report/views/imports/benchmark_views.h"

namespace ridgepoint {

std::string runs_output(const ReferenceData& reference, const BenchmarkResults& results, Format format) {
    if (format == Format::text) {
        return to_plain_text(benchmark_table(results));
    }
    const auto record = [&](const BenchmarkRun& run) {
        const RunSetup setup = setup_of(reference, run);
        return Node::object({{"run", run.number},
                             {"tool", run.tool},
                             {"model", text_or_null(run.model)},
                             {"model_id", text_or_null(setup.model_id)},
                             {"chip", text_or_null(setup.chip_id)},
                             {"chips", setup.chips > 0 ? Node(setup.chips) : Node()},
                             {"input_tokens", run.input_tokens},
                             {"output_tokens", run.output_tokens},
                             {"output_tokens_per_s", run.output_tokens_per_s},
                             {"ttft_ms", run.ttft_ms},
                             {"tpot_ms", run.tpot_ms},
                             {"latencies", run.medians ? "median" : "mean"},
                             {"concurrency", run.concurrency},
                             {"request_rate", run.request_rate}});
    };
    return records_output(mapped(results.runs, record), format);
}

} // namespace ridgepoint
