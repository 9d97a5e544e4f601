// The study in the window: its findings, its file and its undo history.
#pragma once

#include "core/study/findings.h"

#include <QObject>
#include <QThreadPool>
#include <QUndoStack>

#include <atomic>

namespace ridgepoint::ui {

class OpenStudy : public QObject {
    Q_OBJECT

public:
    OpenStudy(const SharedKnowledge& knowledge, const Study& study, std::string path = {});

    ~OpenStudy() override;

    const Study& study() const { return study_; }
    const Findings& findings() const { return findings_; }
    const Knowledge& knowledge() const { return *findings_.knowledge; }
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

    /// Starts afresh, with no history.
    void replace(const Study& study, std::string path = {});
    /// On failure the open study is untouched.
    Result<> open(const std::string& location);
    Result<> save(const std::string& path);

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
    void start_survey();
    void take(const std::shared_ptr<const Survey>& survey);

    Evaluator evaluator_;
    Study study_;
    Findings findings_;
    std::string path_;
    QUndoStack history_;
    int gesture_ = 0;
    std::atomic<int> latest_request_ = 0;
    QThreadPool worker_;
};

/// The file to which a study opened from `location` is saved: none for an example.
std::string path_for(const std::string& location);

} // namespace ridgepoint::ui
