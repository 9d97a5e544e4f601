#include "core/study/sensitivity.h"

#include "core/base/lookup.h"
#include "core/base/numbers.h"
#include "core/base/translation.h"

#include <cmath>
#include <numeric>

namespace ridgepoint {
namespace {

/// Changes are tried in steps of 3%, up to a factor of eight: fleets grow by whole servers, so costs jump, and a
/// search by halving would miss the nearest flip.
constexpr double step = 1.03;
constexpr int most_steps = 71;

/// One input that can be moved.
struct Lever {
    std::string label;   ///< For the chart.
    std::string subject; ///< For a sentence.
    double value = 0;
    Range valid;
    std::function<std::string(double)> print;
    std::function<void(Study&, double)> set;
    bool resizes = false;
    const Chip* chip = nullptr; ///< Whose price it is.
    std::string own_subject;    ///< For a sentence that is already about that chip.
};

/// As it will be printed, so that typing in the stated figure gives the stated result.
double as_printed(double value) {
    return parse_number(value >= 1 && value < 100 ? fmt::format("{:.2f}", value) : format_figure(value))
        .value_or(value);
}

Lever price_lever(const Appraisal& appraisal, const Contender& entry) {
    const Plan& plan = *entry.plan;
    const std::string id = entry.chip->id;
    if (plan.way == Plan::Way::own) {
        return {entry.chip->short_name + phrase("'s price"),
                say("{}'s purchase price", entry.chip->short_name),
                (plan.upfront() - plan.item(CostItem::migration)) / unit::usd,
                {0.01, 1e12},
                [](double usd) { return format_usd(usd) + phrase(" for the fleet"); },
                [id](Study& study, double usd) {
                    study.costs.quotes[id].purchase_usd = usd;
                    study.costs.quotes[id].purchase_high_usd.reset();
                },
                false,
                entry.chip,
                phrase("its purchase price")};
    }
    return {entry.chip->short_name + phrase("'s rent"),
            say("{}'s rent", entry.chip->short_name),
            plan.item(CostItem::rent) / (entry.fleet->count * appraisal.costing().time_in_use()) / unit::usd_per_hour,
            {1e-6, 1e6},
            [](double usd) { return format_usd(usd) + phrase(" an hour"); },
            [id](Study& study, double usd) { study.costs.quotes[id].hourly_usd = usd; },
            false,
            entry.chip,
            phrase("its rent")};
}

std::vector<Lever> levers_of(const Appraisal& appraisal, const Contender& leader, const Contender& rival) {
    std::vector levers{price_lever(appraisal, rival), price_lever(appraisal, leader)};
    const auto add_input = [&](const char* id, const char* label, const char* suffix) {
        levers.push_back({label, lower(label), appraisal.costing().input(id),
                          with_id(appraisal.costing().data().inputs, id)->valid,
                          [suffix](double value) { return format_exact(value) + suffix; },
                          [id](Study& study, double value) { study.costs.inputs[id] = value; }});
    };
    add_input("utilisation_percent", phrase("Utilisation"), "%");
    add_input("electricity_usd_kwh", phrase("Electricity"), phrase(" dollars a kWh"));
    const Workload& workload = appraisal.study().workload;
    const auto add_field = [&](const char* id, const char* label, const char* suffix) {
        const WorkloadField& field = *with_id(workload_fields(), id);
        const auto whole = [&field](double value) { return field.whole ? std::round(value) : value; };
        if (contains(field.kinds, workload.kind)) {
            levers.push_back(
                {label, phrase("the ") + lower(label), workload.*field.member, field.valid,
                 [=](double value) { return format_exact(whole(value)) + suffix; },
                 [=, member = field.member](Study& study, double value) { study.workload.*member = whole(value); },
                 true});
        }
    };
    add_field("input_tokens", phrase("Prompt length"), phrase(" tokens"));
    add_field("output_tokens", phrase("Answer length"), phrase(" tokens"));
    add_field("tpot_ms", phrase("Target for each token"), phrase(" ms"));
    add_field("deadline_days", phrase("Deadline"), phrase(" days"));
    add_field("latency_ms", phrase("Latency target"), phrase(" ms"));
    return levers;
}

class Experiment {
public:
    Experiment(const Knowledge& knowledge, const Appraisal& base)
        : knowledge_(knowledge), base_(base), leader_(*base.decision.leader()->chip),
          rival_(*base.decision.runner_up()->chip), pair_(base.study()) {
        std::erase_if(pair_.shortlist,
                      [&](const Shortlisted& entry) { return entry.id != leader_.id && entry.id != rival_.id; });
    }

    std::optional<Flip> flip(const Lever& lever) const {
        int tried = 0;
        for (int steps = 1; steps <= most_steps; tried = steps, steps += 1 + steps / 12) {
            for (const int direction : {-1, 1}) {
                const double value = as_printed(lever.value * std::pow(step, direction * steps));
                if (rival_leads(lever, value)) {
                    return flip_at(lever, narrowed(lever, lever.value * std::pow(step, direction * tried), value));
                }
            }
        }
        return std::nullopt;
    }

    Swing swing(const Lever& lever) const {
        Range ratio = Range::exactly(base_.decision.runner_up()->cost / base_.decision.leader()->cost);
        for (const double factor : {0.8, 1.2}) {
            if (const auto outcome =
                    attempt(pair_, lever, std::clamp(lever.value * factor, lever.valid.low, lever.valid.high))) {
                const auto cost_of = [&](const Chip& chip) {
                    return std::ranges::find(outcome->decision.ranking, &chip, &Contender::chip)->cost;
                };
                ratio = cost_of(leader_) > Usd{} && cost_of(rival_) > Usd{}
                            ? ratio.including(cost_of(rival_) / cost_of(leader_))
                            : ratio;
            }
        }
        return {lever.label, ratio};
    }

private:
    std::unique_ptr<Appraisal> attempt(Study study, const Lever& lever, double value) const {
        lever.set(study, value);
        if (!lever.valid.contains(value) || !check_workload(study.workload)) {
            return nullptr;
        }
        return std::make_unique<Appraisal>(knowledge_, std::move(study), lever.resizes ? nullptr : base_.fleets());
    }

    /// The two alone are quick to try.
    bool rival_leads(const Lever& lever, double value) const {
        const auto outcome = attempt(pair_, lever, value);
        return outcome && outcome->decision.leader() != nullptr && outcome->decision.leader()->chip == &rival_;
    }

    /// Closes in on the crossing, between a value that is not enough and one that is.
    double narrowed(const Lever& lever, double too_little, double enough) const {
        for (int halving = 0; halving < 5; ++halving) {
            const double middle = as_printed(std::midpoint(too_little, enough));
            (rival_leads(lever, middle) ? enough : too_little) = middle;
        }
        return enough;
    }

    Flip flip_at(const Lever& lever, double value) const {
        const auto outcome = attempt(base_.study(), lever, value);
        const Chip* winner = outcome->decision.leader()->chip;
        const std::string& subject = winner == lever.chip ? lever.own_subject : lever.subject;
        const double change = value / lever.value - 1;
        const std::string size =
            std::abs(change) < 0.005 ? phrase("under 1%") : (change < 0 ? "−" : "+") + format_percent(std::abs(change));
        return {change < 0 ? say("{} falls to {} ({})", subject, lever.print(value), size)
                           : say("{} rises to {} ({})", subject, lever.print(value), size),
                std::abs(std::log(value / lever.value)), outcome->study(), winner};
    }

    const Knowledge& knowledge_;
    const Appraisal& base_;
    const Chip& leader_;
    const Chip& rival_;
    Study pair_;
};

} // namespace

Sensitivity sensitivity_of(const Knowledge& knowledge, const Appraisal& appraisal) {
    Sensitivity result;
    if (!appraisal.decision.runner_up()) {
        return result;
    }
    const Experiment experiment(knowledge, appraisal);
    for (const Lever& lever : levers_of(appraisal, *appraisal.decision.leader(), *appraisal.decision.runner_up())) {
        if (std::optional<Flip> flip = experiment.flip(lever)) {
            result.flips.push_back(std::move(*flip));
        } else {
            result.steady.push_back(lever.subject);
        }
        result.swings.push_back(experiment.swing(lever));
    }
    std::ranges::stable_sort(result.flips, {}, &Flip::size);
    std::ranges::stable_sort(result.swings, std::greater{}, [](const Swing& swing) { return swing.ratio.width(); });
    return result;
}

std::optional<Flip> weight_flip(const Context& context, const ScoringRules& rules, const Study& study,
                                const std::vector<Scorecard>& ranking) {
    Chips eligible;
    for (const Scorecard& card : ranking) {
        eligible.insert(eligible.end(), card.standing.may_lead() ? 1 : 0, card.chip);
    }
    if (eligible.size() < 2) {
        return std::nullopt;
    }
    // Unscaled sums rank as scores do, and one weight moves each in a straight line.
    std::vector<double> sums(eligible.size());
    std::map<const Criterion*, std::vector<double>> merits;
    for (const Criterion& criterion : rules.criteria) {
        if (!criterion.needs_workload || context.fleets) {
            const auto& own = merits[&criterion] =
                mapped(eligible, [&](const Chip* chip) { return merit(context, rules, criterion, *chip).low; });
            std::ranges::transform(sums, own, sums.begin(), [&](double sum, double each) {
                return sum + study.priorities.weights.at(criterion.id) * each;
            });
        }
    }
    for (int distance = 1; distance <= static_cast<int>(weight_range.high); ++distance) {
        for (const auto& [criterion, own] : merits) {
            for (const int change : {distance, -distance}) {
                const double before = study.priorities.weights.at(criterion->id);
                std::vector<double> moved(sums.size());
                std::ranges::transform(sums, own, moved.begin(),
                                       [change](double sum, double each) { return sum + change * each; });
                if (weight_range.contains(before + change) &&
                    std::ranges::count_if(moved, [&](double sum) { return sum > moved[1] - 1e-9; }) == 1) {
                    Study changed = study;
                    changed.priorities.weights[criterion->id] += change;
                    return Flip{
                        say("the weight of {} goes from {} to {}", lower(criterion->label), before, before + change),
                        static_cast<double>(distance), changed};
                }
            }
        }
    }
    return std::nullopt;
}

} // namespace ridgepoint
