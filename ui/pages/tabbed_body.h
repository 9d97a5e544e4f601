// A page's body in tabs. Only the charts of the tab in view are drawn.
#pragma once

#include "ui/pages/chart_card.h"

namespace ridgepoint::ui {

class TabbedBody : public QWidget {
    Q_OBJECT

public:
    /// `make_card` makes the page's card for a chart, given its name.
    TabbedBody(QString name, std::function<ChartCard*(const QString&)> make_card);

    /// What is added from now on goes on it.
    void start_tab(const QString& id, const QString& label);
    void add(std::initializer_list<QWidget*> parts);
    /// Side by side where there is room.
    void add_charts(std::initializer_list<ChartKind> kinds);

    /// A tab that is not offered gives way to the first.
    void offer(const QString& id, bool offered);

    const QString& current() const { return current_; }
    void show_charts(const StudyResults& results);

signals:
    void switched();

private:
    struct Tab {
        QString id;
        QPushButton* button;
        QVBoxLayout* column;
        std::vector<std::pair<ChartKind, ChartCard*>> charts;
    };

    QString name_;
    std::function<ChartCard*(const QString&)> make_card_;
    QHBoxLayout* strip_;
    std::vector<Tab> tabs_;
    QString current_;
};

} // namespace ridgepoint::ui
