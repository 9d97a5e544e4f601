// The shape of a language model as a list of layer kinds, and the sizes that follow from it.
#pragma once

#include "core/models/layer_kinds.h"
#include "core/models/number_format.h"

#include <optional>
#include <vector>

namespace ridgepoint {

/// How a quantised checkpoint stores its weights: the mean bits for each, scales included.
struct Packing {
    NumberFormat format = NumberFormat::bf16; ///< Of its narrowest weights.
    double embedding_bits = 16;
    double head_bits = 16;
    double shared_bits = 16;
    double routed_bits = 16;

    bool operator==(const Packing&) const = default;
};

struct ModelShape {
    Count hidden = 0;
    Count vocab = 0;
    Count max_context = 0; ///< Zero where it is not known.
    Count tied_embeddings = 0;
    Count mtp = 0;               ///< It comes with a module that drafts further tokens.
    Count eagle = 0;             ///< An EAGLE draft model for it is published.
    Count lookup_parameters = 0; ///< Further tables, of which a token reads one row.
    Count other_parameters = 0;  ///< Biases, position tables and further norms.
    std::vector<LayerKind> kinds;
    std::optional<Packing> packing;

    /// Its layers of one type.
    template <class Kind>
    double count() const {
        Count sum = 0;
        for (const LayerKind& kind : kinds) {
            sum += std::holds_alternative<Kind>(kind) ? layers_of(kind) : 0;
        }
        return real(sum);
    }
    /// The kind of that type that has most layers. Null if there is none.
    template <class Kind>
    const Kind* commonest() const {
        const Kind* most = nullptr;
        for (const LayerKind& kind : kinds) {
            if (const auto* each = std::get_if<Kind>(&kind); each && each->layers > (most ? most->layers : 0)) {
                most = each;
            }
        }
        return most;
    }
    /// In the usual pairs of one layer that mixes tokens and one that feeds forward.
    double depth() const;
    NumberFormat released() const { return packing ? packing->format : NumberFormat::bf16; }
    bool operator==(const ModelShape&) const = default;
};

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
    Bytes head; ///< The output table, which every step reads.
    Bytes shared;
    Bytes routed;
    Bytes total;
    double narrow_share = 1; ///< Of the shared weights, in the format asked for. The rest stay at 16 bits.
};

/// As released where the format is as wide as the checkpoint's. Otherwise embeddings, and whatever the checkpoint
/// leaves at 16 bits, stay so, and 4-bit formats carry their block scales.
WeightSizes weight_sizes(const ModelShape& shape, NumberFormat format);

/// Before any window is reached.
Bytes kv_bytes_per_token(const ModelShape& shape, NumberFormat cache);
/// For one sequence, without the state of recurrent layers or the keys of an indexer.
Bytes kv_bytes(const ModelShape& shape, NumberFormat cache, double tokens);
Bytes recurrent_state_bytes(const ModelShape& shape);
/// All that one sequence keeps, on each of `ways` chips that share its heads.
Bytes sequence_bytes(const ModelShape& shape, NumberFormat cache, double tokens, double ways = 1);

/// What attention takes for one new token, summed over the layers.
struct AttentionWork {
    double entries = 0;
    Ops ops;                ///< When a whole sequence is computed at once.
    Ops decoding_ops;       ///< Latent attention decodes against the compressed cache itself, which takes more.
    double values_read = 0; ///< On each of `ways` chips that share its heads.
};

AttentionWork attention_work(const ModelShape& shape, double context, double ways = 1);

} // namespace ridgepoint
