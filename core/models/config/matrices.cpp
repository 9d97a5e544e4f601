#include "core/models/config/matrices.h"

#include "core/models/attention_matrices.h"

namespace ridgepoint {
namespace {

std::vector<Matrix> matrices_of_part(const Config& config, const Attention& layer) {
    using enum Module;
    const AttentionMatrices sizes = matrices_of(layer, real(config.hidden()));
    return {{attention, query_down, sizes.query_down},
            {attention, layer.query_rank > 0 ? query_up : query, sizes.query},
            {attention, layer.is_latent() ? kv_down : key, sizes.key},
            {attention, layer.is_latent() ? kv_up : value, sizes.value},
            {attention, output, sizes.output},
            {attention, output_gate, sizes.gate},
            {attention, indexer, sizes.indexer}};
}

std::vector<Matrix> matrices_of_part(const Config& config, const Recurrence& /*layer*/) {
    return mapped(recurrence_matrices(config, *config.family().recurrence),
                  [](const auto& each) { return Matrix{Module::recurrence, each.first, real(each.second)}; });
}

std::vector<Matrix> dense_matrices(Module block, Count each, Count gated) {
    return {
        {block, Module::gate, real(gated * each)}, {block, Module::up, real(each)}, {block, Module::down, real(each)}};
}

std::vector<Matrix> matrices_of_part(const Config& config, const FeedForward& layer) {
    return dense_matrices(Module::feed_forward, config.hidden() * layer.width, layer.gated);
}

std::vector<Matrix> matrices_of_part(const Config& config, const Experts& layer) {
    using enum Module;
    const double each = parameters_in(layer, config.hidden()).routed / real(2 + layer.gated);
    std::vector<Matrix> all = dense_matrices(shared_expert, config.hidden() * layer.shared_width, layer.gated);
    append(all, {{experts, expert_gate, real(layer.gated) * each, layer.experts},
                 {experts, expert_up, each, layer.experts},
                 {experts, expert_down, each, layer.experts},
                 {feed_forward, latent, real(2 * config.hidden() * layer.input_width)}});
    return all;
}

} // namespace

std::vector<Matrix> matrices_in(const Config& config, const LayerParts& parts) {
    std::vector<Matrix> all;
    for (const LayerKind& part : parts) {
        append(all, std::visit([&](const auto& each) { return matrices_of_part(config, each); }, part));
    }
    std::erase_if(all, [&](const Matrix& matrix) {
        return matrix.parameters == 0 || config.family().modules.at(matrix.name).empty();
    });
    return all;
}

} // namespace ridgepoint
