#include "core/models/config/modules.h"

#include "core/base/lookup.h"
#include "core/base/numbers.h"
#include "core/base/text.h"

namespace ridgepoint {
namespace {

using enum Role;

bool has_any(const Strings& words, std::initializer_list<std::string_view> wanted) {
    return std::ranges::any_of(wanted, [&](std::string_view word) { return contains(words, word); });
}

bool is_minor(const Strings& words) {
    return words.empty() || words.back() == "gate" ||
           std::ranges::any_of(words, [](const std::string& word) { return word.ends_with("norm"); }) ||
           has_any(words, {"vision", "visual", "audio", "projector", "mtp", "router", "indexer", "indexers", "bias",
                           "conv1d"});
}

std::set<Role> roles_in(const Strings& words, bool one_matrix) {
    if (has_any(words, {"shared"})) {
        return {shared_expert};
    }
    if (has_any(words, {"experts"})) {
        return {routed_experts};
    }
    if (has_any(words, {"mamba", "conv", "in"}) || (has_any(words, {"linear"}) && has_any(words, {"attn"}))) {
        return {recurrence};
    }
    if (has_any(words, {"attn", "attention", "q", "o"})) {
        return {attention};
    }
    if (has_any(words, {"mlp", "feed", "moe"})) {
        return one_matrix ? std::set{feed_forward} : std::set{feed_forward, shared_expert, routed_experts};
    }
    if (has_any(words, {"up", "down"})) {
        return {feed_forward, shared_expert, routed_experts};
    }
    if (one_matrix) {
        return {recurrence};
    }
    if (has_any(words, {"layers", "linear"})) {
        return {attention, recurrence, feed_forward, shared_expert, routed_experts};
    }
    return {};
}

} // namespace

Modules modules_named(std::string_view pattern) {
    const Strings words = words_of(pattern);
    if (is_minor(words)) {
        return {};
    }
    if (has_any(words, {"head", "embed", "embeddings"})) {
        return {{has_any(words, {"head"}) ? head : embedding}};
    }
    Modules modules;
    if (const auto at = std::ranges::find(words, "layers"); words.end() - at > 1) {
        if (const Result<double> layer = parse_number_in(at[1], {0, 1e4}, true)) {
            modules.layer = static_cast<Count>(*layer);
        }
    }
    const bool one_matrix = has_any(words, {"proj", "w1", "w2", "w3"});
    if (one_matrix) {
        const bool in = has_any(words, {"q", "qkv", "up", "w1", "in"}) &&
                        !contains(Strings{"a", "b", "ba", "z"}, words.back()) && !has_any(words, {"a"});
        const bool out = has_any(words, {"o", "out", "down", "w2"});
        if (!in && !out) {
            return {};
        }
        if (in != out) {
            modules.half = in ? Half::in : Half::out;
        }
    }
    modules.roles = roles_in(words, one_matrix);
    return modules;
}

} // namespace ridgepoint
