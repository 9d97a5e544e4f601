#include "core/models/config/encoder_config.h"

#include "core/models/config/config_reader.h"

namespace ridgepoint {
namespace {

/// Each of their layers has four square attention matrices and a plain feed-forward pair.
constexpr std::array plain_encoders{"bert", "roberta", "xlm-roberta", "camembert", "mpnet", "electra"};

Node plain_encoder(const Reader& root, const std::string& label) {
    const auto count = [&](const char* key, double most) { return root[key].number({1, most}, true); };
    const double hidden = count("hidden_size", 1e5);
    const double layers = count("num_hidden_layers", 1e3);
    const double longest = count("max_position_embeddings", 1e7);
    const double in_layers = layers * (4 * hidden * hidden + 2 * hidden * count("intermediate_size", 1e6));
    return Node::object({{"name", label},
                         {"parameters", in_layers + (count("vocab_size", 1e7) + longest) * hidden},
                         {"layer_parameters", in_layers},
                         {"layers", layers},
                         {"hidden", hidden},
                         {"attention_width", hidden},
                         {"longest_text", longest}});
}

Node headless(const ModelShape& shape, const std::string& label) {
    const ParameterCounts counts = count_parameters(shape);
    const auto* attention = shape.commonest<Attention>();
    // A causal mask skips half of the pairs of tokens.
    const double width =
        attention ? real(attention->heads * attention->head_dim) / 2 * shape.count<Attention>() / shape.depth() : 0;
    return Node::object({{"name", label},
                         {"parameters", counts.embedding + counts.shared + counts.routed},
                         {"layer_parameters", counts.shared + counts.routed_active},
                         {"layers", std::max(shape.depth(), 1.0)},
                         {"hidden", real(shape.hidden)},
                         {"attention_width", width},
                         {"longest_text", real(shape.max_context)}});
}

} // namespace

bool is_encoder_config(std::string_view text) {
    return guarded([&] { return contains(plain_encoders, config_in(text, "")["model_type"].text_or()); })
        .value_or(false);
}

Result<TaskModel> encoder_from_config(const ConfigFamilies& families, std::string_view text, const std::string& path,
                                      const std::string& label, Strings& notices) {
    return guarded([&] {
        return read_encoder(Reader(is_encoder_config(text)
                                       ? plain_encoder(config_in(text, path), label)
                                       : headless(required(shape_from_config(families, text, path, notices)), label),
                                   path));
    });
}

} // namespace ridgepoint
