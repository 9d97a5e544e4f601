#include "core/import/cells/markdown.h"

#include "core/import/qualifiers.h"

#include <md4c.h>

namespace ridgepoint {
namespace {

struct Rendered {
    std::string text;
    int struck_out = 0;
};

template <int step>
int count_strikes(MD_SPANTYPE type, void* /*detail*/, void* rendered) {
    static_cast<Rendered*>(rendered)->struck_out += type == MD_SPAN_DEL ? step : 0;
    return 0;
}

int pass_block(MD_BLOCKTYPE /*type*/, void* /*detail*/, void* /*rendered*/) {
    return 0;
}

int take_text(MD_TEXTTYPE type, const MD_CHAR* start, MD_SIZE size, void* rendered) {
    auto& [text, struck_out] = *static_cast<Rendered*>(rendered);
    const std::string_view piece(start, size);
    if (struck_out == 0) {
        // A tag may stand between two numbers, which must not run together.
        text += type == MD_TEXT_HTML || piece == "&nbsp;" ? " " : piece;
    }
    return 0;
}

} // namespace

std::string without_markdown(std::string cell) {
    for (char digit = '1'; digit <= '9' && cell.find_first_of("^<") != std::string::npos; ++digit) {
        for (const char* form : {"[^#]:", "[^#]", "<sup>#</sup>"}) {
            cell = replaced(cell, replaced(form, "#", {&digit, 1}), as_superscript({&digit, 1}));
        }
    }
    if (cell.find_first_of("*_[`<~&\\") == std::string::npos) {
        return cell;
    }
    // After a word, "> 700" and "* With sparsity" are a paragraph, and not a quotation or a list.
    const std::string paragraph = "x " + cell;
    const MD_PARSER parser{0,        MD_FLAG_STRIKETHROUGH, pass_block, pass_block, count_strikes<1>, count_strikes<-1>,
                           take_text};
    Rendered rendered;
    md_parse(paragraph.data(), static_cast<MD_SIZE>(paragraph.size()), &parser, &rendered);
    return std::string(trimmed(replaced(rendered.text, "&amp;", "&").erase(0, 1)));
}

} // namespace ridgepoint
