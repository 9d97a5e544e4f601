// Bar and line charts as native PowerPoint charts, each with a workbook of its data.
#pragma once

#include "core/report/spec/chart_spec.h"

#include <optional>

namespace ridgepoint::ui {

struct NativeChart {
    std::string xml; ///< Its workbook is its first relationship.
    std::string workbook;
};

/// Inside `guarded`. Nothing for other kinds of chart.
std::optional<NativeChart> native_chart(const ChartSpec& chart);

} // namespace ridgepoint::ui
