#include "core/calibration/correction.h"

#include "core/base/numbers.h"

#include <cmath>

namespace ridgepoint {
namespace {

/// In a normal distribution, 80% lie within this many median deviations of the middle.
constexpr double deviations_to_80 = 1.9;

struct Weighted {
    double value = 0;
    double weight = 0;
};

/// A median, so that one botched run does no harm.
double middle_of(std::vector<Weighted> values) {
    std::ranges::sort(values, {}, &Weighted::value);
    double half = 0;
    for (const Weighted& each : values) {
        half += each.weight / 2;
    }
    const auto first_to_reach = [half](auto each) {
        double sum = each->weight;
        while (sum < half * (1 - 1e-9)) {
            sum += (++each)->weight;
        }
        return each->value;
    };
    return (first_to_reach(values.begin()) + first_to_reach(values.rbegin())) / 2;
}

/// The likeness is e to the minus this.
double distance_between(const LikenessRules& rules, const RunTraits& a, const RunTraits& b) {
    const auto apart = [](double x, double y, double reach) { return std::pow(std::log(x / y) / std::log(reach), 2); };
    const std::array differences{a.experts != b.experts, a.attention != b.attention, a.engine != b.engine,
                                 a.techniques != b.techniques, a.weight_bits != b.weight_bits};
    return apart(a.parameters, b.parameters, rules.parameters) +
           apart(a.input_tokens, b.input_tokens, rules.input_tokens) +
           apart(a.output_tokens, b.output_tokens, rules.output_tokens) + apart(a.batch, b.batch, rules.batch) +
           apart(a.chips, b.chips, rules.chips) -
           static_cast<double>(std::ranges::count(differences, true)) * std::log(rules.each_difference);
}

} // namespace

LikenessRules read_likeness_rules(const Reader& entry) {
    constexpr Range factors{1.1, 1e3};
    return {entry["parameters"].number(factors),    entry["input_tokens"].number(factors),
            entry["output_tokens"].number(factors), entry["batch"].number(factors),
            entry["chips"].number(factors),         entry["each_difference"].number({0.01, 1}),
            entry["least"].number({0, 1})};
}

double Correction::narrowed(double spread, double repeat_spread) const {
    // What a run explains of the variance goes as the square of its correlation, and its own error takes that place.
    const double explained = likeness * likeness;
    return runs == 0
               ? spread
               : std::sqrt(std::lerp(spread * spread, std::pow(std::hypot(repeat_spread, scatter), 2), explained));
}

Correction correction_from(const LikenessRules& rules, std::span<const OwnPace> runs, const RunTraits& wanted) {
    if (runs.empty()) {
        return {};
    }
    const std::vector<double> distances =
        mapped(runs, [&](const OwnPace& run) { return distance_between(rules, run.traits, wanted); });
    const double nearest = std::ranges::min(distances);
    std::vector<Weighted> paces;
    for (const OwnPace& run : runs) {
        // The fourth power lets one like run outweigh many distant ones.
        paces.push_back({std::log(run.pace), std::exp(-4 * (distances[paces.size()] - nearest))});
    }
    const double middle = middle_of(paces);
    for (Weighted& each : paces) {
        each.value = std::abs(each.value - middle);
    }
    const double likeness = std::lerp(rules.least, 1, std::exp(-nearest));
    return {std::exp(likeness * middle), likeness, deviations_to_80 * middle_of(paces), runs.size()};
}

std::string correction_note(const Correction& correction) {
    if (correction.runs == 0) {
        return {};
    }
    const std::string pace = format_percent(correction.pace);
    const std::string runs = counted(static_cast<double>(correction.runs), "measurement");
    return correction.is_close()
               ? say("Its speed is corrected to {} of the estimate, by {} of yours.", pace, runs)
               : say("Its speed is corrected to {} of the estimate, by {} of yours. The nearest is of other work, so "
                     "only {} of its difference counts.",
                     pace, runs, format_percent(correction.likeness));
}

} // namespace ridgepoint
