// Sizes a cluster for training: the fewest units that finish by the deadline.
#include "core/workloads/sizing.h"

#include "core/base/numbers.h"
#include "core/workloads/training/training_step.h"

#include <cmath>
#include <numeric>

namespace ridgepoint {
namespace {

constexpr double largest_cluster = 200'000;
/// Large slices of a torus come in cubes of this many chips.
constexpr double torus_block = 64;
/// The ratio between the sizes of cluster that are tried in turn.
constexpr double rung = 1.1;

class Planner {
public:
    Planner(const Estimator& estimator, const Training& work, const Chip& chip, std::optional<UnitShape> shape)
        : estimator_(estimator), work_(work), chip_(chip), shape_(shape.value_or(UnitShape{})),
          machine_(shape ? confined(estimator.machine_of(chip), *shape) : estimator.machine_of(chip)),
          subject_(estimator.training_subject(chip, "", work.method == Method::qlora)),
          tuning_(estimator.training.tuning_for<TrainingTuning>(subject_)),
          own_(estimator.own_paces_of(WorkKind::training, chip)) {}

    /// Why the chip cannot be considered at all.
    std::optional<Deployment> objection() const {
        if (chip_.inference_only) {
            return refusal(Deployment::Outcome::infeasible,
                           phrase("is made for inference only; train on another chip"));
        }
        if (machine_.sram) {
            return refusal(Deployment::Outcome::unknown,
                           phrase("trains by streaming weights from external memory, which is not modelled"));
        }
        if (const Result<> usable = check_figures(machine_, NumberFormat::bf16); !usable) {
            return refusal(Deployment::Outcome::unknown, usable.error().message);
        }
        return std::nullopt;
    }

    Deployment on(double chips) const {
        const auto estimate = estimate_on(chips);
        if (!estimate) {
            return refusal(Deployment::Outcome::infeasible, training_shortfall(machine_, run_on(chips)));
        }
        const PerSecond tokens = estimate->tokens_per_chip * chips * goodput(chips);
        const Evidence evidence = evidence_for(estimator_, estimator_.training.runs, chip_, run_on(chips).traits());
        const Correction correction = correction_on(chips);
        Deployment result{
            .outcome = Deployment::Outcome::sized,
            .shape = shape_,
            .pool = {.replica_chips = chips},
            .unit_range = Range::exactly(std::ceil(chips / shape_.chips)),
            .needed = chips,
            .certainty = estimator_.certainty_of(estimator_.training, evidence.level, machine_.assumptions_for(chips),
                                                 correction),
            .evidence = evidence,
            .correction = correction,
            .software = subject_.software,
            .software_on_record = !subject_.software.empty(),
            .layout = chips > 1 ? estimate->layout() : phrase("on one chip"),
            .limit = std::string(estimate->limit()),
            .notes = {correction_note(correction), arithmetic_note(estimate->arithmetic, work_.precision),
                      context_note(work_.model, work_.sequence_length),
                      goodput(chips) < 0.9995
                          ? say("Goodput is {:.1f}%; the rest of the time is lost to failures and restarts.",
                                100 * goodput(chips))
                          : "",
                      say("Assumes batches of {} tokens; recomputation: {}.",
                          format_compact(estimate->batch_sequences * work_.sequence_length),
                          id_of(estimate->recompute))},
            .rate_per_chip = estimate->tokens_per_chip,
            .useful_rate = training_ops_per_token(work_.model.shape, work_.sequence_length, work_.method) * tokens,
            .memory = estimate->memory,
            .performance = TrainingPerformance{work_.training_tokens / tokens, goodput(chips)}};
        if (estimate->state < usual_state) {
            result.notes.push_back(
                say("It fits only with leaner optimizer state: {} bytes a parameter, not the usual {}.",
                    estimate->state / unit::byte, usual_state / unit::byte));
        }
        std::erase(result.notes, "");
        return result;
    }

    Deployment for_deadline(Margin margin, Detail detail) const {
        const std::optional<double> chips = chips_for_deadline(1 + margin.headroom, 1);
        Deployment result = on(chips.value_or(most_chips()));
        if (!result.sized()) {
            return result;
        }
        if (!chips) {
            return refusal(
                Deployment::Outcome::infeasible,
                say("is too slow: it takes {} days on {}, the most that are considered; extend the deadline",
                    format_figure(result.as<TrainingPerformance>()->duration * (1 + margin.headroom) / unit::day),
                    counted(result.needed, "chip")));
        }
        Range counts = Range::exactly(*chips);
        if (detail == Detail::full) {
            const Range slowness = result.certainty.around(1);
            counts =
                counts.including(chips_for_deadline(1 + margin.headroom, slowness.low).value_or(*chips))
                    .including(chips_for_deadline(1 + margin.headroom, slowness.high).value_or(*chips * slowness.high));
        }
        const double spare_chips = margin.spares * std::min(machine_.node, shape_.chips);
        const auto units_for = [&](double count) { return std::ceil((count + spare_chips) / shape_.chips); };
        result.pool.replica_chips += spare_chips;
        result.unit_range = {units_for(counts.low), units_for(counts.high)};
        return result;
    }

private:
    double most_chips() const { return std::min<double>(machine_.most_chips, largest_cluster); }

    double goodput(double chips) const {
        return work_.goodput > 0 ? work_.goodput : estimator_.failures.goodput(chips);
    }

    Correction correction_on(double chips) const {
        return own_.empty() ? Correction{} : correction_from(estimator_.likeness, own_, run_on(chips).traits());
    }

    std::optional<TrainingEstimate> estimate_on(double chips) const {
        Machine corrected = machine_;
        corrected.pace = correction_on(chips).pace;
        return estimate_training(corrected, tuning_, run_on(chips));
    }

    /// Of the whole cluster. Zero where the run does not fit.
    PerSecond rate_on(double chips) const {
        const auto [known, is_new] = rates_.try_emplace(chips);
        if (const auto estimate = is_new ? estimate_on(chips) : std::nullopt) {
            known->second = estimate->tokens_per_chip * chips * goodput(chips);
        }
        return known->second;
    }

    /// If every step took `slowness` times the estimate. More chips are not always faster, so this climbs a ladder
    /// of sizes to the first that is enough. The rungs are the same for all work, so harder work never stops lower.
    std::optional<double> chips_for_deadline(double with_headroom, double slowness) const {
        const PerSecond wanted = work_.training_tokens * with_headroom * slowness / work_.time_allowed();
        const double best_pace = own_.empty() ? 1 : std::max(std::ranges::max(mapped(own_, &OwnPace::pace)), 1.0);
        const double least = std::max(wanted / (most_tokens_per_chip(machine_, tuning_, run_on(1)) * best_pace),
                                      least_state(run_on(1)) / machine_.usable_memory);
        const auto enough = [&](double units) {
            const double chips = rounded(units * shape_.chips);
            return chips >= least && rate_on(chips) >= wanted;
        };
        const double most = std::floor(most_chips() / shape_.chips);
        Range units{0, 1};
        while (!enough(units.high)) {
            if (units.high >= most) {
                return std::nullopt;
            }
            units = {units.high, std::min(std::ceil(units.high * rung), most)};
        }
        while (units.width() > 1) {
            const double middle = std::floor(std::midpoint(units.low, units.high));
            units = enough(middle) ? Range{units.low, middle} : Range{middle, units.high};
        }
        return rounded(units.high * shape_.chips);
    }

    TrainingRun run_on(double chips) const {
        return {.model = &work_.model.shape,
                .precision = work_.precision,
                .chips = chips,
                .sequence_length = work_.sequence_length,
                .method = work_.method,
                .rank = work_.lora_rank};
    }

    double rounded(double chips) const {
        if (machine_.ring && machine_.domain > torus_block && chips > machine_.node) {
            chips = chips > torus_block ? std::ceil(chips / torus_block) * torus_block
                                        : std::exp2(std::ceil(std::log2(chips)));
        }
        return std::ceil(chips / shape_.chips) * shape_.chips;
    }

    const Estimator& estimator_;
    const Training& work_;
    const Chip& chip_;
    UnitShape shape_;
    Machine machine_;
    Subject subject_;
    TrainingTuning tuning_;
    std::span<const OwnPace> own_;
    mutable std::map<double, PerSecond> rates_; ///< By chips.
};

} // namespace

Deployment train_on(const Estimator& estimator, const Training& work, const Chip& chip, double count,
                    std::optional<UnitShape> shape) {
    const Planner planner(estimator, work, chip, shape);
    if (const std::optional<Deployment> objection = planner.objection()) {
        return *objection;
    }
    if (shape && !shape->joins && count > shape->chips) {
        return refusal(Deployment::Outcome::infeasible,
                       say("cannot join {} in one run from units of {}", counted(count, "chip"), shape->chips));
    }
    return planner.on(count);
}

std::vector<Deployment> size_work(const Training& work, const SizingJob& job) {
    return mapped(job.shapes, [&](UnitShape shape) {
        const Planner planner(job.estimator, work, job.chip, shape);
        const std::optional<Deployment> objection = planner.objection();
        return objection ? *objection : planner.for_deadline(job.margin, job.detail);
    });
}

} // namespace ridgepoint
