// A column of inputs, each bound to a value that lives elsewhere. Edits apply at once.
#pragma once

#include "core/base/lookup.h"
#include "core/base/named.h"
#include "core/base/range.h"
#include "core/base/result.h"
#include "core/base/text.h"
#include "ui/widgets/basics.h"

#include <functional>

class QGridLayout;
class QLineEdit;

namespace ridgepoint::ui {

template <class T>
struct Binding {
    std::function<T()> get;
    std::function<void(const T&)> set;
};

struct Choice {
    std::string id;
    std::string label;
    std::string group; ///< Names its submenu, in a long list of check boxes.

    bool operator==(const Choice&) const = default;
};
using Choices = std::vector<Choice>;

template <class Enum>
Choices choices_of() {
    return mapped(names_of(Enum{}),
                  [](const Named<Enum>& entry) { return Choice{std::string(entry.id), std::string(entry.label)}; });
}

/// For anything with an `id` and a `label`.
template <class List>
Choices choices_of(const List& list) {
    return mapped(list, [](const auto& item) { return Choice{item.id, item.label}; });
}

/// Names that serve as their own ids.
Choices plain_choices(const Strings& names);
/// With a first choice whose id is empty.
Choices or_none(const QString& label, Choices choices);

/// Names a control for people and, by `name`, for tests.
struct Caption {
    QString name;
    QString label;
    QString help;
    std::function<QString()> hint; ///< Shown faintly in an empty field.
};

struct NumberRules {
    Range valid;
    bool whole = false;
    bool may_be_empty = false;
    /// What else is wrong with a value that is in range; empty for nothing.
    std::function<std::string(double)> complaint;
};

class Form : public QWidget {
    Q_OBJECT

public:
    Form();
    /// A grid with no captions, for filters whose empty state names them.
    explicit Form(int per_row);

    void add_heading(const QString& text);
    void add_widget(QWidget* widget);
    /// Small print beneath the last input.
    void add_remark(const std::function<QString()>& text);
    void add_text(const Caption& caption, const Binding<std::string>& value);
    void add_labelled_text(const Caption& caption, const Binding<std::string>& value);
    /// `read` gives what is typed as `value` would write it, or refuses it as a number is refused.
    void add_checked_text(const Caption& caption, const std::function<Result<std::string>(const std::string&)>& read,
                          const Binding<std::string>& value);
    /// The relative widths of a grid's columns.
    void set_shares(const std::vector<int>& shares);
    /// A value outside the rules is refused at the field, and the one from before the typing stands.
    void add_number(const Caption& caption, const NumberRules& rules, const Binding<std::optional<double>>& value);
    void add_choice(const Caption& caption, const std::function<Choices()>& choices, const Binding<std::string>& value);
    void add_choice(const Caption& caption, const Choices& choices, const Binding<std::string>& value);
    /// One can type a part of a label to pick from the matches, or any name that `find` turns into an id.
    void add_searchable_choice(const Caption& caption, const std::function<Choices()>& choices,
                               const Binding<std::string>& value,
                               const std::function<Result<std::string>(const std::string&)>& find);
    /// With no label beside it.
    void add_wide_choice(const Caption& caption, const std::function<Choices()>& choices,
                         const Binding<std::string>& value);
    /// Any number of the choices. `none` is shown when there are none.
    void add_subset(const Caption& caption, const Choices& choices, const QString& none, const Binding<Strings>& value);
    void add_check(const Caption& caption, const Binding<bool>& value);
    void add_slider(const Caption& caption, Range range, const Binding<double>& value);
    /// A short list, all in view, of which one may be chosen.
    void add_list(const QString& name, const Choices& choices, const Binding<std::string>& value);

    /// Shows the inputs added from now on only while `test` holds; null for always. A grid disables them instead.
    void show_when(std::function<bool()> test) { shown_when_ = std::move(test); }
    const std::function<bool()>& shown_when() const { return shown_when_; }
    /// Reads every bound value again.
    void refresh();

signals:
    /// A drag or a spell of typing has ended, so the next edit is a new step to undo.
    void gesture_ended();
    /// What has been typed since then is to be taken back, with all that followed from it.
    void gesture_cancelled();
    /// The values have been saved, so an entry that is refused later goes back to them.
    void values_kept();

private:
    QWidget* add_labelled(const Caption& caption, QWidget* control);
    /// Beneath the last input, and hidden until it has something to say.
    QLabel* add_complaint(const Caption& caption);
    void bind_text(QLineEdit* field, const Caption& caption, const Binding<std::string>& value);
    void bind_hint(QLineEdit* field, const Caption& caption);

    QVBoxLayout* column_;
    QGridLayout* grid_ = nullptr;
    int per_row_ = 0;
    std::function<bool()> shown_when_;
    std::vector<std::function<void()>> readers_;
};

} // namespace ridgepoint::ui
