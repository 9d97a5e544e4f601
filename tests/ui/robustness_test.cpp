#include "core/io/files.h"
#include "core/io/zip.h"
#include "core/report/views/charts.h"
#include "tests/support/catch.h"
#include "tests/support/driver.h"
#include "tests/support/fixtures.h"
#include "tests/support/process.h"
#include "tests/support/random_study.h"
#include "ui/charts/plot_scale.h"
#include "ui/export/chart_image.h"
#include "ui/export/export_study.h"
#include "ui/shell/page_list.h"

#include <QImage>
#include <QXmlStreamReader>

namespace ridgepoint::test {
namespace {

bool is_well_formed(const std::string& xml) {
    QXmlStreamReader reader(QByteArray::fromStdString(xml));
    while (!reader.atEnd()) {
        reader.readNext();
    }
    return !reader.hasError();
}

void check_office_file(const std::string& bytes) {
    ZipReader zip(bytes);
    for (const std::string& name : zip.names()) {
        if (name.ends_with(".xml")) {
            INFO(name);
            const std::string part = *zip.read(name);
            CHECK(is_well_formed(part));
            CHECK_FALSE(has_nan(part));
        }
    }
}

} // namespace

TEST_CASE("Any legal study shows on every page") {
    const unsigned seed = GENERATE(range(0U, 40U));
    INFO("seed " << seed);
    Driver driver(random_study(seed));
    driver.document.finish_evaluating();
    for (const ui::PageEntry& page : ui::page_list()) {
        required(driver.window.show_page(page.id));
        CHECK_FALSE(has_nan(driver.text_of("headline")));
        CHECK(driver.window.grab().width() == 1280);
    }
}

TEST_CASE("Any legal study exports to well-formed files") {
    const unsigned seed = GENERATE(range(0U, 40U));
    INFO("seed " << seed);
    const StudyResults results = evaluate(random_study(seed));
    const Scratch scratch;
    const auto exported = [&](const std::string& name, bool slides = false) {
        required(ui::export_study(results, scratch.path(name), {.slides = slides}));
        return required(read_file(scratch.path(name)));
    };
    for (const bool slides : {false, true}) {
        exported("a.pdf", slides);
        const Outcome text = run("pdftotext", {scratch.path("a.pdf"), "-"});
        CHECK(text.err.empty());
        CHECK_FALSE(has_nan(text.out));
    }
    check_office_file(exported("a.pptx"));
    check_office_file(exported("a.xlsx"));
    CHECK_FALSE(has_nan(exported("a.csv") + exported("a.md")));
    CHECK_FALSE(QImage::fromData(QByteArray::fromStdString(exported("a.png"))).isNull());
    CHECK(is_well_formed(exported("a.svg")));
    for (const auto& kind : names_of(ChartKind{})) {
        INFO(kind.id);
        const std::string svg = ui::chart_svg({chart_of(results, {kind.value}), ui::light_theme()});
        CHECK(is_well_formed(svg));
        CHECK_FALSE(has_nan(svg));
    }
}

TEST_CASE("A zoom keeps its meaning or is reset") {
    const PlotChart linear{.x = {.log = false}, .y = {.log = false}, .points = {{.at = {1, 1}}, {.at = {10, 10}}}};
    PlotChart turned = linear;
    turned.y.log = true;
    const Viewport chosen{{2, 4}, {0.2, 0.8}, std::array{false, false}};
    CHECK(ui::view_of(linear, chosen) == chosen);
    CHECK(ui::view_of(turned, chosen) == ui::whole_view(turned));
    // Version 1.0 did not record the scales, so a zoom is judged by whether it shows a part of the chart.
    CHECK(ui::view_of(turned, Viewport{{2, 4}, {0.2, 0.8}}).y == Range{0.2, 0.8});
    CHECK(ui::view_of(turned, Viewport{{2, 4}, {470, 1650}}) == ui::whole_view(turned));
    CHECK(ui::view_of(linear, Viewport{{-1e15, 1e15}, {2, 4}}) == ui::whole_view(linear));
}

TEST_CASE("A PDF's properties keep a title in any script") {
    Study study = study_of({"nvidia-b200"});
    study.title = "Výběr čipů 不同芯片";
    const Scratch scratch;
    required(ui::export_study(evaluate(study), scratch.path("a.pdf"), {.slides = GENERATE(false, true)}));
    CHECK_THAT(run("pdfinfo", {"-enc", "UTF-8", scratch.path("a.pdf")}).out, has_text(study.title));
}

} // namespace ridgepoint::test
