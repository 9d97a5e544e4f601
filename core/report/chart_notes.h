// What every chart says about itself: its sources, and the chips that it leaves out.
#pragma once

#include "core/report/chart_spec.h"
#include "core/study/findings.h"

#include <set>

namespace ridgepoint {

class ChartNotes {
public:
    explicit ChartNotes(const Findings& findings) : findings_(findings) {}

    /// Measures the chip, and remembers the sources of the figure.
    Figure measure(const Metric& metric, const Chip& chip);
    /// As `measure`, but gives nothing, and notes why, for a figure that cannot be drawn beside the others.
    std::optional<Figure> plottable(const Metric& metric, const Chip& chip);
    void cite(const std::string& source);
    void leave_out(const Chip& chip, const std::string& reason);
    void remark(const std::string& sentence);

    /// Fills in the note and the source line.
    ChartSpec finish(ChartSpec chart) const;

private:
    const Findings& findings_;
    Strings sources_;
    std::map<std::string, int> uses_by_publisher_;
    std::map<std::string, Chips> left_out_;
    std::set<std::pair<const Chips*, const Chip*>> left_out_once_;
    Strings remarks_;
};

ChartSpec empty_chart(std::string title, std::string reason);
Ink ink_of(const Findings& findings, const Chip& chip);
Marker marker_at(std::size_t index);
std::optional<Range> whisker_of(const Figure& figure);
/// The chip's name, then a line for each metric.
std::string tooltip_for(const Context& context, const Chip& chip, const std::vector<const Metric*>& metrics);

} // namespace ridgepoint
