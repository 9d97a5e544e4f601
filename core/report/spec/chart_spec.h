// A chart or diagram described for any medium.
#pragma once

#include "core/base/range.h"
#include "core/base/text.h"
#include "core/base/translation.h"
#include "core/catalog/dataflow.h"
#include "core/catalog/primer.h"
#include "core/report/spec/ink.h"
#include "core/study/chart_request.h"

#include <algorithm>
#include <optional>
#include <variant>

namespace ridgepoint {

/// A point with no marker is the labelled end of a line.
enum class Marker { circle, square, triangle, diamond, inverted_triangle, cross, star, dashes, none };

struct LegendEntry {
    std::string label;
    Ink ink;
    Marker marker = Marker::square;
    bool operator==(const LegendEntry&) const = default;
};

struct BarPart {
    double value = 0;
    Ink ink;
    std::string label;
    bool operator==(const BarPart&) const = default;
};

struct Bar {
    std::string label;
    std::vector<BarPart> parts; ///< None where there is no figure; `text` then says why.
    std::optional<Range> whisker;
    std::string text;
    std::string tooltip;
    bool muted = false;
    FigureRef ref;
    bool unmeasured = false; ///< Its text is marked so.

    double total() const {
        double sum = 0;
        for (const BarPart& part : parts) {
            sum += part.value;
        }
        return sum;
    }
    /// To the end of its parts or of its whisker.
    double reach() const { return std::max(total(), whisker ? whisker->high : 0); }
    bool operator==(const Bar&) const = default;
};

struct BarChart {
    std::string axis;
    std::vector<Bar> bars;
    bool money = false;
    double origin = 0; ///< The axis's value where the bars start.
    bool operator==(const BarChart&) const = default;
};

/// For each row, a few values along one axis.
struct DotChart {
    struct Dot {
        double value = 0;
        LegendEntry kind;
        std::string text;
        bool strong = false;
        bool hollow = false;
        std::string tooltip;
        FigureRef ref;
        bool operator==(const Dot&) const = default;
    };
    struct Row {
        std::string label;
        Ink ink;
        std::vector<Dot> dots; ///< The least first.
        bool operator==(const Row&) const = default;
    };

    std::string axis;
    bool money = false;
    double cap = 0; ///< Of a row's dots beyond it, the first is drawn at the edge.
    std::vector<Row> rows;
    bool operator==(const DotChart&) const = default;
};

struct RadarShape {
    Ink ink;
    Marker marker = Marker::circle;
    std::vector<double> values; ///< From 0 to 1, one for each spoke.
    std::vector<bool> gaps;     ///< Spokes whose value is only a floor.
    std::string label;
    FigureRef ref;
    bool operator==(const RadarShape&) const = default;
};

struct RadarChart {
    Strings spokes;
    std::vector<RadarShape> shapes;
    bool operator==(const RadarChart&) const = default;
};

struct Axis {
    enum class Ticks { number, money, year, hour };

    std::string label;
    bool log = true;
    Ticks ticks = Ticks::number;

    std::string title() const { return log ? say("{}, log scale", label) : label; }
    bool operator==(const Axis&) const = default;
};

struct Point {
    double x = 0;
    double y = 0;
    bool operator==(const Point&) const = default;
};

struct PlotPoint {
    /// Labels are placed in this order, and the last kind only where there is room.
    enum class Emphasis { strong, notable, faint };

    Point at;
    std::optional<Range> x_range;
    std::optional<Range> y_range;
    Ink ink;
    Marker marker = Marker::circle;
    Emphasis emphasis = Emphasis::faint;
    bool hollow = false;
    std::string label;
    std::string tooltip;
    FigureRef ref;
    bool operator==(const PlotPoint&) const = default;
};

struct PlotLine {
    std::vector<Point> points;
    Ink ink;
    bool dashed = false;
    bool faint = false;
    bool operator==(const PlotLine&) const = default;
};

/// A labelled vertical line, such as a target.
struct PlotRule {
    double x = 0;
    std::string label;
    bool operator==(const PlotRule&) const = default;
};

struct PlotChart {
    Axis x;
    Axis y;
    std::vector<PlotPoint> points;
    std::vector<PlotLine> lines;
    std::optional<PlotRule> rule;
    bool labels_at_right = false; ///< Keeps room for labels at the ends of the lines.
    bool operator==(const PlotChart&) const = default;
};

struct HeatMap {
    struct Cell {
        Ink ink;
        std::string title;
        std::string detail;
        FigureRef ref;
        std::optional<double> value;
        double strength = 1; ///< Of its ink, from 0 to 1.
        bool operator==(const Cell&) const = default;
    };

    std::string x_label; ///< With none, the columns are headed as a table's are.
    std::string y_label;
    Strings columns;
    Strings rows;
    std::vector<Cell> cells; ///< Row by row, from the top.
    bool operator==(const HeatMap&) const = default;
};

/// The wizard's rules as a ladder: each test leads across to its outcome or down to the next.
struct Flowchart {
    enum class State { unreached, passed, skipped, matched };
    struct Step {
        std::string test;
        std::string outcome;
        State state = State::unreached;
        std::string tag; ///< Which stage ends here, when there are two.
        bool operator==(const Step&) const = default;
    };

    std::vector<Step> steps;
    bool operator==(const Flowchart&) const = default;
};

struct Pipeline {
    struct Step {
        std::string title;
        std::string detail;
        bool hardware = false;
        bool operator==(const Step&) const = default;
    };

    std::vector<Step> steps;
    bool operator==(const Pipeline&) const = default;
};

/// One moment of the matrix product that four machines work through.
struct Dataflow {
    ToyMatrix a;
    ToyMatrix b;
    std::array<ToyRun, 4> runs;
    std::size_t step = 0;

    ToyStep now(const ToyRun& run) const {
        const ToyStep& last = run.steps.back();
        return step < run.steps.size() ? run.steps[step]
                                       : ToyStep{.sums = last.sums, .terms = last.terms, .caption = phrase("Done.")};
    }
    bool operator==(const Dataflow&) const = default;
};

/// Stands in for a chart that has nothing to draw.
struct NoChart {
    std::string reason;
    bool operator==(const NoChart&) const = default;
};

struct ChartSpec {
    std::string title; ///< States the finding.
    std::string subtitle;
    std::vector<LegendEntry> legend;
    std::variant<NoChart, BarChart, DotChart, RadarChart, PlotChart, HeatMap, Flowchart, Pipeline, Diagram, Dataflow>
        body;
    std::string meaning; ///< For the decision. A report prints it beneath the chart.
    std::string note;    ///< Which chips are left out, and why.
    std::string source_line;
    Strings sources;
    std::optional<ChartRequest> request; ///< That would draw it again, where one would.
    bool rests_on_own = false;           ///< The note says so.
    bool operator==(const ChartSpec&) const = default;
};

} // namespace ridgepoint
