#include "ui/widgets/form.h"

#include "core/base/lookup.h"
#include "core/base/numbers.h"
#include "ui/widgets/controls.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QSlider>

namespace ridgepoint::ui {
namespace {

constexpr int caption_width = 100;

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
