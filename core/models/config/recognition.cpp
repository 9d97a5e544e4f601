#include "core/models/config/recognition.h"

#include "core/io/pattern.h"
#include "core/models/config/config.h"

namespace ridgepoint {
namespace {

/// Keys, some of them with wildcards.
class KeySet {
public:
    KeySet(std::initializer_list<const Strings*> lists) {
        for (const Strings* list : lists) {
            for (const std::string& key : *list) {
                if (key.find('*') == std::string::npos) {
                    plain_.push_back(key);
                } else {
                    wildcards_.push_back(required(Pattern::wildcard(key)));
                }
            }
        }
    }

    bool has(const std::string& key) const {
        return contains(plain_, key) ||
               std::ranges::any_of(wildcards_, [&](const Pattern& each) { return each.matches(key); });
    }

private:
    Strings plain_;
    std::vector<Pattern> wildcards_;
};

void check_layer_keys(const ConfigKeys& keys, const Reader& text_model) {
    const KeySet known{&keys.per_layer, &keys.harmless};
    for (const Reader& layer : text_model["per_layer_config"].members()) {
        for (const Reader& value : layer.members()) {
            if (!known.has(value.key())) {
                value.refuse(phrase("cannot be modelled for one layer. Edit the shape of a similar model instead"));
            }
        }
    }
}

void check_listed_keys(const ConfigKeys& keys, const ConfigFamily& family, const Reader& text_model) {
    const KeySet shaping{&keys.shaping};
    const KeySet known{&keys.read, &keys.harmless, &keys.of_listed, &family.keys};
    for (const Reader& value : text_model.members()) {
        if (value.present() && shaping.has(value.key()) && !known.has(value.key())) {
            value.refuse(phrase("is not known, and could change the shape. Remove it if it does not, or edit the shape "
                                "of a similar model"));
        }
    }
}

std::string as_text(const Reader& value) {
    if (value.kind() == Node::Kind::boolean) {
        return value.flag() ? "true" : "false";
    }
    return value.kind() == Node::Kind::text ? value.text() : "";
}

Strings unknown_keys(const ConfigKeys& keys, const ConfigFamily& family, const Reader& text_model) {
    const KeySet known{&keys.read, &keys.harmless, &family.keys};
    Strings unknown;
    for (const Reader& value : text_model.members()) {
        const auto only = keys.only.find(value.key());
        if (value.present() &&
            !(only == keys.only.end() ? known.has(value.key()) : contains(only->second, as_text(value)))) {
            unknown.push_back(
                shortened(only == keys.only.end() ? value.key() : value.key() + " = " + in_quotes(as_text(value)), 80));
        }
    }
    return unknown;
}

/// What the known keys of a config leave to its family. Empty if they settle the shape.
std::string left_unsaid(const Config& config, const Reader& root) {
    if (!config["num_attention_heads"].present()) {
        return phrase("it has no num_attention_heads");
    }
    const Count window = config.count({"sliding_window"}, 1e9).value_or(0);
    if (window > 0 && window < config.count({"max_position_embeddings"}, 1e9).value_or(window + 1) &&
        !config.first_of({"layer_types", "use_sliding_window", "sliding_window_pattern", "hybrid_layer_pattern"})
             .present()) {
        return phrase("it has a sliding_window, but no layer_types to say which layers use it");
    }
    if (const Reader width = config.first_of({"moe_shared_expert_intermediate_size", "shared_expert_intermediate_size",
                                              "shared_intermediate_size", "share_expert_dim"});
        width.present() && config.count({"n_shared_experts", "num_shared_experts"}).value_or(0) > 1) {
        return say("{} may be the width of one shared expert or of all", width.key());
    }
    if (const Reader outside = root["tie_word_embeddings"];
        outside.present() && outside.flag() != config["tie_word_embeddings"].flag_or(outside.flag())) {
        return phrase("it gives tie_word_embeddings as both true and false");
    }
    // Version 4 of transformers leaves the key out where it is true, and also where a nested config has its usual
    // value.
    if (root["transformers_version"].text_or().starts_with("4.") && !root["tie_word_embeddings"].present() &&
        !config.first_of({"tie_word_embeddings", "tie_embedding"}).present()) {
        return phrase("it has no tie_word_embeddings, whose usual value differs between architectures");
    }
    return "";
}

} // namespace

Recognised recognise(const ConfigFamilies& families, const Reader& root, const Reader& text_model) {
    const Reader stated = text_model["model_type"].present() ? text_model["model_type"] : root["model_type"];
    const bool is_params_file = !stated.present() && root["dim"].present() && root["n_layers"].present();
    const std::string type = is_params_file ? "mistral" : stated.text();
    check_layer_keys(families.keys, text_model);
    if (const ConfigFamily* family = first_where(families.listed, [&](const ConfigFamily& each) {
            return contains(each.types, type) || contains(each.types, type + "_text");
        })) {
        check_listed_keys(families.keys, *family, text_model);
        return {family, type};
    }
    const ConfigFamily* told = first_where(families.listed, [&](const ConfigFamily& each) {
        return !each.told_by.empty() && text_model[each.told_by].present();
    });
    const ConfigFamily& family = told ? *told : families.unlisted;
    const Strings unknown = unknown_keys(families.keys, family, text_model);
    const std::string cause = unknown.empty() ? left_unsaid(Config(text_model, family), root)
                                              : say("{} could change its shape", listed(unknown, "and", 12));
    if (!cause.empty()) {
        stated.refuse(
            say("is {}, an architecture that cannot be modelled: {}. Edit the shape of a similar model instead",
                in_quotes(type), cause));
    }
    return {&family, type, false};
}

} // namespace ridgepoint
