// How fast one replica of a language model serves requests. docs/estimates.md gives the equations.
#pragma once

#include "core/base/translation.h"
#include "core/performance/machine.h"
#include "core/performance/tuning.h"
#include "core/workload/model_shape.h"

namespace ridgepoint {

/// How one copy of a model is spread over chips.
struct Layout {
    int tensor = 1;
    int pipeline = 1;
    /// Experts are divided among the tensor group either way. With this, each chip also holds the other weights whole
    /// and serves its own requests.
    bool attention_parallel = false;

    int chips() const { return tensor * pipeline; }
    std::string describe() const;
};

struct Requests {
    const ModelShape* model = nullptr;
    NumberFormat weights = NumberFormat::bf16;
    std::optional<NumberFormat>
        cache; ///< Nothing for FP8 beside FP8 or FP4 weights where the chip has it, else 16 bits.
    bool weight_only = false;
    double input_tokens = 1;
    double output_tokens = 1;
};

enum class Batching { continuous, fixed, decode_only, prefill_only };
constexpr auto names_of(Batching /*tag*/) {
    return std::to_array<Named<Batching>>({{Batching::continuous, "serving", Phrase("Continuous batching")},
                                           {Batching::fixed, "static-batch", Phrase("Static batch")},
                                           {Batching::decode_only, "decode-only", Phrase("Decode only")},
                                           {Batching::prefill_only, "prefill-only", Phrase("Prefill only")}});
}

/// One pass through the model, by what its time goes to.
struct StepTime {
    Seconds compute;
    Seconds weights;
    Seconds cache;
    Seconds links;
    Seconds overhead;

    Seconds total() const { return compute + weights + cache + links + overhead; }
    /// The largest part, in words.
    std::string_view limit() const;
};

/// On one chip.
struct MemoryUse {
    Bytes weights;
    Bytes cache; ///< In training, the optimizer's state and the gradients.
    Bytes activations;
    Bytes capacity;
};

struct ServingEstimate {
    double batch = 0; ///< Requests running; any more wait.
    Seconds prefill;  ///< One prompt's, without queueing.
    Seconds time_per_token;
    PerSecond tokens; ///< Output, for all users.
    StepTime step;    ///< The mean.
};

/// A point for a roofline.
struct Intensity {
    double ops_per_byte = 0;
    OpsPerSecond rate;
};

class Replica {
public:
    Replica(const Machine& machine, const ServingTuning& tuning, const Requests& requests, Layout layout);

    const Layout& layout() const { return layout_; }
    const Arithmetic& arithmetic() const { return arithmetic_; }
    NumberFormat cache_format() const { return cache_format_; }
    /// How many requests fit at once. Under 1, it cannot run.
    double capacity() const { return capacity_; }

    ServingEstimate estimate(double concurrency, Batching batching = Batching::continuous) const;
    /// With the wait behind other prompts, when requests arrive at random.
    Seconds time_to_first_token(const ServingEstimate& estimate) const;
    MemoryUse memory(double batch) const;
    /// Of one chip, while it decodes and while it reads a prompt.
    std::array<Intensity, 2> intensities(const ServingEstimate& estimate) const;

private:
    StepTime step(double decoding, double prompt_tokens) const;
    Seconds prefill_latency() const;
    double share_of_experts(double tokens) const;

    const Machine& machine_;
    const ServingTuning& tuning_;
    const ModelShape& model_;
    Requests requests_;
    Layout layout_;
    Arithmetic arithmetic_;
    NumberFormat cache_format_;
    ParameterCounts counts_;
    WeightSizes sizes_;
    double tensor_;
    double shared_ways_; ///< The chips over which the weights outside the experts are divided.
    double cache_ways_;
    Bytes request_bytes_; ///< One request's cache at full length, on one chip.
    Bytes cache_read_;    ///< By one request in one step, on all chips.
    double decode_pairs_;
    double prompt_pairs_;
    double capacity_;
};

/// Heads narrower than the matrix units leave part of them idle.
double head_efficiency(const ModelShape& model);

/// The work that the model itself needs for one request.
Ops ops_per_request(const Requests& requests);

/// The layouts worth trying, smallest first, with at most `most_chips` in each.
std::vector<Layout> layouts_for(const Machine& machine, const Requests& requests, int most_chips);

} // namespace ridgepoint
