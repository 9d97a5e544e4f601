#include "core/performance/validation.h"

#include "core/base/lookup.h"
#include "core/performance/fitting.h"

#include <cmath>
#include <set>

namespace ridgepoint {
namespace {

/// Each step down in backing widens the range at least this much, however well its few examples happened to do.
constexpr double least_widening = 1.2;
constexpr std::size_t fewest_examples = 8;

struct Trial {
    const Measurement* measurement;
    double predicted;
    Backing backing;
    double widening;
};

double quantile(std::vector<double> values, double share) {
    std::ranges::sort(values);
    const double place = share * static_cast<double>(values.size() - 1);
    const auto below = static_cast<std::size_t>(place);
    return std::lerp(values[below], values[std::min(below + 1, values.size() - 1)], place - static_cast<double>(below));
}

/// From the scored trials of every source but `excluded`.
std::map<Backing, double> spreads_of(const std::vector<Trial>& trials, const std::string& excluded) {
    std::map<Backing, std::vector<double>> misses;
    std::vector<double> all;
    for (const Trial& trial : trials) {
        if (trial.measurement->scored && trial.measurement->source != excluded) {
            all.push_back(std::abs(std::log(trial.predicted / trial.measurement->value)) / trial.widening);
            misses[trial.backing].push_back(all.back());
        }
    }
    std::map<Backing, double> spreads;
    double floor = 0;
    for (const Backing backing : {Backing::validated, Backing::related, Backing::unrelated}) {
        spreads[backing] =
            std::max(quantile(misses[backing].size() >= fewest_examples ? misses[backing] : all, 0.8), floor);
        floor = spreads[backing] * least_widening;
    }
    return spreads;
}

} // namespace

Refit refit(const Estimator& estimator, RunKind kind, const std::vector<Measurement>& measurements) {
    const std::vector<Parameter> parameters = parameters_for(kind);
    const auto all = mapped(measurements, [](const Measurement& each) { return &each; });
    const Strings listed_sources = mapped(measurements, &Measurement::source);
    const std::set<std::string> sources(listed_sources.begin(), listed_sources.end());
    std::vector<Trial> trials;
    for (const std::string& source : sources) {
        auto others = all;
        std::erase_if(others, [&](const Measurement* each) { return each->source == source; });
        const Calibration blind = fit(parameters, others);
        for (const Measurement& each : measurements) {
            if (each.source != source || !each.run) {
                continue;
            }
            if (const Result<double> predicted =
                    each.run->predict(blind.values_for(parameters, each.run->subject.groups()))) {
                trials.push_back({&each, *predicted,
                                  estimator.backing_for(blind, *each.chip, each.run->subject, each.run->batch),
                                  std::pow(estimator.assumptions.widening, each.run->assumptions.size())});
            }
        }
    }
    Refit result{.calibration = fit(parameters, all)};
    result.calibration.spread = spreads_of(trials, "");
    std::map<std::string, std::map<Backing, double>> spreads_without;
    for (const std::string& source : sources) {
        spreads_without[source] = spreads_of(trials, source);
    }
    for (const Trial& trial : trials) {
        const Certainty certainty{.spread = spreads_without[trial.measurement->source][trial.backing] * trial.widening};
        result.held_out[trial.measurement->id] = {trial.predicted, certainty.around(trial.predicted)};
    }
    return result;
}

Accuracy accuracy_of(const std::vector<const Measurement*>& measurements, const HeldOutById& held_out) {
    Accuracy accuracy;
    std::vector<double> errors;
    double inside = 0;
    for (const Measurement* each : measurements) {
        const auto found = held_out.find(each->id);
        accuracy.rows += each->scored ? 1 : 0;
        if (each->scored && found != held_out.end()) {
            errors.push_back(found->second.predicted / each->value - 1);
            inside += found->second.range.contains(each->value) ? 1 : 0;
        }
    }
    accuracy.unanswered = accuracy.rows - errors.size();
    if (!errors.empty()) {
        const auto sizes = mapped(errors, [](double error) { return std::abs(error); });
        accuracy.median = quantile(sizes, 0.5);
        accuracy.p90 = quantile(sizes, 0.9);
        accuracy.inside = inside / static_cast<double>(errors.size());
        accuracy.bias = quantile(errors, 0.5);
    }
    return accuracy;
}

std::string to_csv(const HeldOutById& held_out) {
    std::string text = "id,predicted,low,high\n";
    for (const auto& [id, each] : held_out) {
        text += fmt::format("{},{:.5g},{:.5g},{:.5g}\n", id, each.predicted, each.range.low, each.range.high);
    }
    return text;
}

HeldOutById read_held_out(const DataFile& file) {
    constexpr Range positive{1e-9, 1e15};
    HeldOutById held_out;
    for (const Record& row : read_records(file, "predicted")) {
        held_out[row.required_text("id")] = {row.number("predicted", positive),
                                             {row.number("low", positive), row.number("high", positive)}};
    }
    return held_out;
}

} // namespace ridgepoint
