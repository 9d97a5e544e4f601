// What every import shows before it changes anything: its inputs, what was found, and what was left out.
#pragma once

#include "core/report/spec/table_spec.h"
#include "ui/document/open_study.h"
#include "ui/widgets/cards.h"
#include "ui/widgets/form.h"

#include <QDialog>

class QProgressBar;

namespace ridgepoint::ui {

class PreviewDialog : public QDialog {
    Q_OBJECT
public:
    /// It runs on another thread, so it owns what it uses. It may reject.
    using Change = std::function<void(Study&)>;

    /// From now on, says whether the recommendation would move. `current` gives nothing where that is not worth saying.
    void follow_effect(const OpenStudy& document, std::function<Change()> current);

    /// What `exec` returns once another encoding has been chosen, in which the file is to be read again.
    static constexpr int encoding_changed = Accepted + 1;
    /// `name` must outlive the dialog.
    void offer_encodings(std::string& name);

protected:
    PreviewDialog(QWidget& parent, const QString& title, const QString& accept);

    /// A card for the inputs, at the left.
    Card& add_side(const QString& title, int width);
    /// Work is under way. A negative share is of unknown length.
    void show_progress(const QString& headline, double share);
    /// `can_accept` is false too where there is nothing to accept.
    void show_preview(const QString& headline, bool can_accept, TableSpec table, Strings messages);
    void show_failure(const Strings& errors, TableSpec table = {});
    /// Under the headline.
    void set_line(const QString& text);

private:
    void show_effect();

    QHBoxLayout* top_;
    QLabel* headline_;
    QLabel* line_;
    QLabel* effect_;
    QProgressBar* progress_;
    QHBoxLayout* middle_;
    TableCard* preview_;
    ListCard* messages_;
    QWidget* notes_;
    QVBoxLayout* result_;
    QPushButton* accept_;
    const OpenStudy* followed_ = nullptr;
    std::function<Change()> current_change_;
    Worker effect_worker_;
};

} // namespace ridgepoint::ui
