#include "core/report/wording/next_steps.h"

#include "core/base/numbers.h"
#include "core/report/wording/device_words.h"
#include "core/report/wording/option_words.h"
#include "core/report/wording/plan/plan_words.h"

namespace ridgepoint {
namespace {

Reason benchmark_step(const StudyResults& results, const Option& leader) {
    if (leader.api()) {
        return {say("Test {}", fleet_name(leader)),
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
        return {caption, phrase("The fleets' sizes were given. Check that each can do the work.")};
    }
    const std::string rate = format_figure(deployment->rate_per_chip / unit::per_second);
    const std::string software = deployment->software.empty() ? "" : say(", on {}", deployment->software);
    if (const auto* task = deployment->as<TaskPerformance>()) {
        return {caption, say("Run your own model. The plan expects {} {} from each {}{}.", format_figure(task->speed),
                             results.costs().items()->speed_unit, leader.chip->short_name, software)};
    }
    return {caption, say("Run your own model. The plan expects {} tokens/s from each {}{}.", rate,
                         leader.chip->short_name, software)};
}

Reason price_step(const Ranking& ranking) {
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
        return {phrase("Check today's price"), date + rival};
    }
    return {leader.system()
                ? phrase("Get a firm quote")
                : say("Agree terms with {}",
                      leader.offer() && leader.offer()->is_own() ? phrase("the provider") : leader.provider()),
            date + rival};
}

Reason readiness_step(const Option& leader) {
    if (leader.api()) {
        return {phrase("Check the contract"),
                phrase("Rate limits, the model's precision and where your data is kept.")};
    }
    if (is_small_rental(leader)) {
        return {phrase("Rent it when needed"), phrase("It is paid by the hour, with no commitment.")};
    }
    if (!leader.system()) {
        return {phrase("Secure the capacity"),
                say("Confirm that the provider can supply {}.", counted(leader.count, "chip"))};
    }
    const Energy& energy = *leader.energy;
    if (leader.system()->cooling == Cooling::liquid) {
        return {phrase("Prepare the site"),
                say("It needs liquid cooling and {} kW, in {}.", format_figure(energy.facility / unit::kilowatt),
                    counted(energy.racks, "rack"))};
    }
    return {energy.racks > 0 ? phrase("Prepare the site") : phrase("Plan the installation"),
            energy.racks > 0 ? say("It needs {} kW with cooling, in {}.",
                                   format_figure(energy.facility / unit::kilowatt), counted(energy.racks, "rack"))
                             : say("It draws up to {} W, host included.", format_figure(energy.servers / unit::watt))};
}

KeyFigures in_order(const std::vector<Reason>& steps) {
    KeyFigures figures;
    for (const Reason& step : steps) {
        figures.push_back({std::to_string(figures.size() + 1), step.title, step.text});
    }
    return figures;
}

} // namespace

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
        const Reason benchmark = benchmark_step(results, *leader);
        const Reason price = price_step(*results.ranking);
        const Reason readiness = readiness_step(*leader);
        return leader->api() ? in_order({benchmark, readiness, price}) : in_order({benchmark, price, readiness});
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
