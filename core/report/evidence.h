// The measurements behind the estimates, each beside a prediction made without its source.
#pragma once

#include "core/base/translation.h"
#include "core/decision/knowledge.h"
#include "core/performance/validation.h"
#include "core/report/chart_spec.h"
#include "core/report/dossier.h"
#include "core/report/table_spec.h"

namespace ridgepoint {

enum class Grouping { vendor, model, source };
constexpr auto names_of(Grouping /*tag*/) {
    return std::to_array<Named<Grouping>>({{Grouping::vendor, "vendor", Phrase("Vendor")},
                                           {Grouping::model, "model", Phrase("Model")},
                                           {Grouping::source, "source", Phrase("Source")}});
}

struct EvidenceQuery {
    RunKind kind = RunKind::serving;
    Grouping grouping = Grouping::vendor;
    std::string vendor; ///< Empty for all.
    std::string text;
    bool scored_only = true;

    bool operator==(const EvidenceQuery&) const = default;
};

class EvidenceBook {
public:
    /// Reads the shipped measurements and their held-out predictions.
    explicit EvidenceBook(SharedKnowledge knowledge);

    std::string headline(const EvidenceQuery& query) const;
    ChartSpec chart(const EvidenceQuery& query) const;
    TableSpec errors(const EvidenceQuery& query) const;
    TableSpec measurements(const EvidenceQuery& query, std::size_t most_rows = SIZE_MAX) const;
    /// What the measurements cannot vouch for.
    std::vector<Reason> gaps(RunKind kind) const;
    Accuracy accuracy(RunKind kind) const;
    /// What the user's measurements do to each chip's estimates.
    std::vector<Reason> corrections() const;
    Strings vendors(RunKind kind) const;
    /// Where a measurement came from.
    std::optional<Dossier> explain(const std::string& id) const;

private:
    std::vector<const Measurement*> matching(const EvidenceQuery& query) const;

    SharedKnowledge knowledge_;
    std::map<RunKind, std::vector<Measurement>> measurements_;
    HeldOutById held_out_;
};

/// A row for each accuracy, with the columns that the manual prints.
TableSpec accuracy_table(const std::string& corner, const std::vector<std::pair<std::string, Accuracy>>& rows);

} // namespace ridgepoint
