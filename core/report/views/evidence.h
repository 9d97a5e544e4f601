// The measurements behind the estimates, each beside a prediction made without its publisher.
#pragma once

#include "core/base/translation.h"
#include "core/reference/reference_data.h"
#include "core/report/spec/chart_spec.h"
#include "core/report/spec/table_spec.h"
#include "core/report/views/accuracy_tables.h"
#include "core/report/views/figure_details.h"
#include "core/workloads/measurements.h"

namespace ridgepoint {

enum class Grouping { vendor, model, source };
constexpr auto names_of(Grouping /*tag*/) {
    return std::to_array<Named<Grouping>>({{Grouping::vendor, "vendor", Phrase("Vendor")},
                                           {Grouping::model, "model", Phrase("Model")},
                                           {Grouping::source, "source", Phrase("Source")}});
}

struct EvidenceQuery {
    WorkKind kind = WorkKind::serving;
    Grouping grouping = Grouping::vendor;
    std::string vendor; ///< Empty for all.
    std::string text;
    bool scored_only = true;

    bool operator==(const EvidenceQuery&) const = default;
};

class EvidenceBook {
public:
    /// Reads the shipped measurements and their held-out predictions. With `only`, no other kind may be asked for.
    explicit EvidenceBook(SharedReference reference, std::optional<WorkKind> only = {});

    std::string headline(const EvidenceQuery& query) const;
    ChartSpec chart(const EvidenceQuery& query) const;
    TableSpec errors(const EvidenceQuery& query) const;
    /// The accuracy of latencies and power. No rows for work that has only rates.
    TableSpec readings(const EvidenceQuery& query) const;
    std::string ordering(const EvidenceQuery& query) const;
    TableSpec measurements(const EvidenceQuery& query, std::size_t most_rows = SIZE_MAX) const;
    /// What the measurements cannot vouch for.
    std::vector<Reason> gaps(WorkKind kind) const;
    Accuracy accuracy(WorkKind kind) const;
    /// What the user's measurements do to each chip's estimates.
    std::vector<Reason> corrections() const;
    Strings vendors(WorkKind kind) const;
    /// Where a measurement came from.
    std::optional<FigureDetails> explain(const std::string& id) const;

private:
    std::vector<const Measurement*> matching(const EvidenceQuery& query) const;

    SharedReference reference_;
    std::map<WorkKind, std::vector<Measurement>> measurements_;
    HeldOutById held_out_;
};

ChartKind accuracy_chart_of(WorkKind kind);

} // namespace ridgepoint
