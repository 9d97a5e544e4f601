#include "ui/widgets/form.h"

#include "core/base/lookup.h"
#include "core/base/numbers.h"
#include "ui/widgets/controls.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QRegularExpression>
#include <QSlider>

namespace ridgepoint::ui {
namespace {

constexpr int caption_width = 100;
constexpr int longest_text = 10'000;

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

} // namespace

Form::Form() : column_(make_column(this, 0, 6)) {}

Form::Form(int per_row) : column_(make_column(this, 0, 6)), grid_(new QGridLayout), per_row_(per_row) {
    grid_->setSpacing(grid);
    column_->addLayout(grid_);
}

void Form::add_heading(const QString& text) {
    QLabel* label = make_label(text, Type::body, Tone::plain, true);
    label->setContentsMargins(0, column_->count() == 0 ? 0 : 12, 0, 2);
    add_widget(label);
}

void Form::add_widget(QWidget* widget) {
    column_->addWidget(widget);
    if (shown_when_) {
        readers_.emplace_back([widget, test = shown_when_] { widget->setVisible(test()); });
    }
}

void Form::add_remark(const std::function<QString()>& text) {
    QLabel* label = make_label({}, Type::tiny, Tone::muted);
    label->setAlignment(Qt::AlignRight);
    add_widget(label);
    readers_.emplace_back([label, text] { label->setText(text()); });
}

QWidget* Form::add_labelled(const Caption& caption, QWidget* control) {
    control->setObjectName(caption.name);
    control->setAccessibleName(caption.label);
    if (grid_) {
        grid_->setColumnStretch(grid_->count() % per_row_, 1);
        control->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        grid_->addWidget(control, grid_->count() / per_row_, grid_->count() % per_row_);
        if (shown_when_) {
            readers_.emplace_back([control, test = shown_when_] { control->setEnabled(test()); });
        }
        return control;
    }
    auto* line = new QWidget;
    QHBoxLayout* row = make_row(line, 0, grid);
    QLabel* label = make_label(caption.label, Type::small, Tone::muted);
    label->setFixedWidth(caption_width);
    row->addWidget(label);
    row->addWidget(control, 1);
    line->setToolTip(tooltip_html(caption.help.toStdString()));
    add_widget(line);
    return line;
}

void Form::add_text(const Caption& caption, const Binding<std::string>& value) {
    auto* field = new FormField;
    field->setObjectName(caption.name);
    field->setAccessibleName(caption.label);
    field->setPlaceholderText(caption.label);
    add_widget(field);
    bind_text(field, caption, value);
}

void Form::add_labelled_text(const Caption& caption, const Binding<std::string>& value) {
    auto* field = new FormField;
    add_labelled(caption, field);
    bind_text(field, caption, value);
}

template <class T>
void Form::bind_checked(QLineEdit* field, const Caption& caption, const std::function<Result<T>(const QString&)>& read,
                        const std::function<QString(const T&)>& write, const Binding<T>& value) {
    struct Typing {
        std::optional<T> before; ///< The value before this entry.
        bool cleared = false;
        bool applying = false;
    };
    const auto typing = std::make_shared<Typing>();
    QLabel* complaint = add_complaint(caption);
    const auto complain = [=](const QString& text) {
        complaint->setText(text);
        complaint->setVisible(!text.isEmpty());
        restyle(*field, "invalid", !text.isEmpty());
    };
    const auto show_value = [=] {
        *typing = {};
        field->setText(write(value.get()));
        field->setCursorPosition(field->hasFocus() ? field->cursorPosition() : 0);
        complain({});
    };
    connect(field, &QLineEdit::textEdited, this, [=, this](const QString& text) {
        if (!typing->before) {
            emit gesture_ended();
            typing->before = value.get();
        }
        const Result<T> typed = read(text);
        complain(typed ? QString() : tr("%1: %2. It stays as it was.").arg(caption.label, qt(typed.error().message)));
        typing->applying = true;
        // "3 weeks" passes through "3", and retyping through an empty field. Neither may leave a trace.
        if (std::exchange(typing->cleared, text.isEmpty()) || !typed) {
            emit gesture_cancelled();
        }
        if (const T wanted = typed.value_or(*typing->before); typed || wanted != value.get()) {
            value.set(wanted);
        }
        typing->applying = false;
    });
    // A good entry ends when it is saved, or selected to be typed over.
    const auto end_entry = [=] {
        if (!typing->applying && read(field->text())) {
            *typing = {};
        }
    };
    connect(this, &Form::values_kept, field, end_entry);
    connect(field, &QLineEdit::selectionChanged, this, [=] {
        if (field->hasSelectedText() && field->selectedText() == field->text()) {
            end_entry();
        }
    });
    connect(field, &QLineEdit::editingFinished, this, [=, this] {
        const QString objection = typing->before ? complaint->text() : QString();
        show_value();
        complaint->setText(objection);
        complaint->setVisible(!objection.isEmpty());
        emit gesture_ended();
    });
    readers_.emplace_back([=] {
        // A complaint about what was just refused stays until the value changes.
        const bool differs = field->hasFocus() && field->isModified()
                                 ? read(field->text()).value_or(typing->before.value_or(value.get())) != value.get()
                                 : field->text() != write(value.get());
        if (!typing->applying && (differs || field->isHidden() || field->parentWidget()->isHidden())) {
            show_value();
        }
    });
}

void Form::add_checked_text(const Caption& caption, const std::function<Result<std::string>(const std::string&)>& read,
                            const Binding<std::string>& value) {
    auto* field = new FormField;
    field->setMaxLength(longest_text);
    add_labelled(caption, field);
    bind_checked<std::string>(
        field, caption, [read](const QString& text) { return read(text.toStdString()); },
        [](const std::string& text) { return qt(text); }, value);
}

void Form::set_shares(const std::vector<int>& shares) {
    for (int column = 0; column < std::ssize(shares); ++column) {
        grid_->setColumnStretch(column, shares[column]);
    }
}

void Form::bind_hint(QLineEdit* field, const Caption& caption) {
    if (caption.hint) {
        readers_.emplace_back([field, hint = caption.hint] { field->setPlaceholderText(hint()); });
    }
}

void Form::bind_text(QLineEdit* field, const Caption& caption, const Binding<std::string>& value) {
    field->setMaxLength(longest_text);
    bind_hint(field, caption);
    connect(field, &QLineEdit::textEdited, this, [field, value](const QString& text) {
        field->setProperty("kept", qt(value.get()));
        value.set(text.toStdString());
        field->setProperty("kept", qt(value.get()));
    });
    connect(field, &QLineEdit::editingFinished, this, &Form::gesture_ended);
    readers_.emplace_back([field, value] {
        // A value that may not be empty stays as it was while its field is cleared for retyping.
        const bool cleared = field->hasFocus() && field->isModified() && field->text().isEmpty() &&
                             value.get() == field->property("kept").toString().toStdString();
        if (field->text() != qt(value.get()) && !cleared) {
            field->setText(qt(value.get()));
            field->setCursorPosition(0);
        }
    });
}

QLabel* Form::add_complaint(const Caption& caption) {
    QLabel* complaint = make_label({}, Type::small, Tone::danger);
    complaint->setObjectName(caption.name + "Complaint");
    complaint->hide();
    column_->addWidget(complaint);
    return complaint;
}

void Form::add_number(const Caption& caption, const NumberRules& rules, const Binding<std::optional<double>>& value) {
    auto* field = new FormField;
    if (rules.may_be_empty) {
        field->setPlaceholderText(grid_ ? caption.label : tr("None"));
    }
    add_labelled(caption, field);
    bind_hint(field, caption);
    bind_checked<std::optional<double>>(
        field, caption, [rules](const QString& text) { return read_number(text, rules); },
        [rules](const std::optional<double>& number) { return number_text(number, rules); }, value);
}

void Form::add_check(const Caption& caption, const Binding<bool>& value) {
    auto* box = new QCheckBox(caption.label);
    box->setObjectName(caption.name);
    box->setToolTip(tooltip_html(caption.help.toStdString()));
    add_widget(box);
    connect(box, &QCheckBox::clicked, this, [this, value](bool checked) {
        value.set(checked);
        emit gesture_ended();
    });
    readers_.emplace_back([box, value] { box->setChecked(value.get()); });
}

void Form::add_slider(const Caption& caption, Range range, const Binding<double>& value) {
    auto* slider = new NoWheel<QSlider>(Qt::Horizontal);
    slider->setRange(static_cast<int>(range.low), static_cast<int>(range.high));
    slider->setPageStep(1);
    QLabel* number = make_label({}, Type::small, Tone::plain, true);
    number->setFixedWidth(20);
    number->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    add_labelled(caption, slider)->layout()->addWidget(number);
    connect(slider, &QSlider::valueChanged, this, [value](int position) { value.set(position); });
    connect(slider, &QSlider::sliderReleased, this, &Form::gesture_ended);
    readers_.emplace_back([slider, number, value] {
        const QSignalBlocker quiet(slider);
        slider->setValue(qRound(value.get()));
        number->setText(qt(format_figure(value.get())));
    });
}

void Form::refresh() {
    for (const auto& read : readers_) {
        read();
    }
}

} // namespace ridgepoint::ui
