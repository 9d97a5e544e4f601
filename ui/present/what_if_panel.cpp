#include "ui/present/what_if_panel.h"

#include "core/report/wording/recommendation.h"
#include "ui/forms/load_inputs.h"
#include "ui/forms/offer_dialog.h"
#include "ui/forms/procurement_inputs.h"
#include "ui/forms/study_inputs.h"
#include "ui/forms/workload_inputs.h"
#include "ui/widgets/basics.h"

#include <QScrollArea>

namespace ridgepoint::ui {

WhatIfPanel::WhatIfPanel(OpenStudy& document, const Study& before)
    : document_(document), before_(before), form_(new Form), after_(make_label({}, Type::body, Tone::accent, true)),
      reset_(make_button(tr("Reset"), "resetWhatIf")) {
    setObjectName("sidePanel");
    setFixedWidth(36 * grid);
    document.report(document.finish_evaluating());
    QLabel* was =
        make_label(tr("Before: %1").arg(qt(recommendation_of(document.results()).headline)), Type::body, Tone::muted);
    was->setObjectName("whatIfBefore");
    after_->setObjectName("whatIfAfter");
    connect(reset_, &QPushButton::clicked, this,
            [this] { document_.edit(tr("Reset the what-if"), [this](Study& study) { study = before_; }); });
    for (QWidget* part :
         std::initializer_list<QWidget*>{make_label(tr("What if…"), Type::title), was, after_, reset_}) {
        form_->add_widget(part);
    }
    const auto has_fleets = [&document] { return document.study().has_fleets(); };
    ProcurementInputs procurement(*form_, document);
    WorkloadInputs workload(*form_, document);
    LoadInputs load(*form_, document);
    load.add_picker();
    workload.add_main_numbers();
    load.add_load();
    form_->show_when(has_fleets);
    form_->add_heading(tr("Prices"));
    QPushButton* price = make_button(tr("Try another price…"), "whatIfOffer");
    connect(price, &QPushButton::clicked, this, [this] {
        const Option* option = document_.results().shown().priced();
        OfferDialog::start_from(document_, *this, option ? option->chip : nullptr, option ? option->offer : nullptr);
    });
    form_->add_widget(price);
    procurement.add_confidence();
    procurement.add_years();
    workload.add_model();
    if (!document.study().is_ranked()) {
        form_->show_when(nullptr);
        StudyInputs(*form_, document).add_weights();
    }
    QVBoxLayout* column = make_column(new QWidget, 2 * grid, 0);
    column->addWidget(form_);
    column->addStretch();
    make_column(this, 0, 0)->addWidget(make_scrolling(column->parentWidget()));
    follow_gestures(*form_, document);
    connect(&document, &OpenStudy::changed, this, &WhatIfPanel::refresh);
    refresh();
}

void WhatIfPanel::refresh() {
    form_->refresh();
    const bool changed = document_.study() != before_;
    after_->setText(changed ? tr("Now: %1").arg(qt(recommendation_of(document_.results()).headline))
                            : tr("Change a figure below."));
    reset_->setEnabled(changed);
}

} // namespace ridgepoint::ui
