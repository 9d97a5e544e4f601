#include "ui/shell/matches.h"

#include "core/base/lookup.h"
#include "core/catalog/chip_search.h"
#include "ui/theme/lettering.h"

#include <QCheckBox>
#include <QMenu>
#include <QMenuBar>
#include <QPointer>
#include <QRegularExpression>
#include <QScrollArea>
#include <QTextDocumentFragment>

namespace ridgepoint::ui {
namespace {

const QString joint = "  ·  ";

bool has_every_word(const QString& text, const std::string& query) {
    // At the start of a word, so that "rent" does not find "current".
    return std::ranges::all_of(words_of(query), [&](const std::string& word) {
        return text.contains(QRegularExpression("(?<!\\p{L})" + QRegularExpression::escape(qt(word)),
                                                QRegularExpression::CaseInsensitiveOption));
    });
}

void focus_in_view(QWidget& input) {
    input.setFocus(Qt::ShortcutFocusReason);
    for (QWidget* around = input.parentWidget(); around; around = around->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(around)) {
            area->ensureWidgetVisible(&input);
        }
    }
}

void gather(const QWidget& menu, const QString& path, const std::string& query, Matches& found) {
    for (QAction* action : menu.actions()) {
        const QString name = action->iconText();
        if (action->menu()) {
            // Some menus fill themselves only as they open.
            emit action->menu()->aboutToShow();
            gather(*action->menu(), name, query, found);
        } else if (action->isEnabled() && !action->isSeparator() && has_every_word(name + " " + path, query)) {
            const QString keys = action->shortcut().toString(QKeySequence::NativeText);
            found.push_back(
                {name + joint + path + (keys.isEmpty() ? "" : joint + keys), [action] { action->trigger(); }});
        }
    }
}

} // namespace

Matches matching_chips(const StudyResults& results, const std::string& query, const ActOnId& act) {
    const Catalog& catalog = results.catalog();
    Chips chips = search_chips(catalog, query);
    chips.resize(std::min(chips.size(), Finder::most_matches));
    return mapped(chips, [&](const Chip* chip) {
        QStringList parts{qt(chip->own ? chip->short_name : chip->name()), qt(catalog.class_of(*chip).label),
                          qt(lower(catalog.status_of(*chip))),
                          results.study.has_chip(chip->id) ? Finder::tr("shortlisted") : ""};
        parts.removeAll("");
        return Finder::Match{parts.join(joint), [act, id = chip->id] { act(id); }};
    });
}

Matches matching_topics(const ReferenceData& reference, const std::string& query, const ActOnId& act) {
    Matches found;
    for (const SectionKind& kind : section_kinds(reference)) {
        if (const QString text = qt(kind.label) + joint + Finder::tr("Explained");
            kind.explains && has_every_word(text, query)) {
            found.push_back({text, [act, id = kind.id] { act(id); }});
        }
    }
    for (const Term& term : reference.primer.glossary) {
        if (!query.empty() && has_every_word(qt(term.term), query)) {
            found.push_back({qt(term.term) + joint + Finder::tr("Glossary"), [act] { act("glossary"); }});
        }
    }
    return found;
}

Matches matching_pages(const std::vector<PageEntry>& pages, const std::string& query, const ActOnId& act) {
    Matches found;
    for (const PageEntry& page : pages) {
        if (!query.empty() && has_every_word(page.topics, query)) {
            found.push_back({page.label + joint + page.topics, [act, id = page.id] { act(id); }});
        }
    }
    return found;
}

Matches matching_inputs(const QWidget& page, const QString& label, const std::string& query,
                        const std::function<void()>& show) {
    Matches found;
    for (const Form* form : query.empty() ? QList<Form*>() : page.findChildren<Form*>()) {
        for (QWidget* input : form->findChildren<QWidget*>()) {
            const auto* box = qobject_cast<QCheckBox*>(input);
            const QString name = box ? box->text() : input->accessibleName();
            const QString help =
                QTextDocumentFragment::fromHtml((box ? input : input->parentWidget())->toolTip()).toPlainText();
            if (!name.isEmpty() && input->isVisibleTo(&page) && has_every_word(name + " " + help, query)) {
                found.push_back({name + joint + Finder::tr("Input on %1").arg(label), [show, input = QPointer(input)] {
                                     show();
                                     if (input) {
                                         focus_in_view(*input);
                                     }
                                 }});
            }
        }
    }
    return found;
}

Matches matching_actions(const QMenuBar& menus, const std::string& query) {
    Matches found;
    gather(menus, {}, query, found);
    std::ranges::stable_partition(
        found, [&](const Finder::Match& match) { return match.text.startsWith(qt(query), Qt::CaseInsensitive); });
    return found;
}

} // namespace ridgepoint::ui
