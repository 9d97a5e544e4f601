// Sizes a cluster for training: the fewest chips that finish by the deadline.
#include "core/base/numbers.h"
#include "core/base/translation.h"
#include "core/performance/sizing.h"
#include "core/performance/training.h"

#include <cmath>

namespace ridgepoint {
namespace {

constexpr double largest_cluster = 200'000;
/// Large slices of a torus come in cubes of this many chips.
constexpr double torus_block = 64;

class Planner {
public:
    Planner(const Estimator& estimator, const Workload& workload, const Chip& chip)
        : estimator_(estimator), workload_(workload), chip_(chip), machine_(estimator.machine_of(chip)),
          subject_(estimator.training_subject(chip, "")),
          tuning_(estimator.training.tuning_for<TrainingTuning>(subject_)) {}

    /// Why the chip cannot be considered at all.
    std::optional<Fleet> objection() const {
        if (chip_.inference_only) {
            return refusal(chip_, Fleet::Outcome::infeasible,
                           phrase("is made for inference only; train on another chip"));
        }
        if (machine_.sram) {
            return refusal(chip_, Fleet::Outcome::unknown,
                           phrase("trains by streaming weights from external memory, which is not modelled"));
        }
        if (const Result<> usable = check_figures(machine_, NumberFormat::bf16); !usable) {
            return refusal(chip_, Fleet::Outcome::unknown, usable.error().message);
        }
        return std::nullopt;
    }

    double most_chips() const { return std::min<double>(machine_.most_chips, largest_cluster); }
    double spare_chips() const { return workload_.spares * machine_.node; }

    Fleet on(double chips) const {
        const auto estimate = estimate_training(machine_, tuning_, run_on(chips));
        if (!estimate) {
            return refusal(chip_, Fleet::Outcome::infeasible, training_shortfall(machine_, run_on(chips)));
        }
        const PerSecond tokens = estimate->tokens_per_chip * chips;
        Fleet fleet{.chip = &chip_,
                    .outcome = Fleet::Outcome::sized,
                    .count = chips,
                    .count_range = Range::exactly(chips),
                    .needed = chips,
                    .certainty = estimator_.certainty_of(
                        estimator_.training, estimator_.backing_for(estimator_.training, chip_, subject_, chips),
                        machine_.assumptions_for(chips)),
                    .software = subject_.software,
                    .layout = estimate->layout(),
                    .limit = std::string(estimate->limit()),
                    .notes = {arithmetic_note(estimate->arithmetic, workload_.precision),
                              say("Assumes batches of {} tokens; recomputation: {}.",
                                  format_compact(estimate->batch_sequences * workload_.sequence_length),
                                  id_of(estimate->recompute))},
                    .rate_per_chip = estimate->tokens_per_chip,
                    .useful_rate = training_ops_per_token(workload_.model.shape, workload_.sequence_length) * tokens,
                    .memory = estimate->memory,
                    .duration = workload_.training_tokens / tokens};
        if (estimate->state < usual_state) {
            fleet.notes.push_back(
                say("It fits only with leaner optimizer state: {} bytes a parameter, not the usual {}.",
                    estimate->state / unit::byte, usual_state / unit::byte));
        }
        fleet.notes.insert(fleet.notes.begin(), correction_note(estimator_.training_corrections, chip_, "training"));
        std::erase(fleet.notes, "");
        return fleet;
    }

    /// If every step took `slowness` times the estimate. Each guess is what the last one's speed would need.
    std::optional<double> chips_for_deadline(double slowness) const {
        const PerSecond wanted =
            workload_.training_tokens * (1 + workload_.headroom) * slowness / (workload_.deadline_days * unit::day);
        const OpsPerSecond peak = arithmetic_for(machine_, workload_.precision).peak;
        double chips = rounded(wanted * training_ops_per_token(workload_.model.shape, workload_.sequence_length) /
                               std::max(peak, machine_.peak16()) / slowness);
        while (chips <= most_chips()) {
            const auto estimate = estimate_training(machine_, tuning_, run_on(chips));
            if (estimate && estimate->tokens_per_chip * chips >= wanted) {
                return chips;
            }
            chips = rounded(
                std::max(estimate ? std::min(wanted / estimate->tokens_per_chip, chips * 2) : chips * 1.25, chips + 1));
        }
        return std::nullopt;
    }

private:
    TrainingRun run_on(double chips) const {
        return {&workload_.model.shape, workload_.precision, chips, workload_.sequence_length};
    }

    double rounded(double chips) const {
        if (machine_.ring && machine_.domain > torus_block && chips > machine_.node) {
            return chips > torus_block ? std::ceil(chips / torus_block) * torus_block
                                       : std::exp2(std::ceil(std::log2(chips)));
        }
        return obtainable_count(chip_, machine_, chips);
    }

    const Estimator& estimator_;
    const Workload& workload_;
    const Chip& chip_;
    Machine machine_;
    Subject subject_;
    TrainingTuning tuning_;
};

} // namespace

Fleet train_on(const Estimator& estimator, const Workload& workload, const Chip& chip, double count) {
    const Planner planner(estimator, workload, chip);
    const std::optional<Fleet> objection = planner.objection();
    return objection ? *objection : planner.on(count);
}

Fleet size_training(const Estimator& estimator, const Workload& workload, const Chip& chip) {
    const Planner planner(estimator, workload, chip);
    if (const std::optional<Fleet> objection = planner.objection()) {
        return *objection;
    }
    const std::optional<double> chips = planner.chips_for_deadline(1);
    Fleet fleet = planner.on(chips.value_or(planner.most_chips()));
    if (!chips) {
        return !fleet.sized()
                   ? fleet
                   : refusal(
                         chip, Fleet::Outcome::infeasible,
                         say("is too slow: it takes {} days on {}, the most that are considered; extend the deadline",
                             format_figure(fleet.duration * (1 + workload.headroom) / unit::day),
                             counted(fleet.count, "chip")));
    }
    const Range slowness = fleet.certainty.around(1);
    fleet.count += planner.spare_chips();
    fleet.count_range = Range{planner.chips_for_deadline(slowness.low).value_or(*chips),
                              planner.chips_for_deadline(slowness.high).value_or(std::ceil(*chips * slowness.high))}
                            .including(*chips) +
                        Range::exactly(planner.spare_chips());
    return fleet;
}

} // namespace ridgepoint
