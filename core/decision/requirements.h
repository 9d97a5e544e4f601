// Hard constraints, and whether a chip may lead under them.
#pragma once

#include "core/base/reader.h"
#include "core/base/translation.h"
#include "core/decision/metric.h"

namespace ridgepoint {

enum class Obtain { any, rent, buy };
constexpr auto names_of(Obtain /*tag*/) {
    return std::to_array<Named<Obtain>>({{Obtain::any, "any", Phrase("Bought or rented")},
                                         {Obtain::rent, "rent", Phrase("Rented")},
                                         {Obtain::buy, "buy", Phrase("Bought")}});
}

struct Limit {
    std::string metric;
    double value = 0;
    bool at_most = false;

    bool operator==(const Limit&) const = default;
};
inline constexpr Range limit_values{0, 1e15};

struct Requirements {
    std::vector<Limit> limits;
    Obtain obtain = Obtain::any;
    std::string framework; ///< Empty, here and below, for any.
    std::string country;
    std::string cloud;
    bool must_train = false;
    bool general_purpose = false;

    bool operator==(const Requirements&) const = default;
};

/// Both sets together. Where they name different things, `later` holds.
Requirements merged(Requirements earlier, const Requirements& later);
Requirements read_requirements(const Reader& entry, const Catalog& catalog, const Metrics& metrics);
Node to_node(const Requirements& requirements);
/// One phrase for each requirement.
Strings describe(const Context& context, const Requirements& requirements);

/// In order of severity. A constraint on an unknown figure is unverified, never a pass.
enum class Verdict { eligible, unverified, out };
constexpr auto names_of(Verdict /*tag*/) {
    return std::to_array<Named<Verdict>>({{Verdict::eligible, "eligible", Phrase("Eligible")},
                                          {Verdict::unverified, "unverified", Phrase("Unverified")},
                                          {Verdict::out, "out", Phrase("Out")}});
}

struct Standing {
    Verdict verdict = Verdict::eligible;
    Strings reasons; ///< Phrases that follow the chip's name: "can only be rented".

    bool may_lead() const { return verdict == Verdict::eligible; }
    void add(Verdict finding, std::string reason);
};

/// Applies the rules on who may lead, and then the requirements.
Standing standing_of(const Context& context, const Requirements& requirements, const Chip& chip);

} // namespace ridgepoint
