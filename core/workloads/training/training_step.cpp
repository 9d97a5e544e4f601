#include "core/workloads/training/training_step.h"

#include "core/base/numbers.h"
#include "core/base/translation.h"

#include <cmath>

namespace ridgepoint {
namespace {

constexpr Bytes activation = bytes_of(NumberFormat::bf16);
/// Hidden states kept for each token and layer, by recomputation: all of them, the matrices' inputs, or the layer's.
constexpr std::array kept_states{17.0, 3.0, 1.0};
/// The share of a forward pass that each kind of recomputation repeats, relative to the full kind.
constexpr std::array repeated{0.0, 0.15, 1.0};
/// The most of a chip's memory that the training state may take before a leaner one is used.
constexpr double most_for_state = 0.9;
/// Assumption: where no batch is given, it grows with the cluster between these numbers of tokens.
constexpr Range usual_batch{4e6, 64e6};
constexpr double usual_tokens_per_chip = 16384;

std::vector<double> options(std::optional<double> given, double most) {
    std::vector<double> values{given.value_or(1)};
    while (!given && values.back() * 2 <= most) {
        values.push_back(values.back() * 2);
    }
    return values;
}

/// Leaner state costs accuracy, so it is a last resort and never a way to gain speed.
Bytes state_within(Bytes for_each_parameter) {
    for (const Bytes state : {usual_state, Bytes{12}}) {
        if (state <= for_each_parameter) {
            return state;
        }
    }
    return leanest_state;
}

void keep_faster(std::optional<TrainingEstimate>& best, const std::optional<TrainingEstimate>& other) {
    if (other && (!best || other->tokens_per_chip > best->tokens_per_chip)) {
        best = other;
    }
}

class Cluster {
public:
    Cluster(const Machine& machine, const TrainingTuning& tuning, const TrainingRun& run)
        : machine_(machine), tuning_(tuning), run_(run), model_(*run.model), experts_(model_.commonest<Experts>()),
          counts_(count_parameters(model_)), attention_ops_(attention_work(model_, run.sequence_length / 2).ops),
          unmasked_ops_(attention_work(model_, 1).ops * (run.sequence_length / 2)),
          arithmetic_(arithmetic_for(machine, run.precision)), hidden_state_(real(model_.hidden) * activation),
          batch_(run.batch_sequences.value_or(
              std::clamp(run.chips * usual_tokens_per_chip, usual_batch.low, usual_batch.high) / run.sequence_length)) {
    }

    /// With the fastest split of a sequence that fits.
    std::optional<TrainingEstimate> estimate(double tensor, double pipeline, double expert) const {
        TrainingEstimate plan{.tensor = tensor,
                              .pipeline = pipeline,
                              .expert = expert,
                              .batch_sequences = batch_,
                              .arithmetic = arithmetic_};
        plan.state = state_within(most_for_state * machine_.usable_memory * run_.chips / counts_.total);
        // A sequence is split further where there are more chips than sequences, to save memory, or to fill a pipeline.
        const double least_ways = std::max(tensor * run_.context.value_or(1), run_.chips / pipeline / batch_);
        std::optional<TrainingEstimate> best = least_recomputed(plan, least_ways);
        // A stated layout is split further only if it must be.
        const auto settled = [&] {
            return best && (run_.tensor || (best->recompute == Recompute::none && pipeline == 1));
        };
        for (int ways = 2; ways <= std::min(run_.chips, 64.0) && !settled(); ways *= 2) {
            if (ways > least_ways) {
                keep_faster(best, least_recomputed(plan, ways));
            }
        }
        return best;
    }

    PerSecond without_links() const { return machine_.training_pace / (compute_time(Recompute::none) + memory_time()); }

private:
    std::optional<TrainingEstimate> least_recomputed(TrainingEstimate plan, double ways) const {
        for (const Recompute recompute : {Recompute::none, Recompute::selective, Recompute::full}) {
            plan.recompute = run_.recompute.value_or(recompute);
            plan.memory = memory(plan, ways);
            if (plan.memory.weights + plan.memory.cache + plan.memory.activations <= machine_.usable_memory) {
                time(plan, ways);
                return plan;
            }
        }
        return std::nullopt;
    }

    double expert_visits() const { return experts_ ? model_.count<Experts>() * real(experts_->per_token) : 0; }

    MemoryUse memory(const TrainingEstimate& plan, double ways) const {
        const double states =
            model_.depth() * kept_states.at(static_cast<std::size_t>(plan.recompute)) + kept_states.front();
        const double parameters = counts_.total / run_.chips; // Sharded over every chip.
        return {parameters * activation, parameters * (plan.state - activation),
                states * run_.sequence_length * hidden_state_ / ways, machine_.memory};
    }

    Seconds compute_time(Recompute recompute) const {
        const int bits = bits_of(arithmetic_.format);
        const double narrow = bits == 8 ? tuning_.eight_bit : tuning_.four_bit;
        const OpsPerSecond rate =
            product_rate(machine_, arithmetic_, tuning_.matrix * (bits == 16 ? 1 : narrow), tuning_.reuse);
        const OpsPerSecond wide_peak = machine_.peak16() > OpsPerSecond{} ? machine_.peak16() : arithmetic_.peak;
        const double expert_penalty = experts_ ? 1 + tuning_.expert_width / real(experts_->width) : 1;
        // Training kernels skip only part of what a window masks.
        const Ops attention = unmasked_ops_ + tuning_.masking * (attention_ops_ - unmasked_ops_);
        const Seconds forward = 2 * unit::op * (counts_.shared + counts_.routed_active * expert_penalty) / rate +
                                2 * unit::op * counts_.embedding / (wide_peak * tuning_.matrix) +
                                attention / (wide_peak * tuning_.attention * head_efficiency(model_));
        // The backward pass is twice the forward one.
        return forward * (3 + tuning_.recompute * repeated.at(static_cast<std::size_t>(recompute)));
    }

    Seconds memory_time() const {
        const double crossings = model_.depth() * tuning_.activations + expert_visits() * tuning_.routing;
        return crossings * hidden_state_ / machine_.bandwidth;
    }

    Seconds token_traffic(const TrainingEstimate& plan, double ways) const {
        const double layers = model_.depth();
        // Two all-reduces a layer in each pass, in which each chip handles the tokens of its whole group.
        const double passes = 2 + repeated.at(static_cast<std::size_t>(plan.recompute));
        Seconds time =
            2 * passes * layers * plan.tensor * machine_.exchange(2 * hidden_state_, plan.tensor) / tuning_.tensor_link;
        // A split sequence passes its keys and values round, forward and backward.
        const double pieces = ways / plan.tensor;
        time += 3 * (pieces - 1) * kv_bytes_per_token(model_, NumberFormat::bf16) /
                (ways <= machine_.domain ? machine_.link : machine_.network) / tuning_.tensor_link;
        if (plan.expert > 1) {
            const Bytes sent = 4 * expert_visits() * hidden_state_;
            const double far = std::max(1 - machine_.domain / (plan.expert * plan.tensor), 0.0);
            time +=
                (sent * (1 - 1 / plan.expert) / machine_.link + sent * far / machine_.network) / tuning_.expert_link;
        }
        return time;
    }

    void time(TrainingEstimate& plan, double ways) const {
        const double model_ways = plan.tensor * plan.pipeline;
        const double replicas = run_.chips / model_ways;
        const double tokens_per_chip = batch_ * run_.sequence_length / run_.chips;
        StepTime& time = plan.time;
        time.compute = compute_time(plan.recompute);
        time.weights = memory_time();
        time.links = token_traffic(plan, ways);

        // Each step gathers the weights twice and scatters the gradients once, mostly hidden behind the arithmetic.
        Machine between = machine_;
        between.domain = std::max(
            static_cast<int>(machine_.domain / (machine_.domain > 2 * model_ways ? model_ways : plan.tensor)), 1);
        const Bytes held = (counts_.total - counts_.routed + counts_.routed / plan.expert) / model_ways * activation;
        const Seconds gather = between.exchange(3 * held, replicas) / tokens_per_chip / tuning_.data_link;
        time.links += std::hypot(time.compute / unit::second, gather / unit::second) * unit::second - time.compute;

        const double microbatches = std::max(batch_ / (run_.chips / (ways * plan.pipeline)), 1.0);
        const double idle =
            tuning_.bubble * (plan.pipeline - 1) / microbatches + tuning_.stragglers * std::log2(run_.chips);
        time.overhead = time.total() * idle;
        plan.tokens_per_chip = machine_.training_pace / time.total();
    }

    const Machine& machine_;
    const TrainingTuning& tuning_;
    const TrainingRun& run_;
    const ModelShape& model_;
    const Experts* experts_;
    ParameterCounts counts_;
    Ops attention_ops_; ///< For a token in the middle of a sequence.
    Ops unmasked_ops_;
    Arithmetic arithmetic_;
    Bytes hidden_state_;
    double batch_;
};

} // namespace

std::string TrainingEstimate::layout() const {
    Strings parts;
    for (const auto& [name, ways] : {std::pair("tensor", tensor), {"pipeline", pipeline}, {"expert", expert}}) {
        if (ways > 1) {
            parts.push_back(fmt::format("{} {}", name, ways));
        }
    }
    return parts.empty() ? phrase("sharded data parallel") : joined(parts, " × ");
}

std::string_view TrainingEstimate::limit() const {
    const std::array<std::pair<Seconds, std::string_view>, 4> parts{{{time.compute, "compute"},
                                                                     {time.weights, phrase("memory traffic")},
                                                                     {time.links, phrase("links between chips")},
                                                                     {time.overhead, phrase("pipeline bubbles")}}};
    return std::ranges::max(parts).second;
}

std::optional<TrainingEstimate> estimate_training(const Machine& machine, const TrainingTuning& tuning,
                                                  const TrainingRun& run) {
    const ModelShape& model = *run.model;
    const auto* experts = model.commonest<Experts>();
    const Cluster cluster(machine, tuning, run);
    std::optional<TrainingEstimate> best;
    for (const double tensor : options(run.tensor, std::min({run.chips, 8.0, static_cast<double>(machine.domain)}))) {
        for (const double pipeline : options(run.pipeline, std::min({run.chips / tensor, model.depth() / 2, 64.0}))) {
            for (const double expert :
                 options(experts ? run.expert : 1,
                         std::min({run.chips / pipeline, experts ? real(experts->experts) : 1, 64.0}))) {
                keep_faster(best, cluster.estimate(tensor, pipeline, expert));
            }
        }
    }
    return best;
}

PerSecond most_tokens_per_chip(const Machine& machine, const TrainingTuning& tuning, const TrainingRun& run) {
    return Cluster(machine, tuning, run).without_links();
}

std::string training_shortfall(const Machine& machine, const TrainingRun& run) {
    const double parameters = count_parameters(*run.model).total;
    const double rated = run.chips * (machine.memory / (machine.sram ? unit::gigabyte : unit::gibibyte));
    if (parameters * leanest_state <= run.chips * machine.usable_memory * most_for_state) {
        return say("has no room for the activations of a {}-token sequence beside the training state: use more "
                   "chips or shorter sequences",
                   format_exact(run.sequence_length));
    }
    return say("needs about {} of training state ({} at the leanest) against {} on {}: use at least {}",
               format_bytes(parameters * usual_state), format_bytes(parameters * leanest_state),
               format_bytes(rated * unit::gigabyte), counted(run.chips, "chip"),
               format_exact(std::ceil(parameters * usual_state / (machine.usable_memory * most_for_state))));
}

Ops training_ops_per_token(const ModelShape& model, double sequence_length) {
    const ParameterCounts counts = count_parameters(model);
    return 3 * (2 * unit::op * (counts.shared + counts.routed_active + counts.embedding) +
                attention_work(model, sequence_length / 2).ops);
}

} // namespace ridgepoint
