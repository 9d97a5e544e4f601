#include "core/models/shape_file.h"

#include "core/models/shape_fields.h"

namespace ridgepoint {
namespace {

constexpr std::size_t most_kinds = 100;

Count count_in(const Reader& entry, Count absent = 0, Range valid = {0, 1e12}) {
    return static_cast<Count>(entry.number_or(real(absent), valid, true));
}

template <class Owner>
void read_fields(const Reader& entry, Strings other_keys, Owner& owner) {
    for (const auto& field : fields_of(owner)) {
        other_keys.emplace_back(field.id);
        if (field.valid.low > 0 && !entry[field.id].present()) {
            entry[field.id].refuse(phrase("is missing"));
        }
        owner.*field.member = count_in(entry[field.id], owner.*field.member, field.valid);
    }
    entry.allow_keys(other_keys);
}

template <class Owner>
void write_fields(const Owner& owner, Node& entry) {
    for (const auto& field : fields_of(owner)) {
        if (field.valid.low > 0 || owner.*field.member != Owner{}.*field.member) {
            entry.add(std::string(field.id), owner.*field.member);
        }
    }
}

LayerKind read_kind(const Reader& entry) {
    const auto types = layer_types();
    const Strings ids = mapped(types, [](const LayerType& type) { return std::string(type.id); });
    LayerKind kind = with_id(types, entry["kind"].one_of(ids))->value;
    std::visit([&](auto& each) { read_fields(entry, {"kind"}, each); }, kind);
    return kind;
}

Packing read_packing(const Reader& entry) {
    entry.allow_keys({"format", "embedding_bits", "head_bits", "shared_bits", "routed_bits"});
    const auto bits = [&](const char* key) { return entry[key].number_or(16, {1, 16}); };
    return {entry["format"].choice<NumberFormat>(), bits("embedding_bits"), bits("head_bits"), bits("shared_bits"),
            bits("routed_bits")};
}

/// One set of figures for all attention, with counts of the layers that differ.
ModelShape read_flat_shape(const Reader& entry) {
    entry.allow_keys(split(
        "layers hidden vocab max_context tied_embeddings heads kv_heads head_dim gated_attention window_layers window "
        "attended_tokens kv_rank rope_dim query_rank value_dim recurrent_layers recurrent_parameters recurrent_state "
        "lone_ffn_layers ffn gated_ffn expert_layers experts experts_per_token expert_ffn expert_input shared_ffn "
        "quantise_experts_only other_parameters",
        ' '));
    const auto count = [&](const char* key) { return count_in(entry[key]); };
    const Count lone = count("lone_ffn_layers");
    // These figures had a meaning only for latent attention, and the gate only for the other kind.
    const Count latent = count("kv_rank") > 0 ? 1 : 0;
    const Attention global{.layers = count("layers") - count("recurrent_layers") - lone - count("window_layers"),
                           .heads = count("heads"),
                           .kv_heads = count("kv_heads"),
                           .head_dim = count("head_dim"),
                           .value_dim = latent * count("value_dim"),
                           .gated = (1 - latent) * count("gated_attention"),
                           .kv_rank = count("kv_rank"),
                           .rope_dim = latent * count("rope_dim"),
                           .query_rank = latent * count("query_rank"),
                           .attended_tokens = count("attended_tokens")};
    Attention local = global;
    local.layers = count("window_layers");
    local.window = count("window");
    ModelShape shape{
        .hidden = count("hidden"),
        .vocab = count("vocab"),
        .max_context = count("max_context"),
        .tied_embeddings = count("tied_embeddings"),
        .other_parameters = count("other_parameters"),
        .kinds = {
            global, local,
            Recurrence{count("recurrent_layers"), count("recurrent_parameters"), count("recurrent_state")},
            FeedForward{(lone > 0 ? lone : count("layers")) - count("expert_layers"), count("ffn"), count("gated_ffn")},
            Experts{count("expert_layers"), count("experts"), count("experts_per_token"), count("expert_ffn"),
                    count("expert_input"), count("shared_ffn"), count("gated_ffn")}}};
    std::erase_if(shape.kinds, [](const LayerKind& kind) { return layers_of(kind) == 0; });
    if (count("quantise_experts_only") != 0) {
        shape.packing = {.format = NumberFormat::fp4, .routed_bits = 4.25};
    }
    return shape;
}

ModelShape read_listed_shape(const Reader& entry) {
    if (entry["kinds"].size() > most_kinds) {
        entry["kinds"].refuse(say("has more than {} kinds of layer", most_kinds));
    }
    ModelShape shape{.kinds = mapped(entry["kinds"].items(), read_kind)};
    read_fields(entry, {"kinds", "packing"}, shape);
    if (entry["packing"].present()) {
        shape.packing = read_packing(entry["packing"]);
    }
    return shape;
}

} // namespace

ModelShape read_shape(const Reader& entry) {
    ModelShape shape = entry["layers"].present() ? read_flat_shape(entry) : read_listed_shape(entry);
    if (const Result<> valid = check_shape(shape); !valid) {
        entry.refuse(say("is impossible: {}", valid.error().message));
    }
    return shape;
}

Node to_node(const ModelShape& shape) {
    Node node = Node::object();
    write_fields(shape, node);
    node.add("kinds", mapped(shape.kinds, [](const LayerKind& kind) {
                 Node entry = Node::object({{"kind", type_of(kind).id}});
                 std::visit([&](const auto& each) { write_fields(each, entry); }, kind);
                 return entry;
             }));
    if (const auto& packing = shape.packing) {
        node.add("packing", Node::object({{"format", id_of(packing->format)},
                                          {"embedding_bits", packing->embedding_bits},
                                          {"head_bits", packing->head_bits},
                                          {"shared_bits", packing->shared_bits},
                                          {"routed_bits", packing->routed_bits}}));
    }
    return node;
}

} // namespace ridgepoint
