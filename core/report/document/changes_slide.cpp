#include "core/report/document/changes_slide.h"

#include "core/base/numbers.h"
#include "core/report/views/costs/option_cells.h"
#include "core/report/wording/objection_words.h"
#include "core/report/wording/option_words.h"
#include "core/report/wording/recommendation.h"
#include "core/report/wording/what_if_words.h"

#include <cmath>

namespace ridgepoint {
namespace {

struct Change {
    std::string condition; ///< For the middle of a sentence.
    std::string choice;
    std::optional<Usd> cost;
    bool changes_runs = false; ///< Their number is what a run's cost is divided by, so it has no cost to compare.
};

std::string condition_of(const Crossover& crossover) {
    const bool rises = crossover.to > crossover.lever.value;
    const std::string subject = subject_of(crossover.lever);
    if (crossover.lever.kind == Lever::Kind::token_target) {
        return rises ? say("{} tokens/s a user is enough", format_figure(1000 / crossover.to))
                     : say("users need {} tokens/s", format_figure(1000 / crossover.to));
    }
    const std::string size = format_percent(std::max(std::abs(crossover.change()), 0.01));
    if (crossover.lever.kind == Lever::Kind::price) {
        return rises ? say("{} rises {}", subject, size) : say("{} falls {}", subject, size);
    }
    const bool in_runs = crossover.lever.kind == Lever::Kind::runs && rises;
    const std::string value = format_value(crossover.lever, in_runs ? std::ceil(crossover.to) : crossover.to);
    return rises ? say("{} rises to {}", subject, value) : say("{} falls to {}", subject, value);
}

Change change_for(const WorkloadPlan& workload_plan, const Crossover& crossover) {
    if (!crossover.winner) {
        return {condition_of(crossover), phrase("Other chips, or a looser target")};
    }
    const bool changes_runs = crossover.lever.kind == Lever::Kind::runs;
    return {condition_of(crossover), short_name_of(*crossover.winner),
            changes_runs ? std::nullopt : std::optional(workload_plan.cost_of(*crossover.winner)), changes_runs};
}

std::vector<Change> changes_in(const StudyResults& results) {
    const WorkloadPlan& workload_plan = results.shown();
    std::vector<Crossover> crossovers = results.what_ifs()->sensitivity.crossovers;
    std::erase_if(crossovers, [](const Crossover& each) { return each.back_at.has_value(); });
    // A target that can be eased a little for a clear saving matters most.
    const auto rest = std::ranges::stable_partition(
        crossovers, [&](const Crossover& each) { return each.is_near_saving(workload_plan); });
    std::vector<Change> changes =
        mapped(crossovers, [&](const Crossover& each) { return change_for(workload_plan, each); });
    if (const auto* benchmark = results.plan->find<BenchmarkSaving>(results.study.shown)) {
        changes.insert(changes.begin() + (rest.begin() - crossovers.begin()),
                       {say("a benchmark confirms {}", benchmark->chip->short_name), short_name_of(benchmark->option),
                        workload_plan.cost_of(benchmark->option)});
    }
    return changes;
}

} // namespace

std::string near_saving(const StudyResults& results) {
    if (results.has_several_workloads() || results.shown().priced() == nullptr || results.what_ifs() == nullptr) {
        return {};
    }
    const WorkloadPlan& workload_plan = results.shown();
    const Crossover* crossover = first_where(results.what_ifs()->sensitivity.crossovers,
                                             [&](const Crossover& each) { return each.is_near_saving(workload_plan); });
    if (crossover != nullptr && crossover->lever.kind == Lever::Kind::token_target) {
        return say("At {} tokens/s a user, {} would do, at {}.", format_figure(1000 / crossover->to),
                   short_name_of(*crossover->winner), cost_phrase(results.costs(), crossover->winner->total()));
    }
    return crossover ? say("If {} rises {}, {} would cost {}.", subject_of(crossover->lever),
                           format_percent(crossover->change()), short_name_of(*crossover->winner),
                           cost_phrase(results.costs(), crossover->winner->total()))
                     : "";
}

TableSpec changes_for_slide(const StudyResults& results, std::size_t most_rows) {
    const WorkloadPlan& workload_plan = results.shown();
    if (workload_plan.priced() == nullptr || results.what_ifs() == nullptr) {
        return {};
    }
    std::vector<Change> changes = first_of(changes_in(results), most_rows - 1);
    if (changes.empty()) {
        return {};
    }
    TableSpec table{.corner = phrase("If"),
                    .columns = {word_column(phrase("Then choose"), 2.6), {short_cost_heading(workload_plan.model)}},
                    .note = phrase("Each change is taken alone."),
                    .title = results.has_several_workloads()
                                 ? say("The answer for {} changes if {}", workload_plan.name, changes.front().condition)
                                 : say("The answer changes if {}", changes.front().condition)};
    if (std::ranges::any_of(changes, &Change::changes_runs)) {
        table.note +=
            " " + std::string(phrase("Where there is a dash, the cost of a run depends on how many there are."));
    }
    changes.insert(changes.begin(), {phrase("nothing changes"), short_name_of(*workload_plan.recommended()),
                                     workload_plan.cost_of(*workload_plan.recommended())});
    for (const Change& change : changes) {
        table.rows.push_back(
            {.label = capitalised(change.condition),
             .strong = table.rows.empty(),
             .cells = {{change.choice}, change.cost ? money_cell(results.study.costs, *change.cost) : dash_cell()}});
    }
    return table;
}

} // namespace ridgepoint
