#include "ui/forms/outline_editor.h"

#include "core/report/document/document.h"
#include "ui/forms/study_inputs.h"
#include "ui/theme/lettering.h"
#include "ui/widgets/basics.h"

#include <QListWidget>
#include <QPlainTextEdit>

namespace ridgepoint::ui {

OutlineEditor::OutlineEditor(OpenStudy& document)
    : document_(document), above_(new Form), list_(new QListWidget), below_(new Form), note_(new QPlainTextEdit),
      split_(make_button(tr("Split into single slides"), "splitSection")) {
    list_->setObjectName("sections");
    list_->setAccessibleName(tr("The report's sections"));
    list_->setDragDropMode(QAbstractItemView::InternalMove);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setFixedHeight(26 * grid);
    note_->setObjectName("sectionNote");
    note_->setAccessibleName(tr("Your note on this section"));
    note_->setPlaceholderText(note_->accessibleName());
    note_->setTabChangesFocus(true);
    note_->setFixedHeight(9 * grid);
    add_choices(*above_);
    below_->add_text({"sectionHeading", tr("Another heading for this section")},
                     {[this] { return chosen() ? outline().sections[*chosen()].heading : ""; },
                      [this](const std::string& text) {
                          edit_chosen(tr("Change a heading"), [&](Section& section) { section.heading = text; });
                      }});
    below_->add_widget(note_);

    QVBoxLayout* column = make_column(this, 0, 6);
    column->addWidget(above_);
    column->addWidget(list_);
    column->addLayout(build_buttons());
    column->addWidget(split_);
    column->addWidget(below_);
    connect(split_, &QPushButton::clicked, this, &OutlineEditor::split_chosen);
    for (const Form* form : {above_, below_}) {
        follow_gestures(*form, document);
    }
    connect(list_, &QListWidget::currentRowChanged, this, [this] {
        document_.end_gesture();
        show_chosen();
        emit section_chosen(chosen().value_or(0));
    });
    connect(list_, &QListWidget::itemClicked, this, [this] { emit section_chosen(chosen().value_or(0)); });
    connect(
        list_->model(), &QAbstractItemModel::rowsMoved, this,
        [this](const QModelIndex&, int from, int, const QModelIndex&, int before) {
            list_->setCurrentRow(from);
            move_chosen(before > from ? before - 1 : before);
        },
        Qt::QueuedConnection);
    connect(note_, &QPlainTextEdit::textChanged, this, [this] {
        const std::string text = note_->toPlainText().toStdString();
        if (character_count(text) > longest_note) {
            document_.warn(
                tr("A note holds %1. Put the rest in another section.").arg(qt(counted(longest_note, "character"))));
        }
        edit_chosen(tr("Change a note"), [&](Section& section) { section.note = shortened(text, longest_note); });
    });
}

void OutlineEditor::add_choices(Form& form) {
    const auto current = [this](const Study& study) {
        const std::vector<StartingOutline> outlines = starting_outlines();
        const StartingOutline* same = first_where(outlines, [&](const StartingOutline& each) {
            return each.outline.sections == (study.report.*outline_).sections;
        });
        return same ? same->id : "";
    };
    const auto choices = [this, current] {
        const Choices outlines = choices_of(starting_outlines());
        return current(document_.study()).empty() ? or_none(tr("Your own outline"), outlines) : outlines;
    };
    form.add_wide_choice(
        {"outline", tr("Start from an outline")}, choices,
        StudyInputs(form, document_)
            .bind<std::string>(tr("outline"), current, [this](Study& study, const std::string& id) {
                if (!id.empty()) {
                    // Slides that nobody has arranged follow the pages.
                    if (outline_ == &ReportSetup::outline &&
                        contains(mapped(starting_outlines(), [](const auto& each) { return each.outline.sections; }),
                                 study.report.deck.sections)) {
                        study.report.deck = id == "full" ? ReportSetup().deck : starting_outline(id);
                    }
                    study.report.*outline_ = starting_outline(id);
                    study.report.deck.one_page = false;
                }
            }));
    std::vector<SectionKind> kinds = section_kinds(document_.reference());
    std::erase_if(kinds, [](const SectionKind& kind) { return kind.id == "chart"; });
    form.add_wide_choice(
        {"addSection", tr("Add a section"), tr("To add a chart, right-click it on any page and pin it.")},
        [all = or_none(tr("Add a section…"), choices_of(kinds))] { return all; },
        {[] { return std::string(); },
         [this](const std::string& id) {
             if (!id.empty()) {
                 document_.edit(tr("Add a section"),
                                [&](Study& study) { document_.report((study.report.*outline_).add({id})); });
                 const Strings ids = mapped(outline().sections, &Section::id);
                 list_->setCurrentRow(static_cast<int>(ids.rend() - std::ranges::find(ids.rbegin(), ids.rend(), id)) -
                                      1);
             }
         }});
}

QLayout* OutlineEditor::build_buttons() {
    QHBoxLayout* row = make_row(nullptr, 0, 6);
    const auto add = [&](const QString& text, const QString& name, const std::function<void()>& act) {
        QPushButton* button = make_button(text, name);
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, act);
    };
    add(tr("Up"), "sectionUp", [this] { move_chosen(list_->currentRow() - 1); });
    add(tr("Down"), "sectionDown", [this] { move_chosen(list_->currentRow() + 1); });
    add(tr("Remove"), "removeSection", [this] {
        if (chosen()) {
            document_.edit(tr("Remove a section"), [this](Study& study) {
                std::vector<Section>& sections = (study.report.*outline_).sections;
                sections.erase(sections.begin() + list_->currentRow());
            });
        }
    });
    return row;
}

std::optional<std::size_t> OutlineEditor::chosen() const {
    const auto place = static_cast<std::size_t>(list_->currentRow());
    return place < outline().sections.size() ? std::optional(place) : std::nullopt;
}

void OutlineEditor::edit_chosen(const QString& label, const std::function<void(Section&)>& change) {
    if (chosen()) {
        document_.edit_gradually(label, [&](Study& study) { change((study.report.*outline_).sections[*chosen()]); });
    }
}

void OutlineEditor::move_chosen(int to) {
    if (!chosen() || to < 0 || to >= list_->count()) {
        return;
    }
    document_.edit(tr("Move a section"), [&](Study& study) {
        std::vector<Section>& sections = (study.report.*outline_).sections;
        const Section moved = sections[*chosen()];
        sections.erase(sections.begin() + list_->currentRow());
        sections.insert(sections.begin() + to, moved);
    });
    list_->setCurrentRow(to);
}

void OutlineEditor::split_chosen() {
    document_.report(document_.finish_evaluating());
    const Section whole = outline().sections[*chosen()];
    const std::size_t count = slides_of(document_.results(), whole).size();
    if (count < 2 || outline().sections.size() - 1 + count > most_sections) {
        document_.warn(count < 2 ? tr("That section is a single slide already.")
                                 : tr("A report holds at most %1 sections.").arg(most_sections));
        return;
    }
    std::vector parts(count, whole);
    for (int number = 0; Section& part : parts) {
        part.slide = ++number;
        part.note = number == 1 || whole.id == "text" ? whole.note : "";
    }
    document_.edit(tr("Split a section"), [&](Study& study) {
        std::vector<Section>& sections = study.report.deck.sections;
        sections.insert(sections.erase(sections.begin() + list_->currentRow()), parts.begin(), parts.end());
    });
}

void OutlineEditor::show_deck(bool deck) {
    document_.end_gesture();
    outline_ = deck ? &ReportSetup::deck : &ReportSetup::outline;
    refresh();
}

void OutlineEditor::refresh() {
    const std::vector<Section>& sections = outline().sections;
    const auto count = static_cast<int>(sections.size());
    const QSignalBlocker quiet(list_);
    const int row = std::min(std::max(list_->currentRow(), 0), count - 1);
    while (list_->count() > count) {
        delete list_->takeItem(count);
    }
    for (int place = 0; place < count; ++place) {
        QListWidgetItem* item = place < list_->count() ? list_->item(place) : new QListWidgetItem(list_);
        const Section& section = sections[place];
        const QString heading = qt(heading_of(document_.reference(), section));
        item->setText((section.slide > 0 ? tr("%1, slide %2").arg(heading, QString::number(section.slide)) : heading) +
                      (section.note.empty() ? "" : "  ✎"));
    }
    list_->setCurrentRow(row);
    above_->refresh();
    show_chosen();
}

void OutlineEditor::show_chosen() {
    below_->setEnabled(chosen().has_value());
    split_->setVisible(outline_ == &ReportSetup::deck);
    split_->setEnabled(chosen() && outline().sections[*chosen()].slide == 0);
    below_->refresh();
    const QString note = chosen() ? qt(outline().sections[*chosen()].note) : QString();
    if (note_->toPlainText() != note) {
        const QSignalBlocker quiet(note_);
        note_->setPlainText(note);
    }
}

} // namespace ridgepoint::ui
