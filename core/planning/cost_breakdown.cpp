#include "core/planning/cost_breakdown.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>

namespace ridgepoint {

CostBreakdown CostBreakdown::times(double factor) const {
    CostBreakdown scaled{.prepaid = prepaid * factor, .deferred = deferred * factor, .paid_over = paid_over};
    std::ranges::transform(items, scaled.items.begin(), [factor](Usd item) { return item * factor; });
    return scaled;
}

void CostBreakdown::add(const CostBreakdown& other) {
    std::ranges::transform(items, other.items, items.begin(), std::plus());
    prepaid += other.prepaid;
    deferred += other.deferred;
}

Usd CostBreakdown::total() const {
    return std::accumulate(items.begin(), items.end(), Usd{});
}

Usd CostBreakdown::purchase() const {
    return (*this)[CostItem::chips] + (*this)[CostItem::servers] + (*this)[CostItem::network];
}

Usd CostBreakdown::upfront() const {
    return purchase() - deferred + prepaid + (*this)[CostItem::migration];
}

UsdPerSecond CostBreakdown::running() const {
    return (total() - upfront() - (*this)[CostItem::resale]) / paid_over;
}

Usd CostBreakdown::paid_by(Seconds time) const {
    // What was prepaid is drawn down before any more is due.
    const UsdPerSecond accruing = running() + prepaid / paid_over;
    return upfront() - prepaid + std::max(prepaid, accruing * std::min(time, paid_over));
}

std::vector<Usd> CostBreakdown::by_year(double years) const {
    const auto count = static_cast<int>(std::ceil(years));
    std::vector<Usd> cash;
    Usd so_far;
    for (int year = 1; year <= count; ++year) {
        const Usd paid = year == count ? total() : paid_by(year * unit::year);
        cash.push_back(paid - so_far);
        so_far = paid;
    }
    return cash;
}

} // namespace ridgepoint
