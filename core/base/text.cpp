#include "core/base/text.h"

#include "core/base/numbers.h"
#include "core/base/translation.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace ridgepoint {
namespace {

bool is_upper(char c) {
    return c >= 'A' && c <= 'Z';
}
bool is_lower(char c) {
    return c >= 'a' && c <= 'z';
}
char to_lower(char c) {
    return is_upper(c) ? static_cast<char>(c - 'A' + 'a') : c;
}
bool starts_character(char c) {
    return (static_cast<unsigned char>(c) & 0xC0U) != 0x80U;
}

bool is_word_part(char c) {
    return is_upper(c) || is_lower(c) || (c >= '0' && c <= '9') || static_cast<unsigned char>(c) >= 0x80U;
}

} // namespace

std::string lower(std::string_view text) {
    std::string result(text);
    std::ranges::transform(result, result.begin(), to_lower);
    return result;
}

std::string capitalised(std::string text) {
    if (!text.empty() && is_lower(text[0])) {
        text[0] = static_cast<char>(text[0] - 'a' + 'A');
    }
    return text;
}

std::string in_sentence(std::string text) {
    const std::string_view first_word = std::string_view(text).substr(0, text.find(' '));
    if ((first_word.size() > 1 || text.starts_with("A ")) && std::ranges::none_of(first_word.substr(1), is_upper)) {
        text[0] = to_lower(text[0]);
    }
    return text;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    constexpr std::array<std::string_view, 2> no_break_spaces{"\u00A0", "\uFEFF"};
    for (std::size_t before = 0; before != text.size();) {
        before = text.size();
        text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
        text.remove_suffix(text.size() - (text.find_last_not_of(blanks) + 1));
        for (const std::string_view space : no_break_spaces) {
            text.remove_prefix(text.starts_with(space) ? space.size() : 0);
            text.remove_suffix(text.ends_with(space) ? space.size() : 0);
        }
    }
    return text;
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    std::size_t at = text.find(from);
    if (at == std::string::npos) {
        return text;
    }
    std::string result;
    std::size_t done = 0;
    for (; at != std::string::npos; at = text.find(from, done)) {
        result.append(text, done, at - done).append(to);
        done = at + from.size();
    }
    return result.append(text, done);
}

Strings split(std::string_view text, char separator) {
    Strings parts;
    for (auto end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        parts.emplace_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.emplace_back(text);
    return parts;
}

std::string joined(const Strings& parts, std::string_view separator) {
    return fmt::to_string(fmt::join(parts, separator));
}

std::string listed(const Strings& items, std::string_view conjunction, std::size_t most) {
    Strings shown(items.begin(), items.begin() + static_cast<std::ptrdiff_t>(std::min(most, items.size())));
    if (items.size() > most) {
        shown.push_back(say("{} more", items.size() - most));
    }
    if (shown.size() < 2) {
        return joined(shown, "");
    }
    const std::string last = shown.back();
    shown.pop_back();
    return conjunction == "or" ? say("{} or {}", joined(shown, ", "), last)
                               : say("{} and {}", joined(shown, ", "), last);
}

std::string counted(double count, std::string_view noun) {
    const std::string english(noun);
    const char* translated = noun_for(english.c_str(), count);
    return fmt::format("{} {}", format_exact(count), translated ? translated : english + (count == 1 ? "" : "s"));
}

Strings words_of(std::string_view text) {
    Strings words;
    bool in_word = false;
    for (const char c : text) {
        if (is_word_part(c) && !in_word) {
            words.emplace_back();
        }
        in_word = is_word_part(c);
        if (in_word) {
            words.back() += to_lower(c);
        }
    }
    return words;
}

std::string squashed(std::string_view text) {
    std::string result;
    for (const char c : text) {
        if (is_word_part(c)) {
            result += to_lower(c);
        }
    }
    return result;
}

std::size_t character_count(std::string_view text) {
    return static_cast<std::size_t>(std::ranges::count_if(text, starts_character));
}

std::string shortened(std::string_view text, std::size_t most) {
    if (character_count(text) <= most) {
        return std::string(text);
    }
    std::size_t end = 0;
    for (std::size_t started = 0; !starts_character(text[end]) || ++started < most;) {
        ++end;
    }
    return std::string(text.substr(0, end)) + "…";
}

std::string in_quotes(std::string_view text) {
    return fmt::format("\"{}\"", shortened(text, 60));
}

} // namespace ridgepoint
