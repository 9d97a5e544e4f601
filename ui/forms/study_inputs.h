// Inputs that edit the open study, for the pages that share them.
#pragma once

#include "ui/document/open_study.h"
#include "ui/widgets/form.h"

#include <QCoreApplication>

namespace ridgepoint::ui {

/// Makes each of the form's gestures one step to undo, or none if it is cancelled.
void follow_gestures(const Form& form, OpenStudy& document);

class StudyInputs {
    Q_DECLARE_TR_FUNCTIONS(StudyInputs)

public:
    StudyInputs(Form& form, OpenStudy& document) : form_(form), document_(document) {}

    /// Binds to whatever `member` picks out of a study, const or not.
    template <class Member>
    auto bind(const QString& label, const Member& member) const {
        using T = std::decay_t<decltype(member(document_.study()))>;
        return bind<T>(label, member, [member](Study& study, const T& value) { member(study) = value; });
    }

    template <class T, class Get, class Set>
    Binding<T> bind(const QString& label, const Get& get, const Set& set) const {
        return {[&document = document_, get] { return T(get(document.study())); },
                [&document = document_, set, label](const T& value) {
                    document.edit_gradually(tr("Change %1").arg(label.toLower()),
                                            [&](Study& study) { set(study, value); });
                }};
    }

    template <class Member>
    void add_enum(const Caption& caption, const Member& member) {
        using Enum = std::decay_t<decltype(member(document_.study()))>;
        form_.add_choice(caption, choices_of<Enum>(),
                         bind<std::string>(
                             caption.label, [member](const Study& study) { return id_of(member(study)); },
                             [member](Study& study, const std::string& id) { member(study) = *from_id<Enum>(id); }));
    }

    template <class Member>
    void add_check(const Caption& caption, const Member& member) {
        form_.add_check(caption, bind(caption.label, member));
    }

    void add_weights_preset();
    /// The preset, then a slider for each.
    void add_weights();
    void add_precision();

    void add_limit(const std::string& metric, bool at_most, const QString& label);
    void add_constraints();
    void add_place();
    void add_eligibility();

    /// The metrics that can stand on an axis.
    std::function<Choices()> metric_choices() const;

private:
    Form& form_;
    OpenStudy& document_;
};

inline Choices chip_choices(const Chips& chips) {
    return mapped(chips, [](const Chip* chip) { return Choice{chip->id, chip->short_name}; });
}
} // namespace ridgepoint::ui
