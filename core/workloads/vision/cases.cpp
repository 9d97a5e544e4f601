// A row of a table of vision runs, read into a question for the estimator.
#include "core/base/numbers.h"
#include "core/workloads/case_reading.h"
#include "core/workloads/vision/vision_rate.h"

namespace ridgepoint {
namespace {

VisionJob vision_job(const Estimator& estimator, const Chip& chip, const Record& row) {
    const Machine machine = estimator.machine_of(chip);
    const NumberFormat usual = machine.peak_in(NumberFormat::fp8) > machine.peak_in(NumberFormat::int8)
                                   ? NumberFormat::fp8
                                   : NumberFormat::int8;
    return {&chip, accepted(row, "model_id", estimator.models.find_vision(row.required_text("model_id"))),
            row.optional_choice<NumberFormat>("precision").value_or(usual),
            row.text("batch").empty() ? 1 : batch_in(row, "batch")};
}

} // namespace

Case vision_case(const Estimator& estimator, const Chip& chip, const Record& row) {
    const VisionJob job = vision_job(estimator, chip, row);
    const auto predict = [job,
                          machine = estimator.machine_of(chip)](std::span<const double> values) -> Result<Readings> {
        const auto rate = modelled_rate(machine, tuning_from<VisionTuning>(values), job);
        return rate ? Result<Readings>(Readings{{*rate / unit::per_second}})
                    : fail("{} has no {} rate on record", job.chip->short_name, label_of(job.precision));
    };
    return {&chip,
            job.model->label,
            fmt::format("{}, {}", label_of(job.precision),
                        job.batch ? phrase("batch ") + format_exact(*job.batch) : phrase("saturated")),
            estimator.subject_of(chip, job.model->id),
            {.parameters = job.model->parameters},
            {},
            predict};
}

Prediction predict_vision(const Estimator& estimator, const Chip& chip, const Record& row) {
    const auto estimate = estimate_vision(estimator, vision_job(estimator, chip, row));
    if (!estimate) {
        row.refuse(chip.short_name, estimate.error().message);
    }
    return {{{estimate->rate / unit::per_second}}, estimate->certainty, estimate->evidence};
}

} // namespace ridgepoint
