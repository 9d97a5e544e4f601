// A form's inputs that pick from a list.
#include "ui/widgets/controls.h"
#include "ui/widgets/form.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QStyledItemDelegate>

#include <map>

namespace ridgepoint::ui {
namespace {

void let_shrink(QComboBox& box) {
    box.setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box.setMinimumContentsLength(4);
    box.setFocusPolicy(Qt::StrongFocus);
}

} // namespace

Choices plain_choices(const Strings& names) {
    return mapped(names, [](const std::string& name) { return Choice{name, name}; });
}

Choices or_none(const QString& label, Choices choices) {
    choices.insert(choices.begin(), {"", label.toStdString()});
    return choices;
}

void Form::add_choice(const Caption& caption, const std::function<Choices()>& choices,
                      const Binding<std::string>& value) {
    auto* box = new NoWheel<QComboBox>;
    let_shrink(*box);
    box->setItemDelegate(new QStyledItemDelegate(box));
    box->setMaxVisibleItems(18);
    add_labelled(caption, box);
    connect(box, &QComboBox::activated, this, [this, box, value] {
        value.set(box->currentData().toString().toStdString());
        emit gesture_ended();
    });
    readers_.emplace_back([box, choices, value, test = grid_ ? nullptr : shown_when_, shown = Choices()]() mutable {
        const bool being_typed = box->isEditable() && box->hasFocus() && box->lineEdit()->isModified();
        if (being_typed || (test && !test())) {
            return;
        }
        if (Choices wanted = choices(); wanted != shown) {
            shown = std::move(wanted);
            box->clear();
            int widest = 0;
            for (const Choice& choice : shown) {
                box->addItem(qt(choice.label), qt(choice.id));
                widest = std::max(widest, box->fontMetrics().horizontalAdvance(qt(choice.label)));
            }
            box->view()->setMinimumWidth(std::min(widest + 5 * grid, 480));
        }
        box->setCurrentIndex(box->findData(qt(value.get())));
        box->setToolTip(tooltip_html(box->currentText().toStdString()));
    });
}

void Form::add_choice(const Caption& caption, const Choices& choices, const Binding<std::string>& value) {
    add_choice(caption, [choices] { return choices; }, value);
}

void Form::add_searchable_choice(const Caption& caption, const std::function<Choices()>& choices,
                                 const Binding<std::string>& value,
                                 const std::function<Result<std::string>(const std::string&)>& find) {
    add_choice(caption, choices, value);
    auto* box = findChild<QComboBox*>(caption.name);
    QLabel* complaint = add_complaint(caption);
    box->setEditable(true);
    box->setInsertPolicy(QComboBox::NoInsert);
    box->completer()->setFilterMode(Qt::MatchContains);
    box->completer()->setCompletionMode(QCompleter::PopupCompletion);
    connect(box, &QComboBox::activated, complaint, &QLabel::hide);
    readers_.emplace_back([complaint, value, last = std::make_shared<std::string>()] {
        if (*last != value.get()) {
            *last = value.get();
            complaint->hide();
        }
    });
    connect(box->lineEdit(), &QLineEdit::editingFinished, this, [=, this] {
        const QString typed = box->currentText().trimmed();
        box->lineEdit()->setModified(false);
        if (!typed.isEmpty() && typed != box->itemText(box->currentIndex())) {
            const Result<std::string> id = find(typed.toStdString());
            complaint->setText(id ? QString() : qt(id.error().message));
            complaint->setVisible(!id);
            if (id) {
                value.set(*id);
                emit gesture_ended();
            }
        }
        refresh();
    });
}

void Form::add_wide_choice(const Caption& caption, const std::function<Choices()>& choices,
                           const Binding<std::string>& value) {
    add_choice(caption, choices, value);
    column_->itemAt(column_->count() - 1)->widget()->findChild<QLabel*>()->hide();
}

void Form::add_subset(const Caption& caption, const Choices& choices, const QString& none,
                      const Binding<Strings>& value) {
    auto* box = new SubsetBox;
    let_shrink(*box);
    box->addItem({});

    add_labelled(caption, box);
    std::map<std::string, QMenu*> menus{{"", &box->menu}};
    for (const Choice& choice : choices) {
        QMenu*& menu = menus[choice.group];
        menu = menu ? menu : box->menu.addMenu(qt(choice.group));
        QAction* action = menu->addAction(qt(choice.label).replace("&", "&&"));
        action->setCheckable(true);
        action->setObjectName(caption.name + ":" + qt(choice.id));
        action->setParent(box);
        connect(action, &QAction::triggered, this, [this, value, id = choice.id](bool checked) {
            Strings chosen = value.get();
            std::erase(chosen, id);
            if (checked) {
                chosen.push_back(id);
            }
            value.set(chosen);
            emit gesture_ended();
            refresh();
        });
        readers_.emplace_back([action, value, id = choice.id] { action->setChecked(contains(value.get(), id)); });
    }
    readers_.emplace_back([box, choices, none, value, noun = caption.label.toLower()] {
        const Strings chosen = value.get();
        const Choice* only = chosen.size() == 1 ? with_id(choices, chosen.front()) : nullptr;
        const QString several = chosen.empty() ? none : QString("%1 %2").arg(chosen.size()).arg(noun);
        box->setItemText(0, only ? qt(only->label) : several);
    });
}

void Form::add_list(const QString& name, const Choices& choices, const Binding<std::string>& value) {
    auto* list = new QWidget;
    QVBoxLayout* column = make_column(list, 0, 0);
    for (const Choice& choice : choices) {
        QPushButton* button = make_button(qt(choice.label), name + ":" + qt(choice.id), Look::item);
        button->setCheckable(true);
        column->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, value, id = choice.id] {
            value.set(id);
            emit gesture_ended();
            refresh();
        });
        readers_.emplace_back([button, value, id = choice.id] { button->setChecked(value.get() == id); });
    }
    add_widget(list);
}

} // namespace ridgepoint::ui
