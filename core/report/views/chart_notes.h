// What every chart says about itself: its sources, and the chips that it leaves out.
#pragma once

#include "core/report/spec/chart_spec.h"
#include "core/study/study_results.h"

#include <set>

namespace ridgepoint {

class ChartNotes {
public:
    explicit ChartNotes(const StudyResults& results) : results_(results) {}

    /// Measures the chip, and remembers the sources of the figure.
    Figure measure(const Metric& metric, const Chip& chip);
    /// As `measure`, but gives nothing, and notes why, for a figure that cannot be drawn beside the others.
    std::optional<Figure> plottable(const Metric& metric, const Chip& chip);
    /// `as_of` is the figure's own date, where it has one.
    void cite(const std::string& source, const std::string& as_of = {});
    /// Its price's source, and that its cost is our estimate.
    void cite(const Option& option);
    void leave_out(const Chip& chip, const std::string& reason);
    void remark(const std::string& sentence);

    /// Fills in the note and the source line.
    ChartSpec finish(ChartSpec chart) const;

private:
    const StudyResults& results_;
    Strings sources_;
    struct Credit {
        int uses = 0;
        std::string newest;
    };
    std::map<std::string, Credit> credits_; ///< By publisher.
    bool estimated_ = false;
    std::map<std::string, Chips> left_out_;
    std::set<std::pair<const Chips*, const Chip*>> left_out_once_;
    Strings remarks_;
};

ChartSpec empty_chart(std::string title, std::string reason);
Ink ink_of(const StudyResults& results, const Chip& chip);
/// Its chip's where that is shortlisted. An API has one of its own.
Ink ink_of(const StudyResults& results, const Option& option);
/// Names a line at one of its ends.
PlotPoint line_end(Point at, Ink ink, const std::string& label);
Marker marker_at(std::size_t index);
std::optional<Range> whisker_of(const Figure& figure);
/// The chip's name, then a line for each metric.
std::string tooltip_for(const MetricContext& context, const Chip& chip, const std::vector<const Metric*>& metrics);

} // namespace ridgepoint
