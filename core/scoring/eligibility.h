// Whether a chip may be recommended on its scores, and the words for the objections to a chip.
#pragma once

#include "core/metrics/metric.h"
#include "core/planning/rules/rules.h"

namespace ridgepoint {

/// In order of severity. A constraint on an unknown figure is unverified, never a pass.
enum class Admission { eligible, unverified, out };
constexpr auto names_of(Admission /*tag*/) {
    return std::to_array<Named<Admission>>({{Admission::eligible, "eligible", Phrase("Eligible")},
                                            {Admission::unverified, "unverified", Phrase("Unverified")},
                                            {Admission::out, "out", Phrase("Out")}});
}

Admission admission_of(const Objections& objections);

struct Eligibility {
    Admission verdict = Admission::eligible;
    Strings reasons; ///< Phrases that follow the chip's name: "can only be rented".

    bool eligible() const { return verdict == Admission::eligible; }
};

Rules rules_of(const Basis& basis, const Requirements& requirements);

/// Where there is a workload, a chip that cannot do it is out too.
Eligibility eligibility_of(const MetricContext& context, const Requirements& requirements, const Chip& chip);

/// For an objection that `is_to_chip`. It follows the name of the chip, which is null behind an API that names none.
std::string reason_against_chip(const MetricContext& context, const Requirements& requirements, const Chip* chip,
                                const Objection& objection);

} // namespace ridgepoint
