// The study in the window: its findings, its file and its undo history.
#pragma once

#include "core/study/findings.h"
#include "core/study/snapshot.h"

#include <QFileSystemWatcher>
#include <QObject>
#include <QThreadPool>
#include <QTimer>
#include <QUndoStack>

#include <atomic>

namespace ridgepoint::ui {

class OpenStudy : public QObject {
    Q_OBJECT

public:
    OpenStudy(const SharedKnowledge& knowledge, const Study& study);

    ~OpenStudy() override;

    const Study& study() const { return study_; }
    const Findings& findings() const { return findings_; }
    /// As shipped, and so the same for as long as this lives. The findings have it with the user's figures.
    const Knowledge& knowledge() const { return *evaluator_.shipped(); }
    const SharedKnowledge& shipped() const { return evaluator_.shipped(); }
    /// How the study's results differed from the saved ones when it was opened.
    const Drift& drift() const { return drift_; }
    void forget_drift();
    /// Empty for a study that has no file yet.
    const std::string& path() const { return path_; }
    QUndoStack& history() { return history_; }
    bool modified() const { return !history_.isClean(); }

    /// Waits for the findings that arrive later.
    void finish_evaluating();

    /// One step to undo. Edits with the same label merge into one step until `end_gesture`.
    void edit_gradually(const QString& label, const std::function<void(Study&)>& change);
    void end_gesture() { ++gesture_; }
    /// One step to undo, alone.
    void edit(const QString& label, const std::function<void(Study&)>& change);
    /// Adds the chip to the shortlist, or removes it if it is there.
    void toggle_chip(const std::string& id);
    /// To the report, and tells the user so.
    void add_section(const Section& section);

    /// Starts afresh, with no history.
    void replace(const Study& study, std::string path = {});
    /// On failure the open study is untouched.
    Result<> open(const std::string& location);
    Result<> save(const std::string& path);
    /// Whether something else has written the file since it was opened or saved.
    bool changed_on_disk() const;
    /// Makes the file count as changed.
    void distrust_file() { file_hash_.reset(); }
    void warn(const QString& text) { emit message(text, true); }

    /// Tells the user of `outcome`'s error, or else of `success` if there is such a text. Returns whether it succeeded.
    bool report(const Result<>& outcome, const QString& success = {});

signals:
    void changed();
    /// Another study has taken this one's place.
    void replaced();
    void message(const QString& text, bool failure);

private:
    class Step;

    void show(const Study& study);
    void follow_file(std::string path);
    void check_file();
    void start_survey();
    void take(const std::shared_ptr<const Survey>& survey);

    Evaluator evaluator_;
    Study study_;
    Findings findings_;
    std::string path_;
    QUndoStack history_;
    std::optional<std::size_t> file_hash_;
    QFileSystemWatcher watcher_;
    QTimer settling_;
    Drift drift_;
    int gesture_ = 0;
    std::atomic<int> latest_request_ = 0;
    QThreadPool worker_;
};

} // namespace ridgepoint::ui
