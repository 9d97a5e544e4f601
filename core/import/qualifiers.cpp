#include "core/import/qualifiers.h"

#include "core/base/lookup.h"

#include <array>

namespace ridgepoint {
namespace {

constexpr auto signs =
    std::to_array<std::string_view>({"*", "†", "‡", "§", "⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"});
constexpr std::size_t longest_remark = 400;
constexpr std::size_t most_notes = 20;

bool has_word(std::string_view text, std::initializer_list<std::string_view> wanted) {
    return std::ranges::any_of(words_of(text), [&](const std::string& word) { return contains(wanted, word); });
}

bool is_lone(const SheetRow& row) {
    return std::ranges::count_if(row.cells, [](const std::string& cell) { return !cell.empty(); }) == 1;
}

/// A row whose one cell starts with a mark, or with a number that a superscript may refer to.
void add_footnote(const SheetRow& row, std::map<std::string, std::string>& footnotes) {
    if (!is_lone(row)) {
        return;
    }
    const std::string cell = shortened(joined(row.cells, ""), longest_remark);
    std::string_view rest = cell;
    while (const auto* sign = first_where(signs, [&](std::string_view each) { return rest.starts_with(each); })) {
        rest.remove_prefix(sign->size());
    }
    if (rest.size() < cell.size()) {
        footnotes[cell.substr(0, cell.size() - rest.size())] = trimmed(rest);
    } else if (cell.size() > 2 && cell[0] >= '1' && cell[0] <= '9' && contains(std::string_view(" .)"), cell[1])) {
        footnotes[as_superscript(cell.substr(0, 1))] = trimmed(rest.substr(2));
    }
}

bool is_footnote(std::string_view text) {
    std::map<std::string, std::string> footnotes;
    add_footnote({0, {std::string(text)}}, footnotes);
    return !footnotes.empty();
}

/// An unmarked row of one cell is a heading where records follow it, and else a note on the whole table.
void add_lone_rows(const Sheet& sheet, std::size_t header, Qualifiers& found) {
    Strings notes;
    for (std::size_t place = header + 1; place < sheet.rows.size() && !is_lone(sheet.rows[header]); ++place) {
        const SheetRow& row = sheet.rows[place];
        if (!is_lone(row)) {
            if (!notes.empty()) {
                found.sections[row.number] = joined(std::exchange(notes, {}), ". ");
            }
        } else if (const std::string text = shortened(joined(row.cells, ""), longest_remark);
                   !is_footnote(text) && notes.size() < most_notes) {
            notes.push_back(text);
        }
    }
    for (Strings& said : found.columns) {
        append(said, notes);
    }
}

/// The words after "per", unless a count comes before it, as in "8 GPUs per server".
std::string words_after_per(std::string_view text) {
    const Strings words = words_of(text);
    const auto per = std::ranges::find(words, "per");
    if (per == words.end() ||
        (per - words.begin() > 1 && per[-2].find_first_not_of("0123456789") == std::string::npos)) {
        return {};
    }
    return joined(first_of(Strings(per + 1, words.end()), 3), " ");
}

} // namespace

std::string as_superscript(std::string_view text) {
    constexpr std::size_t zero = 4;
    std::string raised;
    for (const char letter : text) {
        raised += letter >= '0' && letter <= '9' ? signs.at(zero + (letter - '0')) : std::string_view(&letter, 1);
    }
    return raised;
}

Marked split_mark(std::string_view cell) {
    std::string_view text = trimmed(cell);
    const std::string_view whole = text;
    while (const auto* sign = first_where(signs, [&](std::string_view each) { return text.ends_with(each); })) {
        text.remove_suffix(sign->size());
    }
    return {std::string(trimmed(text)), std::string(whole.substr(text.size()))};
}

Qualifiers qualifiers_of(const Sheet& sheet, std::size_t header) {
    const Strings& headers = sheet.rows[header].cells;
    Qualifiers found{std::vector<Strings>(headers.size())};
    for (const SheetRow& row : sheet.rows) {
        add_footnote(row, found.footnotes);
    }
    for (std::size_t place = 0; place < header; ++place) {
        const Strings& cells = sheet.rows[place].cells;
        std::string group;
        for (std::size_t column = 0; column < headers.size(); ++column) {
            if (column < cells.size() && !cells[column].empty()) {
                group = shortened(cells[column], longest_remark);
                group += found.footnotes.contains(split_mark(group).mark)
                             ? " " + found.footnotes.at(split_mark(group).mark)
                             : "";
            }
            if (!group.empty()) {
                found.columns[column].push_back(group);
            }
        }
    }
    for (std::size_t column = 0; column < headers.size(); ++column) {
        if (const auto note = found.footnotes.find(split_mark(headers[column]).mark); note != found.footnotes.end()) {
            found.columns[column].push_back(note->second);
        }
    }
    // A corner such as "Chip \ TFLOPS" says what the other columns hold.
    if (const std::size_t slash = headers.front().find('\\'); slash != std::string::npos) {
        for (Strings& said : found.columns) {
            said.emplace_back(trimmed(shortened(headers.front().substr(slash + 1), longest_remark)));
        }
    }
    add_lone_rows(sheet, header, found);
    return found;
}

bool says_sparse(std::string_view text) {
    const Strings words = words_of(replaced(std::string(text), "2:4", "sparse"));
    const auto named =
        std::ranges::find_if(words, [](const std::string& word) { return word == "sparse" || word == "sparsity"; });
    // "Shown with sparsity. Half that without sparsity" is sparse, and "Dense, not sparse" is not.
    if (named == words.end()) {
        return false;
    }
    // "Supports sparsity" says nothing of the figure, but "With sparsity where supported" does.
    const bool is_with = std::find(words.begin(), named, "with") != named && !has_word(text, {"support"});
    const bool denied =
        has_word(text, {"excluded", "omitted"}) || (!is_with && has_word(text, {"supports", "supported", "support"}));
    return !denied && std::none_of(words.begin(), named, [](const std::string& word) {
        return contains(std::array{"without", "no", "not", "non", "dense", "excluding"}, word);
    });
}

bool says_per_system(std::string_view text) {
    const Strings words = words_of(text);
    // As in "8-GPU baseboard".
    for (std::size_t at = 0; at + 2 < words.size(); ++at) {
        if (words[at] != "1" && words[at].find_first_not_of("0123456789") == std::string::npos &&
            words[at + 1] == "gpu" && contains(std::array{"baseboard", "server", "system", "node"}, words[at + 2])) {
            return true;
        }
    }
    return has_word(words_after_per(text), {"server", "system", "node", "rack", "instance", "pod"});
}

bool says_per_chip(std::string_view text) {
    return !says_per_system(text) && has_word(words_after_per(text), {"gpu", "chip", "accelerator", "card"});
}

std::string without_per_chip(std::string_view text) {
    std::string rest(text);
    for (const std::string_view words : {"per chip", "per gpu", "per card", "per accelerator", "per_chip", "per_gpu",
                                         "/chip", "/gpu", "/ chip", "/ gpu"}) {
        if (const std::size_t at = lower(rest).find(words); at != std::string::npos) {
            rest.erase(at, words.size());
        }
    }
    return rest;
}

std::string sparse_remark(const Strings& headers, const Strings& cells) {
    // A longer note may speak of a sparse rate beside the dense one in the row.
    constexpr std::size_t longest = 32;
    const auto is_remark = [](const std::string& text) {
        return text.size() <= longest && text.find_first_of("0123456789") != 0 && says_sparse(text);
    };
    for (std::size_t column = 0; column < std::min(headers.size(), cells.size()); ++column) {
        if (is_remark(cells[column])) {
            return cells[column];
        }
        if (is_remark(headers[column]) && contains(std::array{"yes", "y", "true", "2:4"}, lower(cells[column]))) {
            return headers[column] + ": " + cells[column];
        }
    }
    return {};
}

std::string unit_in(std::string_view group_header) {
    for (const auto& [words, unit] : {std::pair("in thousands", "kUSD"), {"in millions", "MUSD"}}) {
        if (lower(group_header).find(words) != std::string::npos) {
            return unit;
        }
    }
    const std::size_t open = group_header.find_first_of("([");
    const std::string_view unit =
        open == std::string_view::npos
            ? group_header.substr(group_header.rfind(' ') + 1)
            : group_header.substr(open + 1, group_header.find_first_of(")]", open) - open - 1);
    return std::string(trimmed(unit));
}

} // namespace ridgepoint
