// The inputs that describe a study's workload.
#pragma once

#include "ui/pages/study_inputs.h"

namespace ridgepoint::ui {

class WorkloadInputs {
    Q_DECLARE_TR_FUNCTIONS(WorkloadInputs)

public:
    WorkloadInputs(Form& form, OpenStudy& document) : form_(form), document_(document), inputs_(form, document) {}

    void add_preset(const QString& label);
    void add_model();
    void add_numbers();
    void add_software();
    /// Behind a check box, because few users need it.
    void add_shape();

    /// Reads a Hugging Face config.json into the study's workload, or tells the user why not.
    static void load_config(OpenStudy& document, const std::string& path);

private:
    std::function<bool()> for_kinds(std::vector<WorkKind> kinds) const;

    Form& form_;
    OpenStudy& document_;
    StudyInputs inputs_;
};

} // namespace ridgepoint::ui
