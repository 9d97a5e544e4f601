// What PowerPoint's bar and line charts share: their data, axes and pens.
#pragma once

#include "core/import/sheet.h"
#include "core/io/markup.h"
#include "ui/export/slides/pptx_chart.h"
#include "ui/export/spreadsheet.h"

#include <QColor>

namespace ridgepoint::ui {

inline constexpr double chart_type_size = 15;

std::string stroke(const QColor& colour, double points, bool dashed = false);

struct AxisStyle {
    std::string title;
    bool money = false;
    bool log = false;
    std::optional<double> least;
    std::optional<double> most;
    std::optional<double> step;
};

/// Axis 1 runs across and axis 2 up.
std::string value_axis(int id, const AxisStyle& axis, const char* crosses = "min");

/// Writes each list of values once into the workbook, and returns the chart's reference to it.
class ChartData {
public:
    ChartData() { book_.add_sheet("Data", {32, 18}); }

    /// The reference to the column's heading, and the one to its values.
    template <class T>
    std::pair<std::string, std::string> add(const std::string& heading, const std::vector<T>& values) {
        book_.put(0, next_, heading, Spreadsheet::Style::header);
        std::string points;
        for (std::size_t row = 0; row < values.size(); ++row) {
            book_.put(row + 1, next_, values[row]);
            points +=
                fmt::format(R"(<c:pt idx="{}"><c:v>{}</c:v></c:pt>)", row, html_escaped(fmt::to_string(values[row])));
        }
        const std::string letters = column_letters(next_++);
        return {
            fmt::format(
                R"(<c:strRef><c:f>Data!${}$1</c:f><c:strCache><c:ptCount val="1"/><c:pt idx="0"><c:v>{}</c:v></c:pt></c:strCache></c:strRef>)",
                letters, html_escaped(heading)),
            fmt::format(
                R"(<c:{0}Ref><c:f>Data!${1}$2:${1}${2}</c:f><c:{0}Cache><c:ptCount val="{3}"/>{4}</c:{0}Cache></c:{0}Ref>)",
                std::is_same_v<T, double> ? "num" : "str", letters, values.size() + 1, values.size(), points)};
    }

    std::string series(const std::string& name, const std::string& content);

    /// Keeps the next series out of the legend.
    void hide_next();

    /// `legend_side` is "t" or "r", or null for no legend.
    NativeChart finish(const std::string& plot, const char* legend_side);

private:
    Spreadsheet book_{"", ""};
    std::size_t next_ = 0;
    std::size_t series_count_ = 0;
    std::string hidden_;
};

NativeChart bar_chart(const ChartSpec& chart, BarChart body);
NativeChart line_chart(const PlotChart& body);

} // namespace ridgepoint::ui
