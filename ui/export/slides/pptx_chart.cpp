#include "ui/export/slides/pptx_chart.h"

#include "core/report/spec/chart_table.h"
#include "ui/export/slides/pptx_chart_parts.h"

namespace ridgepoint::ui {

std::optional<NativeChart> native_chart(const ChartSpec& chart) {
    if (const auto* bars = std::get_if<BarChart>(&chart.body)) {
        return bar_chart(chart, *bars);
    }
    const auto* plot = std::get_if<PlotChart>(&chart.body);
    const bool zoomed = chart.request && chart.request->zoom;
    return plot && is_line_chart(*plot) && !zoomed ? std::optional(line_chart(*plot)) : std::nullopt;
}

} // namespace ridgepoint::ui
