#include "core/base/lookup.h"
#include "core/report/views/charts.h"
#include "core/report/views/costs/cost_views.h"
#include "core/report/views/fleet_views.h"
#include "core/study/study_file.h"
#include "tests/support/fixtures.h"
#include "ui/charts/label_placer.h"
#include "ui/charts/ticks.h"
#include "ui/export/chart_image.h"

#include <QXmlStreamReader>

namespace ridgepoint::test {
namespace {

std::vector<ChartSpec> charts_for(const StudyResults& results, const std::vector<ChartRequest>& requests) {
    return mapped(requests, [&](const ChartRequest& request) { return chart_of(results, request); });
}

ui::ChartLayout draw(const ChartSpec& chart, QImage& image) {
    image.fill(Qt::white);
    ui::Canvas canvas(image, ui::light_theme());
    return ui::paint_chart(canvas, image.rect(), chart);
}

void check_labels(const ChartSpec& chart, QSize size) {
    QImage image(size, QImage::Format_RGB32);
    const std::vector<ui::PlacedLabel> labels = draw(chart, image).labels;
    CAPTURE(chart.title, size.width());
    for (const ui::PlacedLabel& label : labels) {
        CAPTURE(label.text);
        REQUIRE(QRectF(image.rect()).adjusted(-1, -1, 1, 1).contains(label.area));
        REQUIRE(std::ranges::count_if(
                    labels, [&](const ui::PlacedLabel& other) { return other.area.intersects(label.area); }) == 1);
    }
    if (const auto* plot = std::get_if<PlotChart>(&chart.body)) {
        for (const PlotPoint& point : plot->points) {
            REQUIRE((point.emphasis != PlotPoint::Emphasis::strong || point.label.empty() ||
                     contains(mapped(labels, &ui::PlacedLabel::text), point.label)));
        }
    }
}

} // namespace

TEST_CASE("Labels never overlap or clip, and every shortlisted chip has one") {
    std::vector<Study> studies = mapped(list_examples(), [](const Example& each) { return example(each.id); });
    // The last has chips that share one point.
    append(studies,
           {awkward_study(), study_of({"nvidia-h100-sxm", "nvidia-h200-sxm", "nvidia-h800-sxm", "nvidia-gh200",
                                       "nvidia-gh200-hbm3e", "nvidia-h100-nvl", "nvidia-h200-nvl", "amd-mi300a"})});
    for (const Study& study : studies) {
        const StudyResults results = evaluate(study);
        for (const ChartSpec& chart :
             results.study.workload() ? charts_for(results, workload_requests(results)) : std::vector<ChartSpec>()) {
            check_labels(chart, {750, 440});
        }
        for (const ChartSpec& chart : charts_for(results, {{ChartKind::totals},
                                                           {ChartKind::fleet_cost},
                                                           {ChartKind::cumulative},
                                                           {ChartKind::chance},
                                                           {ChartKind::tornado},
                                                           {ChartKind::cost_speed},
                                                           {ChartKind::efficiency},
                                                           {ChartKind::by_traffic},
                                                           {ChartKind::by_prompt},
                                                           {ChartKind::by_utilisation}})) {
            check_labels(chart, {750, 440});
        }
        for (ReadyView view : ready_made_views()) {
            for (const QSize size : {QSize(520, 400), QSize(750, 480), QSize(1400, 860)}) {
                view.request.all_segments = size.width() != 750;
                check_labels(chart_of(results, view.request), size);
            }
        }
    }
}

TEST_CASE("Any metric can be charted in every way") {
    const StudyResults results = evaluate(awkward_study());
    for (const Metric& metric : reference()->metrics) {
        if (metric.quantitative()) {
            for (const ChartKind kind : {ChartKind::scatter, ChartKind::bars, ChartKind::generations}) {
                check_labels(chart_of(results, {kind, metric.id}), {750, 480});
            }
            check_labels(chart_of(results, {ChartKind::scatter, "compute", metric.id}), {750, 480});
        }
    }
}

TEST_CASE("A label with no room is left out, not overlapped") {
    const std::vector<ui::LabelRequest> crowd(40, {{50, 20}, 3, {60, 12}, 5});
    const auto placed = ui::place_labels(crowd, {0, 0, 200, 40}, {});
    CHECK(placed.front());
    CHECK_FALSE(placed.back());
}

TEST_CASE("Bars are drawn in their own rows and to scale, past a chip with no data") {
    const BarChart bars{.bars = {{.label = "a", .parts = {{4, Ink::chip(0)}}},
                                 {.label = "b", .text = "no data"},
                                 {.label = "c", .parts = {{1, Ink::chip(1)}}}}};
    QImage image(500, 200, QImage::Format_RGB32);
    const ui::ChartLayout layout = draw({.body = bars}, image);
    const auto length = [&](std::size_t row, int colour) {
        int pixels = 0;
        for (int x = 0; x < image.width(); ++x) {
            pixels += image.pixelColor(x, static_cast<int>(layout.hotspots[row].area.center().y())) ==
                              ui::light_theme().chips[colour]
                          ? 1
                          : 0;
        }
        return pixels;
    };
    CHECK(length(0, 0) > 400);
    CHECK(length(1, 0) + length(1, 1) == 0);
    CHECK_THAT(length(2, 1) * 4.0, near(length(0, 0), 0.02));
}

TEST_CASE("A point is drawn where its hotspot is") {
    const StudyResults results = evaluate(study_of({"nvidia-l4"}));
    QImage image(800, 500, QImage::Format_RGB32);
    CHECK(image.pixelColor(draw(scatter_chart(results, {}), image).hotspots.at(0).area.center().toPoint()) ==
          ui::light_theme().chips[0]);
}

TEST_CASE("Ticks fall on round numbers") {
    const auto labels = [](const Axis& axis, Range range, int most) {
        return mapped(ui::ticks_for(axis, range, most), &ui::Tick::label);
    };
    CHECK(labels({.log = false}, {0, 87}, 6) == Strings{"0", "20", "40", "60", "80"});
    CHECK(labels({.ticks = Axis::Ticks::money}, {0.4, 12}, 6) == Strings{"$0.50", "$1.00", "$2.00", "$5.00", "$10.00"});
    CHECK(labels({.log = false, .ticks = Axis::Ticks::year}, {2022.3, 2024.7}, 9) == Strings{"2023", "2024"});
}

TEST_CASE("An SVG is well formed whatever its text") {
    ChartSpec chart = score_chart(evaluate(awkward_study()));
    chart.title = "<b>& co";
    QXmlStreamReader xml(ui::qt(ui::chart_svg({chart, ui::light_theme()})));
    QString text;
    while (!xml.atEnd()) {
        text += xml.readNext() == QXmlStreamReader::Characters ? xml.text().toString() : QString();
    }
    CHECK_FALSE(xml.hasError());
    CHECK(text.contains("<b>& co"));
}

TEST_CASE("Both themes meet WCAG AA") {
    CHECK_THAT(ui::contrast_ratio(Qt::black, Qt::white), near(21));
    for (const ui::Theme& theme : {ui::light_theme(), ui::dark_theme()}) {
        for (const QColor& surface : {theme.window, theme.card, theme.wash, theme.accent_soft, theme.danger_soft}) {
            for (const QColor& ink : {theme.text, theme.muted, theme.accent, theme.good, theme.danger}) {
                CHECK(ui::contrast_ratio(ink, surface) >= 4.5);
            }
        }
        CHECK(ui::contrast_ratio(theme.on_accent, theme.accent) >= 4.5);
        for (const QColor& colour : theme.chips) {
            CHECK(ui::contrast_ratio(colour, theme.card) >= 3);
        }
    }
}

} // namespace ridgepoint::test
