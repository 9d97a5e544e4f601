#include "core/performance/measurements.h"

#include "core/base/lookup.h"
#include "core/base/translation.h"

namespace ridgepoint {

double measured_rate(const Record& row, RunKind kind) {
    constexpr std::array columns{"output_tokens_per_s", "tokens_per_s_per_chip", "inferences_per_s"};
    constexpr Range positive{1e-6, 1e12};
    // A prefill yields one token, so its rate is the inverse of its time.
    return row.text("mode") == "prefill-only" ? 1000 / row.number("ttft_ms", positive)
                                              : row.number(columns.at(static_cast<std::size_t>(kind)), positive);
}

std::vector<Measurement> read_measurements(const DataFiles& files, const Catalog& catalog, const Estimator& estimator,
                                           RunKind kind) {
    constexpr std::array paths{"measurements/inference.csv", "measurements/training.csv", "measurements/edge.csv"};
    const auto index = static_cast<std::size_t>(kind);
    return mapped(read_records(files.at(paths.at(index)), "chip_id"), [&](const Record& row) {
        Measurement result{.id = row.required_text("id"),
                           .source = source_of(row, catalog),
                           .note = row.text("note"),
                           .scored = row.text("scored") == "yes",
                           .prefill_only = row.text("mode") == "prefill-only",
                           .chip = catalog.chip(row.text("chip_id")),
                           .run = guarded([&] { return read_case(catalog, estimator, kind, row); })};
        if (!result.chip) {
            row.refuse("chip_id", phrase("is not in the catalog"));
        }
        result.value = measured_rate(row, kind);
        if (kind == RunKind::vision) {
            result.scored = !result.note.starts_with('[') && result.run &&
                            result.run->predict(Calibration{}.values_for(parameters_for(kind), {}));
        }
        return result;
    });
}

} // namespace ridgepoint
