#include "ui/document/open_study.h"

#include "core/io/files.h"
#include "core/study/study_file.h"
#include "ui/export/progress.h"

#include <QEventLoop>
#include <QFileInfo>

namespace ridgepoint::ui {

namespace {

std::optional<std::size_t> hash_of_file(const std::string& path) {
    const Result<std::string> bytes = path.empty() ? fail("") : read_file(path);
    return bytes ? std::optional(std::hash<std::string>{}(*bytes)) : std::nullopt;
}

} // namespace

/// Undo by snapshots: copies of a study share its bulk, and no edit can be forgotten.
class OpenStudy::Step final : public QUndoCommand {
public:
    Step(OpenStudy& owner, const QString& label, Study after)
        : QUndoCommand(label), owner_(owner), before_(owner.study_), after_(std::move(after)),
          gesture_(owner.gesture_) {}

    void undo() override {
        owner_.end_gesture();
        owner_.show(before_);
    }
    void redo() override { owner_.show(after_); }
    int id() const override { return gesture_; }
    const Study& before() const { return before_; }

    bool mergeWith(const QUndoCommand* later) override {
        if (later->text() != text()) {
            return false;
        }
        after_ = static_cast<const Step*>(later)->after_;
        setObsolete(after_ == before_);
        return true;
    }

private:
    OpenStudy& owner_;
    Study before_;
    Study after_;
    int gesture_;
};

OpenStudy::OpenStudy(const SharedReference& reference, const Study& study) : evaluator_(reference) {

    history_.setUndoLimit(200);
    // Another program's save is several events, and only its end is worth a look.
    settling_.setSingleShot(true);
    settling_.setInterval(200);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &settling_, qOverload<>(&QTimer::start));
    connect(&settling_, &QTimer::timeout, this, &OpenStudy::check_file);
    show(study);
}

Result<> OpenStudy::finish_evaluating(Readiness wanted) {
    while (results_.readiness < wanted && awaited_) {
        QEventLoop loop;
        connect(this, &OpenStudy::worked, &loop, &QEventLoop::quit);
        loop.exec(QEventLoop::ExcludeUserInputEvents);
    }
    return results_.readiness < wanted ? fail("The results could not be worked out") : Result<>();
}

void OpenStudy::settle_drift() {
    if (saved_ && !results_.awaits_plan()) {
        drift_ = drift_between(*saved_, snapshot_of(results_));
        saved_.reset();
    }
}

bool OpenStudy::edit_gradually(const QString& label, const std::function<void(Study&)>& change) {
    Study edited = study_;
    change(edited);
    if (edited == study_) {
        return true;
    }
    if (!report(check(edited))) {
        return false;
    }
    history_.push(new Step(*this, label, std::move(edited)));
    return true;
}

void OpenStudy::cancel_gesture() {
    const auto* last = static_cast<const Step*>(history_.command(history_.index() - 1));
    if (last != nullptr && last->id() == gesture_) {
        edit_gradually(last->text(), [last](Study& study) { study = last->before(); });
    }
}

bool OpenStudy::edit(const QString& label, const std::function<void(Study&)>& change) {
    end_gesture();
    const bool taken = edit_gradually(label, change);
    end_gesture();
    return taken;
}

void OpenStudy::toggle_chip(const std::string& id) {
    const Chip* chip = results_.catalog().chip(id);
    if (!chip) {
        return;
    }
    const QString name = QString::fromStdString(chip->short_name);
    if (study_.has_chip(id)) {
        edit(tr("Remove %1").arg(name), [&](Study& study) { study.remove_chip(chip->id); });
    } else {
        edit(tr("Add %1").arg(name), [&](Study& study) { report(study.add_chip(chip->id)); });
    }
}

void OpenStudy::add_section(const Section& section) {
    ReportSetup setup = study_.report;
    if (report(setup.outline.add(section).and_then([&] { return setup.deck.add(section); })) &&
        edit(tr("Add to the report"), [&](Study& study) { study.report = setup; })) {
        report({}, tr("Added to the report and the slides."));
    }
}

void OpenStudy::replace(const Study& study, const std::string& path) {
    follow_file(path);
    drift_ = {};
    saved_.reset();
    example_ = false;
    history_.clear();
    emit replaced();
    show(study);
}

Result<> OpenStudy::check(const Study& study) {
    if (const Result<StudyResults> results = attempted([&] { return evaluator_.evaluate_quickly(study); }); !results) {
        return fail("The study cannot be evaluated: {}", results.error().message);
    }
    return {};
}

Result<Strings> OpenStudy::open(const std::string& location) {
    return guarded([&] {
        SavedStudy saved = required(open_saved(reference(), location));
        if (location.starts_with(example_prefix)) {
            saved.study.prices = kept_prices_.contents();
        }
        required(check(saved.study));
        replace(saved.study, location.starts_with(example_prefix) ? "" : location);
        if (!saved.snapshot.results.empty()) {
            saved_ = saved.snapshot;
            settle_drift();
        }
        example_ = location.starts_with(example_prefix);
        if (drift_.any() || example_) {
            emit changed();
        }
        if (lacks_kept_prices()) {
            report({}, tr("This study keeps the prices that it was saved with. Your data can give it your updates."));
        }
        return saved.notices;
    });
}

bool OpenStudy::lacks_kept_prices() const {
    const Shared<PriceUpdates>& kept = kept_prices_.contents();
    return kept != study_.prices && adds_to(*study_.prices, *kept);
}

void OpenStudy::notify(const Strings& notices) {
    if (!notices.empty()) {
        warn(QString::fromStdString(joined(notices, "\n")));
    }
}

Result<> OpenStudy::save(const std::string& path) {
    // A saved study records its plan. One whose plan has failed is saved without.
    static_cast<void>(finish_evaluating(Readiness::plan));
    // The watcher would take this program's own writing for another's.
    const QSignalBlocker unwatched(watcher_);
    return done_apart([results = results_, path] { return save_study(results, path); }, keep_painting).map([&] {
        follow_file(path);
        history_.setClean();
        emit saved();
        emit changed();
    });
}

void OpenStudy::forget_drift() {
    drift_ = {};
    emit changed();
}

void OpenStudy::follow_file(const std::string& path) {
    // A recovery copy carries this path to a program that may start in another folder.
    path_ = path.empty() ? "" : QFileInfo(QString::fromStdString(path)).absoluteFilePath().toStdString();
    seen_changed_ = false;
    file_hash_ = hash_of_file(path_);
    for (const QString& watched : watcher_.files()) {
        watcher_.removePath(watched);
    }
    if (file_hash_) {
        watcher_.addPath(QString::fromStdString(path_));
    }
}

bool OpenStudy::changed_on_disk() const {
    const std::optional<std::size_t> now = hash_of_file(path_);
    return now && now != file_hash_;
}

void OpenStudy::check_file() {
    const QString file = QString::fromStdString(path_);
    if (path_.empty()) {
        return;
    }
    if (!file_exists(path_)) {
        warn(tr("%1 has been moved or deleted. Save the study to keep it.").arg(file));
        history_.resetClean();
        return;
    }
    // A save by renaming leaves the watch on the file that was replaced.
    watcher_.removePath(file);
    watcher_.addPath(file);
    seen_changed_ = changed_on_disk();
    if (seen_changed_) {
        warn(tr("%1 has been changed by another program. File, Reload opens that version.").arg(file));
    }
}

bool OpenStudy::report(const Result<>& outcome, const QString& success) {
    if (!outcome || !success.isEmpty()) {
        emit message(outcome ? success : QString::fromStdString(outcome.error().message), !outcome);
    }
    return outcome.has_value();
}

void OpenStudy::show(const Study& study) {
    // After an edit, the saved results are those of another study.
    if (saved_ && study != study_) {
        saved_.reset();
    }
    study_ = study;
    results_ = evaluator_.evaluate_quickly(study_);
    settle_drift();
    if (!results_.awaits_background()) {
        worker_.cancel();
        awaited_.reset();
    } else if (awaited_ != results_.background) {
        start_background();
    }
    emit changed();
    emit worked();
}

void OpenStudy::start_background() {
    awaited_ = results_.background;
    worker_.start(
        [this, study = study_, so_far = awaited_](const std::stop_token& stop) {
            const auto report_progress = [this](double share) { emit progressed(share); };
            return std::make_shared<const BackgroundResults>(advanced(*so_far, study, stop, report_progress));
        },
        [this](const Result<std::shared_ptr<const BackgroundResults>>& background) {
            awaited_.reset();
            if (background) {
                evaluator_.keep(*background);
                show(study_);
            } else {
                warn(tr("Some results could not be worked out: %1")
                         .arg(QString::fromStdString(background.error().message)));
                emit worked();
            }
        });
}

} // namespace ridgepoint::ui
