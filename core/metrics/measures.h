// The ways in which a metric gets its figure: from a fact, a price, a ratio of others, support or a rating.
#pragma once

#include "core/metrics/metric.h"

namespace ridgepoint::measures {

using Measure = Metric::Measure;

Measure fact(Field field);
/// The peak rate at the study's precision.
Measure peak_rate();
Measure price_per_hour();
Measure price_with_server();
/// `factor` × the first metric ÷ the second.
Measure ratio(std::string numerator, std::string denominator, double factor = 1);

Measure support(std::string framework);
Measure ecosystem();
Measure migration_effort();
Measure rating(Rating rating);
Measure operating_effort();

} // namespace ridgepoint::measures
