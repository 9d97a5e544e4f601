#include "core/workloads/own_runs.h"

#include "core/base/lookup.h"
#include "core/base/translation.h"

namespace ridgepoint {

Strings run_columns(WorkKind kind) {
    Strings columns{"id",  "chip_id", "chips", "model_id", "tensor_parallel", "pipeline_parallel", "expert_parallel",
                    "note"};
    if (kind == WorkKind::serving) {
        append(columns, {"attention_data_parallel", "weight_precision", "weight_only", "kv_precision", "input_tokens",
                         "output_tokens", "concurrency", "mode", "engine", "prefill_chips", "prefill_tensor_parallel",
                         "prefill_expert_parallel", "speculation", "draft_tokens", "accepted_tokens",
                         "cached_prefix_share", "ttft_ms", "output_tokens_per_s"});
    } else {
        append(columns, {"parameters_b", "active_parameters_b", "layers", "hidden", "sequence_length",
                         "global_batch_sequences", "precision", "context_parallel", "recompute", "framework", "method",
                         "lora_rank", "micro_batch", "tokens_per_s_per_chip"});
    }
    return columns;
}

Record record_of(const OwnRun& run, const std::string& file, std::size_t line) {
    const Strings columns = mapped(run.cells, [](const auto& cell) { return squashed(cell.first); });
    return {std::make_shared<Record::Header>(Record::Header{file, columns}),
            mapped(run.cells, [](const auto& cell) { return with_plain_decimals(cell.second); }), line};
}

CheckedRun check_run(const Catalog& catalog, const Estimator& estimator, WorkKind kind, const Record& row) {
    Case run = read_case(catalog, estimator, kind, row);
    const Result<Readings> predicted =
        run.predict(estimator.calibration_for(kind).values_for(parameters_for(kind), run.subject.groups()));
    if (!predicted) {
        row.refuse(phrase("the run"), phrase("cannot be modelled: ") + predicted.error().message);
    }
    return {kind,
            {.id = row.text("id"),
             .source = "user",
             .note = row.text("note"),
             .use = row.text("mode") == "prefill-only" ? Measurement::Use::prefill : Measurement::Use::unscored,
             .measured = {{measured_rate(row, kind)}},
             .chip = run.chip,
             .run = std::move(run)},
            predicted->rate()};
}

void correct(Estimator& estimator, const std::vector<CheckedRun>& runs) {
    std::map<std::pair<std::string, WorkKind>, std::vector<double>> ratios;
    for (const CheckedRun& each : runs) {
        const Measurement& measured = each.measurement;
        ratios[{measured.chip->id, each.kind}].push_back(measured.measured.rate() / each.predicted);
        put_on_record((each.kind == WorkKind::serving ? estimator.serving : estimator.training).runs,
                      measured.on_record());
    }
    for (auto& [key, values] : ratios) {
        std::ranges::sort(values);
        const Correction correction{std::sqrt(values[(values.size() - 1) / 2] * values[values.size() / 2]),
                                    values.size()};
        (key.second == WorkKind::serving ? estimator.serving_corrections : estimator.training_corrections)[key.first] =
            correction;
    }
}

} // namespace ridgepoint
