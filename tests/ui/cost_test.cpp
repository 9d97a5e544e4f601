#include "tests/support/driver.h"
#include "ui/widgets/table_view.h"

#include <QLineEdit>
#include <QTest>

namespace ridgepoint::test {

TEST_CASE("A cost input out of range is refused at its field, and the last good value stays") {
    Driver driver(example("first-year-cost"));
    driver.click("page:cost");
    driver.type("pue", "2");
    driver.type("pue", "0.9");
    CHECK_THAT(driver.text_of("pueComplaint"), has_text("1 to 4"));
    CHECK(driver.document.study().costs.inputs.at("pue") == 2);
    driver.type("load_share", "0"); // Which would give endless tokens for each joule.
    CHECK_THAT(driver.text_of("load_shareComplaint"), has_text("0.01 to 1"));
}

TEST_CASE("No part of a refused entry stands") {
    Driver driver(example("train-gpt3"));
    driver.click("page:workload");
    driver.type("deadline_days", "3 weeks");
    QTest::keyClick(&driver.find("deadline_days"), Qt::Key_Return);
    CHECK(driver.document.study().workload()->number("deadline_days") == 30);
    CHECK_THAT(driver.text_of("deadline_daysComplaint"), has_text("is not a number") && has_text("stays as it was"));
}

TEST_CASE("An offer's price changes the recommendation, and undo brings it back") {
    Driver driver(example("first-year-cost"));
    const Study before = driver.document.study();
    driver.click("page:constraints");
    driver.choose("fleetChip", "L40S");
    CHECK(driver.find<QLineEdit>("fleetCount").text() == "8");
    const std::string headline = driver.text_of("headline");
    driver.change_offer("offerPrice", "9k");
    CHECK_THAT(driver.text_of("headline"), has_text("Buy") && has_text("H100 quote"));
    driver.shortcut(Qt::Key_Z);
    CHECK(driver.document.study() == before);
    CHECK(driver.text_of("headline") == headline);
}

TEST_CASE("A duplicated scenario keeps its inputs beside the current ones") {
    Driver driver(example("first-year-cost"));
    driver.click("page:cost");
    driver.click("keepScenario");
    driver.type("pue", "2");
    driver.document.finish_evaluating();
    CHECK_FALSE(driver.document.study().scenarios.at(0).costs.inputs.contains("pue"));
    CHECK(driver.find<ui::TableView>("scenarioTable").table().columns.size() == 2);
}

TEST_CASE("The Evidence page checks a claim as it is typed") {
    Driver driver(study_of({}));
    driver.click("page:evidence");
    driver.click("runKind:claims");
    driver.choose("claimKind", "Price");
    driver.type("claimCount", "1");
    driver.type("claimValue", "3");
    CHECK_THAT(driver.text_of("headline"), has_text("Plausible"));
    driver.type("claimValue", "300");
    CHECK_THAT(driver.text_of("headline"), has_text("Implausible"));
}

} // namespace ridgepoint::test
