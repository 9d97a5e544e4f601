// Small operations on UTF-8 text. Letter case is handled for ASCII only, whatever the locale.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace ridgepoint {

using Strings = std::vector<std::string>;

/// A short titled remark.
struct Reason {
    std::string title;
    std::string text;
};

std::string lower(std::string_view text);
std::string capitalised(std::string text);
/// Lowers the first letter unless it starts an abbreviation, to set a label inside a sentence.
std::string in_sentence(std::string text);
std::string_view trimmed(std::string_view text);
std::string replaced(std::string text, std::string_view from, std::string_view to);
Strings split(std::string_view text, char separator);
std::string joined(const Strings& parts, std::string_view separator);

/// "a, b and c". Past `most` items the rest are counted: "a, b and 3 more".
std::string listed(const Strings& items, std::string_view conjunction = "and", std::size_t most = 99);
/// "1 chip", "1,024 chips".
std::string counted(double count, std::string_view noun);

/// Runs of letters and digits, in lower case.
Strings words_of(std::string_view text);
/// Letters and digits alone, in lower case: what two spellings of a name share.
std::string squashed(std::string_view text);

inline bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

std::size_t character_count(std::string_view text);
/// At most `most` characters, ending in an ellipsis if any were cut.
std::string shortened(std::string_view text, std::size_t most);
/// A user's text in quotation marks, cut to a length that suits a message.
std::string in_quotes(std::string_view text);

} // namespace ridgepoint
