// Whether a chip may lead, and if not, why.
#pragma once

#include "core/base/named.h"
#include "core/base/text.h"

namespace ridgepoint {

/// In order of severity. A constraint on an unknown figure is unverified, never a pass.
enum class Admission { eligible, unverified, out };
constexpr auto names_of(Admission /*tag*/) {
    return std::to_array<Named<Admission>>({{Admission::eligible, "eligible", Phrase("Eligible")},
                                            {Admission::unverified, "unverified", Phrase("Unverified")},
                                            {Admission::out, "out", Phrase("Out")}});
}

struct Eligibility {
    Admission verdict = Admission::eligible;
    Strings reasons; ///< Phrases that follow the chip's name: "can only be rented".

    bool may_lead() const { return verdict == Admission::eligible; }
    void add(Admission finding, std::string reason) {
        verdict = std::max(verdict, finding);
        reasons.push_back(std::move(reason));
    }
};

} // namespace ridgepoint
