#include "core/performance/training.h"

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
/// Assumption: where no batch is given, it grows with the cluster between these numbers of tokens.
constexpr Range usual_batch{4e6, 64e6};
constexpr double usual_tokens_per_chip = 16384;

double real(std::int64_t count) {
    return static_cast<double>(count);
}

std::vector<double> options(std::optional<double> given, double most) {
    std::vector<double> values{given.value_or(1)};
    while (!given && values.back() * 2 <= most) {
        values.push_back(values.back() * 2);
    }
    return values;
}

class Cluster {
public:
    Cluster(const Machine& machine, const TrainingTuning& tuning, const TrainingRun& run)
        : machine_(machine), tuning_(tuning), run_(run), model_(*run.model), counts_(count_parameters(model_)),
          arithmetic_(arithmetic_for(machine, run.precision)), hidden_state_(real(model_.hidden) * activation),
          batch_(run.batch_sequences.value_or(
              std::ceil(std::clamp(run.chips * usual_tokens_per_chip, usual_batch.low, usual_batch.high) /
                        run.sequence_length))) {}

    /// With the fullest state, and then the least recomputation, that fits.
    std::optional<TrainingEstimate> estimate(double tensor, double pipeline, double expert) const {
        TrainingEstimate plan{.tensor = tensor,
                              .pipeline = pipeline,
                              .expert = expert,
                              .batch_sequences = batch_,
                              .arithmetic = arithmetic_};
        // A sequence is split further where there are more chips than sequences, or where nothing else fits.
        const double least_ways = std::max(tensor * run_.context.value_or(1), run_.chips / pipeline / batch_);
        const double most_ways = std::max(least_ways, std::min(run_.chips, 64.0));
        for (int doublings = 0; std::ldexp(least_ways, doublings) <= most_ways; ++doublings) {
            const double ways = std::ldexp(least_ways, doublings);
            for (const Bytes state : {usual_state, 12 * unit::byte, leanest_state}) {
                for (const auto& kind : names_of(Recompute{})) {
                    plan.state = state;
                    plan.recompute = run_.recompute.value_or(kind.value);
                    plan.memory = memory(plan, ways);
                    if (plan.memory.weights + plan.memory.cache + plan.memory.activations <= machine_.usable_memory) {
                        time(plan, ways);
                        return plan;
                    }
                }
            }
        }
        return std::nullopt;
    }

private:
    MemoryUse memory(const TrainingEstimate& plan, double ways) const {
        const double states =
            real(model_.layers) * kept_states.at(static_cast<std::size_t>(plan.recompute)) + kept_states.front();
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
        const double expert_penalty = model_.expert_layers > 0 ? 1 + tuning_.expert_width / real(model_.expert_ffn) : 1;
        // Training kernels skip only part of what a window masks.
        const double context = run_.sequence_length / 2;
        const double pairs =
            std::lerp(real(model_.attention_layers()) * context, attended_tokens(model_, context), tuning_.masking);
        const Seconds forward =
            2 * unit::op * (counts_.shared + counts_.routed_active * expert_penalty) / rate +
            2 * unit::op * counts_.embedding / (wide_peak * tuning_.matrix) +
            pairs * attention_ops_per_pair(model_) / (wide_peak * tuning_.attention * head_efficiency(model_));
        // The backward pass is twice the forward one.
        return forward * (3 + tuning_.recompute * repeated.at(static_cast<std::size_t>(recompute)));
    }

    Seconds token_traffic(const TrainingEstimate& plan, double ways) const {
        const double layers = real(model_.layers);
        // Two all-reduces a layer in each pass, in which each chip handles the tokens of its whole group.
        const double passes = 2 + repeated.at(static_cast<std::size_t>(plan.recompute));
        Seconds time =
            2 * passes * layers * plan.tensor * machine_.exchange(2 * hidden_state_, plan.tensor) / tuning_.tensor_link;
        // A split sequence passes its keys and values round, forward and backward.
        const double pieces = ways / plan.tensor;
        time += 3 * (pieces - 1) * kv_bytes_per_token(model_, NumberFormat::bf16) /
                (ways <= machine_.domain ? machine_.link : machine_.network) / tuning_.tensor_link;
        if (plan.expert > 1) {
            const Bytes sent = 4 * real(model_.expert_layers * model_.experts_per_token) * hidden_state_;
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
        const double crossings = real(model_.layers) * tuning_.activations +
                                 real(model_.expert_layers * model_.experts_per_token) * tuning_.routing;
        time.weights = crossings * hidden_state_ / machine_.bandwidth;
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
    ParameterCounts counts_;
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
    const Cluster cluster(machine, tuning, run);
    std::optional<TrainingEstimate> best;
    for (const double tensor : options(run.tensor, std::min({run.chips, 8.0, static_cast<double>(machine.domain)}))) {
        for (const double pipeline :
             options(run.pipeline, std::min({run.chips / tensor, real(model.layers) / 2, 64.0}))) {
            for (const double expert : options(model.expert_layers > 0 ? run.expert : 1,
                                               std::min({run.chips / pipeline, real(model.experts), 64.0}))) {
                const auto plan = cluster.estimate(tensor, pipeline, expert);
                // Leaner state costs accuracy, so it is a last resort and never a way to gain speed.
                if (plan && (!best || std::pair(plan->state, plan->tokens_per_chip) >
                                          std::pair(best->state, best->tokens_per_chip))) {
                    best = plan;
                }
            }
        }
    }
    return best;
}

std::string training_shortfall(const Machine& machine, const TrainingRun& run) {
    const double parameters = count_parameters(*run.model).total;
    const double rated = run.chips * (machine.memory / (machine.sram ? unit::gigabyte : unit::gibibyte));
    if (parameters * leanest_state <= run.chips * machine.usable_memory * 0.9) {
        return say("has no room for the activations of a {}-token sequence beside the training state: use more "
                   "chips or shorter sequences",
                   format_exact(run.sequence_length));
    }
    return say("needs about {} of training state ({} at the leanest) against {} on {}: use at least {}",
               format_bytes(parameters * usual_state), format_bytes(parameters * leanest_state),
               format_bytes(rated * unit::gigabyte), counted(run.chips, "chip"),
               format_exact(std::ceil(parameters * usual_state / (machine.usable_memory * 0.9))));
}

Ops training_ops_per_token(const ModelShape& model, double sequence_length) {
    const ParameterCounts counts = count_parameters(model);
    return 3 * (2 * unit::op * (counts.shared + counts.routed_active + counts.embedding) +
                attended_tokens(model, sequence_length / 2) * attention_ops_per_pair(model));
}

} // namespace ridgepoint
