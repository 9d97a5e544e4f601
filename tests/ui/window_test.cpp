#include "core/io/files.h"
#include "core/study/study_file.h"
#include "tests/support/driver.h"
#include "tests/support/process.h"
#include "ui/charts/chart_view.h"
#include "ui/widgets/table_view.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QScrollArea>
#include <QSlider>
#include <QTextBrowser>

namespace ridgepoint::test {
namespace {

Strings shortlist_of(const Driver& driver) {
    return mapped(driver.document.study().shortlist, &Shortlisted::id);
}

std::string dossier_of(Driver& driver) {
    return driver.find<QTextBrowser>("details").toPlainText().toStdString();
}

void click_cell(ui::TableView& view, std::string_view label, int column) {
    const auto& rows = view.table().rows;
    const auto row =
        std::ranges::find_if(rows, [&](const Row& each) { return each.label == label && !each.is_heading(); }) -
        rows.begin();
    const QModelIndex index = view.model()->index(static_cast<int>(row), column);
    REQUIRE(index.isValid());
    view.scrollTo(index);
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.visualRect(index).center());
}

} // namespace

TEST_CASE("An architect goes from an empty study through the rule of thumb and the comparison to a PDF") {
    const Scratch scratch;
    Driver driver(study_of({}));
    driver.click("start:advisor");
    driver.click("useRules");
    CHECK(driver.text_of("question") == "What will the hardware do?");
    for (const char* option : {"training", "cloud", "no", "no", "yes", "unsure", "google", "jax"}) {
        driver.click(QString("option:") + option);
    }
    CHECK(driver.text_of("headline") == "Train on a TPU");
    CHECK(std::get<Flowchart>(driver.find<ui::ChartView>("flowchart").chart().body).steps.at(4).state ==
          Flowchart::State::matched);

    driver.click("adopt");
    REQUIRE(contains(shortlist_of(driver), "google-tpu-v7"));
    const std::string headline = driver.text_of("headline");
    CHECK_THAT(headline, has_text("TPU v7"));

    driver.click("page:compare");
    CHECK(driver.find<ui::TableView>("comparison").table().columns.size() == shortlist_of(driver).size());

    driver.click("page:report");
    driver.choose("paper", "Letter");
    QMenu* menu = driver.find<QPushButton>("export").menu();
    const auto choose_pdf = [&](const QWidget&) {
        Driver::with_file(scratch.path("report"), [&] {
            QTest::keyClick(menu, Qt::Key_Down);
            QTest::keyClick(menu, Qt::Key_Return);
        });
    };
    Driver::answering(choose_pdf, [&] { driver.click("export"); });
    CHECK_THAT(driver.text_of("message"), has_text("Exported"));
    CHECK_THAT(pdf_pages(scratch.path("report.pdf")).at(0), has_text(headline));
    CHECK_THAT(run("pdfinfo", {scratch.path("report.pdf")}).out, has_text("(letter)"));
}

TEST_CASE("An earlier answer can be changed, and drops the questions that no longer apply") {
    Driver driver(example("gpu-tpu-npu-lpu"));
    driver.click("page:advisor");
    driver.click("useRules");
    driver.click("step:low_latency");
    driver.click("option:yes");
    CHECK_THAT(driver.text_of("question"), has_text("text generation"));
    CHECK_FALSE(driver.document.study().answers.contains("batch_or_multi_model"));
    QTest::keyClick(&driver.find("option:yes"), Qt::Key_Space);
    CHECK(driver.text_of("headline") == "Serve on an LPU");

    driver.click("step:task");
    driver.click("option:both");
    driver.click("finish");
    CHECK(std::get<Pipeline>(driver.find<ui::ChartView>("pipeline").chart().body).steps.at(3).detail ==
          "LPU, such as Groq LPU v1");
}

TEST_CASE("Chips are added by name and removed, and each edit is undone") {
    Driver driver(study_of({"nvidia-l4"}));
    driver.click("addChip");
    driver.type("chipSearch", "ironw");
    QTest::keyClick(&driver.find("chipSearch"), Qt::Key_Return);
    CHECK(driver.find("addChip").x() > driver.find("remove:google-tpu-v7").parentWidget()->geometry().right());
    driver.click("remove:nvidia-l4");
    CHECK(shortlist_of(driver) == Strings{"google-tpu-v7"});
    CHECK(driver.window.isWindowModified());

    driver.shortcut(Qt::Key_Z);
    CHECK(shortlist_of(driver) == Strings{"nvidia-l4", "google-tpu-v7"});
    driver.shortcut(Qt::Key_Z);
    CHECK_FALSE(driver.window.isWindowModified());
    driver.shortcut(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
    CHECK(shortlist_of(driver).size() == 2);
}

TEST_CASE("The catalog filters as you type, sorts on a click, and shows sources") {
    Driver driver(awkward_study());
    driver.click("page:catalog");
    auto& view = driver.find<ui::TableView>("catalogTable");
    const QAbstractItemModelTester tester(view.model(), QAbstractItemModelTester::FailureReportingMode::Fatal);
    driver.type("search", "h100");
    CHECK(driver.text_of("headline") == "3 of 151 accelerators match");
    QHeaderView* header = view.horizontalHeader();
    QTest::mouseClick(header->viewport(), Qt::LeftButton, {}, {header->sectionViewportPosition(5) + 10, 10});
    CHECK(view.table().rows.at(0).label == "H100 PCIe"); // Least power first.

    click_cell(view, "H100 NVL", 0);
    CHECK_THAT(dossier_of(driver), has_text("NVIDIA H100 NVL") && has_text("835.5 TFLOPS") && has_text("2026-"));
    CHECK_THAT(driver.find<QTextBrowser>("details").toHtml().toStdString(), has_text("href=\"https://"));
    driver.click("toggleShortlist");
    CHECK_THAT(driver.text_of("message"), has_text("at most 8 chips"));

    driver.type("search", "");
    driver.choose("classFilter", "LPU");
    CHECK(view.table().rows.size() == 2);
    driver.trigger("columns:sram_mb");
    CHECK(view.table().columns.back().title == "On-chip SRAM");
}

TEST_CASE("A compared figure shows its source, a rating can be changed, and the table can be copied") {
    Driver driver(study_of({"nvidia-h100-sxm", "google-tpu-v6e"}));
    driver.click("page:compare");
    auto& view = driver.find<ui::TableView>("comparison");
    click_cell(view, "16-bit compute per watt", 1);
    CHECK_THAT(dossier_of(driver), has_text("918 TFLOPS ÷ 380 W") && has_text("Estimated") && has_text("Epoch AI"));

    click_cell(view, "Flexibility", 1);
    driver.choose("ownRating", "1");
    CHECK_THAT(dossier_of(driver), has_text("1 of 5") && has_text("Your own"));

    driver.choose("baseline", "TPU v6e");
    CHECK(view.table().rows.at(1).cells.at(0).detail == "1.1×");
    driver.click("differencesOnly");
    CHECK(driver.document.study().differences_only);
    driver.click("copyTable");
    CHECK_THAT(QApplication::clipboard()->text().toStdString(), has_text("Memory (GB)\t80\t32"));
    CHECK_THAT(QApplication::clipboard()->mimeData()->html().toStdString(), has_text("<th>TPU v6e</th>"));
}

TEST_CASE("Dragging a weight re-ranks live, and is one step to undo") {
    Study study = study_of({"nvidia-h100-sxm", "amd-mi300x"});
    for (auto& [id, weight] : study.priorities.weights) {
        weight = id == "ecosystem" ? 1 : 0;
    }
    Driver driver(study);
    driver.click("page:scores");
    CHECK_THAT(driver.text_of("headline"), has_text("H100 SXM is the best fit"));
    auto& slider = driver.find<QSlider>("weight:memory");
    const int middle = slider.height() / 2;
    QTest::mousePress(&slider, Qt::LeftButton, {}, {6, middle});
    QTest::mouseMove(&slider, {slider.width() / 2, middle});
    CHECK_THAT(driver.text_of("headline"), has_text("MI300X is the best fit"));
    QTest::mouseMove(&slider, {slider.width(), middle});
    QTest::mouseRelease(&slider, Qt::LeftButton, {}, {slider.width(), middle});
    CHECK(driver.document.study().priorities.weights.at("memory") == 10);
    driver.shortcut(Qt::Key_Z);
    CHECK(driver.document.study() == study);
    CHECK(slider.value() == 0);
}

TEST_CASE("A bad limit is refused at its field, and the last good one stays") {
    Driver driver(study_of({"nvidia-h100-sxm", "nvidia-b200"}));
    driver.click("page:constraints");
    driver.type("limit:tdp_w", "800");
    QTest::keyClick(&driver.find("limit:tdp_w"), Qt::Key_Return);
    driver.type("limit:tdp_w", "750x");
    CHECK_THAT(driver.text_of("limit:tdp_wComplaint"), has_text("not a number"));
    CHECK(driver.text_of("headline") == "H100 SXM is the only shortlisted chip that qualifies");
    QTest::keyClick(&driver.find("limit:tdp_w"), Qt::Key_Return);
    CHECK(driver.find<QLineEdit>("limit:tdp_w").text() == "800");
}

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
    CHECK(shortlist_of(driver) == Strings{"nvidia-b200", "nvidia-l4"});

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
    CHECK(shortlist_of(driver).size() == 1);
    QTest::keyClick(&table, Qt::Key_Return);
    CHECK(shortlist_of(driver).size() == 2);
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

TEST_CASE("Another study shows nothing of the last one's while it waits for its own results") {
    Study behind = study_of({"nvidia-l4"});
    behind.workloads = {preset("chat")};
    Driver driver(behind);
    driver.document.finish_evaluating();
    const QWidget& better = driver.find("addBetter");
    driver.document.replace(example("platform"), {});
    CHECK_FALSE(better.isVisible());
}

TEST_CASE("A study is saved and reopened, and a damaged one leaves the open study untouched") {
    const Scratch scratch;
    Driver driver(example("gpu-tpu-npu-lpu"));
    driver.type("title", "<b>Mine</b>");
    Driver::with_file(scratch.path("mine"), [&] { driver.shortcut(Qt::Key_S); });
    const Study saved = driver.document.study();
    CHECK_FALSE(driver.document.modified());

    Driver::with_file(scratch.write("bad.ridgepoint", "{\"format\": "), [&] { driver.shortcut(Qt::Key_O); });
    CHECK_THAT(driver.text_of("message"), has_text("bad.ridgepoint: it is not valid JSON"));
    CHECK(driver.document.study() == saved);
    CHECK(driver.document.path() == scratch.path("mine.ridgepoint"));

    driver.shortcut(Qt::Key_N);
    CHECK(shortlist_of(driver).empty());
    Driver::with_file(scratch.path("mine.ridgepoint"), [&] { driver.shortcut(Qt::Key_O); });
    CHECK(driver.document.study() == saved);
}

TEST_CASE("Closing with unsaved changes asks first") {
    Driver driver(example("gpu-tpu-npu-lpu"));
    driver.click("remove:nvidia-b200");
    Driver::answering([](QWidget& box) { QTest::mouseClick(box.findChild<QPushButton*>("answer2"), Qt::LeftButton); },
                      [&] { driver.window.close(); });
    CHECK(driver.window.isVisible());
}

TEST_CASE("Every page fits 1280 by 720 with no sideways scrolling") {
    std::vector<Study> studies = mapped(list_examples(), [](const Example& each) { return example(each.id); });
    append(studies, {study_of({}), awkward_study()});
    for (const Study& study : studies) {
        Driver driver(study);
        for (const ui::PageEntry& page : ui::page_list()) {
            CAPTURE(study.title, page.id);
            REQUIRE(driver.window.show_page(page.id));
            Driver::settle();
            CHECK_FALSE(driver.text_of("headline").empty());
            CHECK(driver.window.size() == QSize(1280, 720));
            for (const QScrollArea* area : driver.window.findChildren<QScrollArea*>()) {
                CHECK((!area->isVisible() || area->widget()->width() <= area->viewport()->width()));
            }
        }
    }
}

} // namespace ridgepoint::test
