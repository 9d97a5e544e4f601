// A chart on a card, with the actions that take it out of the window.
#pragma once

#include "ui/charts/chart_view.h"
#include "ui/document/open_study.h"
#include "ui/widgets/cards.h"

namespace ridgepoint::ui {

class ChartCard : public Card {
    Q_OBJECT

public:
    ChartCard(OpenStudy& document, const QString& name);

    ChartView& view() { return *view_; }
    void set_chart(ChartSpec chart);
    /// Shows the context menu's actions as buttons too, after `hint`.
    void show_buttons(QLabel* hint);

private:
    void save(const QString& extension);
    void show_table();

    OpenStudy& document_;
    ChartView* view_;
    QAction* pin_ = nullptr;
    QAction* as_table_ = nullptr;
    TableView* table_ = nullptr; ///< Made when it is first asked for.
};

} // namespace ridgepoint::ui
