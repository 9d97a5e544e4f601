// The inputs of the cost model.
#pragma once

#include "ui/forms/study_inputs.h"

namespace ridgepoint::ui {

class CostInputs {
    Q_DECLARE_TR_FUNCTIONS(CostInputs)

public:
    CostInputs(Form& form, OpenStudy& document) : form_(form), document_(document), inputs_(form, document) {}

    void add_terms();
    /// Each with its source, or that it is an assumption.
    void add_group(const std::string& group, const QString& heading);

    void add_scenarios();

private:
    Form& form_;
    OpenStudy& document_;
    StudyInputs inputs_;
};

} // namespace ridgepoint::ui
