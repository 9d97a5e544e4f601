#include "core/base/cancellation.h"
#include "core/io/files.h"
#include "core/study/study_file.h"
#include "core/study/user_edits.h"
#include "tests/support/catch.h"
#include "tests/support/driver.h"
#include "tests/support/fixtures.h"
#include "tests/support/process.h"
#include "ui/theme/lettering.h"

#include <QDir>
#include <QTest>
#include <QThread>

#include <random>

namespace ridgepoint::test {
namespace {

std::string title_in(const std::string& path) {
    return required(open_study(*reference(), path)).title;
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
    CHECK(driver.shortlist().empty());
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

TEST_CASE("Unsaved changes are recovered after a crash, and not while their window lives") {
    const Scratch home;
    const std::string path = home.write("s.ridgepoint", study_to_json(study_of({"nvidia-l4"})));
    const Scratch after_crash;
    {
        Driver first(study_of({}), {1280, 720}, home.path(""));
        required(first.document.open(path));
        first.type("title", "Unsaved");
        const QDir folder(first.profile.recovery_folder());
        REQUIRE(QTest::qWaitFor([&] { return !folder.entryList({"*.ridgepoint"}).empty(); }, 30'000));
        Driver other(study_of({}), {1280, 720}, home.path(""));
        CHECK(other.window.files().autosave().abandoned().empty());
        // What a crash leaves: the same files, and no living owner of the lock.
        std::filesystem::copy(home.path("recovery"), after_crash.path("recovery"));
        QFile::remove(ui::qt(after_crash.path("recovery/")) + folder.entryList({"*.lock"}).at(0));
    }
    CHECK(std::filesystem::is_empty(home.path("recovery")));
    Driver next(study_of({}), {1280, 720}, after_crash.path(""));
    Driver::answer(0, [&] { next.window.files().offer_recovery(); });
    CHECK(next.document.study().title == "Unsaved");
    CHECK(next.document.modified());
    CHECK(next.window.files().save());
    CHECK(title_in(path) == "Unsaved");
    CHECK(QDir(next.profile.recovery_folder()).entryList({"*.ridgepoint"}).empty());
}

TEST_CASE("Recovery in another folder leads back to the file that was open, and never to its namesake") {
    const Scratch home;
    const Scratch a;
    const Scratch b;
    Study other = study_of({});
    other.title = "Unrelated";
    a.write("study.ridgepoint", study_to_json(study_of({})));
    b.write("study.ridgepoint", study_to_json(other));
    const QString start = QDir::currentPath();
    QDir::setCurrent(ui::qt(a.path("")));
    Driver first(study_of({}));
    required(first.document.open("study.ridgepoint"));
    first.type("title", "Edited");
    first.window.files().autosave().flush();
    std::filesystem::copy(first.scratch.path("recovery"), home.path("recovery"));
    const QDir recovery(ui::qt(home.path("recovery")));
    QFile::remove(recovery.filePath(recovery.entryList({"*.lock"}).at(0)));
    const bool from_version_1 = GENERATE(false, true);
    if (from_version_1) {
        required(
            write_file(recovery.filePath(recovery.entryList({"*.origin"}).at(0)).toStdString(), "study.ridgepoint"));
    }

    QDir::setCurrent(ui::qt(b.path("")));
    Driver next(study_of({}), {1280, 720}, home.path(""));
    Driver::answer(0, [&] { next.window.files().offer_recovery(); });
    QDir::setCurrent(start);
    CHECK(next.document.study().title == "Edited");
    CHECK(next.document.path() == (from_version_1 ? "" : a.path("study.ridgepoint")));
}

TEST_CASE("A recovery copy that cannot be opened is kept, and the window says where") {
    const Scratch home;
    std::filesystem::create_directory(home.path("recovery"));
    const std::string copy = home.write("recovery/a.ridgepoint", R"({"format": "ridgepoint-study", "vers)");
    {
        Driver driver(study_of({"nvidia-l4"}), {1280, 720}, home.path(""));
        driver.window.files().offer_recovery();
        CHECK_THAT(driver.text_of("message"), has_text("recovery/a.ridgepoint") && has_text("not valid JSON"));
        CHECK(driver.document.study() == study_of({"nvidia-l4"}));
    }
    CHECK(file_exists(copy));
}

TEST_CASE("The worker reports a failure, and a new job stops the one before") {
    ui::Worker worker;
    std::atomic<bool> started = false;
    Strings heard;
    const auto hear = [&](const Result<int>& result) { heard.push_back(error_of(result)); };
    const auto endless = [&](const std::stop_token& stop) -> int {
        for (started = true;; QThread::yieldCurrentThread()) {
            check_not_cancelled(stop);
        }
    };
    worker.start(endless, hear);
    REQUIRE(QTest::qWaitFor([&] { return started.load(); }, 30'000));
    worker.start([](const std::stop_token&) -> int { throw std::out_of_range("a fault"); }, hear);
    REQUIRE(QTest::qWaitFor([&] { return !heard.empty(); }, 30'000));
    CHECK(heard == Strings{"a fault"});
}

TEST_CASE("A file changed on disk is noticed, and is not saved over unasked") {
    Driver driver(study_of({}));
    Study theirs = study_of({"nvidia-l4"});
    const std::string path = driver.scratch.write("s.ridgepoint", study_to_json(theirs));
    driver.window.files().open_location(path);
    driver.type("title", "Mine");
    theirs.title = "Theirs";
    driver.scratch.write("s.ridgepoint", study_to_json(theirs));
    REQUIRE(QTest::qWaitFor(
        [&] { return driver.window.findChild<QLabel*>("message")->text().contains("changed by another program"); },
        30'000));
    Driver::answer(2, [&] { CHECK_FALSE(driver.window.files().save()); });
    CHECK(title_in(path) == "Theirs");
    Driver::answer(1, [&] { CHECK(driver.window.files().save()); });
    CHECK(title_in(path) == "Mine");
    CHECK_FALSE(driver.document.changed_on_disk());
}

TEST_CASE("The window remembers its page and recent files, and shows what changed since a save") {
    const Scratch home;
    const std::string path = home.path("s.ridgepoint");
    required(save_study(evaluate(study_of({"nvidia-h200-sxm"})), path));
    {
        Driver first(study_of({}), {1280, 720}, home.path(""));
        first.window.files().open_location(path);
        first.click("page:scores");
        first.window.close();
    }
    Driver second(study_of({}), {1280, 720}, home.path(""));
    second.window.restore(false);
    CHECK(second.find<QPushButton>("page:scores").isChecked());
    CHECK(second.profile.recent_files() == QStringList{ui::qt(path)});
    second.window.files().open_location(
        home.write("old.ridgepoint", replaced(required(read_file(path)), "141 GB", "96 GB")));
    CHECK_THAT(second.find("driftTable").accessibleName().toStdString(), has_text("1 catalog figure changed"));
}

TEST_CASE("A full disk or a kill during a write leaves the earlier file whole") {
    const std::string name = GENERATE(as<std::string>(), "a.ridgepoint", "a.pdf");
    const bool killed = GENERATE(false, true);
    const Scratch scratch;
    const std::string path = scratch.write(name, "earlier");
    // Past the size limit a write fails, as on a full disk; unless its signal is ignored, that kills the writer.
    const std::string script = std::string(killed ? "" : "trap '' XFSZ; ") +
                               R"(ulimit -c 0; ulimit -f 1; exec "$0" export example:edge-vision -o "$1")";
    const Outcome outcome = run("sh", {"-c", script, PROGRAM, path});
    CHECK(outcome.status == (killed ? -1 : 1));
    CHECK(required(read_file(path)) == "earlier");
    CHECK(scratch.names() == Strings{name});
    if (!killed) {
        CHECK_THAT(outcome.err, has_text("Cannot write " + path));
    }
}

void edit_at_random(Study& study, std::mt19937& random) {
    const std::string id = catalog().chips[random() % catalog().chips.size()].id;
    const std::string listed_id = study.shortlist.empty() ? id : study.shortlist[random() % study.shortlist.size()].id;
    const double amount = 1 + static_cast<double>(random() % 9000) / 1000;
    const std::vector<std::function<void()>> edits{
        [&] { study.title = fmt::format("<b>&\"{}", amount); },
        [&] { study.add_chip(id).or_else([&](const Error&) { study.remove_chip(listed_id); }); },
        [&] { study.priorities.weights["cost"] = amount; },
        [&] { study.workloads = {reference()->workloads[random() % reference()->workloads.size()].workload}; },
        [&] { set_rent(study, listed_id, amount); },
        [&] { set_own_fact(study, catalog(), listed_id, Field::memory_gb, Fact{.number = 20 * amount, .note = "é"}); },
        [&] { add_offer(study, own_offer(listed_id, pricing::spot, 8, amount)); },
        [&] { std::ignore = study.add_chip(required(add_own_chip(study, catalog(), "Ours", listed_id))); },
        [&] { remove_own(study, catalog(), listed_id); }};
    edits[random() % edits.size()]();
}

TEST_CASE("Random edits undo, redo and save exactly") {
    std::mt19937 random(GENERATE(1U, 2U, 3U));
    ui::OpenStudy document(reference(), example("gpu-tpu-npu-lpu"));
    std::vector states{document.study()};
    while (states.size() < 60) {
        document.edit("Edit", [&](Study& study) { edit_at_random(study, random); });
        if (document.study() != states.back()) {
            states.push_back(document.study());
        }
        REQUIRE(reopened(document.study()) == document.study());
    }
    for (int step = 0; step < 40; ++step) {
        const std::size_t place = random() % states.size();
        document.history().setIndex(static_cast<int>(std::clamp<std::size_t>(
            place, std::max(document.history().index(), 3) - 3, document.history().index() + 2)));
        REQUIRE(document.study() == states.at(document.history().index()));
        document.finish_evaluating();
        REQUIRE(snapshot_of(document.results()) == snapshot_of(evaluate(document.study())));
    }
}

} // namespace

} // namespace ridgepoint::test
