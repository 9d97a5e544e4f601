#include "core/performance/serving.h"

#include "core/base/numbers.h"
#include "core/base/translation.h"

#include <cmath>

namespace ridgepoint {
namespace {

constexpr Bytes activation = bytes_of(NumberFormat::bf16);
/// Engines feed a long prompt through in pieces of about this many tokens, which bounds the activations.
constexpr double prompt_chunk = 8192;
/// The hidden states that a layer holds at once for each token.
constexpr double live_states = 12;

double real(std::int64_t count) {
    return static_cast<double>(count);
}

/// Arithmetic and memory traffic overlap, though not perfectly. The time is shared out by their squares.
void overlap(Seconds arithmetic, Seconds traffic, Seconds& arithmetic_total, Seconds& traffic_total) {
    const double a = arithmetic / unit::second;
    const double b = traffic / unit::second;
    if (const double both = std::sqrt(a * a + b * b); both > 0) {
        arithmetic_total += arithmetic * (a / both);
        traffic_total += traffic * (b / both);
    }
}

StepTime blend(const StepTime& a, double of_a, const StepTime& b, double of_b) {
    const auto mix = [&](Seconds StepTime::* part) { return a.*part * of_a + b.*part * of_b; };
    return {mix(&StepTime::compute), mix(&StepTime::weights), mix(&StepTime::cache), mix(&StepTime::links),
            mix(&StepTime::overhead)};
}

NumberFormat usual_cache(const Machine& machine, const Requests& requests) {
    const bool floating = requests.weights == NumberFormat::fp8 || requests.weights == NumberFormat::fp4;
    return floating && !requests.weight_only && machine.peak_in(NumberFormat::fp8) > OpsPerSecond{}
               ? NumberFormat::fp8
               : NumberFormat::bf16;
}

double width_efficiency(const ServingTuning& tuning, const Arithmetic& arithmetic) {
    if (arithmetic.widened || bits_of(arithmetic.format) == 16) {
        return arithmetic.widened ? tuning.widened : 1;
    }
    return bits_of(arithmetic.format) == 8 ? tuning.eight_bit : tuning.four_bit;
}

} // namespace

std::string Layout::describe() const {
    Strings parts;
    if (tensor > 1) {
        parts.push_back(fmt::format("{} {}", attention_parallel ? phrase("expert and attention") : "tensor", tensor));
    }
    if (pipeline > 1) {
        parts.push_back(say("pipeline {}", pipeline));
    }
    return parts.empty() ? phrase("one chip") : joined(parts, " × ");
}

std::string_view StepTime::limit() const {
    const std::array<std::pair<Seconds, std::string_view>, 5> parts{{{compute, "compute"},
                                                                     {weights, phrase("reading weights")},
                                                                     {cache, phrase("reading the cache")},
                                                                     {links, phrase("links between chips")},
                                                                     {overhead, phrase("per-layer overhead")}}};
    return std::ranges::max(parts).second;
}

Replica::Replica(const Machine& machine, const ServingTuning& tuning, const Requests& requests, Layout layout)
    : machine_(machine), tuning_(tuning), model_(*requests.model), requests_(requests), layout_(layout),
      arithmetic_(arithmetic_for(machine, requests.weights, requests.weight_only)),
      cache_format_(requests.cache.value_or(usual_cache(machine, requests))), counts_(count_parameters(model_)),
      sizes_(weight_sizes(model_, requests.weights)), tensor_(layout.tensor),
      shared_ways_(layout.attention_parallel ? 1 : tensor_) {
    // The cache divides by its heads. A latent cache has one, so every chip holds it whole unless requests are divided.
    const double cache_heads = model_.kv_rank > 0 ? 1 : real(model_.kv_heads);
    cache_ways_ = layout.attention_parallel || machine.sram ? tensor_ : std::min(tensor_, cache_heads);

    const double mean_context = requests.input_tokens + requests.output_tokens / 2;
    const Bytes state = recurrent_state_bytes(model_);
    request_bytes_ = (kv_bytes(model_, cache_format_, requests.input_tokens + requests.output_tokens) / cache_ways_ +
                      state / tensor_) /
                     layout.pipeline;
    decode_pairs_ = attended_tokens(model_, mean_context);
    prompt_pairs_ = attended_tokens(model_, requests.input_tokens / 2);
    cache_read_ =
        kv_bytes_per_token(model_, cache_format_) * (decode_pairs_ / std::max(real(model_.attention_layers()), 1.0)) +
        2 * state;

    const MemoryUse fixed = memory(0);
    const double copies = layout.pipeline * tensor_ / shared_ways_;
    capacity_ = std::min((machine.usable_memory - fixed.weights - fixed.activations) / request_bytes_,
                         machine.largest_batch * copies);
}

MemoryUse Replica::memory(double batch) const {
    // An SRAM machine streams tokens through, and holds next to no activations.
    const double live_tokens = machine_.sram ? 0 : std::min(requests_.input_tokens, prompt_chunk);
    return {.weights = ((sizes_.total - sizes_.routed) / shared_ways_ + sizes_.routed / tensor_) / layout_.pipeline,
            .cache = batch * request_bytes_,
            .activations = live_tokens * real(model_.hidden) * live_states * activation,
            .capacity = machine_.memory};
}

double Replica::share_of_experts(double tokens) const {
    // Each independent token misses a given expert with probability 1 - k/E.
    const double independent = 1 + std::max(tokens - 1, 0.0) * tuning_.routing_spread;
    return 1 - std::pow(1 - real(model_.experts_per_token) / real(model_.experts), independent);
}

StepTime Replica::step(double decoding, double prompt_tokens) const {
    const double tokens = decoding + prompt_tokens;
    const double layers = real(model_.layers);
    const Bytes hidden_state = real(model_.hidden) * activation;
    const BytesPerSecond bandwidth = machine_.bandwidth;
    const OpsPerSecond wide_peak = machine_.peak16() > OpsPerSecond{} ? machine_.peak16() : arithmetic_.peak;
    const OpsPerSecond narrow_rate =
        tensor_ *
        product_rate(machine_, arithmetic_, tuning_.matrix * width_efficiency(tuning_, arithmetic_), tuning_.reuse);
    const OpsPerSecond wide_rate = tensor_ * product_rate(machine_, {.peak = wide_peak}, tuning_.matrix, tuning_.reuse);
    const Bytes unpack = (arithmetic_.widened ? tuning_.unpack_bytes : 0) * unit::byte;
    const bool shared_is_wide = model_.quantise_experts_only != 0;
    StepTime time;

    // Every weight is read once a step, and does a multiply and an add for each token. Only decoding needs logits.
    overlap(2 * unit::op * counts_.shared * tokens / (shared_is_wide ? wide_rate : narrow_rate) +
                2 * unit::op * counts_.embedding * decoding / wide_rate,
            (sizes_.shared + sizes_.embedding + (shared_is_wide ? 0 : counts_.shared) * unpack) /
                (shared_ways_ * bandwidth * tuning_.weight_reads),
            time.compute, time.weights);
    if (model_.expert_layers > 0) {
        const OpsPerSecond expert_rate = narrow_rate * (arithmetic_.widened ? tuning_.widened_experts : 1) /
                                         (1 + tuning_.expert_width / real(model_.expert_ffn));
        overlap(2 * unit::op * counts_.routed_active * tokens / expert_rate,
                (sizes_.routed + counts_.routed * unpack) * share_of_experts(tokens) /
                    (tensor_ * bandwidth * tuning_.expert_reads),
                time.compute, time.weights);
    }

    // Latent attention decodes against the compressed cache itself, which takes more arithmetic for each pair.
    const Ops per_pair = attention_ops_per_pair(model_);
    const Ops per_decode_pair =
        model_.kv_rank > 0 ? 2 * real(model_.heads * (2 * model_.kv_rank + model_.rope_dim)) * unit::op : per_pair;
    const OpsPerSecond attention_rate = tensor_ * wide_peak * tuning_.attention * head_efficiency(model_);
    const OpsPerSecond decode_rate = model_.kv_rank > 0 ? tensor_ * wide_peak * tuning_.latent : attention_rate;
    overlap(decoding * decode_pairs_ * per_decode_pair / decode_rate,
            decoding * cache_read_ / (cache_ways_ * bandwidth * tuning_.cache_reads), time.compute, time.cache);
    time.compute += prompt_tokens * prompt_pairs_ * per_pair / attention_rate;
    // Norms, activations and residuals move each token's state through memory, on every chip that sees the token.
    time.compute += tokens * (shared_ways_ / tensor_) * layers * tuning_.activations * hidden_state / bandwidth;

    if (layout_.tensor > 1) {
        // Two all-reduces a layer; or, where each chip has its own requests, tokens sent to their experts and back.
        const double collectives = 2 * (layout_.attention_parallel ? real(model_.expert_layers) : layers);
        const double copies =
            layout_.attention_parallel ? std::min(real(model_.experts_per_token), tensor_) / tensor_ : 2;
        Seconds transfer = machine_.exchange(copies * tokens * hidden_state, tensor_);
        if (layout_.attention_parallel && layout_.tensor > machine_.domain) {
            transfer = copies * tokens * hidden_state * (1 - machine_.domain / tensor_) / machine_.network;
        }
        const Seconds latency = unit::microsecond * (tuning_.collective_us * std::log2(tensor_) +
                                                     (machine_.ring ? tuning_.hop_us * (tensor_ - 1) : 0));
        time.links = collectives * (latency + transfer / tuning_.link);
    }
    time.links += (layout_.pipeline - 1) * (tuning_.collective_us * unit::microsecond +
                                            tokens * hidden_state / (machine_.link * tuning_.link * tensor_));

    const double scanned = decoding > 0 ? decode_pairs_ / 1000 : 0;
    time.overhead =
        unit::microsecond * (layers * tuning_.layer_us + real(model_.expert_layers) * tuning_.routing_us +
                             decoding * (shared_ways_ / tensor_) * tuning_.request_us + scanned * tuning_.scan_us);
    return blend(time, 1 / machine_.serving_pace, {}, 0);
}

Seconds Replica::prefill_latency() const {
    // With attention in parallel, one chip does alone what the group does for a prompt each.
    const Seconds whole = step(0, requests_.input_tokens * tensor_ / shared_ways_).total();
    // A prompt's pieces follow one another down the pipeline.
    const double pieces = std::ceil(requests_.input_tokens / (machine_.sram ? 64 : prompt_chunk));
    return std::max(whole * (pieces + layout_.pipeline - 1) / (pieces * layout_.pipeline), step(0, 1).total());
}

ServingEstimate Replica::estimate(double concurrency, Batching batching) const {
    const double input = requests_.input_tokens;
    const double output = requests_.output_tokens;
    ServingEstimate result{.batch = std::min(concurrency, capacity_), .prefill = prefill_latency()};
    // A pipeline keeps a share of the requests in each stage, and a token's time is one share's way through them all.
    const double busy_stages = 1 + (layout_.pipeline - 1) * tuning_.pipeline;
    const double together = std::max(result.batch / busy_stages, std::min(result.batch, 1.0));
    const StepTime decode = step(together, 0);
    result.step = decode;
    if (batching == Batching::continuous) {
        // Each request brings one prompt for every `output` steps, and that prompt rides along with a decoding step.
        const double prompts_per_step = together / output;
        const double mixed_share = std::min(prompts_per_step, 1.0);
        result.step =
            blend(decode, 1 - mixed_share, step(together, input * prompts_per_step / mixed_share), mixed_share);
    } else if (batching != Batching::decode_only) {
        result.step =
            blend(decode, batching == Batching::fixed ? 1 - 1 / output : 0, step(0, together * input), 1 / output);
    }
    result.time_per_token = batching == Batching::continuous ? result.step.total() : decode.total();
    result.tokens = result.batch / result.step.total();
    return result;
}

Seconds Replica::time_to_first_token(const ServingEstimate& estimate) const {
    // Prompts queue as in M/D/1, the server being the share of each step that goes to prompts.
    const double lanes = layout_.pipeline * tensor_ / shared_ways_;
    const double busy = std::min(estimate.tokens / requests_.output_tokens * estimate.prefill / lanes, 0.999);
    return estimate.prefill * (1 + busy / (2 * (1 - busy))) + estimate.time_per_token;
}

std::array<Intensity, 2> Replica::intensities(const ServingEstimate& estimate) const {
    const auto intensity = [&](double decoding, double prompt_tokens) {
        const double tokens = decoding + prompt_tokens;
        const Ops ops = 2 * unit::op * (counts_.shared + counts_.routed_active) * tokens +
                        (decoding * decode_pairs_ + prompt_tokens * prompt_pairs_) * attention_ops_per_pair(model_);
        const Bytes routed = model_.expert_layers > 0 ? sizes_.routed * share_of_experts(tokens) : Bytes{};
        const Bytes bytes = (sizes_.shared + sizes_.embedding) * (tensor_ / shared_ways_) + routed +
                            decoding * cache_read_ * (tensor_ / cache_ways_);
        return Intensity{ops / unit::op / (bytes / unit::byte), ops / tensor_ / step(decoding, prompt_tokens).total()};
    };
    return {intensity(std::max(estimate.batch / layout_.pipeline, 1.0), 0), intensity(0, requests_.input_tokens)};
}

Ops ops_per_request(const Requests& requests) {
    const ModelShape& model = *requests.model;
    const ParameterCounts counts = count_parameters(model);
    const double tokens = requests.input_tokens + requests.output_tokens;
    return tokens * (2 * unit::op * (counts.shared + counts.routed_active) +
                     attended_tokens(model, tokens / 2) * attention_ops_per_pair(model));
}

double head_efficiency(const ModelShape& model) {
    return std::min(real(model.head_dim) / 128, 1.0);
}

} // namespace ridgepoint
