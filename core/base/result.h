// How errors are returned: a value, or a message that names the cause.
#pragma once

#include "core/base/translation.h"

#include <fmt/format.h>
#include <tl/expected.hpp>

#include <stdexcept>
#include <string>
#include <type_traits>
#include <utility>

namespace ridgepoint {

struct Error {
    std::string message;
};

template <class T = void>
using Result = tl::expected<T, Error>;

template <class... Args>
tl::unexpected<Error> fail(fmt::format_string<Args...> text, Args&&... args) {
    return tl::unexpected(Error{say(text, std::forward<Args>(args)...)});
}

/// Unwinds a reader from the field at fault to the `guarded` call around it, which returns it as an Error.
class InputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

template <class... Args>
[[noreturn]] void reject(fmt::format_string<Args...> text, Args&&... args) {
    throw InputError(say(text, std::forward<Args>(args)...));
}

/// The value, inside a `guarded` call; an error leaves that call.
template <class T>
T required(Result<T> result) {
    if (!result) {
        throw InputError(result.error().message);
    }
    if constexpr (!std::is_void_v<T>) {
        return std::move(*result);
    }
}

/// For work whose failure of any kind, a fault of ours included, must not cost the user their study.
template <class Work>
auto attempted(const Work& work) -> Result<decltype(work())> {
    try {
        return work();
    } catch (const std::exception& error) {
        return tl::unexpected(Error{error.what()});
    }
}

template <class Read>
auto guarded(const Read& read) -> Result<decltype(read())> {
    try {
        if constexpr (std::is_void_v<decltype(read())>) {
            read();
            return {};
        } else {
            return read();
        }
    } catch (const InputError& error) {
        return tl::unexpected(Error{error.what()});
    }
}

} // namespace ridgepoint
