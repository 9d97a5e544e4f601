#include "core/io/files.h"
#include "tests/support/driver.h"
#include "ui/charts/chart_view.h"
#include "ui/widgets/table_view.h"

#include <QApplication>
#include <QClipboard>

namespace ridgepoint::test {

TEST_CASE("A chart's point is shortlisted by a click, and the chart zooms, copies and saves") {
    const Scratch scratch;
    Driver driver(study_of({"nvidia-b200"}));
    driver.click("page:charts");
    driver.click("view:price");
    auto& view = driver.find<ui::ChartView>("mainChart");
    const ui::Hotspot spot = *first_where(view.chart_layout().hotspots,
                                          [](const ui::Hotspot& each) { return each.ref.chip == "nvidia-l4"; });
    CHECK_THAT(spot.tooltip, has_text("121 TFLOPS"));
    QTest::mouseClick(&view, Qt::LeftButton, {}, spot.area.center().toPoint());
    CHECK(driver.shortlist() == Strings{"nvidia-b200", "nvidia-l4"});

    const std::size_t all = view.chart_layout().hotspots.size();
    QTest::keyClicks(&view, "+++++");
    CHECK(view.chart_layout().hotspots.size() < all);
    driver.click("resetZoom");
    CHECK_FALSE(view.zoom());

    driver.click("copyChart");
    CHECK(QApplication::clipboard()->image().width() > 1000);
    Driver::with_file(scratch.path("chart"), [&] { driver.click("saveSvg"); });
    CHECK_THAT(read_file(scratch.path("chart.svg")).value(), has_text(">B200</text>") && !has_text("<image"));
    Driver::with_file(scratch.path("chart"), [&] { driver.click("savePng"); });
    CHECK(QImage(ui::qt(scratch.path("chart.png"))).width() == 2640);
}

TEST_CASE("In a chart's table the arrows only select, and Enter shortlists") {
    Driver driver(study_of({"nvidia-b200"}));
    driver.click("page:charts");
    driver.click("view:price");
    driver.click("asTable");
    auto& table = driver.find<ui::TableView>("mainChartTable");
    for (int step = 0; step < 3; ++step) {
        QTest::keyClick(&table, Qt::Key_Down);
    }
    CHECK(driver.shortlist().size() == 1);
    QTest::keyClick(&table, Qt::Key_Return);
    CHECK(driver.shortlist().size() == 2);
}

TEST_CASE("A zoom that a study saved can be reset") {
    Driver driver(study_of({"nvidia-b200"}));
    driver.click("page:charts");
    driver.click("view:price");
    auto& view = driver.find<ui::ChartView>("mainChart");
    QTest::keyClicks(&view, "+++");
    Study zoomed = driver.document.study();
    zoomed.chart.zoom = view.zoom();
    const std::size_t within_zoom = view.chart_layout().hotspots.size();

    Driver reopened(zoomed);
    reopened.click("page:charts");
    auto& again = reopened.find<ui::ChartView>("mainChart");
    CHECK(again.chart_layout().hotspots.size() == within_zoom);
    reopened.click("resetZoom");
    CHECK(again.chart_layout().hotspots.size() > within_zoom);
}

} // namespace ridgepoint::test
