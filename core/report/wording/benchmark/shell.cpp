#include "core/report/wording/benchmark/shell.h"

#include <fmt/format.h>

#include <algorithm>

namespace ridgepoint::shell {

std::string comment(std::string text) {
    // A line break would end the comment.
    std::ranges::replace_if(text, [](char c) { return static_cast<unsigned char>(c) < ' '; }, ' ');
    return text.empty() ? "" : "# " + text + "\n";
}

std::string word(const std::string& text) {
    constexpr std::string_view plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-.,=";
    return text.find_first_not_of(plain) == std::string::npos ? text : "'" + replaced(text, "'", "'\\''") + "'";
}

std::string command(const Strings& lines) {
    return joined(lines, " \\\n    ");
}

std::string count(double value) {
    return fmt::format("{:.0f}", value);
}

} // namespace ridgepoint::shell
