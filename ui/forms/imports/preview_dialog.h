// What every import shows before it changes anything: its inputs, what was found, and what was left out.
#pragma once

#include "core/report/spec/table_spec.h"
#include "ui/widgets/cards.h"
#include "ui/widgets/form.h"

#include <QDialog>

class QProgressBar;

namespace ridgepoint::ui {

class PreviewDialog : public QDialog {
    Q_OBJECT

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
    QLabel* headline_;
    QLabel* line_;
    QProgressBar* progress_;
    QHBoxLayout* middle_;
    TableCard* preview_;
    ListCard* messages_;
    QWidget* notes_;
    QVBoxLayout* result_;
    QPushButton* accept_;
};

} // namespace ridgepoint::ui
