#include "core/report/wording/next_steps.h"

#include "core/base/numbers.h"
#include "core/report/wording/device_words.h"
#include "core/report/wording/finding_words.h"
#include "core/report/wording/option_words.h"
#include "core/report/wording/recommendation.h"

namespace ridgepoint {
namespace {

/// No provider negotiates over so little, and trying it costs less than a benchmark.
bool is_small_rental(const WorkloadPlan& workload_plan) {
    const Option& option = *workload_plan.recommended();
    return option.way == Way::on_demand && option.total() / workload_plan.model.years() < 1e4 * unit::usd;
}

/// A benchmark where one could save money, and otherwise a check that the fleet performs.
Reason test_step(const StudyResults& results) {
    if (const std::vector<const BenchmarkSaving*> savings = results.plan->all<BenchmarkSaving>(); !savings.empty()) {
        return {say("Benchmark {}", savings.front()->chip->short_name), words_for(results, *savings.front()).text};
    }
    const WorkloadPlan& largest = results.plan->largest();
    const Option& option = *largest.recommended();
    const std::string caption = say("Try it on {}", contender_name(option));
    if (option.api()) {
        return {caption,
                option.api()->speed
                    ? phrase("Send your own prompts at your peak rate. Its speed is published for one user only.")
                    : phrase("Send your own work at your peak rate. No speed is published for it.")};
    }
    const Deployment* deployment = option.sized();
    if (!deployment) {
        return {caption, phrase("The fleets' sizes were given. Check that each can do the work.")};
    }
    const auto* task = deployment->as<TaskPerformance>();
    return {caption, say("Run {}. The plan expects {} {} from each {}{}.", largest.workload->model_name(),
                         format_figure(task ? task->speed : deployment->rate_per_chip / unit::per_second),
                         task ? largest.model.items()->speed_unit : "tokens/s", option.chip->short_name,
                         deployment->software.empty() ? "" : say(", on {}", deployment->software))};
}

Reason price_step(const WorkloadPlan& workload_plan) {
    const Option& option = *workload_plan.recommended();
    const Option* runner_up = workload_plan.runner_up();
    const std::string text =
        (option.offer->is_own() ? phrase("The price is your own.") : say("The price dates from {}.", option.as_of())) +
        (runner_up ? " " + say("Get a price for {} too.", fleet_name(*runner_up)) : "");
    if (is_small_rental(workload_plan)) {
        return {phrase("Check today's price"), text};
    }
    return {option.system() ? phrase("Get a firm quote")
                            : say("Agree terms with {}",
                                  option.offer->provider.empty() ? phrase("the provider") : option.offer->provider),
            text};
}

Reason readiness_step(const Plan& plan) {
    const Option& option = *plan.largest().recommended();
    if (!plan.is_steady()) {
        return {phrase("Plan again each year"),
                phrase("Place only the first year's orders, and review the plan on what you have measured.")};
    }
    if (option.api()) {
        return {phrase("Check the contract"),
                phrase("Rate limits, the model's precision and where your data is kept.")};
    }
    if (is_small_rental(plan.largest())) {
        return {phrase("Rent it when needed"), phrase("It is paid by the hour, with no commitment.")};
    }
    if (!option.system()) {
        return {phrase("Secure the capacity"),
                say("Confirm that the provider can supply {}.", counted(option.count, "chip"))};
    }
    if (plan.use.racks == 0) {
        return {phrase("Plan the installation"),
                say("It draws up to {} W, host included.", format_figure(plan.use.site / unit::watt))};
    }
    const std::string power = format_figure(plan.use.site / unit::kilowatt);
    return {phrase("Prepare the site"),
            option.system()->cooling == Cooling::liquid
                ? say("It needs liquid cooling and {} kW, in {}.", power, counted(plan.use.racks, "rack"))
                : say("It needs {} kW with cooling, in {}.", power, counted(plan.use.racks, "rack"))};
}

KeyFigures in_order(const std::vector<Reason>& steps) {
    KeyFigures figures;
    for (const Reason& step : steps) {
        figures.push_back({std::to_string(figures.size() + 1), step.title, step.text});
    }
    return figures;
}

} // namespace

std::string steps_headline(const StudyResults& results) {
    const std::string first = in_sentence(next_steps(results).front().caption);
    return results.plan->is_priced() && is_small_rental(results.plan->largest()) ? say("It costs little, so {}", first)
                                                                                 : say("Before committing, {}", first);
}

KeyFigures next_steps(const StudyResults& results) {
    if (results.plan->is_priced()) {
        return in_order({test_step(results), price_step(results.plan->largest()), readiness_step(*results.plan)});
    }
    if (results.ranked()) {
        return results.on_device() ? device_steps(results) : KeyFigures();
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
