// The inputs of a study's procurement.
#pragma once

#include "ui/forms/study_inputs.h"

namespace ridgepoint::ui {

class ProcurementInputs {
    Q_DECLARE_TR_FUNCTIONS(ProcurementInputs)

public:
    ProcurementInputs(Form& form, OpenStudy& document) : form_(form), document_(document), inputs_(form, document) {}

    void add_years();
    void add_confidence();
    void add_ways();
    void add_sellers();
    void add_budgets();
    void add_site();
    void add_typed_fleets();

private:
    template <class Member>
    void add_limit(const Caption& caption, Range valid, const Member& member) {
        form_.add_number(caption, {.valid = valid, .may_be_empty = true}, inputs_.bind(caption.label, member));
    }

    Form& form_;
    OpenStudy& document_;
    StudyInputs inputs_;
};

} // namespace ridgepoint::ui
