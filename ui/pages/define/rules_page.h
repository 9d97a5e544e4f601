// The rule of thumb, for someone with no numbers yet: one question at a time beside its flowchart, and then the advice.
#pragma once

#include "ui/pages/chart_card.h"
#include "ui/pages/page.h"

namespace ridgepoint::ui {

class RulesPage : public Page {
    Q_OBJECT

public:
    explicit RulesPage(OpenStudy& document);

protected:
    void show_results(const StudyResults& results) override;

private:
    /// The question being revisited, or else the first unanswered one. Null when the advice is complete.
    const Question* current_question(const std::vector<const Question*>& asked) const;
    void revisit(const std::string& question);
    void answer(const std::string& question, const std::string& value);
    void show_question(const Question& question, const std::vector<const Question*>& asked);
    void show_answers(const std::vector<const Question*>& asked, const Question* current);
    void show_advice(const StudyResults& results);
    QWidget* build_question();
    QWidget* build_advice();

    std::string revisited_;
    QWidget* question_ = nullptr;
    QLabel* question_text_;
    QLabel* question_why_;
    QVBoxLayout* options_;
    QPushButton* back_;
    QWidget* advice_ = nullptr;
    ListCard* conflicts_;
    TableCard* picks_;
    QPushButton* adopt_;
    ListCard* warnings_;
    std::array<ListCard*, 2> why_not_;
    ListCard* checklist_;
    ChartCard* pipeline_;
    ChartCard* flowchart_;
    QVBoxLayout* answers_ = nullptr;
};

} // namespace ridgepoint::ui
