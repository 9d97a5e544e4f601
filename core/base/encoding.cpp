#include "core/base/encoding.h"

#include <algorithm>
#include <array>
#include <bit>

namespace ridgepoint {
namespace {

void append_utf8(std::string& text, char32_t code) {
    if (code < 0x80) {
        text += static_cast<char>(code);
        return;
    }
    const unsigned trailing = 1U + (code >= 0x800 ? 1U : 0U) + (code >= 0x10000 ? 1U : 0U);
    text += static_cast<char>((0xFF80U >> trailing) | (code >> (6 * trailing)));
    for (unsigned left = trailing; left > 0; --left) {
        text += static_cast<char>(0x80U | ((code >> (6 * (left - 1))) & 0x3FU));
    }
}

bool is_utf8(std::string_view bytes) {
    constexpr std::array<char32_t, 5> least_of_length{0, 0, 0x80, 0x800, 0x10000};
    for (std::size_t at = 0; at < bytes.size();) {
        const auto lead = static_cast<unsigned char>(bytes[at++]);
        const auto length = static_cast<std::size_t>(std::countl_one(lead));
        if (length == 0) {
            continue;
        }
        if (length == 1 || length > 4 || at + length - 1 > bytes.size()) {
            return false;
        }
        char32_t code = lead & (0x7FU >> length);
        for (std::size_t i = 1; i < length; ++i) {
            const auto next = static_cast<unsigned char>(bytes[at++]);
            if ((next & 0xC0U) != 0x80U) {
                return false;
            }
            code = (code << 6U) | (next & 0x3FU);
        }
        if (code < least_of_length.at(length) || code > 0x10FFFF || (code >= 0xD800 && code < 0xE000)) {
            return false;
        }
    }
    return true;
}

Result<std::string> from_utf16(std::string_view bytes, bool big_endian) {
    if (bytes.size() % 2 != 0) {
        return fail("its UTF-16 text is cut short");
    }
    const auto unit_at = [&](std::size_t at) -> char32_t {
        const auto first = static_cast<unsigned char>(bytes[at]);
        const auto second = static_cast<unsigned char>(bytes[at + 1]);
        return big_endian ? first * 256U + second : second * 256U + first;
    };
    std::string text;
    for (std::size_t at = 0; at < bytes.size(); at += 2) {
        char32_t code = unit_at(at);
        if (code >= 0xD800 && code < 0xE000) {
            at += 2;
            if (code >= 0xDC00 || at >= bytes.size() || (unit_at(at) & 0xFC00U) != 0xDC00U) {
                return fail("its UTF-16 text is damaged");
            }
            code = 0x10000 + ((code - 0xD800) << 10U) + (unit_at(at) - 0xDC00);
        }
        append_utf8(text, code);
    }
    return text;
}

std::string from_windows_1252(std::string_view bytes) {
    // Bytes 0x80 to 0x9F; the others have the same number in Unicode.
    constexpr std::u16string_view upper_controls = u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    std::string text;
    for (const char c : bytes) {
        const auto code = static_cast<unsigned char>(c);
        append_utf8(text, code >= 0x80 && code < 0xA0 ? upper_controls[code - 0x80U] : char16_t{code});
    }
    return text;
}

Result<std::string> decode_any(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        return from_utf16(bytes.substr(2), bytes[0] == '\xFE');
    }
    // Without a mark, UTF-16 shows in the zero half of its first, ASCII, character.
    if (bytes.size() >= 2 && (bytes[0] == '\0') != (bytes[1] == '\0')) {
        return from_utf16(bytes, bytes[0] == '\0');
    }
    while (bytes.starts_with("\xEF\xBB\xBF")) {
        bytes.remove_prefix(3);
    }
    return is_utf8(bytes) ? std::string(bytes) : from_windows_1252(bytes);
}

} // namespace

Result<std::string> decode_text(std::string_view bytes) {
    auto text = decode_any(bytes);
    if (text && text->find('\0') != std::string::npos) {
        return fail("it holds binary data, not text");
    }
    return text;
}

} // namespace ridgepoint
