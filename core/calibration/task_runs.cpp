#include "core/calibration/task_runs.h"

#include "core/calibration/estimator.h"

namespace ridgepoint {
namespace {

/// Classifiers and detectors are mostly run at 8 bits, and the rest at 16, unless the chip lists no such rate.
NumberFormat usual_precision(const Chip& chip, const TaskModel& model) {
    const auto peak = [&](Field field) { return chip.number(field).value_or(0); };
    if (model.kind != WorkKind::vision && peak(Field::peak_fp16) + peak(Field::peak_bf16) > 0) {
        return NumberFormat::fp16;
    }
    return peak(Field::peak_fp8) > peak(Field::peak_int8) ? NumberFormat::fp8 : NumberFormat::int8;
}

} // namespace

TaskSetup read_task_setup(const Record& row, const Chip& chip, const TaskModel& model) {
    const auto whole = [&](const char* column, Range valid) { return row.optional_number(column, valid, true); };
    return {.size = {.tokens = row.text("tokens").empty() ? 0 : row.mean_count("tokens", text_lengths),
                     .width = whole("width", picture_sides).value_or(0),
                     .height = whole("height", picture_sides).value_or(0),
                     .frames = whole("frames", frame_counts).value_or(0),
                     .steps = whole("steps", step_counts).value_or(0),
                     .audio_seconds = row.optional_number("audio_seconds", clip_seconds).value_or(0),
                     .guidance = row.text("guidance").empty() ? std::nullopt : std::optional(row.flag("guidance"))},
            .precision = row.optional_choice<NumberFormat>("precision").value_or(usual_precision(chip, model)),
            .batch =
                lower(row.text("batch")) == "max" ? std::nullopt : std::optional(whole("batch", {1, 1e7}).value_or(1)),
            .chips = whole("chips", {1, 1e6}).value_or(1),
            .engine = row.text("engine")};
}

std::vector<TaskRun> read_task_runs(const DataFile& file, const Catalog& catalog, const Estimator& estimator) {
    return mapped(read_records(file, "chip_id"), [&](const Record& row) {
        const Chip* chip = catalog.chip(row.required_text("chip_id"));
        const TaskModel* model = with_id(estimator.models.tasks, row.required_text("model_id"));
        if (!chip || !model) {
            row.refuse(chip ? "model_id" : "chip_id", phrase("is not known"));
        }
        const auto latency = row.optional_number("latency_ms", {1e-3, 1e8});
        const std::string note = row.text("note");
        const bool described = row.flag("scored") || note.find("[unpadded]") != std::string::npos;
        return TaskRun{.id = row.required_text("id"),
                       .chip = chip->id,
                       .model = model->id,
                       .kind = model->kind,
                       .setup = read_task_setup(row, *chip, *model),
                       .rate = row.number("items_per_s", {1e-6, 1e12}) * unit::per_second,
                       .latency = latency ? std::optional(*latency * unit::millisecond) : std::nullopt,
                       .typical = described && estimator.is_tuned(row.text("engine")) &&
                                  note.find("[partial-chip]") == std::string::npos,
                       .source = source_of(row, catalog),
                       .note = note};
    });
}

} // namespace ridgepoint
