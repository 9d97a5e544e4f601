#include "core/io/files.h"
#include "tests/support/catch.h"
#include "tests/support/driver.h"
#include "tests/support/fixtures.h"
#include "tests/support/process.h"
#include "ui/theme/lettering.h"

#include <QAccessible>
#include <QLineEdit>
#include <QTest>

#include <set>

namespace ridgepoint::test {
namespace {

void find_and_choose(Driver& driver, const QString& words) {
    driver.shortcut(Qt::Key_K);
    driver.type("paletteSearch", words);
    QTest::keyClick(&driver.find("paletteSearch"), Qt::Key_Return);
}

TEST_CASE("The palette finds a page, a chip, a topic or an action") {
    Driver driver(study_of({}));
    const auto [words, finding] = GENERATE(table<QString, std::string>({{"evid", "published run"},
                                                                        {"ironwood", "1 of 151"},
                                                                        {"number formats", "Fewer bits"},
                                                                        {"new chip", "your figures for 1 chip"}}));
    find_and_choose(driver, words);
    CHECK_THAT(driver.text_of("headline"), has_text(finding));
}

TEST_CASE("Tab reaches every control on every page, and each has a name") {
    Driver driver(example("serve-llama-70b"));
    for (const ui::PageEntry& page : ui::page_list()) {
        REQUIRE(driver.window.show_page(page.id));
        Driver::settle();
        driver.document.finish_evaluating();
        Driver::settle();
        std::set<const QWidget*> reached;
        for (int press = 0; press < 150; ++press) {
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
            reached.insert(QApplication::focusWidget());
        }
        for (QWidget* widget : driver.window.findChildren<QWidget*>()) {
            if (widget->isVisible() && widget->isEnabled() && (widget->focusPolicy() & Qt::TabFocus) != 0 &&
                !widget->focusProxy()) {
                CAPTURE(page.id, widget->metaObject()->className(), widget->objectName().toStdString());
                CHECK(reached.contains(widget));
                CHECK_FALSE(
                    (widget->accessibleName() + QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name))
                        .isEmpty());
            }
        }
    }
}

TEST_CASE("F6 moves between a page and its inputs") {
    Driver driver(example("serve-llama-70b"));
    driver.shortcut(Qt::Key_F6, Qt::NoModifier);
    CHECK(QApplication::focusWidget()->objectName() == "title");
    driver.shortcut(Qt::Key_F6, Qt::NoModifier);
    CHECK(QApplication::focusWidget()->objectName() == "leadChart");
}

TEST_CASE("The version gives the data's date and credits, and the packaging is in step with the program") {
    CHECK_THAT(ridgepoint({"--version"}).out,
               has_text("Ridgepoint " RIDGEPOINT_VERSION "\n") && has_text(catalog().as_of) && has_text("Epoch AI"));
    CHECK_THAT(required(read_file(SOURCE_DIR "/packaging/org.ridgepoint.Ridgepoint.metainfo.xml")),
               has_text("version=\"" RIDGEPOINT_VERSION "\""));
    const std::string manual = required(read_file(SOURCE_DIR "/packaging/ridgepoint.1"));
    const std::string refusal = ridgepoint({"nonesuch"}).err;
    for (const std::string& command : words_of(refusal.substr(refusal.find(" are ") + 5))) {
        CHECK_THAT(manual, has_text(" " + command));
    }
}

TEST_CASE("An installed copy exports a report") {
    const Scratch prefix;
    REQUIRE(run(CMAKE, {"--install", BUILD_DIR, "--prefix", prefix.path("")}).status == 0);
    CHECK(run(prefix.path("bin/ridgepoint"), {"export", "example:edge-vision", "-o", prefix.path("r.pdf")}).status ==
          0);
    CHECK_THAT(required(read_file(prefix.path("share/applications/org.ridgepoint.Ridgepoint.desktop"))),
               has_text(prefix.path("bin/ridgepoint")));
}

} // namespace

} // namespace ridgepoint::test
