#include "core/workloads/own_runs.h"

#include "core/base/lookup.h"
#include "core/base/translation.h"

#include <cmath>

namespace ridgepoint {
namespace {

Readings prediction_of(const Estimator& estimator, WorkKind kind, const Case& run, const Record& row) {
    const Result<Readings> predicted =
        run.predict(estimator.calibration_for(kind).values_for(parameters_for(kind), run.subject.groups()));
    if (!predicted) {
        row.refuse(phrase("the run"), say("cannot be modelled: {}", predicted.error().message));
    }
    return *predicted;
}

/// At a set rate of requests, the output is what was asked for. The chip shows in the time for each token.
OwnPace pace_at_set_rate(const Catalog& catalog, const Estimator& estimator, const Record& row) {
    if (row.text("tpot_ms").empty()) {
        row.refuse("tpot_ms", phrase("is needed, since a run at a set rate of requests shows no speed without it"));
    }
    const double each_ms = row.number("tpot_ms", {1e-3, 1e6});
    OwnRun with_users;
    for (const std::string& column : run_columns(WorkKind::serving)) {
        with_users.cells[column] = row.text(column);
    }
    // Little's law gives the mean number of requests that were being answered.
    const double users = std::max(std::round(measured_rate(row, WorkKind::serving) * each_ms / 1000), 1.0);
    with_users.cells["concurrency"] = fmt::format("{:.0f}", std::min(users, 1e6));
    const Case run = read_case(catalog, estimator, WorkKind::serving, record_of(with_users));
    return {run.traits, prediction_of(estimator, WorkKind::serving, run, row)[Reading::time_per_token] / each_ms};
}

} // namespace

Strings run_columns(WorkKind kind) {
    Strings columns{
        "id",           "chip_id", "chips", "model_id", "tensor_parallel", "pipeline_parallel", "expert_parallel",
        "linked_chips", "note"};
    if (kind == WorkKind::serving) {
        append(columns, {"attention_data_parallel",
                         "weight_precision",
                         "weight_only",
                         "kv_precision",
                         "input_tokens",
                         "output_tokens",
                         "concurrency",
                         "mode",
                         "engine",
                         "prefill_chips",
                         "prefill_tensor_parallel",
                         "prefill_pipeline_parallel",
                         "prefill_expert_parallel",
                         "speculation",
                         "draft_tokens",
                         "accepted_tokens",
                         "cached_prefix_share",
                         "request_rate",
                         "ttft_ms",
                         "tpot_ms",
                         "output_tokens_per_s"});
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

Estimator uncorrected(Estimator estimator) {
    estimator.own_paces.clear();
    return estimator;
}

CheckedRun check_run(const Catalog& catalog, const Estimator& estimator, WorkKind kind, const Record& row) {
    Case run = read_case(catalog, estimator, kind, row);
    const double predicted = prediction_of(estimator, kind, run, row).rate();
    const OwnPace shown = run.paced ? pace_at_set_rate(catalog, estimator, row)
                                    : OwnPace{run.traits, measured_rate(row, kind) / predicted};
    run.traits = shown.traits;
    return {kind,
            {.id = row.text("id"),
             .source = "user",
             .note = row.text("note"),
             .use = is_prefill(row) ? Measurement::Use::prefill : Measurement::Use::unscored,
             .measured = {{measured_rate(row, kind)}},
             .chip = run.chip,
             .run = std::move(run)},
            predicted,
            shown};
}

void correct(Estimator& estimator, const std::vector<CheckedRun>& runs) {
    for (const CheckedRun& each : runs) {
        estimator.own_paces[{each.kind, each.measurement.chip->id}].push_back(each.shown);
        put_on_record((each.kind == WorkKind::serving ? estimator.serving : estimator.training).runs,
                      each.measurement.on_record());
    }
}

} // namespace ridgepoint
