#include "ui/pages/chart_card.h"

#include "core/report/spec/chart_table.h"
#include "core/report/views/charts.h"
#include "ui/export/chart_image.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/table_view.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>

namespace ridgepoint::ui {

ChartCard::ChartCard(OpenStudy& document, const QString& name) : document_(document), view_(new ChartView) {
    view_->setObjectName(name);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    column().addWidget(view_, 1);

    const auto add = [this](const QString& text, const char* id, const std::function<void()>& act) {
        QAction* action = addAction(text);
        action->setData(id);
        connect(action, &QAction::triggered, this, act);
        return action;
    };
    QAction* reset = add(tr("Reset zoom"), "resetZoom", [this] { view_->reset_zoom(); });
    as_table_ = add(tr("As a table"), "asTable", [this] {
        as_table_->setText(view_->isHidden() ? tr("As a table") : tr("As a chart"));
        view_->setVisible(view_->isHidden());
        show_table();
        (view_->isHidden() ? static_cast<QWidget*>(table_) : view_)->setFocus();
    });
    as_table_->setShortcut(Qt::Key_T);
    as_table_->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    pin_ = add(tr("Pin to the report"), "pin", [this] {
        ChartRequest request = *view_->chart().request;
        request.zoom = view_->zoom();
        document_.add_section({.id = "chart", .chart = request});
    });
    add(tr("Copy"), "copyChart", [this] {
        QApplication::clipboard()->setImage(chart_image({view_->chart(), current_theme(), view_->zoom()}));
        document_.report({}, tr("The chart is on the clipboard."));
    });
    add(tr("Save SVG"), "saveSvg", [this] { save("svg"); });
    add(tr("Save PNG"), "savePng", [this] { save("png"); });
    connect(&document, &OpenStudy::replaced, this, [this] { of_this_study_ = false; });
    connect(view_, &ChartView::zoom_changed, reset, [this, reset] { reset->setVisible(view_->zoom().has_value()); });
}

void ChartCard::set_chart(ChartSpec chart) {
    of_this_study_ = true;
    pin_->setVisible(chart.request.has_value());
    view_->set_chart(std::move(chart));
    show_table();
}

void ChartCard::show_chart(const StudyResults& results, const ChartRequest& request) {
    const bool same_kind = of_this_study_ && view_->chart().request && view_->chart().request->kind == request.kind;
    const bool uses_market = request.kind == ChartKind::efficiency;
    if (!same_kind || !results.awaits_background() || !(needs_background(results, request.kind) || uses_market)) {
        ChartSpec chart = chart_of(results, request);
        setVisible(!std::holds_alternative<NoChart>(chart.body));
        set_chart(std::move(chart));
    }
}

void ChartCard::show_table() {
    if (view_->isHidden() && !table_) {
        column().insertWidget(1, table_ = new TableView, 1);
        table_->setObjectName(view_->objectName() + "Table");
        connect(table_, &TableView::figure_selected, view_, &ChartView::clicked);
        connect(table_, &TableView::figure_activated, view_, &ChartView::chosen);
        if (view_->hasHeightForWidth()) {
            table_->fit_rows(56 * grid);
        }
    }
    if (table_) {
        table_->setVisible(view_->isHidden());
        table_->setAccessibleName(view_->accessibleName());
        table_->set_table(view_->isHidden() ? table_of(view_->chart()) : TableSpec{});
    }
}

void ChartCard::show_buttons(QLabel* hint) {
    QHBoxLayout* row = make_row(nullptr, 0, 0);
    column().addWidget(hint);
    row->addStretch();
    for (QAction* action : actions()) {
        QPushButton* button = make_button(action->text(), action->data().toString(), Look::quiet);
        row->addWidget(button);
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        connect(action, &QAction::changed, button, [=] {
            button->setVisible(action->isVisible());
            button->setText(action->text());
        });
    }
    column().addLayout(row);
    column().setContentsMargins(2 * grid, 2 * grid, 2 * grid, grid);
}

void ChartCard::save(const QString& extension) {
    if (const auto path =
            ask_save_path(this, tr("%1 picture").arg(extension.toUpper()), extension, view_->chart().title)) {
        document_.report(save_chart({view_->chart(), current_theme(), view_->zoom()}, *path),
                         tr("Saved %1").arg(qt(*path)));
    }
}

} // namespace ridgepoint::ui
