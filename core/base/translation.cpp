#include "core/base/translation.h"

#include <libintl.h>

#include <cmath>

namespace ridgepoint {
namespace {

constexpr const char* domain = "ridgepoint";

/// Set once at the start, before there is a second thread.
bool translating = false;

} // namespace

void use_system_language(const std::string& catalogs) {
    bindtextdomain(domain, catalogs.c_str());
    bind_textdomain_codeset(domain, "UTF-8");
    translating = true;
}

const char* phrase(const char* english) {
    // To gettext, the empty text names a catalog's own header.
    return translating && *english != '\0' ? dgettext(domain, english) : english;
}

const char* noun_for(const char* english, double count) {
    // A fraction takes the form of "two", which is the plural in most languages.
    const auto whole = static_cast<unsigned long>(count == std::floor(count) && count >= 0 && count < 1e9 ? count : 2);
    const char* found = translating ? dngettext(domain, english, english, whole) : english;
    return found == english ? nullptr : found;
}

std::string say_with(fmt::string_view english, fmt::format_args arguments) {
    if (translating) {
        try {
            return fmt::vformat(phrase(fmt::to_string(english).c_str()), arguments);
        } catch (const fmt::format_error&) {
            return fmt::vformat(english, arguments); // A translation with a broken field must not stop the program.
        }
    }
    return fmt::vformat(english, arguments);
}

} // namespace ridgepoint
