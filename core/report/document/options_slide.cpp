#include "core/report/document/options_slide.h"

#include "core/base/numbers.h"
#include "core/report/views/fleet_views.h"
#include "core/report/wording/option_words.h"

namespace ridgepoint {
namespace {

using Options = std::vector<const Option*>;

/// Empty for an API on unknown chips.
std::string class_label(const StudyResults& results, const Option& option) {
    return option.chip ? results.catalog().class_of(*option.chip).label : "";
}

/// The finalists, and the API of any class that has no eligible fleet. Only a cheaper option is worth showing as not
/// eligible.
Options candidates(const StudyResults& results) {
    const Ranking& ranking = *results.ranking;
    Options options = results.finalists();
    std::erase_if(options, [&](const Option* option) {
        return !option->cost ||
               (ranking.leader != nullptr && !option->may_lead() && option->total() > ranking.leader->total());
    });
    for (const Option& api : ranking.options) {
        const auto covers = [&](const Option* option) {
            return option->may_lead() && class_label(results, *option) == class_label(results, api);
        };
        if (api.api() != nullptr && api.chip != nullptr && api.may_lead() && std::ranges::none_of(options, covers)) {
            options.push_back(&api);
        }
    }
    return options;
}

Options chosen_of(const StudyResults& results, const Options& options, std::size_t most) {
    Options chosen = first_of(options, 2);
    for (const Option* option : options) {
        const auto shown = mapped(chosen, [&](const Option* each) { return class_label(results, *each); });
        if (option->may_lead() && !contains(shown, class_label(results, *option))) {
            chosen.push_back(option);
        }
    }
    std::ranges::for_each(options, [&](const Option* option) { add_once(chosen, option); });
    chosen = first_of(chosen, most);
    // They point into the ranking's one list.
    std::ranges::sort(chosen);
    return chosen;
}

/// Each finalist that has no row is named, unless it is both far dearer and not eligible, and the first that cannot do
/// the work has its reason.
Strings notes_on_the_rest(const StudyResults& results, const Options& shown) {
    // A chip that is had through its API has its row.
    const Strings classes_by_api =
        mapped(shown, [&](const Option* option) { return option->api() ? class_label(results, *option) : ""; });
    const Option* leader = results.ranking->leader;
    Strings dearer;
    Strings barred;
    std::string reason;
    for (const Option* option : results.finalists()) {
        if (contains(shown, option)) {
            continue;
        }
        const std::string name = option->api() ? fleet_name(*option) : option->chip->short_name;
        if (reason.empty() && option->has(Objection::Kind::not_sized)) {
            reason = fmt::format("{} {}.", name, reason_against(results.costs(), *option));
        } else if (option->may_lead()) {
            const Ranking& ranking = *results.ranking;
            dearer.push_back(say("{} at {}", name, ranking.model.settings().money(ranking.cost_of(*option))));
        } else if (!contains(classes_by_api, class_label(results, *option)) &&
                   (leader == nullptr || option->total() < 2 * leader->total())) {
            barred.push_back(name);
        }
    }
    return {reason, dearer.empty() ? "" : say("Also considered: {}.", listed(dearer, "and", 3)),
            barred.empty() ? "" : say("Not eligible: {}.", listed(barred, "and", 3))};
}

} // namespace

TableSpec options_for_slide(const StudyResults& results, std::size_t most_rows) {
    const Options shown = chosen_of(results, candidates(results), most_rows);
    TableSpec table = options_table(results, shown);
    Strings notes = notes_on_the_rest(results, shown);
    for (const std::string_view key :
         {phrase("Needs a pilot: at this speed, the number of chips is unsure."),
          phrase("Measured: benchmarked on comparable work."), phrase("Similar: benchmarked on other work or set-ups."),
          phrase("Extrapolated: from benchmarks of other chips."), phrase("List price: untested at this load.")}) {
        if (std::ranges::any_of(table.rows, [key](const Row& row) { return key.starts_with(row.cells.back().text); })) {
            notes.emplace_back(key);
        }
    }
    std::erase(notes, "");
    table.note = joined(notes, " ");
    const Strings classes = mapped(shown, [&](const Option* option) { return class_label(results, *option); });
    if (std::ranges::any_of(classes, [](const std::string& label) { return !label.empty() && label != "GPU"; })) {
        table.columns.front().title = phrase("Class and terms");
        table.columns.front().width = 2;
        for (std::size_t place = 0; place < classes.size(); ++place) {
            std::string& terms = table.rows[place].cells.front().text;
            terms = classes[place].empty() ? terms : fmt::format("{}, {}", classes[place], in_sentence(terms));
        }
    }
    for (const Option* option : results.finalists()) {
        if (table.rows.size() < most_rows && option->chip != nullptr && option->has(Objection::Kind::not_sized)) {
            Row& row = table.rows.emplace_back(Row{
                .label = option->chip->short_name,
                .cells = std::vector(table.columns.size(), Cell{.text = std::string(unknown_mark), .muted = true})});
            row.cells.front() = {.text = phrase("Misses the need"), .muted = true};
            table.columns.front().width = 2;
        }
    }
    return table;
}

} // namespace ridgepoint
