// The inputs that edit the shape of a study's language model, one kind of layer at a time.
#pragma once

#include "core/models/shape_fields.h"
#include "ui/forms/study_inputs.h"

namespace ridgepoint::ui {

class ShapeInputs {
    Q_DECLARE_TR_FUNCTIONS(ShapeInputs)

public:
    ShapeInputs(Form& form, OpenStudy& document) : form_(form), document_(document), inputs_(form, document) {}

    /// Behind a check box, because few users need them.
    void add();

private:
    struct View {
        bool open = false;
        std::size_t kind = 0; ///< A place in the shape's kinds.
    };

    void add_kind_choice();
    /// Shown while the shape, or the kind of layer in view, is an `Owner`.
    template <class Owner>
    void add_fields(const QString& prefix);

    Form& form_;
    OpenStudy& document_;
    StudyInputs inputs_;
    std::shared_ptr<View> view_ = std::make_shared<View>();
};

} // namespace ridgepoint::ui
