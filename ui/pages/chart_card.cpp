#include "ui/pages/chart_card.h"

#include "ui/export/chart_image.h"
#include "ui/widgets/file_dialogs.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>

namespace ridgepoint::ui {

ChartCard::ChartCard(OpenStudy& document, const QString& name) : document_(document), view_(new ChartView) {
    view_->setObjectName(name);
    view_->setContextMenuPolicy(Qt::ActionsContextMenu);
    column().addWidget(view_, 1);

    const auto add = [this](const QString& text, const char* id, const std::function<void()>& act) {
        QAction* action = view_->addAction(text);
        action->setData(id);
        connect(action, &QAction::triggered, this, act);
        return action;
    };
    QAction* reset = add(tr("Reset zoom"), "resetZoom", [this] { view_->reset_zoom(); });
    add(tr("Copy"), "copyChart", [this] {
        QApplication::clipboard()->setImage(chart_image({view_->chart(), current_theme(), view_->zoom()}));
        document_.report({}, tr("The chart is on the clipboard."));
    });
    add(tr("Save SVG"), "saveSvg", [this] { save("svg"); });
    add(tr("Save PNG"), "savePng", [this] { save("png"); });
    connect(view_, &ChartView::zoom_changed, reset, [this, reset] { reset->setVisible(view_->zoom().has_value()); });
}

void ChartCard::show_buttons(QLabel* hint) {
    QHBoxLayout* row = make_row(nullptr, 0, 0);
    row->addWidget(hint, 1);
    for (QAction* action : view_->actions()) {
        QPushButton* button = make_button(action->text(), action->data().toString(), Look::quiet);
        row->addWidget(button);
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        connect(action, &QAction::visibleChanged, button, [=] { button->setVisible(action->isVisible()); });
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
