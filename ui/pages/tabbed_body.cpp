#include "ui/pages/tabbed_body.h"

namespace ridgepoint::ui {

TabbedBody::TabbedBody(QString name, std::function<ChartCard*(const QString&)> make_card)
    : name_(std::move(name)), make_card_(std::move(make_card)), strip_(make_row(nullptr, 0, grid / 2)) {
    strip_->addStretch();
    make_column(this, 0, 2 * grid)->addLayout(strip_);
}

void TabbedBody::start_tab(const QString& id, const QString& label) {
    current_ = tabs_.empty() ? id : current_;
    QPushButton* button = make_button(label, name_ + ":" + id, Look::item);
    button->setCheckable(true);
    button->setAutoExclusive(true);
    button->setChecked(tabs_.empty());
    strip_->insertWidget(strip_->count() - 1, button);
    connect(button, &QPushButton::clicked, this, [this, id] {
        current_ = id;
        emit switched();
    });
    tabs_.push_back({id, button, make_column(new QWidget, 0, 2 * grid)});
    layout()->addWidget(tabs_.back().column->parentWidget());
}

void TabbedBody::add(std::initializer_list<QWidget*> parts) {
    for (QWidget* part : parts) {
        tabs_.back().column->addWidget(part);
    }
}

void TabbedBody::add_charts(std::initializer_list<ChartKind> kinds) {
    auto* row = new CardRow(1000);
    for (const ChartKind kind : kinds) {
        row->add(tabs_.back().charts.emplace_back(kind, make_card_("chart:" + qt(id_of(kind)))).second, 1);
    }
    add({row});
}

void TabbedBody::offer(const QString& id, bool offered) {
    first_where(tabs_, [&](const Tab& tab) { return tab.id == id; })->button->setVisible(offered);
    if (!offered && current_ == id) {
        current_ = tabs_.front().id;
        tabs_.front().button->setChecked(true);
    }
}

void TabbedBody::show_charts(const StudyResults& results) {
    for (const Tab& tab : tabs_) {
        tab.column->parentWidget()->setVisible(tab.id == current_);
        for (const auto& [kind, card] : tab.charts) {
            if (tab.id == current_) {
                card->show_chart(results, {kind});
            }
        }
    }
}

} // namespace ridgepoint::ui
