#include "ui/shell/matches.h"

#include "core/base/lookup.h"
#include "core/catalog/chip_search.h"
#include "ui/theme/lettering.h"

#include <QMenu>
#include <QMenuBar>

namespace ridgepoint::ui {
namespace {

const QString joint = "  ·  ";

bool has_every_word(const QString& text, const std::string& query) {
    return std::ranges::all_of(words_of(query),
                               [&](const std::string& word) { return text.contains(qt(word), Qt::CaseInsensitive); });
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

Matches matching_chips(const Findings& findings, const std::string& query, const ActOnId& act) {
    const Catalog& catalog = findings.catalog();
    Chips chips = search_chips(catalog, query);
    chips.resize(std::min(chips.size(), Finder::most_matches));
    return mapped(chips, [&](const Chip* chip) {
        QStringList parts{qt(chip->own ? chip->short_name : chip->name()), qt(catalog.class_of(*chip).label),
                          qt(lower(catalog.status_of(*chip))),
                          findings.study.has_chip(chip->id) ? Finder::tr("shortlisted") : ""};
        parts.removeAll("");
        return Finder::Match{parts.join(joint), [act, id = chip->id] { act(id); }};
    });
}

Matches matching_topics(const Knowledge& knowledge, const std::string& query, const ActOnId& act) {
    Matches found;
    for (const SectionKind& kind : section_kinds(knowledge)) {
        if (const QString text = qt(kind.label) + joint + Finder::tr("Explained");
            kind.explains && has_every_word(text, query)) {
            found.push_back({text, [act, id = kind.id] { act(id); }});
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
