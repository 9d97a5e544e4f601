// A chart on a card, with the actions that take it out of the window.
#pragma once

#include "ui/charts/chart_view.h"
#include "ui/document/open_study.h"
#include "ui/widgets/cards.h"
#include "ui/widgets/table_view.h"

namespace ridgepoint::ui {

class ChartCard : public Card {
    Q_OBJECT

public:
    ChartCard(OpenStudy& document, const QString& name);

    ChartView& view() { return *view_; }
    void set_chart(ChartSpec chart);
    /// Hides itself where there is nothing to draw. A chart that waits for the background results stays as it is, so
    /// that the page does not jump for the moment that they take.
    void show_chart(const StudyResults& results, const ChartRequest& request);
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
    bool of_this_study_ = false; ///< The chart on show.
};

} // namespace ridgepoint::ui
