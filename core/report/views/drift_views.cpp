#include "core/report/views/drift_views.h"

#include "core/base/lookup.h"

namespace ridgepoint {

TableSpec drift_table(const Drift& drift) {
    TableSpec table{.columns = {{phrase("As saved"), say("data of {}", drift.saved_as_of)}, {phrase("Today")}}};
    const auto add = [&](const char* heading, const std::vector<Drift::Line>& lines) {
        if (!lines.empty()) {
            table.rows.push_back({heading});
        }
        for (const Drift::Line& line : first_of(lines, 200)) {
            const bool same = !line.changed;
            table.rows.push_back(
                {.label = line.label,
                 .strong = !same,
                 .cells = {{line.saved}, {.text = same ? phrase("The same") : line.today, .muted = same}}});
        }
    };
    add(phrase("What changed in the catalog"), drift.figures);
    add(phrase("Results"), drift.results);
    return table;
}

std::string drift_sentence(const Drift& drift) {
    if (drift.figures.empty()) {
        return drift.results_differ()
                   ? phrase("Since this study was saved its catalog figures have not changed, but its results differ")
                   : phrase("Since this study was saved, neither its catalog figures nor its results have changed");
    }
    const std::string figures = counted(static_cast<double>(drift.figures.size()), "catalog figure");
    return drift.results_differ()
               ? say("Since this study was saved, {} changed, and its results differ", figures)
               : say("Since this study was saved, {} changed, and its results are the same", figures);
}

} // namespace ridgepoint
