// The panel that explains the selected figure or chip.
#pragma once

#include "core/report/views/figure_details.h"
#include "ui/document/open_study.h"
#include "ui/widgets/basics.h"

#include <QFrame>

namespace ridgepoint::ui {

class DetailsView;
class Form;
class OverrideForm;

using Explainer = std::function<std::optional<FigureDetails>(const FigureRef&)>;

class Inspector : public QFrame {
    Q_OBJECT

public:
    explicit Inspector(OpenStudy& document);

    /// An empty reference closes the panel.
    void inspect(const FigureRef& ref);
    void refresh();
    /// For a page whose figures are not the study's.
    void explain_with(Explainer explainer) { explainer_ = std::move(explainer); }
    /// While the inspector is open, the inputs above it take no more height than they need.
    void share_room_with(QScrollArea* inputs) { inputs_ = inputs; }

signals:
    void page_requested(const QString& id);

private:
    /// The class and rating that the selected figure shows, if it is a rating.
    std::optional<std::pair<std::string, Rating>> selected_rating() const;
    void set_rating(std::optional<double> value);

    OpenStudy& document_;
    FigureRef ref_;
    Explainer explainer_;
    QLabel* subject_;
    DetailsView* view_;
    Form* rating_;
    QPushButton* shortlist_;
    QPushButton* clone_;
    OverrideForm* override_;
    QScrollArea* inputs_ = nullptr;
};

} // namespace ridgepoint::ui
