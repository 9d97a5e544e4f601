// A sheet whose rows are measurements.
#include "core/base/numbers.h"
#include "core/import/chip_finder.h"

namespace ridgepoint {
namespace {

OwnRun read_run(const RowReader& row, SheetKind kind) {
    OwnRun run{kind == SheetKind::serving ? WorkKind::serving : WorkKind::training};
    for (const Meaning& meaning : meanings_of(kind)) {
        const std::string text = row.text(meaning.id);
        const bool words = meaning.unit.empty() || lower(text) == "max";
        if (text.empty()) {
            continue;
        }
        if (words) {
            run.cells[meaning.id] = text;
        } else if (const std::optional<Fact> amount = row.amount(meaning.id, {1e-6, 1e12})) {
            run.cells[meaning.id] = fmt::format("{:.15g}", amount->number);
        }
    }
    return run;
}

} // namespace

RowTaker run_taker(const ReferenceData& reference, SheetKind kind) {
    return [&reference, kind, estimator = uncorrected(reference.estimator),
            find = ChipFinder(reference.catalog)](const RowReader& row, UserData& data) mutable {
        OwnRun run = read_run(row, kind);
        run.cells["chip_id"] = find(row).id;
        const CheckedRun checked = check_run(reference.catalog, estimator, run.kind, record_of(run, "", row.number()));
        if (!checked.is_plausible()) {
            row.warn(run_columns(run.kind).back(),
                     say("is {} the estimate: check what it counts", format_ratio(checked.shown.pace)));
        }
        if (data.runs.size() == most_own_runs) {
            reject("Row {}: it passes the limit of {}", row.number(), counted(most_own_runs, "measurement"));
        }
        data.runs.push_back(std::move(run));
    };
}

} // namespace ridgepoint
