#include "core/import/xlsx_reader.h"

#include "core/base/lookup.h"
#include "core/base/numbers.h"
#include "core/base/translation.h"
#include "core/import/cells/currencies.h"
#include "core/import/qualifiers.h"
#include "core/io/dates.h"
#include "core/io/decimal_mark.h"
#include "core/io/delimited.h"
#include "core/io/files.h"
#include "core/io/node.h"
#include "core/io/zip.h"

#include <pugixml.hpp>

#include <cmath>

namespace ridgepoint {
namespace {

/// Tags and attributes in one part. Each takes some fifty bytes once it is parsed.
constexpr std::ptrdiff_t most_marks = 6'000'000;

std::string_view local_name(std::string_view name) {
    return name.substr(name.find(':') + 1);
}

pugi::xml_node child(pugi::xml_node node, std::string_view name) {
    return node.find_child([name](pugi::xml_node each) { return local_name(each.name()) == name; });
}

/// One part of the workbook, parsed whole.
class Part {
public:
    explicit Part(std::string xml) : xml_(std::move(xml)) {
        if (std::ranges::count_if(xml_, [](char c) { return c == '<' || c == '='; }) > most_marks) {
            reject("its XML has more than the limit of {}", counted(most_marks, "tag"));
        }
        constexpr unsigned options = pugi::parse_default | pugi::parse_ws_pcdata_single | pugi::parse_embed_pcdata;
        if (!xml_.empty() && !document_.load_buffer_inplace(xml_.data(), xml_.size(), options)) {
            reject("its XML is damaged");
        }
    }

    /// The children of that name, of the root or of its child `within`.
    std::vector<pugi::xml_node> all(std::string_view name, std::string_view within = {}) const {
        const pugi::xml_node root = document_.document_element();
        std::vector<pugi::xml_node> found;
        for (const pugi::xml_node each : (within.empty() ? root : child(root, within)).children()) {
            if (local_name(each.name()) == name) {
                found.push_back(each);
            }
        }
        return found;
    }

private:
    std::string xml_;
    pugi::xml_document document_;
};

/// Plain or rich text, without phonetic guides.
std::string text_in(pugi::xml_node item) {
    std::string text = child(item, "t").text().get();
    for (const pugi::xml_node run : item.children()) {
        const std::string part = local_name(run.name()) == "r" ? child(run, "t").text().get() : "";
        const bool raised =
            std::string_view(child(child(run, "rPr"), "vertAlign").attribute("val").value()) == "superscript";
        text += raised ? as_superscript(part) : part;
    }
    return std::string(trimmed(replaced(text, "_x000D_", "")));
}

/// What a cell's number format adds to the meaning of its number.
struct Look {
    bool date = false;
    std::string unit;
    /// A comma after the last digit shows thousands, and the words after it then do not describe the stored number.
    bool scaled = false;
};

/// Takes one element off the front of a format's code, and returns the text that it shows.
std::string_view take_shown(std::string_view& code) {
    const char first = code.front();
    const std::string_view rest = code.substr(1);
    if (first == '"' || first == '[') {
        const std::string_view inside = rest.substr(0, rest.find(first == '"' ? '"' : ']'));
        code.remove_prefix(std::min(inside.size() + 2, code.size()));
        // "[$€-407]" shows its currency, and no other bracket shows anything.
        const std::string_view currency = inside.starts_with('$') ? inside.substr(1, inside.find('-') - 1) : "";
        return first == '"' ? inside : currency;
    }
    if (first == '\\' || first == '_' || first == '*') {
        code = rest.substr(rest.empty() ? 0 : 1);
        return first == '\\' ? rest.substr(0, 1) : "";
    }
    const bool symbol = first == '$' || first == '%' || static_cast<unsigned char>(first) >= 0x80;
    return std::exchange(code, rest).substr(0, symbol ? 1 : 0);
}

Look look_of(std::string_view code) {
    Look look;
    code = code.substr(0, std::min<std::size_t>(code.find(';'), 255));
    for (std::string_view rest = code; !rest.empty();) {
        look.date = look.date || contains(std::string_view("yYdD"), rest.front()) || lower(rest.substr(0, 3)) == "mmm";
        look.scaled = look.scaled || (rest.starts_with(',') && rest.find_first_of("0#?") != 1);
        const std::string_view shown = take_shown(rest);
        look.unit += look.scaled && currency_in(shown).empty() ? "" : shown;
    }
    look.unit = trimmed(look.unit);
    return look;
}

class Workbook {
public:
    explicit Workbook(std::string_view bytes) : zip_(bytes) {}

    std::vector<Sheet> read() {
        if (!contains(zip_.names(), "xl/workbook.xml")) {
            reject("it is an archive, but not an XLSX workbook: save it as XLSX or CSV");
        }
        const Part index(part("xl/workbook.xml"));
        std::map<std::string, std::string> targets;
        for (const Part links(part("xl/_rels/workbook.xml.rels"));
             const pugi::xml_node link : links.all("Relationship")) {
            const std::string target = link.attribute("Target").value();
            targets[link.attribute("Id").value()] = target.starts_with('/') ? target.substr(1) : "xl/" + target;
        }
        for (const pugi::xml_node settings : index.all("workbookPr")) {
            from_1904_ = settings.attribute("date1904").as_bool();
        }
        strings_ = mapped(Part(part("xl/sharedStrings.xml")).all("si"), text_in);
        read_looks(Part(part("xl/styles.xml")));

        std::vector<Sheet> sheets;
        for (const pugi::xml_node entry : index.all("sheet", "sheets")) {
            const auto id =
                entry.find_attribute([](pugi::xml_attribute each) { return local_name(each.name()) == "id"; });
            if (std::string_view(entry.attribute("state").as_string("visible")) == "visible") {
                Sheet sheet{.name = entry.attribute("name").value(),
                            .cell_count = sheets.empty() ? 0 : sheets.back().cell_count};
                std::optional<std::string> xml = zip_.read(targets[id.value()]);
                if (!xml) {
                    reject("its sheet {} is missing", in_quotes(sheet.name));
                }
                read_rows(Part(std::move(*xml)), sheet);
                sheets.push_back(std::move(sheet));
            }
        }
        return sheets;
    }

private:
    std::string part(const std::string& name) { return zip_.read(name).value_or(""); }

    void read_looks(const Part& styles) {
        std::map<int, Look> formats{{9, {false, "%"}}, {10, {false, "%"}}};
        // The built-in dates, with those of East Asian locales.
        for (const int id : {14, 15, 16, 17, 22, 27, 28, 29, 30, 31, 34, 35, 36, 50, 51, 52, 53, 54, 55, 56, 57, 58}) {
            formats[id] = {true};
        }
        for (const pugi::xml_node format : styles.all("numFmt", "numFmts")) {
            formats[format.attribute("numFmtId").as_int()] = look_of(format.attribute("formatCode").value());
        }
        looks_ = mapped(styles.all("xf", "cellXfs"),
                        [&](pugi::xml_node style) { return formats[style.attribute("numFmtId").as_int()]; });
    }

    static std::size_t column_of(std::string_view reference, std::size_t otherwise) {
        std::size_t column = 0;
        for (std::size_t at = 0;
             at < std::min<std::size_t>(reference.size(), 4) && reference[at] >= 'A' && reference[at] <= 'Z'; ++at) {
            column = column * 26 + (reference[at] - 'A' + 1);
        }
        return column == 0 ? otherwise : column - 1;
    }

    void read_rows(const Part& xml, Sheet& sheet) {
        std::size_t number = 0;
        for (const pugi::xml_node row : xml.all("row", "sheetData")) {
            number = row.attribute("r").as_ullong(number + 1);
            Strings cells;
            std::size_t next = 0;
            for (const pugi::xml_node cell : row.children()) {
                const std::size_t column = column_of(cell.attribute("r").value(), next);
                next = column + 1;
                if (std::string text = text_of(cell); !text.empty()) {
                    charge(text);
                    if (column >= most_columns) {
                        reject("row {} has more than the limit of {}", number, counted(most_columns, "column"));
                    }
                    cells.resize(std::max(cells.size(), next));
                    cells[column] = std::move(text);
                }
            }
            sheet.add(number, std::move(cells));
        }
        for (const pugi::xml_node merge : xml.all("mergeCell", "mergeCells")) {
            fill_down(merge.attribute("ref").value(), sheet);
        }
    }

    /// A value merged down several rows, such as a vendor, holds for each of them.
    void fill_down(std::string_view range, Sheet& sheet) {
        const Strings ends = split(range, ':');
        const auto row_of = [](const std::string& end) {
            return parse_number(end.substr(std::min(end.find_first_of("123456789"), end.size()))).value_or(0);
        };
        const auto number_of = [](const SheetRow& row) { return static_cast<double>(row.number); };
        const std::size_t column = column_of(ends.front(), 0);
        const auto first = std::ranges::partition_point(
            sheet.rows, [&](const SheetRow& row) { return number_of(row) < row_of(ends.front()); });
        if (first == sheet.rows.end() || number_of(*first) != row_of(ends.front()) || column >= first->cells.size()) {
            return;
        }
        const double last = row_of(ends.back());
        for (auto row = first + 1; row != sheet.rows.end() && number_of(*row) <= last; ++row) {
            charge(first->cells[column], column + 1 - std::min(column + 1, row->cells.size()));
            row->cells.resize(std::max(row->cells.size(), column + 1));
            row->cells[column] = first->cells[column];
        }
    }

    /// One stored string can be shown in any number of cells, so what the cells show has a limit of its own.
    void charge(const std::string& text, std::size_t new_cells = 0) {
        shown_bytes_ += text.size() + 1 + new_cells * sizeof(std::string);
        if (shown_bytes_ > largest_file_bytes) {
            reject("its cells hold more than the limit of {} MB", largest_file_bytes / 1'000'000);
        }
    }

    std::string text_of(pugi::xml_node cell) const {
        const std::string_view type = cell.attribute("t").as_string("n");
        const pugi::xml_text value = child(cell, "v").text();
        if (type == "inlineStr") {
            return text_in(child(cell, "is"));
        }
        if (value.empty()) {
            return child(cell, "f").empty() || type == "str" ? "" : phrase("(a formula that was never calculated)");
        }
        if (type == "s") {
            if (value.as_ullong() >= strings_.size()) {
                reject("cell {} refers to text that is missing", in_quotes(cell.attribute("r").value()));
            }
            return strings_[value.as_ullong()];
        }
        if (type == "b") {
            return value.as_bool() ? "yes" : "no";
        }
        const Result<double> number = parse_number(value.get());
        const std::size_t style = cell.attribute("s").as_ullong();
        return type == "n" && number ? shown(*number, style < looks_.size() ? looks_[style] : Look{})
                                     : std::string(trimmed(value.get()));
    }

    std::string shown(double number, const Look& look) const {
        if (look.date && number >= 0 && number < 2.9e6) {
            return days_after(from_1904_ ? "1904-01-01" : "1899-12-30", static_cast<int>(number));
        }
        // Its header may say thousands too, so the cell says them itself.
        const std::string text = with_plain_decimals(fmt::format("{:.15g}", look.scaled ? number / 1000 : number)) +
                                 (look.scaled ? "k" : "");
        return look.unit.empty() ? text : text + " " + look.unit;
    }

    ZipReader zip_;
    Strings strings_;
    std::vector<Look> looks_;
    bool from_1904_ = false;
    std::size_t shown_bytes_ = 0;
};

} // namespace

std::vector<Sheet> read_xlsx(std::string_view bytes) {
    return Workbook(bytes).read();
}

} // namespace ridgepoint
