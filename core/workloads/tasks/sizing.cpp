// Sizes a deployment for a task: the batch, and the chips to a replica, that meet the target on the fewest units.
#include "core/workloads/sizing.h"

#include "core/base/numbers.h"
#include "core/workloads/tasks/runner.h"

#include <cmath>

namespace ridgepoint {
namespace {

/// The most chips that share one picture in a published run, and the most that are tried for one table.
constexpr int most_for_a_picture = 16;
constexpr int most_for_a_table = 512;

struct Candidate {
    TaskSetup setup;
    TaskEstimate estimate;

    /// A batch waits for its items to arrive, which for a busy chip takes about as long again.
    Seconds latency() const { return estimate.latency * (estimate.batch > 1 ? 2 : 1); }
};

std::vector<std::optional<double>> batches_for(const TaskModel& model) {
    if (model.table_values > 0) {
        return {64, 1024, 4096, 16'384, std::nullopt};
    }
    return {1, 2, 4, 8, 16, 32, 128, std::nullopt};
}

std::string layout_of(const Candidate& chosen) {
    const std::string batches = chosen.estimate.batch > 1 ? say("batches of {}", format_exact(chosen.estimate.batch))
                                                          : phrase("one item at a time");
    return chosen.setup.chips > 1 ? say("{}, shared among {}", batches, counted(chosen.setup.chips, "chip")) : batches;
}

class Sizer {
public:
    Sizer(const Task& work, const SizingJob& job)
        : work_(work), job_(job), runner_(job.estimator, job.chip, work.model, work.precision) {
        if (const Result<> usable = runner_.check_figures(); !usable) {
            lack_ = usable.error().message;
            return;
        }
        const bool has_table = work.model.table_values > 0;
        const int splits = has_table ? most_for_a_table : most_for_a_picture;
        const int most = can_split(work.model) ? std::min(splits, runner_.machine().most_chips) : 1;
        // A table takes the fewest chips that hold it. A picture may take more, to be done sooner.
        for (int chips = 1; chips <= most && (!has_table || candidates_.empty()); chips *= 2) {
            consider(chips);
        }
    }

    Deployment in(UnitShape shape) const {
        const Candidate* best = nullptr;
        const Candidate* quickest = nullptr;
        for (const Candidate& each : candidates_) {
            // One picture's chips exchange its tokens in every layer, so they must be in one unit or linked slice.
            const bool spans = work_.model.table_values > 0 && shape.joins;
            if (each.setup.chips > std::max(shape.chips, shape.linked) && !spans) {
                continue;
            }
            quickest = !quickest || each.latency() < quickest->latency() ? &each : quickest;
            const bool in_time = work_.latency_ms == 0 || each.latency() <= work_.latency_ms * unit::millisecond;
            if (in_time && (best == nullptr || order_of(each, shape) < order_of(*best, shape))) {
                best = &each;
            }
        }
        return best ? deployment_of(*best, shape) : refused(quickest, shape);
    }

private:
    void consider(int chips) {
        const bool one_picture = chips > 1 && work_.model.table_values == 0;
        for (const std::optional<double> batch :
             one_picture ? std::vector<std::optional<double>>{1} : batches_for(work_.model)) {
            const TaskSetup setup{work_, work_.precision, batch, static_cast<double>(chips)};
            if (const Result<TaskEstimate> estimate = runner_.estimate(setup)) {
                candidates_.push_back({setup, *estimate});
            } else {
                no_room_ = no_room_.empty() || work_.model.table_values > 0 ? estimate.error().message : no_room_;
            }
        }
    }

    Pool pool_of(const Candidate& each) const {
        return {work_.rate() * (1 + job_.margin.headroom) / each.estimate.rate, job_.margin.spares, each.setup.chips};
    }

    /// Fewest units, then fewest chips, then a published run, and then the most room to grow.
    std::tuple<double, double, bool, double> order_of(const Candidate& each, UnitShape shape) const {
        const Pool pool = pool_of(each);
        return {pool.units(shape.chips), pool.chips(), !each.estimate.published, pool.unrounded_chips()};
    }

    Deployment refused(const Candidate* quickest, UnitShape shape) const {
        using enum Deployment::Outcome;
        if (!runner_.software_on_record()) {
            return refusal(unknown, no_software_reason());
        }
        if (!lack_.empty()) {
            return refusal(unknown, lack_);
        }
        if (quickest) {
            return refusal(infeasible,
                           say("is too slow: one item takes {} ms; relax the target, or use a smaller model or size",
                               format_figure(quickest->latency() / unit::millisecond)));
        }
        return refusal(infeasible, candidates_.empty()
                                       ? no_room_
                                       : say("needs {} to hold it, and comes in units of {}; use a narrower precision",
                                             counted(candidates_.front().setup.chips, "chip"), shape.chips));
    }

    Strings notes_on(const Candidate& chosen) const {
        const TaskRun* run = chosen.estimate.run;
        Strings notes{arithmetic_note(arithmetic_for(runner_.machine(), work_.precision), work_.precision)};
        if (run) {
            notes.push_back(chosen.estimate.published
                                ? say("The speed is that of a published run of this very work ({}).", run->id)
                                : say("The speed is scaled from a published run of this model on this chip ({}: {}).",
                                      run->id, summary_of(run->setup, work_.model)));
        }
        if (work_.kind == WorkKind::vision && !chosen.estimate.latency_measured) {
            notes.emplace_back(phrase("Latency is taken as the batch over the rate. A pipelined chip takes longer."));
        }
        std::erase(notes, "");
        return notes;
    }

    Deployment deployment_of(const Candidate& chosen, UnitShape shape) const {
        const double chips = chosen.setup.chips;
        const PerSecond each = chosen.estimate.rate / chips;
        const std::optional<double> watts = job_.chip.number(Field::tdp_w);
        const Evidence evidence = runner_.evidence(chosen.estimate, chips);
        Deployment result{
            .outcome = Deployment::Outcome::sized,
            .shape = shape,
            .pool = pool_of(chosen),
            .needed = pool_of(chosen).chips(),
            .certainty = runner_.certainty(chosen.estimate, evidence, chips),
            .evidence = evidence,
            .software = runner_.subject().software,
            .software_on_record = runner_.software_on_record(),
            .rate_per_chip = each,
            .useful_rate = work_for(work_.model, work_).total * work_.rate(),
            .memory = runner_.machine().memory > Bytes{} ? std::optional(chosen.estimate.memory) : std::nullopt,
            .performance =
                TaskPerformance{chosen.latency(), watts ? std::optional(*watts * unit::watt / each) : std::nullopt,
                                speed_of(work_, each), chosen.estimate.batch}};
        const Range load = result.certainty.around(1);
        result.unit_range = {result.pool.units(shape.chips, load.low), result.pool.units(shape.chips, load.high)};
        if (job_.detail == Detail::full) {
            result.layout = layout_of(chosen);
            result.notes = notes_on(chosen);
        }
        return result;
    }

    const Task& work_;
    const SizingJob& job_;
    TaskRunner runner_;
    std::vector<Candidate> candidates_; ///< Fewest chips first.
    std::string lack_;                  ///< Of figures.
    std::string no_room_;
};

} // namespace

std::vector<Deployment> size_work(const Task& work, const SizingJob& job) {
    const Sizer sizer(work, job);
    return mapped(job.shapes, [&](UnitShape shape) { return sizer.in(shape); });
}

} // namespace ridgepoint
