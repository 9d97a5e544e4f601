#include "core/report/wording/risk_words.h"

#include "core/base/numbers.h"
#include "core/report/wording/device_words.h"
#include "core/report/wording/option_words.h"
#include "core/report/wording/plan/plan_limits.h"
#include "core/report/wording/plan/plan_words.h"
#include "core/report/wording/recommendation.h"
#include "core/report/wording/technique_words.h"

namespace ridgepoint {
namespace {

KeyFigure benchmark_step(const StudyResults& results, const Option& leader) {
    if (leader.api()) {
        return {"1", say("Test {}", fleet_name(leader)),
                leader.api()->speed
                    ? phrase("Send your own prompts at your peak rate. Its speed is published for one user only.")
                    : phrase("Send your own work at your peak rate. No speed is published for it.")};
    }
    const Option* rival = results.ranking->too_close ? results.ranking->runner_up : nullptr;
    std::string caption = rival && rival->contender()
                              ? say("Benchmark {} and {}", leader.chip->short_name, rival->chip->short_name)
                              : say("Benchmark {}", leader.chip->short_name);
    if (is_small_rental(leader)) {
        caption = say("Try it on {}", leader.chip->short_name);
    }
    const Deployment* deployment = leader.sized();
    if (!deployment) {
        return {"1", caption, phrase("The fleets' sizes were given. Check that each can do the work.")};
    }
    const std::string rate = format_figure(deployment->rate_per_chip / unit::per_second);
    const std::string software = deployment->software.empty() ? "" : say(", on {}", deployment->software);
    if (const auto* task = deployment->as<TaskPerformance>()) {
        return {"1", caption,
                say("Run your own model. The plan expects {} {} from each {}{}.", format_figure(task->speed),
                    results.costs().items()->speed_unit, leader.chip->short_name, software)};
    }
    return {"1", caption,
            say("Run your own model. The plan expects {} tokens/s from each {}{}.", rate, leader.chip->short_name,
                software)};
}

KeyFigure price_step(const Ranking& ranking) {
    const Option& leader = *ranking.leader;
    Strings rivals;
    for (const Option* option : {ranking.runner_up, ranking.fallback}) {
        if (option) {
            add_once(rivals, fleet_name(*option));
        }
    }
    const std::string rival = rivals.empty() ? "" : " " + say("Get a price for {} too.", listed(rivals));
    const std::string date =
        leader.as_of().empty() ? phrase("The price is your own.") : say("The price dates from {}.", leader.as_of());
    if (is_small_rental(leader)) {
        return {"2", phrase("Check today's price"), date + rival};
    }
    return {leader.api() ? "3" : "2",
            leader.system()
                ? phrase("Get a firm quote")
                : say("Agree terms with {}",
                      leader.offer() && leader.offer()->is_own() ? phrase("the provider") : leader.provider()),
            date + rival};
}

KeyFigure readiness_step(const Option& leader) {
    if (leader.api()) {
        return {"2", phrase("Check the contract"),
                phrase("Rate limits, the model's precision and where your data is kept.")};
    }
    if (is_small_rental(leader)) {
        return {"3", phrase("Rent it when needed"), phrase("It is paid by the hour, with no commitment.")};
    }
    if (!leader.system()) {
        return {"3", phrase("Secure the capacity"),
                say("Confirm that the provider can supply {}.", counted(leader.count, "chip"))};
    }
    const Energy& energy = *leader.energy;
    if (leader.system()->cooling == Cooling::liquid) {
        return {"3", phrase("Prepare the site"),
                say("It needs liquid cooling and {} kW, in {}.", format_figure(energy.facility / unit::kilowatt),
                    counted(energy.racks, "rack"))};
    }
    return {"3", energy.racks > 0 ? phrase("Prepare the site") : phrase("Plan the installation"),
            energy.racks > 0 ? say("It needs {} kW with cooling, in {}.",
                                   format_figure(energy.facility / unit::kilowatt), counted(energy.racks, "rack"))
                             : say("It draws up to {} W, host included.", format_figure(energy.servers / unit::watt))};
}

} // namespace

std::string evidence_headline(const StudyResults& results) {
    if (results.plan()) {
        return stress_headline(results);
    }
    if (!results.ranked()) {
        return results.score_lead.leader ? phrase("The scores rest on peak figures, not on your work") : "";
    }
    const Option* leader = results.ranking->leader;
    if (!leader) {
        return {};
    }
    if (const HostedApi* api = leader->api()) {
        return api->speed ? phrase("The API has a list price, but is untested at this load")
                          : phrase("The API's price is published, but not its speed");
    }
    if (!leader->sized()) {
        return phrase("The fleets' sizes were given, and no estimate checks them");
    }
    if (leader->needs_a_pilot()) {
        return say("At this speed for each user, the number of chips depends steeply on how fast {} really is",
                   leader->chip->short_name);
    }
    if (leader->sized()->correction.is_close()) {
        return say("Your own benchmarks support the estimate for {}", leader->chip->short_name);
    }
    return leader->proven()
               ? say("Published benchmarks support the estimate for {}", leader->chip->short_name)
               : say("No benchmark of comparable work supports the estimate for {}", leader->chip->short_name);
}

std::string load_sentence(const CostModel& model) {
    const double mean = model.busy_share({});
    if (const TrafficShape shape = model.load().shape; shape != TrafficShape::flat) {
        return say("The load varies through the day ({}), and averages {} of its peak.", lower(label_of(shape)),
                   format_percent(mean));
    }
    return mean == 1 ? phrase("The load is taken to stay at its peak, day and night.")
                     : say("The load is taken to average {} of its peak.", format_percent(mean));
}

Strings main_risks(const StudyResults& results) {
    Strings risks;
    const Option* leader = results.has_fleets && !results.plan() ? results.ranking->leader : nullptr;
    append(risks, recommendation_of(results).caveats);
    // The gravest come first among the caveats, and keep their place.
    const auto after_gravest = [&] { return risks.begin() + (risks.empty() ? 0 : 1); };
    const bool paid_when_idle = leader != nullptr && (leader->way == Way::buy || leader->way == Way::reserved);
    if (paid_when_idle && !results.costs().runs() && results.study.procurement.allows(Way::on_demand)) {
        risks.insert(after_gravest(),
                     load_sentence(results.costs()) + " " + phrase("A lighter load favours paying by use."));
    }
    if (leader && leader->count_range.high > leader->count) {
        risks.insert(after_gravest(), say("If the chips prove slower, it may need {}, not {}.",
                                          counted(leader->count_range.high, "chip"), format_exact(leader->count)));
    }
    if (leader != nullptr && leader->sized() != nullptr) {
        risks.insert(after_gravest(), reliance_sentence(*leader->sized()));
    }
    std::erase(risks, "");
    return risks;
}

Strings omissions(const StudyResults& results) {
    if (results.study.is_planned()) {
        return {phrase("Discounts, taxes, delivery times and stock."),
                phrase("Storage, data transfer and software licences."),
                phrase("Newer chips and models, and growth within a year."),
                phrase("The time to start rented instances, and to route traffic between your site and a cloud."),
                phrase("Workloads that share a system, other than runs in idle hours.")};
    }
    if (results.on_device()) {
        return {phrase("The price of the device, its cooling and its battery."),
                phrase("Any loss of quality at a lower precision.")};
    }
    if (!results.has_fleets) {
        return {phrase("How fast any real model runs, and how many chips it needs."),
                phrase("Discounts, delivery times and stock.")};
    }
    Strings items{phrase("Discounts, taxes, delivery times and stock."),
                  phrase("Storage, data transfer and software licences."),
                  phrase("Growth in the work, and future changes in prices or models.")};
    if (results.study.work<Serving>()) {
        items.emplace_back(phrase("Any other model in the service, such as one for speech or search."));
        items.emplace_back(phrase("Prompts of varied lengths, which lengthen the slowest answers."));
        items.emplace_back(phrase("Any loss of quality at a lower precision."));
    } else if (results.study.work<Training>()) {
        items.emplace_back(phrase("Experiments, evaluation and runs that must be repeated."));
    } else if (results.study.workload()) {
        items.emplace_back(phrase("Decoding and preparing the inputs on the host."));
        items.emplace_back(phrase("Queues, when items arrive in bursts."));
        items.emplace_back(phrase("The work of compiling and tuning the model, without which it runs slower."));
    }
    return items;
}

bool is_small_rental(const Option& option) {
    return option.way == Way::on_demand && option.yearly() < 1e4 * unit::usd;
}

KeyFigures next_steps(const StudyResults& results) {
    if (results.plan()) {
        return plan_steps(results);
    }
    if (results.on_device()) {
        return device_steps(results);
    }
    if (results.has_fleets) {
        const Option* leader = results.ranking->leader;
        if (!leader) {
            return {};
        }
        KeyFigures steps{benchmark_step(results, *leader), price_step(*results.ranking), readiness_step(*leader)};
        std::ranges::sort(steps, {}, &KeyFigure::value);
        return steps;
    }
    const ScoreLead& lead = results.score_lead;
    if (!lead.leader) {
        return {};
    }
    return {{"1", say("Benchmark {}", lead.leader->short_name),
             lead.runner_up ? say("Run your own model on it, and then on {}.", lead.runner_up->short_name)
                            : phrase("Run your own model on it.")},
            {"2", phrase("Size the work"),
             phrase("A model, its traffic and its latency targets give the fleet and its cost.")},
            {"3", phrase("Get quotes"), phrase("Ask what that fleet would cost, in each way that it can be had.")}};
}

} // namespace ridgepoint
