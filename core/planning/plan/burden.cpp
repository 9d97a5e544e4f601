#include "core/planning/plan/burden.h"

#include <cmath>

namespace ridgepoint {
namespace {

Burden combined(Burden a, const Burden& b, double sign) {
    a.total += b.total * sign;
    a.upfront += b.upfront * sign;
    a.site += b.site * sign;
    a.racks += b.racks * sign;
    for (std::size_t year = 0; year < most_years; ++year) {
        a.yearly.at(year) += b.yearly.at(year) * sign;
    }
    return a;
}

} // namespace

Burden& Burden::operator+=(const Burden& other) {
    return *this = combined(*this, other, 1);
}

Burden Burden::operator-(const Burden& other) const {
    return combined(*this, other, -1);
}

Burden burden_of(const CostBreakdown& cost, std::size_t year) {
    Burden burden{.total = cost.total(), .upfront = year == 0 ? cost.upfront() : Usd{}};
    const double years = cost.paid_over / unit::year;
    for (std::size_t each = year; each < most_years; ++each) {
        burden.yearly.at(each) =
            burden.total * (std::clamp(years - static_cast<double>(each - year), 0.0, 1.0) / years);
    }
    return burden;
}

Burden burden_of(const Timeline& timeline, const Course& course) {
    Burden burden;
    for (const Order& order : timeline.orders_of(course)) {
        burden += burden_of(order.cost, order.year);
    }
    const Energy energy = energy_of(timeline.model(), course.years.back().kept);
    burden.site = energy.facility;
    burden.racks = energy.racks;
    return burden;
}

Energy energy_of(const CostModel& model, const Holding& holding) {
    const System* system = holding.supply ? holding.supply->option.system() : nullptr;
    return system ? model.energy(*holding.supply->option.chip, *system, holding.units, {}) : Energy{};
}

double SharedLimit::taken_by(const Burden& burden) const {
    if (kind == Objection::Kind::site_power) {
        return burden.site / unit::kilowatt;
    }
    if (kind == Objection::Kind::racks) {
        return burden.racks;
    }
    return (kind == Objection::Kind::upfront_budget ? burden.upfront : burden.yearly.at(year)) / unit::usd;
}

std::vector<SharedLimit> shared_limits(const Procurement& procurement) {
    using enum Objection::Kind;
    std::vector<SharedLimit> limits;
    const auto add = [&](Objection::Kind kind, std::optional<double> most, std::size_t year = 0) {
        if (most) {
            limits.push_back({kind, *most, year});
        }
    };
    add(site_power, procurement.site.kw);
    add(racks, procurement.site.racks);
    add(upfront_budget, procurement.upfront_budget_usd);
    for (std::size_t year = 0; static_cast<double>(year) < procurement.years; ++year) {
        add(yearly_budget, procurement.yearly_budget_usd, year);
    }
    return limits;
}

} // namespace ridgepoint
