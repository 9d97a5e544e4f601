#include "ui/document/open_study.h"

#include "core/base/files.h"
#include "core/study/study_file.h"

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

OpenStudy::OpenStudy(const SharedKnowledge& knowledge, const Study& study) : evaluator_(knowledge) {
    worker_.setMaxThreadCount(1);
    history_.setUndoLimit(200);
    // Another program's save is several events, and only its end is worth a look.
    settling_.setSingleShot(true);
    settling_.setInterval(200);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &settling_, qOverload<>(&QTimer::start));
    connect(&settling_, &QTimer::timeout, this, &OpenStudy::check_file);
    show(study);
}

OpenStudy::~OpenStudy() {
    ++latest_request_;
    worker_.waitForDone();
}

void OpenStudy::finish_evaluating() {
    if (findings_.awaits_survey()) {
        ++latest_request_;
        findings_ = evaluator_.evaluate(study_);
        emit changed();
    }
}

void OpenStudy::edit_gradually(const QString& label, const std::function<void(Study&)>& change) {
    Study edited = study_;
    change(edited);
    if (edited != study_) {
        history_.push(new Step(*this, label, std::move(edited)));
    }
}

void OpenStudy::edit(const QString& label, const std::function<void(Study&)>& change) {
    end_gesture();
    edit_gradually(label, change);
    end_gesture();
}

void OpenStudy::toggle_chip(const std::string& id) {
    const Chip* chip = findings_.catalog().chip(id);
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
    edit(tr("Add to the report"),
         [&](Study& study) { report(study.report.add(section), tr("Added to the report and the slides.")); });
}

void OpenStudy::replace(const Study& study, std::string path) {
    follow_file(std::move(path));
    drift_ = {};
    history_.clear();
    emit replaced();
    show(study);
}

Result<> OpenStudy::open(const std::string& location) {
    const auto read = [&](const std::string& text) { return saved_from_json(knowledge(), text, location); };
    return study_text(location).and_then(read).map([&](const SavedStudy& saved) {
        replace(saved.study, location.starts_with(example_prefix) ? "" : location);
        drift_ = drift_between(saved.snapshot, snapshot_of(findings_));
        if (drift_.any()) {
            emit changed();
        }
    });
}

Result<> OpenStudy::save(const std::string& path) {
    return save_study(findings_, path).map([&] {
        follow_file(path);
        history_.setClean();
        emit changed();
    });
}

void OpenStudy::forget_drift() {
    drift_ = {};
    emit changed();
}

void OpenStudy::follow_file(std::string path) {
    path_ = std::move(path);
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
    if (changed_on_disk()) {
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
    study_ = study;
    findings_ = evaluator_.evaluate_quickly(study_);
    if (findings_.awaits_survey()) {
        start_survey();
    }
    emit changed();
}

void OpenStudy::start_survey() {
    worker_.start([this, request = ++latest_request_, knowledge = findings_.knowledge, study = study_] {
        // Typing queues a request for each key, and only the last is worth doing.
        if (request == latest_request_) {
            const auto survey = std::make_shared<const Survey>(survey_of(knowledge, study));
            QMetaObject::invokeMethod(this, [this, survey] { take(survey); }, Qt::QueuedConnection);
        }
    });
}

void OpenStudy::take(const std::shared_ptr<const Survey>& survey) {
    // The study may have moved on while the survey was being made.
    if (findings_.awaits_survey() && survey->knowledge == findings_.knowledge && survey->serves(study_)) {
        evaluator_.keep(survey);
        show(study_);
    }
}

} // namespace ridgepoint::ui
