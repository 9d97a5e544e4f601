// The wizard: four steps from the work to a costed answer, with the market's leading options beside them.
#pragma once

#include "ui/pages/chart_card.h"
#include "ui/pages/page.h"

namespace ridgepoint::ui {

class OptionButton;

class AdvisorPage : public Page {
    Q_OBJECT

public:
    explicit AdvisorPage(OpenStudy& document);

protected:
    void show_results(const StudyResults& results) override;

private:
    struct Step {
        QString question;
        QString hint;
        QWidget* panel;
        OptionButton* button;
    };

    /// Returns the form on its card.
    Form& add_step(const QString& topic, const QString& question, const QString& hint);
    void add_presets(Form& form);
    QWidget* build_answer();
    QLayout* build_buttons();
    bool at_answer() const { return step_ == steps_.size(); }
    std::size_t last_question() const;
    void go_to(std::size_t step);
    /// Adds the market's leaders to the shortlist, in place of those that it added before.
    void take_shortlist();
    void show_answer(const StudyResults& results);

    std::vector<Step> steps_;
    std::size_t step_ = 0;
    Strings taken_;
    std::vector<Form*> forms_;
    std::map<std::string, OptionButton*> presets_;
    QVBoxLayout* questions_;
    QWidget* asking_;
    TableCard* leading_;
    QPushButton* back_ = nullptr;
    QPushButton* next_ = nullptr;
    OptionButton* answer_button_;
    QWidget* answer_ = nullptr;
    FigureRow* figures_;
    TableCard* standing_;
};

} // namespace ridgepoint::ui
