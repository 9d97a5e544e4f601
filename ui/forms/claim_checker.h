// The claim checker on the Evidence page: its inputs, its verdict and the examples.
#pragma once

#include "core/claims/claims.h"
#include "core/reference/reference_data.h"
#include "ui/widgets/cards.h"
#include "ui/widgets/form.h"

namespace ridgepoint::ui {

class ClaimChecker : public QWidget {
    Q_OBJECT

public:
    explicit ClaimChecker(SharedReference reference);

    /// They show while `active` holds.
    void add_inputs(Form& form, const std::function<bool()>& active);
    /// Judges the claim again, and returns the headline.
    std::string refresh();

signals:
    void changed();

private:
    template <class T, class Get, class Set>
    Binding<T> bind(const Get& get, const Set& set);
    template <class Enum>
    Binding<std::string> bind_enum(Enum Claim::* member);
    Binding<std::optional<double>> bind_number(double Claim::* member);

    void judge_examples();

    SharedReference reference_;
    std::vector<Claim> examples_;
    Claim claim_;
    ListCard* reasons_;
    TableCard* list_;
};

} // namespace ridgepoint::ui
