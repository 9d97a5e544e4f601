#include "app/command.h"

#include "core/base/lookup.h"
#include "core/base/numbers.h"

namespace ridgepoint::app {

std::string Invocation::text(const std::string& name, const std::string& fallback) const {
    return has(name) ? values.at(name).back() : fallback;
}

std::string Invocation::one_of(const std::string& name, const Strings& allowed) const {
    std::string value = lower(text(name));
    if (!contains(allowed, value)) {
        reject("{} must be {}, not {}", name, listed(allowed, "or"), in_quotes(text(name)));
    }
    return value;
}

double Invocation::number(const std::string& name, Range valid, bool whole) const {
    const Result<double> value = parse_number_in(text(name), valid, whole);
    if (!value) {
        reject("{}: {}", name, value.error().message);
    }
    return *value;
}

std::string Invocation::wrote(const std::string& path) const {
    return format == Format::text ? path + "\n" : one_record(Node::object({{"output", path}}), format);
}

} // namespace ridgepoint::app
