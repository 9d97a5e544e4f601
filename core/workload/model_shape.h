// The shape of a language model, and the sizes that follow from it.
#pragma once

#include "core/base/range.h"
#include "core/base/result.h"
#include "core/base/translation.h"
#include "core/workload/number_format.h"

#include <cstdint>
#include <span>

namespace ridgepoint {

/// Every member is a count, or 0 and 1 for no and yes, so that one table can read, write, check and edit them all.
struct ModelShape {
    std::int64_t layers = 0;
    std::int64_t hidden = 0;
    std::int64_t vocab = 0;
    std::int64_t max_context = 0; ///< Zero where it is not known.
    std::int64_t tied_embeddings = 0;

    std::int64_t heads = 0;
    std::int64_t kv_heads = 0;
    std::int64_t head_dim = 0; ///< In latent attention, the part of a key that is not rotated.
    std::int64_t gated_attention = 0;
    std::int64_t window_layers = 0; ///< Sliding or chunked: their cache stops growing at `window` tokens.
    std::int64_t window = 0;
    std::int64_t attended_tokens = 0; ///< Sparse attention reads only this many of the cached tokens.

    std::int64_t kv_rank = 0; ///< Not zero for latent attention (MLA).
    std::int64_t rope_dim = 0;
    std::int64_t query_rank = 0;
    std::int64_t value_dim = 0;

    std::int64_t recurrent_layers = 0;     ///< They keep a fixed state in place of a cache.
    std::int64_t recurrent_parameters = 0; ///< Of one such layer.
    std::int64_t recurrent_state = 0;      ///< Values, for one layer and sequence.
    /// Each layer is attention, recurrence or feed-forward alone. This counts the last kind; zero for the usual pairs.
    std::int64_t lone_ffn_layers = 0;

    std::int64_t ffn = 0;
    std::int64_t gated_ffn = 1;
    std::int64_t expert_layers = 0;
    std::int64_t experts = 0;
    std::int64_t experts_per_token = 0;
    std::int64_t expert_ffn = 0;
    std::int64_t expert_input = 0; ///< Where experts work in a narrower space than `hidden`.
    std::int64_t shared_ffn = 0;
    std::int64_t quantise_experts_only = 0;

    std::int64_t other_parameters = 0; ///< Biases, position tables and further norms.

    std::int64_t attention_layers() const { return layers - recurrent_layers - lone_ffn_layers; }
    std::int64_t dense_ffn_layers() const { return (lone_ffn_layers > 0 ? lone_ffn_layers : layers) - expert_layers; }
    bool operator==(const ModelShape&) const = default;
};

struct ShapeField {
    std::string_view id;
    Phrase label;
    std::int64_t ModelShape::* member;
    Range valid;

    bool is_flag() const { return valid.high == 1; }
};

std::span<const ShapeField> shape_fields();
/// An error names the field that is out of range or contradicts another.
Result<> check_shape(const ModelShape& shape);

/// Of the text model alone.
struct ParameterCounts {
    double embedding = 0; ///< One table. An untied model has two.
    double shared = 0;    ///< In the layers, and used by every token.
    double routed = 0;    ///< In all routed experts.
    double routed_active = 0;
    double total = 0;
    double active = 0;
};

ParameterCounts count_parameters(const ModelShape& shape);

struct WeightSizes {
    Bytes embedding; ///< One table.
    Bytes shared;
    Bytes routed;
    Bytes total;
};

/// Embeddings stay at 16 bits, and 4-bit formats carry their block scales.
WeightSizes weight_sizes(const ModelShape& shape, NumberFormat format);

/// Before any window is reached.
Bytes kv_bytes_per_token(const ModelShape& shape, NumberFormat cache);
/// For one sequence, without the state of recurrent layers.
Bytes kv_bytes(const ModelShape& shape, NumberFormat cache, double tokens);
Bytes recurrent_state_bytes(const ModelShape& shape);

/// The tokens that one new token attends to at this context, summed over the layers.
double attended_tokens(const ModelShape& shape, double context);
/// For one query and one key, over all heads, when a whole sequence is computed at once.
Ops attention_ops_per_pair(const ModelShape& shape);

} // namespace ridgepoint
