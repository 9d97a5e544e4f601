#include "ui/present/what_if_panel.h"

#include "ui/pages/cost_inputs.h"
#include "ui/pages/workload_inputs.h"
#include "ui/widgets/basics.h"

#include <QScrollArea>

namespace ridgepoint::ui {

WhatIfPanel::WhatIfPanel(OpenStudy& document) : form_(new Form) {
    setObjectName("sidePanel");
    setFixedWidth(36 * grid);
    WorkloadInputs workload(*form_, document);
    form_->add_widget(make_label(tr("What if…"), Type::title));
    workload.add_numbers();
    workload.add_model();
    form_->show_when([&document] { return document.study().has_fleets(); });
    CostInputs(*form_, document).add_group("Use", tr("Use"));
    form_->show_when(nullptr);
    StudyInputs(*form_, document).add_weights();
    QVBoxLayout* column = make_column(new QWidget, 2 * grid, 0);
    column->addWidget(form_);
    column->addStretch();
    make_column(this, 0, 0)->addWidget(make_scrolling(column->parentWidget()));
    connect(form_, &Form::gesture_ended, &document, &OpenStudy::end_gesture);
    connect(&document, &OpenStudy::changed, this, &WhatIfPanel::refresh);
    refresh();
}

} // namespace ridgepoint::ui
