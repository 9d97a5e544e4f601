// The study in the window: its results, its file and its undo history.
#pragma once

#include "core/study/evaluator.h"
#include "core/study/snapshot.h"
#include "core/study/study_results.h"
#include "ui/document/kept_prices.h"
#include "ui/document/worker.h"

#include <QFileSystemWatcher>
#include <QObject>
#include <QTimer>
#include <QUndoStack>

namespace ridgepoint::ui {

class OpenStudy : public QObject {
    Q_OBJECT

public:
    OpenStudy(const SharedReference& reference, const Study& study);

    const Study& study() const { return study_; }
    const StudyResults& results() const { return results_; }
    /// As shipped, and so the same for as long as this lives. The results have it with the user's figures.
    const ReferenceData& reference() const { return *evaluator_.shipped(); }
    const SharedReference& shipped() const { return evaluator_.shipped(); }
    /// How the study's results differed from the saved ones when it was opened.
    const Drift& drift() const { return drift_; }
    /// Whether that is known only once its plan arrives.
    bool awaits_drift() const { return saved_.has_value(); }
    void forget_drift();
    /// Absolute, or empty for a study that has no file yet.
    const std::string& path() const { return path_; }
    /// Until it is saved.
    bool is_example() const { return example_ && path_.empty(); }
    KeptPrices& kept_prices() { return kept_prices_; }
    /// Whether the user has updates that this study was made without.
    bool lacks_kept_prices() const;
    QUndoStack& history() { return history_; }
    bool modified() const { return !history_.isClean(); }

    /// Waits for the results that arrive later. The window goes on painting meanwhile, and holds back input.
    Result<> finish_evaluating(Readiness wanted = Readiness::everything);

    /// One step to undo. Edits with the same label merge into one step until `end_gesture`.
    bool edit_gradually(const QString& label, const std::function<void(Study&)>& change);
    void end_gesture() { ++gesture_; }
    /// Takes back every edit since `end_gesture`, and leaves no step to undo for them.
    void cancel_gesture();
    /// One step to undo, alone. Both return false if the change was refused, and then have told the user why.
    bool edit(const QString& label, const std::function<void(Study&)>& change);
    /// Adds the chip to the shortlist, or removes it if it is there.
    void toggle_chip(const std::string& id);
    /// To the report and the slides, and tells the user so.
    void add_section(const Section& section);

    /// Starts afresh, with no history.
    void replace(const Study& study, const std::string& path = {});
    /// Returns notices about how the file was read. On failure the open study is untouched.
    Result<Strings> open(const std::string& location);
    /// Whether the study can be evaluated, as it must be before it takes the open one's place.
    Result<> check(const Study& study);
    Result<> save(const std::string& path);
    /// Whether something else has written the file since it was opened or saved.
    bool changed_on_disk() const;
    /// Makes the file count as changed.
    void distrust_file() { file_hash_.reset(); }
    /// Whether the file was as this left it, when last looked at.
    bool trusts_file() const { return file_hash_.has_value() && !seen_changed_; }
    void warn(const QString& text) { emit message(text, true); }
    void notify(const Strings& notices);

    /// Tells the user of `outcome`'s error, or else of `success` if there is such a text. Returns whether it succeeded.
    bool report(const Result<>& outcome, const QString& success = {});

signals:
    void changed();
    void saved();
    /// Another study has taken this one's place.
    void replaced();
    void message(const QString& text, bool failure);
    /// The share of the awaited plan that is done.
    void progressed(double share);
    /// There are new results, or the worker has failed.
    void worked();

private:
    class Step;

    void show(const Study& study);
    void follow_file(const std::string& path);
    void check_file();
    void start_background();
    void settle_drift();

    Evaluator evaluator_;
    Study study_;
    StudyResults results_;
    std::string path_;
    KeptPrices kept_prices_;
    QUndoStack history_;
    std::optional<std::size_t> file_hash_;
    bool seen_changed_ = false;
    bool example_ = false;
    QFileSystemWatcher watcher_;
    QTimer settling_;
    Drift drift_;
    std::optional<Snapshot> saved_; ///< Until it has been set against the results.
    /// What the worker is adding a stage to. An edit that leaves these results standing leaves it at work.
    std::shared_ptr<const BackgroundResults> awaited_;
    int gesture_ = 0;
    Worker worker_;
};

} // namespace ridgepoint::ui
