// A form's inputs whose text can be refused.
#include "core/base/numbers.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/form.h"

#include <QRegularExpression>

namespace ridgepoint::ui {
namespace {

Result<std::optional<double>> read_number(const QString& text, const NumberRules& rules) {
    if (rules.may_be_empty && text.trimmed().isEmpty()) {
        return std::optional<double>();
    }
    const Result<double> number =
        parse_number_in(text.trimmed().remove(QRegularExpression("^\\$")).toStdString(), rules.valid, rules.whole);
    const std::string objection = number && rules.complaint ? rules.complaint(*number) : "";
    return objection.empty() ? number : fail("{}", objection);
}

QString number_text(std::optional<double> number, const NumberRules& rules) {
    const bool year = rules.whole && rules.valid.low > 1900 && rules.valid.high < 2200;
    const bool round_and_large = number >= 1e9 && parse_number(format_compact(*number)).value_or(0) == *number;
    const auto format = round_and_large ? format_compact : format_exact;
    return number ? qt(format(*number)).remove(year ? "," : "") : QString();
}

/// Applies an entry as it is typed, and takes all of it back while it is refused.
template <class T>
struct CheckedField {
    Form* form;
    QLineEdit* field;
    QLabel* complaint;
    std::function<Result<T>(const QString&)> read;
    std::function<QString(const T&)> write;
    Binding<T> value;

    std::optional<T> before; ///< The value before the entry that is being typed.
    bool cleared = false;
    bool applying = false;

    void complain(const QString& text, bool marks_field) const {
        complaint->setText(text);
        complaint->setVisible(!text.isEmpty());
        restyle(*field, "invalid", marks_field);
    }

    void show_value() {
        before.reset();
        cleared = false;
        field->setText(write(value.get()));
        field->setCursorPosition(field->hasFocus() ? field->cursorPosition() : 0);
        complain({}, false);
    }

    void apply(const QString& text) {
        if (!before) {
            emit form->gesture_ended();
            before = value.get();
        }
        const Result<T> typed = read(text);
        complain(typed
                     ? QString()
                     : Form::tr("%1: %2. It stays as it was.").arg(field->accessibleName(), qt(typed.error().message)),
                 !typed);
        applying = true;
        // "3 weeks" passes through "3", and retyping through an empty field. Neither may leave a trace.
        if (std::exchange(cleared, text.isEmpty()) || !typed) {
            emit form->gesture_cancelled();
        }
        if (const T wanted = typed.value_or(*before); typed || wanted != value.get()) {
            value.set(wanted);
        }
        applying = false;
    }

    /// A good entry ends when it is saved, or selected to be typed over.
    void end_if_good() {
        if (!applying && read(field->text())) {
            before.reset();
            cleared = false;
        }
    }

    /// A complaint about what was just refused stays until the value changes.
    void finish() {
        const QString objection = before ? complaint->text() : QString();
        show_value();
        complain(objection, false);
        emit form->gesture_ended();
    }

    void refresh() {
        const bool differs = field->hasFocus() && field->isModified()
                                 ? read(field->text()).value_or(before.value_or(value.get())) != value.get()
                                 : field->text() != write(value.get());
        if (!applying && (differs || field->isHidden() || field->parentWidget()->isHidden())) {
            show_value();
        }
    }
};

/// Returns what reads the value again.
template <class T>
std::function<void()> connected(CheckedField<T> parts) {
    const auto checked = std::make_shared<CheckedField<T>>(std::move(parts));
    QLineEdit* field = checked->field;
    QObject::connect(field, &QLineEdit::textEdited, checked->form,
                     [checked](const QString& text) { checked->apply(text); });
    QObject::connect(field, &QLineEdit::editingFinished, checked->form, [checked] { checked->finish(); });
    QObject::connect(checked->form, &Form::values_kept, field, [checked] { checked->end_if_good(); });
    QObject::connect(field, &QLineEdit::selectionChanged, checked->form, [checked, field] {
        if (field->hasSelectedText() && field->selectedText() == field->text()) {
            checked->end_if_good();
        }
    });
    return [checked] { checked->refresh(); };
}

} // namespace

void Form::add_checked_text(const Caption& caption, const std::function<Result<std::string>(const std::string&)>& read,
                            const Binding<std::string>& value) {
    auto* field = new FormField;
    add_labelled(caption, field);
    readers_.push_back(connected<std::string>({this, field, add_complaint(caption),
                                               [read](const QString& text) { return read(text.toStdString()); },
                                               [](const std::string& text) { return qt(text); }, value}));
}

void Form::add_number(const Caption& caption, const NumberRules& rules, const Binding<std::optional<double>>& value) {
    auto* field = new FormField;
    if (rules.may_be_empty) {
        field->setPlaceholderText(grid_ ? caption.label : tr("None"));
    }
    add_labelled(caption, field);
    bind_hint(field, caption);
    readers_.push_back(connected<std::optional<double>>(
        {this, field, add_complaint(caption), [rules](const QString& text) { return read_number(text, rules); },
         [rules](const std::optional<double>& number) { return number_text(number, rules); }, value}));
}

} // namespace ridgepoint::ui
