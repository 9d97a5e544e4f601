// What every page has: a headline, a body, inputs at the side, and an inspector for the selected figure.
#pragma once

#include "ui/document/open_study.h"
#include "ui/pages/inspector.h"
#include "ui/widgets/cards.h"
#include "ui/widgets/form.h"

class QProgressBar;

namespace ridgepoint::ui {

class ChartCard;

class Page : public QWidget {
    Q_OBJECT

public:
    /// Brings the page up to date now if it is in view, and otherwise when it next is.
    void refresh();
    /// Settles which inputs it has for this study, even while it is out of view.
    void refresh_inputs();
    /// Brings a chip or a topic into view, on a page that has them.
    virtual void reveal(const std::string& /*id*/) {}
    /// Moves the focus from the body to the inputs, or back.
    void switch_focus();

signals:
    void page_requested(const QString& id);
    /// A file's path or an example's name; empty for a new study.
    void study_requested(const QString& location);

protected:
    enum class Body { fills, scrolls };

    Page(OpenStudy& document, Body body);

    virtual void show_results(const StudyResults& results) = 0;
    /// Drops what it keeps on show while background results are awaited, because another study has been opened.
    virtual void forget_results() {}

    OpenStudy& document() const { return document_; }
    QVBoxLayout& body() const { return *body_; }
    Form& form() const { return *form_; }
    /// A further form, in the body, that is kept up to date with the page.
    Form* make_form();
    void set_headline(const std::string& headline, const std::string& line);
    /// Leaves the line beneath as it is.
    void show_headline(const QString& headline) { headline_->setText(headline); }
    /// For a page with inputs beneath its headline, so that they stay put when it wraps.
    void keep_room_for_headline();
    /// Whether the page should keep what it shows until a new plan arrives, so that it does not flash at each key.
    bool keeps_last_plan(const StudyResults& results);
    void inspect(const FigureRef& ref);
    void explain_with(Explainer explainer) { inspector_->explain_with(std::move(explainer)); }
    void scroll_to_top();
    void hide_side(bool hidden = true) { side_->setVisible(!hidden); }

    /// A card whose selected figure is explained in the inspector.
    TableCard* make_table_card(const QString& name, const QString& title = {});
    ChartCard* make_chart_card(const QString& name);

    void showEvent(QShowEvent* event) override;

private:
    OpenStudy& document_;
    QLabel* headline_;
    QLabel* line_;
    QProgressBar* progress_;
    QVBoxLayout* body_ = nullptr;
    QScrollArea* scrolling_ = nullptr;
    std::vector<Form*> forms_;
    Form* form_;
    QWidget* side_;
    Inspector* inspector_;
    bool stale_ = true;
    bool has_shown_ = false; ///< Any results of this study.
};

} // namespace ridgepoint::ui
