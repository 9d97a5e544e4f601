#include "core/workload/model_shape.h"

#include "core/base/numbers.h"
#include "core/base/translation.h"

namespace ridgepoint {
namespace {

constexpr Range flag{0, 1};
constexpr Range some_layers{0, 10'000};
constexpr Range some_width{0, 1e6};
constexpr Range some_tokens{0, 1e9};

constexpr auto fields = std::to_array<ShapeField>({
    {"layers", Phrase("Layers"), &ModelShape::layers, {1, 10'000}},
    {"hidden", Phrase("Hidden size"), &ModelShape::hidden, {1, 1e6}},
    {"vocab", Phrase("Vocabulary"), &ModelShape::vocab, {1, 1e8}},
    {"max_context", Phrase("Longest context"), &ModelShape::max_context, some_tokens},
    {"tied_embeddings", Phrase("Tied embeddings"), &ModelShape::tied_embeddings, flag},
    {"heads", Phrase("Query heads"), &ModelShape::heads, {1, 10'000}},
    {"kv_heads", Phrase("Key-value heads"), &ModelShape::kv_heads, {1, 10'000}},
    {"head_dim", Phrase("Head width"), &ModelShape::head_dim, {1, 1e5}},
    {"gated_attention", Phrase("Gated attention"), &ModelShape::gated_attention, flag},
    {"window_layers", Phrase("Windowed layers"), &ModelShape::window_layers, some_layers},
    {"window", Phrase("Window"), &ModelShape::window, some_tokens},
    {"attended_tokens", Phrase("Sparse attention span"), &ModelShape::attended_tokens, some_tokens},
    {"kv_rank", Phrase("Latent cache rank"), &ModelShape::kv_rank, some_width},
    {"rope_dim", Phrase("Latent rotary width"), &ModelShape::rope_dim, some_width},
    {"query_rank", Phrase("Latent query rank"), &ModelShape::query_rank, some_width},
    {"value_dim", Phrase("Latent value width"), &ModelShape::value_dim, some_width},
    {"recurrent_layers", Phrase("Recurrent layers"), &ModelShape::recurrent_layers, some_layers},
    {"recurrent_parameters", Phrase("Parameters in each"), &ModelShape::recurrent_parameters, {0, 1e12}},
    {"recurrent_state", Phrase("State of each"), &ModelShape::recurrent_state, {0, 1e10}},
    {"lone_ffn_layers", Phrase("Feed-forward-only layers"), &ModelShape::lone_ffn_layers, some_layers},
    {"ffn", Phrase("Feed-forward width"), &ModelShape::ffn, {0, 1e7}},
    {"gated_ffn", Phrase("Gated feed-forward"), &ModelShape::gated_ffn, flag},
    {"expert_layers", Phrase("Expert layers"), &ModelShape::expert_layers, some_layers},
    {"experts", Phrase("Experts"), &ModelShape::experts, {0, 1e5}},
    {"experts_per_token", Phrase("Experts per token"), &ModelShape::experts_per_token, {0, 1e5}},
    {"expert_ffn", Phrase("Expert width"), &ModelShape::expert_ffn, some_width},
    {"expert_input", Phrase("Expert input width"), &ModelShape::expert_input, some_width},
    {"shared_ffn", Phrase("Shared expert width"), &ModelShape::shared_ffn, some_width},
    {"quantise_experts_only", Phrase("Quantise experts only"), &ModelShape::quantise_experts_only, flag},
    {"other_parameters", Phrase("Other parameters"), &ModelShape::other_parameters, {0, 1e12}},
});

constexpr double real(std::int64_t count) {
    return static_cast<double>(count);
}

double attention_parameters(const ModelShape& s) {
    if (s.kv_rank == 0) {
        // Query (twice as wide with its gate) and output, then key and value.
        return real(s.hidden) * real(s.head_dim) * real(s.heads * (2 + s.gated_attention) + 2 * s.kv_heads);
    }
    const double query_width = real(s.heads * (s.head_dim + s.rope_dim));
    const double query =
        s.query_rank > 0 ? real(s.query_rank) * (real(s.hidden) + query_width + 1) : real(s.hidden) * query_width;
    const double compress = real(s.hidden * (s.kv_rank + s.rope_dim) + s.kv_rank);
    const double expand = real(s.kv_rank) * real(s.heads * (s.head_dim + s.value_dim));
    return query + compress + expand + real(s.heads * s.value_dim) * real(s.hidden);
}

Bytes kv_bytes_per_layer(const ModelShape& shape, NumberFormat cache) {
    return real(shape.kv_rank > 0 ? shape.kv_rank + shape.rope_dim : 2 * shape.kv_heads * shape.head_dim) *
           bytes_of(cache);
}

double cached_tokens(const ModelShape& shape, double tokens) {
    return real(shape.attention_layers() - shape.window_layers) * tokens +
           real(shape.window_layers) * std::min(tokens, real(shape.window));
}

} // namespace

std::span<const ShapeField> shape_fields() {
    return fields;
}

Result<> check_shape(const ModelShape& shape) {
    for (const ShapeField& field : fields) {
        if (const std::string complaint = range_complaint(real(shape.*field.member), field.valid); !complaint.empty()) {
            return fail("{} {}", field.id, complaint);
        }
    }
    const bool experts = shape.expert_layers > 0;
    const auto rules = std::to_array<std::pair<bool, const char*>>({
        {shape.kv_heads <= shape.heads, phrase("kv_heads cannot be more than heads")},
        {shape.attention_layers() >= 0, phrase("recurrent_layers and lone_ffn_layers cannot be more than layers")},
        {shape.window_layers <= shape.attention_layers(),
         phrase("window_layers cannot be more than the attention layers")},
        {shape.window_layers == 0 || shape.window > 0, phrase("window must be set where there are window_layers")},
        {shape.kv_rank == 0 || shape.value_dim > 0, phrase("value_dim must be set where there is a kv_rank")},
        {shape.recurrent_layers == 0 || shape.recurrent_parameters > 0,
         phrase("recurrent_parameters must be set where there are recurrent_layers")},
        {shape.dense_ffn_layers() >= 0, phrase("expert_layers cannot be more than the feed-forward layers")},
        {shape.dense_ffn_layers() == 0 || shape.ffn > 0, phrase("ffn must be set where a layer has no experts")},
        {!experts || (shape.expert_ffn > 0 && shape.experts_per_token > 0),
         phrase("expert_ffn and experts_per_token must be set where there are expert_layers")},
        {!experts || shape.experts_per_token <= shape.experts, phrase("experts_per_token cannot be more than experts")},
    });
    for (const auto& [holds, message] : rules) {
        if (!holds) {
            return fail("{}", message);
        }
    }
    return {};
}

ParameterCounts count_parameters(const ModelShape& shape) {
    const double hidden = real(shape.hidden);
    const double matrices = real(2 + shape.gated_ffn);
    const double expert_layers = real(shape.expert_layers);
    const double one_expert =
        matrices * real(shape.expert_input > 0 ? shape.expert_input : shape.hidden) * real(shape.expert_ffn);
    // Beside its experts a layer has the shared one, the router, and projections into any narrower space.
    const double beside_experts =
        hidden * (matrices * real(shape.shared_ffn) + real(shape.experts + 2 * shape.expert_input));
    const double norms = hidden * real(shape.layers * (shape.lone_ffn_layers > 0 ? 1 : 2) + 1);

    ParameterCounts counts{.embedding = real(shape.vocab) * hidden,
                           .shared = real(shape.attention_layers()) * attention_parameters(shape) +
                                     real(shape.recurrent_layers) * real(shape.recurrent_parameters) +
                                     real(shape.dense_ffn_layers()) * matrices * hidden * real(shape.ffn) +
                                     expert_layers * beside_experts + norms + real(shape.other_parameters),
                           .routed = expert_layers * real(shape.experts) * one_expert,
                           .routed_active = expert_layers * real(shape.experts_per_token) * one_expert};
    const double always = counts.shared + counts.embedding * real(2 - shape.tied_embeddings);
    counts.total = always + counts.routed;
    counts.active = always + counts.routed_active;
    return counts;
}

WeightSizes weight_sizes(const ModelShape& shape, NumberFormat format) {
    const ParameterCounts counts = count_parameters(shape);
    const bool experts_only = shape.quantise_experts_only != 0;
    // One byte of scale for every 32 values in MXFP4, which models that quantise only experts use; else for every 16.
    const Bytes scale = unit::byte / (experts_only ? 32 : 16);
    const Bytes each = bytes_of(format) + (bits_of(format) == 4 ? scale : Bytes{});
    const Bytes wide = bytes_of(NumberFormat::bf16);
    WeightSizes sizes{counts.embedding * wide, counts.shared * (experts_only ? wide : each), counts.routed * each};
    sizes.total = sizes.embedding * real(2 - shape.tied_embeddings) + sizes.shared + sizes.routed;
    return sizes;
}

Bytes kv_bytes_per_token(const ModelShape& shape, NumberFormat cache) {
    return real(shape.attention_layers()) * kv_bytes_per_layer(shape, cache);
}

Bytes kv_bytes(const ModelShape& shape, NumberFormat cache, double tokens) {
    return cached_tokens(shape, tokens) * kv_bytes_per_layer(shape, cache);
}

Bytes recurrent_state_bytes(const ModelShape& shape) {
    // Engines keep it in 32 bits, because errors in it accumulate.
    return real(shape.recurrent_layers) * real(shape.recurrent_state) * 4 * unit::byte;
}

double attended_tokens(const ModelShape& shape, double context) {
    return cached_tokens(shape, shape.attended_tokens > 0 ? std::min(context, real(shape.attended_tokens)) : context);
}

Ops attention_ops_per_pair(const ModelShape& shape) {
    // A multiply and an add for each element of the key, and again of the value.
    const std::int64_t widths =
        shape.kv_rank > 0 ? shape.head_dim + shape.rope_dim + shape.value_dim : 2 * shape.head_dim;
    return 2 * real(shape.heads * widths) * unit::op;
}

} // namespace ridgepoint
