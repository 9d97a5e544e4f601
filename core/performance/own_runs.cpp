#include "core/performance/own_runs.h"

#include "core/base/lookup.h"
#include "core/base/translation.h"

namespace ridgepoint {

Strings run_columns(RunKind kind) {
    Strings columns{"id",  "chip_id", "chips", "model_id", "tensor_parallel", "pipeline_parallel", "expert_parallel",
                    "note"};
    if (kind == RunKind::serving) {
        append(columns, {"attention_data_parallel", "weight_precision", "weight_only", "kv_precision", "input_tokens",
                         "output_tokens", "concurrency", "mode", "engine", "ttft_ms", "output_tokens_per_s"});
    } else {
        append(columns,
               {"parameters_b", "active_parameters_b", "layers", "hidden", "sequence_length", "global_batch_sequences",
                "precision", "context_parallel", "recompute", "framework", "tokens_per_s_per_chip"});
    }
    return columns;
}

Record record_of(const OwnRun& run, const std::string& file, std::size_t line) {
    const Strings columns = mapped(run.cells, [](const auto& cell) { return squashed(cell.first); });
    return {std::make_shared<Record::Header>(Record::Header{file, columns}),
            mapped(run.cells, [](const auto& cell) { return cell.second; }), line};
}

CheckedRun check_run(const Catalog& catalog, const Estimator& estimator, RunKind kind, const Record& row) {
    Case run = read_case(catalog, estimator, kind, row);
    const Result<double> predicted =
        run.predict(calibration_for(estimator, kind).values_for(parameters_for(kind), run.subject.groups()));
    if (!predicted) {
        row.refuse(phrase("the run"), phrase("cannot be modelled: ") + predicted.error().message);
    }
    return {kind,
            {.id = row.text("id"),
             .source = "user",
             .note = row.text("note"),
             .prefill_only = row.text("mode") == "prefill-only",
             .value = measured_rate(row, kind),
             .chip = run.chip,
             .run = std::move(run)},
            *predicted};
}

void correct(Estimator& estimator, const std::vector<CheckedRun>& runs) {
    std::map<std::pair<std::string, RunKind>, std::vector<double>> ratios;
    for (const CheckedRun& each : runs) {
        const Case& run = *each.measurement.run;
        ratios[{run.chip->id, each.kind}].push_back(each.measurement.value / each.predicted);
        double& largest =
            (each.kind == RunKind::serving ? estimator.serving : estimator.training).largest_batch[run.subject.pair()];
        largest = std::max(largest, run.batch);
    }
    for (auto& [key, values] : ratios) {
        std::ranges::sort(values);
        const Correction correction{std::sqrt(values[(values.size() - 1) / 2] * values[values.size() / 2]),
                                    values.size()};
        (key.second == RunKind::serving ? estimator.serving_corrections : estimator.training_corrections)[key.first] =
            correction;
    }
}

} // namespace ridgepoint
