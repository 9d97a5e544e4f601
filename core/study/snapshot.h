// What a saved study remembers of its results and of the catalog, so that it can show what has changed since.
#pragma once

#include "core/study/study_results.h"

namespace ridgepoint {

struct Snapshot {
    struct Entry {
        std::string id; ///< Stays the same when labels are reworded.
        std::string label;
        std::string value;
        std::string exact;    ///< The value in no language, where it has words. Version 1.0 did not record it.
        bool is_name = false; ///< Its value is the same in every language. This is not saved.

        bool operator==(const Entry&) const = default;
    };

    std::string data_as_of;
    std::vector<Entry> results; ///< To the figures that are shown, so that noise is no change.
    std::vector<Entry> figures;

    bool operator==(const Snapshot&) const = default;
};

Snapshot snapshot_of(const StudyResults& results);
/// Inside `guarded`.
Snapshot read_snapshot(const Reader& entry);
Node to_node(const Snapshot& snapshot);

struct Drift {
    struct Line {
        std::string label;
        std::string saved;
        std::string today;
        bool changed = true;
    };

    std::string saved_as_of;
    std::vector<Line> results; ///< All of them, changed or not.
    std::vector<Line> figures; ///< Only those that changed.

    bool results_differ() const;
    bool any() const { return !figures.empty() || results_differ(); }
};

/// Nothing for a study that was saved without a snapshot.
Drift drift_between(const Snapshot& saved, const Snapshot& today);

} // namespace ridgepoint
