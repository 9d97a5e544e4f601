#include "tests/support/driver.h"
#include "tests/support/process.h"
#include "ui/charts/chart_view.h"
#include "ui/widgets/table_view.h"

#include <QMenu>
#include <QPushButton>

namespace ridgepoint::test {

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
    REQUIRE(contains(driver.shortlist(), "google-tpu-v7"));
    const std::string headline = driver.text_of("headline");
    CHECK_THAT(headline, has_text("TPU v7"));

    driver.click("page:compare");
    CHECK(driver.find<ui::TableView>("comparison").table().columns.size() == driver.shortlist().size());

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

} // namespace ridgepoint::test
