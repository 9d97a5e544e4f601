#include "core/import/cells/units.h"

#include "core/base/lookup.h"
#include "core/import/cells/currencies.h"

#include <array>
#include <map>

namespace ridgepoint {
namespace {

enum class Family { rate, size, flow, power, money, rent, time };

struct OwnUnit {
    std::string_view id;
    Family family;
    double size; ///< In operations a second, bytes, bytes a second, watts, dollars or seconds.
    std::string_view offered;
};

constexpr auto own_units = std::to_array<OwnUnit>({
    {"TFLOPS", Family::rate, 1e12, "TFLOPS,PFLOPS,GFLOPS,FLOP/s"},
    {"TOPS", Family::rate, 1e12, "TOPS,POPS,GOPS,OP/s"},
    {"GB", Family::size, 1e9, "GB,TB,MB,MiB,bytes"},
    {"MB", Family::size, 1e6, "MB,GB,kB,bytes"},
    {"GB/s", Family::flow, 1e9, "GB/s,TB/s,PB/s,MB/s,Gb/s,byte/s"},
    {"Gb/s", Family::flow, 1e9 / 8, "Gb/s,Tb/s,GB/s,bit/s"},
    {"W", Family::power, 1, "W,kW,mW"},
    {"kW", Family::power, 1e3, "kW,W"},
    {"USD", Family::money, 1, "USD,kUSD"},
    {"USD/h", Family::rent, 1, "USD/h,USD/day,USD/month"},
    {"ms", Family::time, 1e-3, "ms,s"},
});

struct Period {
    std::array<std::string_view, 3> names;
    std::string_view adverb;
    double hours;
};

constexpr auto periods = std::to_array<Period>({{{"hour", "hr", "h"}, "hourly", 1},
                                                {{"day", "day", "d"}, "daily", 24},
                                                {{"week", "week", "wk"}, "weekly", 168},
                                                {{"month", "mth", "mo"}, "monthly", 730},
                                                {{"year", "annum", "yr"}, "yearly", 8760}});

/// The size of the prefix, if `text` is a prefix and then one of `bases`.
std::optional<double> prefixed(std::string_view text, std::initializer_list<std::string_view> bases,
                               double m_means = 1e6) {
    const auto prefixes = std::to_array<std::pair<std::string_view, double>>({{"", 1},
                                                                              {"k", 1e3},
                                                                              {"kilo", 1e3},
                                                                              {"m", m_means},
                                                                              {"milli", 1e-3},
                                                                              {"mega", 1e6},
                                                                              {"g", 1e9},
                                                                              {"giga", 1e9},
                                                                              {"t", 1e12},
                                                                              {"tera", 1e12},
                                                                              {"p", 1e15},
                                                                              {"peta", 1e15},
                                                                              {"e", 1e18},
                                                                              {"exa", 1e18}});
    for (const auto& [prefix, size] : prefixes) {
        if (text.starts_with(prefix) && contains(bases, text.substr(prefix.size()))) {
            return size;
        }
    }
    return std::nullopt;
}

std::optional<double> one_of(std::string_view text, std::initializer_list<std::pair<std::string_view, double>> sizes) {
    const auto* found = first_where(sizes, [text](const auto& entry) { return entry.first == text; });
    return found ? std::optional(found->second) : std::nullopt;
}

std::optional<double> size_in(std::string_view text, std::string_view own) {
    // Vendors write GB for memories of that many GiB, and the catalog follows them.
    const double mebi = own == "GB" ? 1e9 / 1024 : 1e6;
    const auto binary = one_of(
        text, {{"kib", mebi / 1024}, {"mib", mebi}, {"gib", mebi * 1024}, {"tib", mebi * 1024 * 1024}, {"g", 1e9}});
    return binary ? binary : prefixed(text, {"b", "byte", "bytes"});
}

/// "Gb/s" is bits and "GB/s" bytes. In one letter case throughout, it is what the column usually holds.
std::optional<double> flow_in(std::string_view written, std::string_view text, std::string_view own) {
    if (const auto bits = prefixed(text, {"bit/s", "bits/s", "be"})) {
        return *bits / 8;
    }
    const auto size = prefixed(text, {"b/s", "bps", "bs"});
    if (!size) {
        const auto binary = one_of(text, {{"mib/s", 0x1p20}, {"gib/s", 0x1p30}, {"tib/s", 0x1p40}});
        return binary ? binary : prefixed(text, {"byte/s", "bytes/s"});
    }
    const bool case_kept = written.ends_with('s') && written != lower(written) && !text.ends_with("bs");
    const bool bits = case_kept ? written.find('b') != std::string_view::npos
                                : own == "Gb/s" || (text.ends_with("bps") && own != "GB/s");
    return bits ? *size / 8 : *size;
}

std::optional<double> rent_in(std::string text) {
    for (const char* holder : {"/gpu", "/chip", "/instance", "/node", "/server"}) {
        text = replaced(replaced(text, holder + std::string("-h"), "/h"), holder + std::string("h"), "/h");
    }
    for (const char* word : {"us$", "usd", "$", "dollars", "/gpu", "/chip", "gpu-", "chip-", "gpu", "chip", "/instance",
                             "/node", "/server"}) {
        text = replaced(text, word, "");
    }
    const Period* period = first_where(periods, [&](const Period& each) {
        return text == each.adverb || (text.starts_with('/') && contains(each.names, text.substr(1)));
    });
    return period || text.empty() ? std::optional(period ? 1 / period->hours : 1) : std::nullopt;
}

std::optional<double> size_of(std::string_view written, const std::string& text, const OwnUnit& own) {
    switch (own.family) {
    case Family::rate:
        return prefixed(text, {"flops", "flop/s", "flops/s", "flop", "ops", "op/s", "ops/s", "f"});
    case Family::size:
        return size_in(text, own.id);
    case Family::flow:
        return flow_in(written, text, own.id);
    case Family::power:
        return prefixed(text, {"w", "watt", "watts"}, 1e-3);
    case Family::money:
        return text == "$k" ? 1e3 : prefixed(text, {"usd", "$", "us$", "$us", "dollars", "usdollars", "$usd"});
    case Family::rent:
        return rent_in(text);
    case Family::time:
        break;
    }
    return one_of(text, {{"ms", 1e-3}, {"s", 1}});
}

} // namespace

std::optional<double> unit_factor(std::string_view written, std::string_view own) {
    if (written == own) {
        return 1;
    }
    std::string text = replaced(replaced(lower(in_dollars(written)), "per ", "/"), "\u00A0", "");
    std::erase(text, ' ');
    text = replaced(replaced(text, "/second", "/s"), "/sec", "/s");
    const OwnUnit* unit = with_id(own_units, own);
    if (!unit || text.empty()) {
        return text == own || text + "s" == own ? std::optional(1.0) : std::nullopt;
    }
    const std::optional<double> size = size_of(written, text, *unit);
    return size ? std::optional(*size / unit->size) : std::nullopt;
}

std::optional<double> hours_priced(std::string_view text) {
    const Strings words = words_of(replaced(std::string(text), "/", " per "));
    for (std::size_t at = 0; at < words.size(); ++at) {
        const auto has = [&](std::size_t place, std::initializer_list<std::string_view> wanted) {
            return place < words.size() && contains(wanted, words[place]);
        };
        const bool follows_per = has(at - 1, {"per"}) || has(at - 1, {"gpu", "chip", "instance", "node", "server"});
        // "Updated daily" says nothing of the prices.
        const bool is_of_prices = words.size() == 1 ||
                                  has(at + 1, {"price", "prices", "rate", "rates", "cost", "costs", "rent"}) ||
                                  has(at - 1, {"are"});
        for (const Period& period : periods) {
            if (((follows_per || words.size() == 1) && contains(period.names, words[at])) ||
                (is_of_prices && words[at] == period.adverb)) {
                return period.hours;
            }
        }
    }
    return std::nullopt;
}

Strings units_like(std::string_view own) {
    const OwnUnit* unit = with_id(own_units, own);
    return split(unit ? unit->offered : own, ',');
}

} // namespace ridgepoint
