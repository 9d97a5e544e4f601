// The inputs that list a study's workloads, and say how each one's load moves.
#pragma once

#include "ui/forms/study_inputs.h"

namespace ridgepoint::ui {

class LoadInputs {
    Q_DECLARE_TR_FUNCTIONS(LoadInputs)

public:
    LoadInputs(Form& form, OpenStudy& document) : form_(form), document_(document), inputs_(form, document) {}

    /// Which workload the pages show. It is hidden unless there are several.
    void add_picker();
    /// Its name, and the means to add one or remove it.
    void add_list_editor();
    /// The traffic's shape and its growth.
    void add_load();

private:
    Form& form_;
    OpenStudy& document_;
    StudyInputs inputs_;
};

} // namespace ridgepoint::ui
