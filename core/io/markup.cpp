#include "core/io/markup.h"

#include "core/base/text.h"

#include <QString>

namespace ridgepoint {

std::string printable(std::string text) {
    std::ranges::replace_if(text, [](char c) { return c == '\v' || c == '\f'; }, ' ');
    std::erase_if(text, [](char c) { return static_cast<unsigned char>(c) < ' ' && c != '\n' && c != '\t'; });
    return replaced(replaced(std::move(text), "\uFFFE", ""), "\uFFFF", "");
}

std::string html_escaped(std::string_view text) {
    return QString::fromStdString(printable(std::string(text))).toHtmlEscaped().toStdString();
}

} // namespace ridgepoint
