// The ways in which a metric gets its figure: from a fact, a price, a ratio of others, support or a rating.
#pragma once

#include "core/decision/metric.h"

namespace ridgepoint::measures {

using Measure = Metric::Measure;

Measure fact(Field field);
/// The peak rate at the study's precision.
Measure peak_rate();
Measure price_per_hour();
Measure price_with_server();
/// `factor` × the first metric ÷ the second.
Measure ratio(std::string numerator, std::string denominator, double factor = 1);

Measure fleet_size();
/// A figure of the sized fleet that is as uncertain as its speed. No `kinds` means all.
Measure fleet_speed(std::vector<WorkKind> kinds, std::function<std::optional<double>(const Fleet&)> read);
Measure fleet_price();
Measure fleet_purchase();
Measure token_cost();
Measure run_cost();
Measure delivered_per_dollar();

/// The fleet's whole cost on the study's terms, over `divisor`. A divisor of zero means that it does not apply.
Measure whole_cost(std::function<double(const Costing&)> divisor);
Measure fleet_energy(const char* formula, std::function<double(const Costing&, const Energy&)> read);

Measure support(std::string framework);
Measure ecosystem();
Measure migration_effort();
Measure rating(Rating rating);
Measure operating_effort();

} // namespace ridgepoint::measures
