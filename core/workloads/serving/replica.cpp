#include "core/workloads/serving/replica.h"

#include "core/base/numbers.h"
#include "core/base/translation.h"

#include <cmath>

namespace ridgepoint {
namespace {

/// Engines feed a long prompt through in pieces of about this many tokens, which bounds the activations.
constexpr double prompt_chunk = 8192;
constexpr double sram_chunk = 64;
/// The hidden states that a layer holds at once for each token, and those that are still held while sampling.
constexpr double live_states = 12;
constexpr double sampling_states = 2;

/// Arithmetic and memory traffic overlap, though not perfectly. The time is shared out by their squares.
void overlap(Seconds arithmetic, Seconds traffic, Seconds& arithmetic_total, Seconds& traffic_total) {
    const double a = arithmetic / unit::second;
    const double b = traffic / unit::second;
    if (const double both = std::sqrt(a * a + b * b); both > 0) {
        arithmetic_total += arithmetic * (a / both);
        traffic_total += traffic * (b / both);
    }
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
        parts.push_back(attention_parallel ? say("{} expert-parallel chips", tensor) : say("tensor {}", tensor));
    }
    if (pipeline > 1) {
        parts.push_back(say("pipeline {}", pipeline));
    }
    return parts.empty() ? phrase("one chip") : joined(parts, " × ");
}

Replica::Replica(const Machine& machine, const ServingTuning& tuning, const Requests& requests, Layout layout)
    : machine_(&machine), tuning_(&tuning), model_(requests.model), experts_(model_->commonest<Experts>()),
      requests_(requests), layout_(layout),
      arithmetic_(arithmetic_for(machine, requests.weights, requests.weight_only)),
      cache_format_(cache_format_for(machine, requests)), counts_(count_parameters(*model_)),
      sizes_(weight_sizes(*model_, stored_format(machine, requests.weights))), depth_(model_->depth()),
      expert_layers_(model_->count<Experts>()), tensor_(layout.tensor),
      shared_ways_(layout.attention_parallel ? 1 : tensor_),
      slowness_(std::exp(tuning.immaturity * machine.immaturity) / machine.pace),
      older_(std::exp(tuning.ageing * machine.software_age)) {
    const OpsPerSecond wide_peak = wide_peak_of(machine, arithmetic_);
    const auto* attention = model_->commonest<Attention>();
    narrow_rate_ = tensor_ * product_rate(machine, arithmetic_, tuning.matrix * width_efficiency(tuning, arithmetic_),
                                          tuning.reuse);
    wide_rate_ = tensor_ * product_rate(machine, {.peak = wide_peak}, tuning.matrix, tuning.reuse);
    attention_rate_ = tensor_ * wide_peak * tuning.attention * head_efficiency(*model_);
    const bool one_cache_head = attention != nullptr && (attention->is_latent() || attention->values_are_keys != 0);
    latent_layers_ = one_cache_head ? model_->count<Attention>() : 0;
    const OpsPerSecond cache_peak =
        bits_of(cache_format_) == 8 ? std::max(machine.peak_in(NumberFormat::fp8), wide_peak) : wide_peak;
    decoding_rate_ = one_cache_head
                         ? tensor_ * product_rate(machine, {.peak = cache_peak}, tuning.latent, tuning.latent_reuse)
                         : attention_rate_;

    // A cache is divided by its heads, or else each chip has the whole caches of its own requests.
    const double head_ways = machine.sram ? 1 : shared_ways_;
    const double request_ways = tensor_ / head_ways;
    const double length = requests.input_tokens + requests.output_tokens;
    decoding_ = attention_work(*model_, length - requests.output_tokens / 2, head_ways);
    prompt_ = attention_work(*model_, requests.input_tokens - requests.new_tokens() / 2);
    request_bytes_ = std::max(sequence_bytes(*model_, cache_format_, length, head_ways), unit::byte) / request_ways /
                     layout.pipeline;
    cache_read_ =
        decoding_.values_read * bytes_of(cache_format_) / request_ways + 2 * recurrent_state_bytes(*model_) / tensor_;

    const MemoryUse fixed = memory(0);
    room_ = (machine.usable_memory - fixed.weights - fixed.activations) / request_bytes_;
    const double per_chip = machine.engine->requests_per_chip;
    capacity_ = std::min(room_, per_chip > 0 ? per_chip * layout.chips()
                                             : machine.largest_batch * layout.pipeline * tensor_ / shared_ways_);
}

MemoryUse Replica::memory(double batch) const {
    const Reserve& reserve = machine_->reserve;
    // An engine that reserves memory does so for a whole chunk. An SRAM machine holds next to no activations.
    const double live_tokens =
        reserve.runtime > Bytes{} ? prompt_chunk : std::min(requests_.input_tokens, prompt_chunk);
    const Bytes state = machine_->sram ? Bytes{} : live_tokens * real(model_->hidden) * activation;
    const Bytes working =
        std::max(live_states * state, sampling_states * state + real(model_->vocab) * reserve.per_vocabulary_entry);
    // What drafts is one more layer, with its cache.
    const double drafter = requests_.speculation.drafts > 0 ? 1 + 1 / depth_ : 1;
    return {.weights =
                drafter * ((sizes_.total - sizes_.routed) / shared_ways_ + sizes_.routed / tensor_) / layout_.pipeline,
            .cache = batch * request_bytes_,
            .activations = working + reserve.runtime + (layout_.tensor > 1 ? reserve.collectives : Bytes{}),
            .capacity = machine_->memory};
}

double Replica::share_of_experts(double tokens) const {
    // Each independent token misses a given expert with probability 1 - k/E.
    const double independent = 1 + std::max(tokens - 1, 0.0) * tuning_->routing_spread;
    return 1 - std::pow(1 - real(experts_->per_token) / real(experts_->experts), independent);
}

void Replica::add_products(double tokens, double sampled, StepTime& time) const {
    const ServingTuning& tuning = *tuning_;
    const Bytes unpack = (arithmetic_.widened ? tuning.unpack_bytes : 0) * unit::byte;
    const double narrow = counts_.shared * sizes_.narrow_share;
    // Every weight is read once a step, and does a multiply and an add for each token. Only sampling needs logits.
    overlap(2 * unit::op * narrow * tokens / narrow_rate_ +
                2 * unit::op * ((counts_.shared - narrow) * tokens + counts_.embedding * sampled) / wide_rate_,
            (sizes_.shared + sizes_.head + narrow * unpack) /
                (shared_ways_ * machine_->bandwidth * tuning.weight_reads),
            time.compute, time.weights);
    if (experts_) {
        // The step waits for the chip with the busiest experts.
        const double busiest = layout_.attention_parallel ? 1 + tuning.imbalance * std::log2(tensor_) : 1;
        const OpsPerSecond rate = narrow_rate_ * (arithmetic_.widened ? tuning.widened_experts : 1) /
                                  (1 + tuning.expert_width / real(experts_->width));
        overlap(busiest * 2 * unit::op * counts_.routed_active * tokens / rate,
                (sizes_.routed + counts_.routed * unpack) * share_of_experts(tokens) /
                    (tensor_ * machine_->bandwidth * tuning.expert_reads),
                time.compute, time.weights);
    }
}

Seconds Replica::link_time(double tokens) const {
    const Machine& machine = *machine_;
    const ServingTuning& tuning = *tuning_;
    const Bytes states = tokens * real(model_->hidden) * activation;
    const Seconds stages = (layout_.pipeline - 1) *
                           (tuning.collective_us * unit::microsecond + states / (machine.link * tuning.link * tensor_));
    if (layout_.tensor == 1) {
        return stages;
    }
    // Two all-reduces a layer; or, where each chip has its own requests, tokens sent to their experts and back.
    const bool dispatches = layout_.attention_parallel && experts_ != nullptr;
    const bool leaves_group = layout_.tensor > machine.domain;
    const double copies = dispatches ? std::min(real(experts_->per_token), tensor_) / tensor_ : 2;
    const Seconds transfer = dispatches && leaves_group
                                 ? copies * states * (1 - machine.domain / tensor_) / machine.network
                                 : machine.exchange(copies * states, tensor_);
    const Seconds latency =
        unit::microsecond *
        (tuning.collective_us * std::log2(tensor_) + (leaves_group ? tuning.network_us : 0) +
         (dispatches ? tuning.dispatch_us : 0) + (machine.ring ? tuning.hop_us * (tensor_ - 1) : 0));
    return stages + 2 * (dispatches ? expert_layers_ : depth_) *
                        (latency + transfer / (dispatches ? tuning.dispatch : tuning.link));
}

StepTime Replica::step(double decoding, double prompt_tokens) const {
    const ServingTuning& tuning = *tuning_;
    const BytesPerSecond bandwidth = machine_->bandwidth;
    const double drafts = decoding > 0 ? requests_.speculation.drafts : 0;
    // Drafts are verified together: they add arithmetic, but read the weights no more often.
    const double verified = decoding * (1 + drafts);
    const double tokens = verified + prompt_tokens;
    StepTime time;
    add_products(tokens, verified, time);
    overlap(verified * decoding_.decoding_ops / decoding_rate_,
            decoding * (1 + drafts * tuning.draft_reads) * cache_read_ / (bandwidth * tuning.cache_reads), time.compute,
            time.cache);
    time.compute += prompt_tokens * prompt_.ops / attention_rate_;
    // Norms, activations and residuals move each token's state through memory, on every chip that sees the token.
    const double seen = shared_ways_ / tensor_;
    time.compute += tokens * seen * depth_ * tuning.activations * real(model_->hidden) * activation / bandwidth;
    time.links = link_time(tokens);

    const double scanned = decoding > 0 ? decoding_.entries / 1000 : 0;
    time.overhead = unit::microsecond * (tuning.step_us + depth_ * tuning.layer_us +
                                         expert_layers_ * tuning.routing_us + latent_layers_ * tuning.latent_us +
                                         verified * seen * tuning.request_us + scanned * tuning.scan_us);
    time.overhead = (time.overhead + drafts * tuning.draft_us * unit::microsecond) * older_;
    return time.times(slowness_ * (1 + drafts * tuning.draft_layers / depth_));
}

Seconds Replica::prefill_latency() const {
    // A prompt's pieces follow one another down the pipeline.
    const double pieces = std::max(requests_.new_tokens() / (machine_->sram ? sram_chunk : prompt_chunk), 1.0);
    // With attention in parallel, one chip does alone what the group does for a prompt each.
    const Seconds piece = step(0, requests_.new_tokens() / pieces * tensor_ / shared_ways_).total();
    return piece * (pieces + layout_.pipeline - 1) / layout_.pipeline;
}

Seconds Replica::prefill_service() const {
    const double tokens = prompt_chunk * tensor_ / shared_ways_;
    return step(0, tokens).total() * (requests_.new_tokens() / tokens) / busy_stages();
}

ServingEstimate Replica::estimate(double concurrency, Batching batching) const {
    const double batch = std::min(concurrency, capacity_);
    // Each of a fixed number of users waits for their own prompts, however few the users are.
    return running(batch, std::max(batch / busy_stages(), 1.0), batching);
}

ServingEstimate Replica::under_arrivals(double generating, Batching batching) const {
    const double batch = std::min(generating, capacity_);
    return running(batch, batch / busy_stages(), batching);
}

ServingEstimate Replica::running(double batch, double prompting, Batching batching) const {
    const double prompt = requests_.new_tokens();
    const double output = requests_.output_tokens;
    const double accepted = requests_.speculation.accepted;
    // A pipeline keeps a share of the requests in each stage, and a token's time is one share's way through them all.
    const double together = std::max(batch / busy_stages(), 1.0);
    const StepTime decode = step(together, 0);
    ServingEstimate result{.batch = batch};
    result.step = decode;
    if (batching == Batching::continuous) {
        // Each request brings one prompt in the steps of its answer, and that prompt rides along with a decoding step.
        const double prompts_per_step = prompting * accepted / output;
        const double mixed_share = std::min(prompts_per_step, 1.0);
        result.step =
            decode.times(1 - mixed_share).plus(step(together, prompt * prompts_per_step / mixed_share), mixed_share);
    } else if (batching != Batching::decode_only) {
        result.step = decode.times(batching == Batching::fixed ? 1 - 1 / output : 0)
                          .plus(step(0, together * prompt), accepted / output);
    }
    const Seconds each = result.step.total() / accepted;
    result.decoding_time = decode.total() / accepted;
    result.time_per_token = batching == Batching::continuous ? each : result.decoding_time;
    result.tokens = batch / each;
    return result;
}

double Replica::power_share(const StepTime& step) const {
    return (step.compute * tuning_->compute_power + (step.weights + step.cache) * tuning_->memory_power +
            (step.links + step.overhead) * tuning_->waiting_power) /
           step.total();
}

std::array<Intensity, 2> Replica::intensities(const ServingEstimate& estimate) const {
    const auto intensity = [&](double decoding, double prompt_tokens) {
        const double verified = decoding * (1 + requests_.speculation.drafts);
        const double tokens = verified + prompt_tokens;
        const Ops ops = 2 * unit::op * (counts_.shared + counts_.routed_active) * tokens + verified * decoding_.ops +
                        prompt_tokens * prompt_.ops;
        const Bytes routed = experts_ ? sizes_.routed * share_of_experts(tokens) : Bytes{};
        const Bytes bytes =
            (sizes_.shared + sizes_.head) * (tensor_ / shared_ways_) + routed + decoding * cache_read_ * tensor_;
        return Intensity{ops / unit::op / (bytes / unit::byte), ops / tensor_ / step(decoding, prompt_tokens).total()};
    };
    return {intensity(std::max(estimate.batch / layout_.pipeline, 1.0), 0), intensity(0, requests_.new_tokens())};
}

NumberFormat stored_format(const Machine& machine, NumberFormat weights) {
    return bits_of(weights) < machine.engine->narrowest_bits ? NumberFormat::fp8 : weights;
}

NumberFormat cache_format_for(const Machine& machine, const Requests& requests) {
    const bool narrow = contains(machine.engine->fp8_cache_beside, requests.weights) && !requests.weight_only &&
                        machine.peak_in(NumberFormat::fp8) > OpsPerSecond{};
    return requests.cache.value_or(narrow ? NumberFormat::fp8 : NumberFormat::bf16);
}

Ops ops_per_request(const Requests& requests) {
    const ParameterCounts counts = count_parameters(*requests.model);
    const double tokens = requests.new_tokens() + requests.output_tokens;
    const double context = requests.input_tokens + requests.output_tokens - tokens / 2;
    return tokens *
           (2 * unit::op * (counts.shared + counts.routed_active) + attention_work(*requests.model, context).ops);
}

RunTraits traits_of(const Requests& requests, const std::string& engine, double chips) {
    RunTraits traits = traits_of(*requests.model, chips);
    traits.engine = engine;
    traits.techniques = {requests.cached_share > 0, requests.speculation.drafts > 0};
    traits.input_tokens = requests.input_tokens;
    traits.output_tokens = requests.output_tokens;
    traits.weight_bits = bits_of(requests.weights);
    return traits;
}

} // namespace ridgepoint
