#include "core/workload/config_reader.h"

#include "core/base/lookup.h"
#include "core/base/reader.h"
#include "core/base/translation.h"
#include "core/workload/config_families.h"

#include <filesystem>

namespace ridgepoint {
namespace {

using Kind = ConfigFamily::Kind;
using Keys = std::initializer_list<std::string_view>;

class ShapeReader {
public:
    ShapeReader(Reader config, const ConfigFamily& family) : config_(std::move(config)), family_(family) {}

    ModelShape read(bool tied) {
        shape_.hidden = needed({"hidden_size", "n_embd", "n_embed"}, 1e6);
        shape_.vocab = needed({"vocab_size"}, 1e8);
        shape_.max_context = count({"max_position_embeddings", "n_positions", "seq_length"}, 1e9).value_or(0);
        shape_.tied_embeddings = tied ? 1 : 0;
        if (family_.kind == Kind::mamba) {
            read_mamba_layers();
        } else {
            shape_.layers = needed({"num_hidden_layers", "n_layer"}, 10'000);
            read_layer_types();
        }
        read_attention();
        read_feed_forward();
        return shape_;
    }

private:
    /// The first of the keys that is present.
    std::optional<std::int64_t> count(Keys keys, double most = 1e7, double least = 0) const {
        for (const std::string_view key : keys) {
            if (config_[key].present()) {
                return config_[key].integer({least, most});
            }
        }
        const auto usual = family_.omitted.find(*keys.begin());
        return usual == family_.omitted.end() ? std::nullopt : std::optional(usual->second);
    }

    std::int64_t needed(Keys keys, double most = 1e6) const {
        const auto value = count(keys, most, 1);
        if (!value) {
            config_[*keys.begin()].refuse(phrase("is missing"));
        }
        return *value;
    }

    /// The entries of a list that has one for each layer.
    std::vector<Reader> per_layer(std::string_view key) const {
        std::vector<Reader> entries = config_[key].items();
        if (!entries.empty() && std::ssize(entries) != shape_.layers) {
            config_[key].refuse(say("has {} entries for {} layers", entries.size(), shape_.layers));
        }
        return entries;
    }

    std::int64_t layers_with_window() const {
        if (config_["use_sliding_window"].present()) {
            return config_["use_sliding_window"].flag()
                       ? std::max<std::int64_t>(shape_.layers - count({"max_window_layers"}).value_or(0), 0)
                       : 0;
        }
        if (const auto rotary = per_layer("no_rope_layers"); !rotary.empty()) {
            return std::ranges::count(mapped(rotary, [](const Reader& entry) { return entry.integer({0, 1}); }), 1);
        }
        const std::int64_t every = count({"sliding_window_pattern"}, 1e4, 1).value_or(family_.global_every);
        return every <= 1 ? every * shape_.layers : shape_.layers - shape_.layers / every;
    }

    void read_layer_types() {
        shape_.window = count({"sliding_window", "attention_chunk_size"}, 1e9).value_or(0);
        Strings allowed{"full_attention", "sliding_attention", "chunked_attention"};
        if (family_.kind == Kind::delta_net) {
            allowed.emplace_back("linear_attention");
        }
        const Strings types =
            mapped(per_layer("layer_types"), [&](const Reader& entry) { return entry.one_of(allowed); });
        if (family_.kind == Kind::delta_net) {
            read_delta_net(types.empty() ? shape_.layers - shape_.layers / needed({"full_attention_interval"})
                                         : std::ranges::count(types, "linear_attention"));
        }
        if (!types.empty()) {
            shape_.window_layers = shape_.attention_layers() - std::ranges::count(types, "full_attention");
        } else if (shape_.window > 0) {
            shape_.window_layers = layers_with_window();
        } else if (family_.global_every > 1 && family_.kind != Kind::llama4) {
            config_["sliding_window"].refuse(phrase("is missing"));
        }
    }

    void read_delta_net(std::int64_t layers) {
        const std::int64_t value_heads = needed({"linear_num_value_heads"}, 1e4);
        const std::int64_t value_dim = needed({"linear_value_head_dim"}, 1e4);
        const std::int64_t key_dim = needed({"linear_key_head_dim"}, 1e4);
        const std::int64_t values = value_heads * value_dim;
        const std::int64_t convolved = 2 * needed({"linear_num_key_heads"}, 1e4) * key_dim + values;
        const std::int64_t kernel = needed({"linear_conv_kernel_dim"}, 100);
        shape_.recurrent_layers = layers;
        // Projections in (with the gate and two rates a head) and out, the convolution, two constants a head, a norm.
        shape_.recurrent_parameters = shape_.hidden * (convolved + 2 * values + 2 * value_heads) + convolved * kernel +
                                      2 * value_heads + value_dim;
        shape_.recurrent_state = values * key_dim + convolved * (kernel - 1);
        shape_.gated_attention = config_["attn_output_gate"].flag_or(true) ? 1 : 0;
    }

    void read_mamba_layers() {
        std::string pattern;
        for (const Reader& entry : config_["layers_block_type"].items()) {
            const std::map<std::string, char> letters{{"mamba", 'M'}, {"attention", '*'}, {"moe", 'E'}, {"mlp", '-'}};
            pattern += letters.at(entry.one_of({"mamba", "attention", "moe", "mlp"}));
        }
        pattern = pattern.empty() ? config_["hybrid_override_pattern"].text() : pattern;
        if (pattern.find_first_not_of("M*E-") != std::string::npos ||
            pattern.find_first_of("E-") == std::string::npos) {
            config_["hybrid_override_pattern"].refuse(
                phrase("must be made of M, *, E and -, with at least one E or -"));
        }
        shape_.layers = std::ssize(pattern);
        shape_.recurrent_layers = std::ranges::count(pattern, 'M');
        shape_.expert_layers = std::ranges::count(pattern, 'E');
        shape_.lone_ffn_layers = shape_.expert_layers + std::ranges::count(pattern, '-');

        const std::int64_t heads = needed({"mamba_num_heads"}, 1e4);
        const std::int64_t inner = heads * needed({"mamba_head_dim"}, 1e4);
        const std::int64_t state = needed({"ssm_state_size"}, 1e4);
        const std::int64_t convolved = inner + 2 * needed({"n_groups", "mamba_n_groups"}, 1e4) * state;
        const std::int64_t kernel = needed({"conv_kernel", "mamba_d_conv"}, 100);
        // Projections in (with the gate and a rate a head) and out, the convolution, three constants a head, a norm.
        shape_.recurrent_parameters =
            shape_.hidden * (convolved + 2 * inner + heads) + convolved * (kernel + 1) + 3 * heads + inner;
        shape_.recurrent_state = inner * state + convolved * (kernel - 1);
    }

    void read_attention() {
        shape_.heads = needed({"num_attention_heads", "n_head"}, 1e4);
        shape_.kv_heads = count({"num_key_value_heads", "num_kv_heads", "n_head_kv"}, 1e4, 1).value_or(shape_.heads);
        const bool grouped = config_["new_decoder_architecture"].flag_or(config_["n_head_kv"].present());
        if (family_.kind == Kind::falcon && !grouped) {
            shape_.kv_heads = config_["multi_query"].flag_or(true) ? 1 : shape_.heads;
        }
        shape_.kv_rank = count({"kv_lora_rank"}, 1e6).value_or(0);
        if (shape_.kv_rank > 0) {
            read_latent_attention();
            return;
        }
        const auto stated = count({"head_dim", "attention_head_dim"}, 1e5, 1);
        if (!stated && shape_.hidden % shape_.heads != 0) {
            config_["head_dim"].refuse(phrase("is missing, and the hidden size is no multiple of the number of heads"));
        }
        shape_.head_dim = stated.value_or(shape_.hidden / shape_.heads);
        shape_.other_parameters += family_.head_norms ? 2 * shape_.head_dim * shape_.attention_layers() : 0;
    }

    void read_latent_attention() {
        shape_.head_dim = needed({"qk_nope_head_dim"}, 1e5);
        shape_.rope_dim = needed({"qk_rope_head_dim"}, 1e5);
        shape_.value_dim = needed({"v_head_dim"}, 1e5);
        shape_.query_rank = count({"q_lora_rank"}, 1e6).value_or(0);
        shape_.attended_tokens = count({"index_topk"}).value_or(0);
        if (shape_.attended_tokens > 0) {
            // The indexer that picks which tokens to attend to.
            const std::int64_t heads = needed({"index_n_heads"}, 1e4);
            const std::int64_t width = needed({"index_head_dim"}, 1e4);
            shape_.other_parameters +=
                shape_.layers * (shape_.query_rank * heads * width + shape_.hidden * (width + heads) + 2 * width);
        }
    }

    std::int64_t layers_with_experts() const {
        if (config_["moe_layers"].present()) {
            return std::ssize(config_["moe_layers"].items());
        }
        const std::int64_t first = count({"first_k_dense_replace"}).value_or(0);
        const std::int64_t step = count({"decoder_sparse_step", "interleave_moe_layer_step"}, 1e4).value_or(1);
        const std::int64_t frequency = count({"moe_layer_freq"}, 1e4, 1).value_or(1);
        const auto dense =
            mapped(config_["mlp_only_layers"].items(), [](const Reader& entry) { return entry.integer({0, 1e4}); });
        std::int64_t layers = 0;
        for (std::int64_t layer = first; layer < shape_.layers && step > 0; ++layer) {
            layers += (layer + 1) % step == 0 && layer % frequency == 0 && !contains(dense, layer) ? 1 : 0;
        }
        return layers;
    }

    void read_experts() {
        shape_.experts_per_token = needed({"num_experts_per_tok", "experts_per_token"}, 1e5);
        shape_.expert_ffn = needed({"moe_intermediate_size", "intermediate_size"});
        shape_.expert_input = count({"moe_latent_size"}, 1e6).value_or(0);
        const std::int64_t shared_experts =
            count({"n_shared_experts"}, 1e3).value_or(family_.kind == Kind::llama4 ? 1 : 0);
        shape_.shared_ffn = count({"shared_expert_intermediate_size", "moe_shared_expert_intermediate_size"})
                                .value_or(shared_experts * shape_.expert_ffn);
        if (family_.kind != Kind::mamba) {
            shape_.expert_layers = layers_with_experts();
        }
    }

    void read_feed_forward() {
        const bool two_matrices = family_.kind == Kind::classic || family_.kind == Kind::falcon;
        shape_.gated_ffn = two_matrices || family_.kind == Kind::mamba ? 0 : 1;
        shape_.experts = count({"n_routed_experts", "num_local_experts", "num_experts"}, 1e5).value_or(0);
        if (shape_.experts > 0) {
            read_experts();
        } else if (shape_.expert_layers > 0 || config_["moe_intermediate_size"].present() ||
                   config_["num_experts_per_tok"].integer_or(0, {0, 1e5}) > 1) {
            config_["num_experts"].refuse(phrase("is missing, though other keys describe experts"));
        }
        if (two_matrices) {
            shape_.ffn = count({"n_inner", "ffn_hidden_size"}, 1e7, 1).value_or(4 * shape_.hidden);
        } else if (shape_.dense_ffn_layers() > 0) {
            shape_.ffn = needed({family_.kind == Kind::llama4 ? "intermediate_size_mlp" : "intermediate_size"}, 1e7);
        }
        if (family_.kind == Kind::classic) {
            // A bias on every matrix and norm, and GPT-2's table of positions.
            shape_.other_parameters += shape_.layers * (7 * shape_.hidden + shape_.ffn) +
                                       shape_.hidden * (1 + count({"n_positions"}).value_or(2));
        }
    }

    Reader config_;
    const ConfigFamily& family_;
    ModelShape shape_;
};

const ConfigFamily& family_of(const Reader& root, const Reader& config) {
    const Reader stated = config["model_type"].present() ? config["model_type"] : root["model_type"];
    const std::string type = stated.text();
    const ConfigFamily* family = first_where(config_families(), [&](const ConfigFamily& each) {
        return contains(each.model_types, type) || contains(each.model_types, type + "_text");
    });
    if (!family) {
        stated.refuse(say("is {}, an architecture that cannot be modelled. Edit the shape of a similar model instead",
                          in_quotes(type)));
    }
    return *family;
}

NumberFormat released_format(const Reader& quantisation) {
    if (!quantisation.present()) {
        return NumberFormat::bf16;
    }
    const std::string method = lower(quantisation["quant_algo"].text_or(quantisation["quant_method"].text_or()));
    if (method.find("fp4") != std::string::npos || method.find("fp8") != std::string::npos) {
        return method.find("fp4") != std::string::npos ? NumberFormat::fp4 : NumberFormat::fp8;
    }
    const std::vector<Reader> groups = quantisation["config_groups"].members();
    const Reader weights = groups.empty() ? quantisation : groups.front()["weights"];
    int bits = weights["num_bits"].integer_or(weights["bits"].integer_or(0, {1, 64}), {1, 64});
    bits = quantisation["load_in_4bit"].flag_or() ? 4 : bits;
    bits = quantisation["load_in_8bit"].flag_or() ? 8 : bits;
    if (bits != 4 && bits != 8) {
        quantisation.refuse(
            say("describes a format that cannot be modelled ({}): only 4 and 8 bits can", in_quotes(method)));
    }
    if (weights["type"].text_or() == "float") {
        return bits == 4 ? NumberFormat::fp4 : NumberFormat::fp8;
    }
    return bits == 4 ? NumberFormat::int4 : NumberFormat::int8;
}

/// The file's name, or its folder's if it is just config.json.
std::string label_for(const std::filesystem::path& path) {
    const std::string folder = path.parent_path().filename().string();
    return path.stem() == "config" && !folder.empty() ? folder : path.stem().string();
}

} // namespace

Result<Model> model_from_config(std::string_view text, const std::string& path) {
    // Python writes infinity, which some configs hold, in a form that is not JSON.
    const std::string json = replaced(replaced(std::string(text), "-Infinity", "null"), "Infinity", "null");
    return guarded([&] {
        const Reader root(required(parse_json(json, path)), path);
        const Reader config = root["text_config"].present() ? root["text_config"] : root;
        const ConfigFamily& family = family_of(root, config);
        const bool tied =
            config["tie_word_embeddings"].flag_or(root["tie_word_embeddings"].flag_or(family.tied_by_default));
        const Reader quantisation = (root["quantization_config"].present() ? root : config)["quantization_config"];

        Model model{.label = label_for(path),
                    .shape = ShapeReader(config, family).read(tied),
                    .released = released_format(quantisation)};
        model.shape.quantise_experts_only =
            model.shape.experts > 0 && quantisation["quant_method"].text_or() == "mxfp4" ? 1 : 0;
        if (const Result<> valid = check_shape(model.shape); !valid) {
            root.refuse(phrase("describes an impossible shape: ") + valid.error().message);
        }
        return model;
    });
}

} // namespace ridgepoint
