#include "core/market/pricing.h"

#include "core/base/lookup.h"
#include "core/base/numbers.h"

namespace ridgepoint {
namespace {

bool is_in_years(Pricing pricing) {
    return pricing.term_months % months_in_a_year == 0;
}

int years_in(Pricing pricing) {
    return pricing.term_months / months_in_a_year;
}

} // namespace

std::string id_of(Pricing pricing) {
    if (pricing.way == Way::reserved) {
        return is_in_years(pricing) ? fmt::format("reserved_{}y", years_in(pricing))
                                    : fmt::format("reserved_{}m", pricing.term_months);
    }
    return pricing.way == Way::buy ? "purchase" : id_of(pricing.way);
}

std::string label_of(Pricing pricing) {
    if (pricing.way == Way::reserved) {
        return say("Reserved, {}", term_of(pricing));
    }
    return pricing.way == Way::buy ? phrase("Purchase") : label_of(pricing.way);
}

std::string term_of(Pricing pricing) {
    return is_in_years(pricing) ? counted(years_in(pricing), "year") : counted(pricing.term_months, "month");
}

std::optional<Pricing> listed_pricing(std::string_view id) {
    const Pricing* found = first_where(pricing::listed, [id](Pricing each) { return id_of(each) == id; });
    return found ? std::optional(*found) : std::nullopt;
}

std::vector<std::string> listed_pricing_ids() {
    return mapped(pricing::listed, [](Pricing each) { return id_of(each); });
}

} // namespace ridgepoint
