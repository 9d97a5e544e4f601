#include "ui/pages/define/rules_page.h"

#include "core/report/views/advice_views.h"
#include "core/report/wording/recommendation.h"
#include "ui/forms/workload_inputs.h"
#include "ui/pages/chart_card.h"
#include "ui/widgets/option_button.h"
#include "ui/widgets/table_view.h"

#include <QApplication>

namespace ridgepoint::ui {

RulesPage::RulesPage(OpenStudy& document)
    : Page(document, Body::scrolls), question_text_(make_label({}, Type::heading)),
      question_why_(make_label({}, Type::body, Tone::muted)), options_(make_column(nullptr, 0, 6)),
      back_(make_button(tr("Back"), "back")), conflicts_(new ListCard(tr("What conflicts"))),
      picks_(make_table_card("picks")), adopt_(make_button(tr("Make this the shortlist"), "adopt", Look::primary)),
      warnings_(new ListCard(tr("Warnings"))),
      why_not_{new ListCard(tr("Why not another class for training")), new ListCard(tr("Why not another class"))},
      checklist_(new ListCard(tr("Validate before committing"))), pipeline_(make_chart_card("pipeline")),
      flowchart_(make_chart_card("flowchart")) {
    QVBoxLayout* left = make_column(new QWidget, 0, 2 * grid);
    left->addWidget(question_ = build_question());
    left->addWidget(advice_ = build_advice());
    QVBoxLayout* right = make_column(new QWidget, 0, 2 * grid);
    flowchart_->setMinimumHeight(62 * grid);
    right->addWidget(flowchart_);
    right->addWidget(checklist_);
    right->addStretch(1);
    auto* row = new CardRow(0);
    row->add(left->parentWidget(), 1);
    row->add(right->parentWidget(), 1);
    body().addWidget(pipeline_);
    body().addWidget(row);
    body().addStretch(1);

    WorkloadInputs(form(), document).add_preset(tr("Size the chips for"));
    form().add_heading(tr("Your answers"));
    answers_ = make_column(new QWidget, 0, 0);
    form().add_widget(answers_->parentWidget());
    QPushButton* restart = make_button(tr("Start again"), "restart");
    form().add_widget(restart);
    connect(restart, &QPushButton::clicked, this, [this] {
        this->document().edit(tr("Clear the answers"), [](Study& study) { study.answers.clear(); });
        revisit({});
    });
}

QWidget* RulesPage::build_question() {
    auto* card = new Card;
    question_text_->setObjectName("question");
    card->column().addWidget(question_text_);
    card->column().addWidget(question_why_);
    card->column().addLayout(options_);
    card->column().addStretch(1);
    QPushButton* finish = make_button(tr("Skip to the advice"), "finish", Look::quiet);
    finish->setToolTip(tr("Answers \"Not sure\" to the remaining questions."));
    QHBoxLayout* buttons = make_row(nullptr, 0, grid);
    buttons->addWidget(back_);
    buttons->addStretch();
    buttons->addWidget(finish);
    card->column().addLayout(buttons);

    connect(back_, &QPushButton::clicked, this,
            [this] { revisit(back_->property("question").toString().toStdString()); });
    connect(finish, &QPushButton::clicked, this, [this] {
        document().edit(tr("Skip the remaining questions"), [this](Study& study) {
            for (const Question* question : document().reference().wizard.questions_for(study.answers)) {
                study.answers.emplace(question->id, not_sure);
            }
        });
        revisit({});
    });
    return card;
}

QWidget* RulesPage::build_advice() {
    picks_->view().setSelectionBehavior(QAbstractItemView::SelectRows);
    QHBoxLayout* button_row = make_row(nullptr, 0, 0);
    button_row->setContentsMargins(2 * grid, grid, 2 * grid, grid);
    button_row->addWidget(adopt_);
    picks_->column().addLayout(button_row);
    adopt_->setToolTip(tr("Also takes the starting weights and constraints. You can undo it."));
    connect(adopt_, &QPushButton::clicked, this, [this] {
        const std::shared_ptr<const Advice> advice = document().results().advice;
        document().edit(tr("Adopt the Advisor's shortlist"), [&](Study& study) { study.adopt(*advice); });
        emit page_requested("overview");
    });

    QVBoxLayout* column = make_column(new QWidget, 0, 2 * grid);
    for (QWidget* part : std::initializer_list<QWidget*>{conflicts_, picks_, warnings_, why_not_[1], why_not_[0]}) {
        column->addWidget(part);
    }
    column->addStretch(1);
    return column->parentWidget();
}

const Question* RulesPage::current_question(const std::vector<const Question*>& asked) const {
    const auto* found = first_where(asked, [&](const Question* question) { return question->id == revisited_; });
    if (!found) {
        found = first_where(
            asked, [&](const Question* question) { return !document().study().answers.contains(question->id); });
    }
    return found ? *found : nullptr;
}

void RulesPage::revisit(const std::string& question) {
    revisited_ = question;
    refresh();
    scroll_to_top();
}

void RulesPage::answer(const std::string& question, const std::string& value) {
    const bool by_keyboard = question_->isAncestorOf(QApplication::focusWidget());
    document().edit(tr("Answer a question"), [&](Study& study) {
        study.answers[question] = value;
        study.answers = document().reference().wizard.pruned(study.answers);
    });
    revisit({});
    if (by_keyboard) {
        (question_->isVisible() ? options_->itemAt(0)->widget() : adopt_)->setFocus();
    }
}

void RulesPage::show_results(const StudyResults& results) {
    const auto asked = results.reference->wizard.questions_for(results.study.answers);
    const Question* question = current_question(asked);
    const bool advised = question == nullptr && results.advice->conflicts.empty();
    question_->setVisible(question != nullptr);
    advice_->setVisible(question == nullptr);
    checklist_->set_items(advised ? results.reference->wizard.checklist : Strings());
    pipeline_->setVisible(advised && results.advice->stages.size() > 1);
    ChartSpec stages = pipeline_of(results);
    stages.request = {ChartKind::pipeline};
    pipeline_->set_chart(stages);
    ChartSpec path = flowchart_of(results);
    path.request = {ChartKind::flowchart};
    flowchart_->set_chart(path);
    show_answers(asked, question);
    if (question) {
        show_question(*question, asked);
    } else {
        show_advice(results);
    }
}

void RulesPage::show_question(const Question& question, const std::vector<const Question*>& asked) {
    const StudyResults& results = document().results();
    const auto place = std::ranges::find(asked, &question) - asked.begin();
    const QString so_far = results.advised() ? tr("So far: %1.").arg(qt(in_sentence(results.advice->headline)))
                                             : tr("Your answers lead to a class of chip and a shortlist.");
    set_headline(tr("Question %1 of %2").arg(place + 1).arg(asked.size()).toStdString(), so_far.toStdString());
    question_text_->setText(qt(question.text));
    question_why_->setText(qt(question.why));
    back_->setEnabled(place > 0);
    back_->setProperty("question", place > 0 ? qt(asked[place - 1]->id) : QString());

    std::vector<Answer> options = question.options;
    options.push_back({std::string(not_sure), tr("Not sure").toStdString(),
                       tr("Counts as: %1").arg(qt(options.front().label)).toStdString()});
    const auto given = results.study.answers.find(question.id);
    clear(*options_);
    QWidget* previous = nullptr;
    for (const Answer& option : options) {
        auto* button = new OptionButton(OptionButton::Kind::answer, option.label, option.detail);
        button->setObjectName("option:" + qt(option.id));
        button->setChecked(given != results.study.answers.end() && given->second == option.id);
        connect(button, &OptionButton::clicked, this,
                [this, key = question.id, value = option.id] { answer(key, value); });
        options_->addWidget(button);
        button->show();
        setTabOrder(previous ? previous : question_why_, button);
        previous = button;
    }
    setTabOrder(previous, back_);
}

void RulesPage::show_answers(const std::vector<const Question*>& asked, const Question* current) {
    clear(*answers_);
    for (const Question* question : asked) {
        const std::string given = answer_label(*question, document().study().answers);
        auto* button = new OptionButton(OptionButton::Kind::step, question->topic,
                                        given.empty() ? std::string(unknown_mark) : given);
        button->setObjectName("step:" + qt(question->id));
        button->setChecked(question == current);
        connect(button, &OptionButton::clicked, this, [this, question] { revisit(question->id); });
        answers_->addWidget(button);
        button->show();
    }
}

void RulesPage::show_advice(const StudyResults& results) {
    const Advice& advice = *results.advice;
    const bool sound = advice.conflicts.empty();
    const Chip* leader = results.ranked() ? results.leader() : nullptr;
    set_headline(advice.headline, sound ? joined(advice.reasons, " ") + (leader ? against_advice(results, *leader) : "")
                                        : tr("Choose an answer on the right to change it.").toStdString());
    conflicts_->set_items(advice.conflicts);
    picks_->setVisible(sound);
    picks_->set_table(picks_table(results));
    warnings_->set_items(advice.warnings);
    why_not_[0]->set_items(sound && advice.stages.size() > 1 ? advice.stages.front().why_not : std::vector<Reason>());
    why_not_[1]->set_items(sound ? advice.main().why_not : std::vector<Reason>());
}

} // namespace ridgepoint::ui
