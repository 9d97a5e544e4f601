#include "ui/pages/page.h"

#include "ui/forms/study_inputs.h"
#include "ui/pages/chart_card.h"
#include "ui/widgets/table_view.h"

#include <QApplication>
#include <QProgressBar>
#include <QScrollArea>
#include <QScrollBar>

namespace ridgepoint::ui {

Page::Page(OpenStudy& document, Body body)
    : document_(document), headline_(make_label({}, Type::title)), line_(make_label({}, Type::body, Tone::muted)),
      progress_(new QProgressBar), form_(make_form()), side_(new QFrame), inspector_(new Inspector(document)) {
    headline_->setObjectName("headline");
    auto* content = new QWidget;
    body_ = make_column(content, 0, 2 * grid);
    body_->setContentsMargins(3 * grid, 2 * grid, 3 * grid, 2 * grid);
    QVBoxLayout* heading = make_column(nullptr, 0, grid / 2);
    progress_->setObjectName("planProgress");
    progress_->setAccessibleName(tr("Planning"));
    progress_->setTextVisible(false);
    // It lies over the page's top edge, so that nothing moves when it comes and goes.
    progress_->setParent(this);
    progress_->hide();
    heading->addWidget(headline_);
    heading->addWidget(line_);
    body_->addLayout(heading);
    if (body == Body::scrolls) {
        content = scrolling_ = make_scrolling(content);
    } else {
        content = make_filling(content, 72 * grid);
    }

    auto* inputs = new QWidget;
    QVBoxLayout* input_column = make_column(inputs, 2 * grid, 0);
    input_column->addWidget(form_);
    input_column->addStretch();
    QScrollArea* scrolling_inputs = make_scrolling(inputs);
    scrolling_inputs->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);

    side_->setObjectName("sidePanel");
    side_->setFixedWidth(36 * grid);
    QVBoxLayout* side_column = make_column(side_, 0, 0);
    side_column->addWidget(scrolling_inputs, 1);
    side_column->addWidget(inspector_, 1);
    inspector_->share_room_with(scrolling_inputs);

    QHBoxLayout* row = make_row(this, 0, 0);
    row->addWidget(content, 1);
    row->addWidget(side_);

    connect(&document, &OpenStudy::changed, this, &Page::refresh);
    connect(&document, &OpenStudy::replaced, this, [this] {
        has_shown_ = false;
        forget_results();
    });
    connect(&document, &OpenStudy::progressed, this,
            [this](double share) { progress_->setValue(qRound(share * progress_->maximum())); });
    connect(inspector_, &Inspector::page_requested, this, &Page::page_requested);
}

Form* Page::make_form() {
    Form* form = forms_.emplace_back(new Form);
    follow_gestures(*form, document_);
    return form;
}

void Page::refresh_inputs() {
    for (Form* form : forms_) {
        form->refresh();
    }
}

void Page::refresh() {
    stale_ = !isVisible();
    if (!stale_) {
        refresh_inputs();
        show_results(document_.results());
        inspector_->refresh();
        progress_->setValue(0);
        progress_->setGeometry(0, 0, width(), grid / 2);
        progress_->setVisible(document_.results().awaits_plan());
        progress_->raise();
    }
    has_shown_ = has_shown_ && !stale_;
}

bool Page::keeps_last_plan(const StudyResults& results) {
    const bool keeps = has_shown_ && results.awaits_plan();
    has_shown_ = true;
    return keeps;
}

void Page::switch_focus() {
    const bool to_side = !side_->isAncestorOf(QApplication::focusWidget());
    for (QWidget* widget : (to_side ? side_ : body_->parentWidget())->findChildren<QWidget*>()) {
        if (widget->isVisible() && widget->isEnabled() && (widget->focusPolicy() & Qt::TabFocus) != 0) {
            widget->setFocus(Qt::TabFocusReason);
            return;
        }
    }
}

void Page::showEvent(QShowEvent* /*event*/) {
    if (stale_) {
        refresh();
    }
}

void Page::set_headline(const std::string& headline, const std::string& line) {
    headline_->setText(qt(headline));
    line_->setText(qt(line));
    line_->setVisible(!line.empty());
}

void Page::keep_room_for_headline() {
    headline_->setText("\n");
    headline_->setMinimumHeight(headline_->sizeHint().height());
    headline_->setAlignment(Qt::AlignLeft | Qt::AlignBottom);
}

void Page::inspect(const FigureRef& ref) {
    inspector_->inspect(ref);
}

void Page::scroll_to_top() {
    scrolling_->verticalScrollBar()->setValue(0);
}

TableCard* Page::make_table_card(const QString& name, const QString& title) {
    auto* card = new TableCard(name, title);
    connect(&card->view(), &TableView::figure_selected, this, &Page::inspect);
    if (scrolling_) {
        card->view().fit_rows();
    }
    return card;
}

ChartCard* Page::make_chart_card(const QString& name) {
    auto* card = new ChartCard(document_, name);
    connect(&card->view(), &ChartView::clicked, this, &Page::inspect);
    if (scrolling_) {
        card->view().keep_preferred_height();
    }
    return card;
}

} // namespace ridgepoint::ui
