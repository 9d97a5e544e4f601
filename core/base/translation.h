// Text for people, in their language, through gettext. `./dev messages` gathers it for translators.
#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>

namespace ridgepoint {

/// Until this is called, and wherever no translation is installed, all text is English.
/// `catalogs` is the folder that holds the translations. The process must have taken the user's locale.
void use_system_language(const std::string& catalogs);

/// `english` itself if it has no translation.
const char* phrase(const char* english);
/// The form of a noun that suits the count. Nothing if it has no translation.
const char* noun_for(const char* english, double count);

std::string say_with(fmt::string_view english, fmt::format_args arguments);
/// As `fmt::format`, with the format translated. A translation may reorder the fields, as in "{1} {0}".
template <class... Args>
std::string say(fmt::format_string<Args...> english, Args&&... arguments) {
    return say_with(english, fmt::make_format_args(arguments...));
}

/// A phrase in a constant table, which is translated when it is used.
class Phrase {
public:
    constexpr Phrase(const char* english = "") : english_(english) {}
    operator std::string_view() const { return phrase(english_); }

private:
    const char* english_;
};

} // namespace ridgepoint

template <>
struct fmt::formatter<ridgepoint::Phrase> : formatter<std::string_view> {
    auto format(ridgepoint::Phrase text, format_context& context) const {
        return formatter<std::string_view>::format(std::string_view(text), context);
    }
};
