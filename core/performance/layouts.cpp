// The ways of spreading a model over chips that are worth trying.
#include "core/base/lookup.h"
#include "core/performance/serving.h"

#include <cmath>

namespace ridgepoint {
namespace {

constexpr int widest_tensor = 64;
constexpr int deepest_pipeline = 16;

/// The weights lie along a pipeline of servers. Further servers make room for more requests' caches.
std::vector<Layout> sram_layouts(const Machine& machine, const Requests& requests) {
    const ModelShape& model = *requests.model;
    const Bytes least =
        weight_sizes(model, requests.weights).total + recurrent_state_bytes(model) +
        kv_bytes(model, requests.cache.value_or(NumberFormat::bf16), requests.input_tokens + requests.output_tokens);
    std::vector<int> depths;
    for (const double room : {1.0, 1.05, 1.1, 1.25, 1.5, 2.0, 3.0, 4.0}) {
        add_once(depths,
                 static_cast<int>(std::min(std::ceil(room * least / (machine.node * machine.usable_memory)), 1e6)));
    }
    return mapped(depths, [&](int depth) { return Layout{machine.node, depth}; });
}

std::vector<Layout> dram_layouts(const Machine& machine, const ModelShape& model) {
    const int linked = std::min(std::max(machine.domain, machine.node), widest_tensor);
    std::vector<int> widths;
    for (int width = 1; width <= linked; width *= 2) {
        widths.push_back(width);
    }
    add_once(widths, std::min(machine.node, widest_tensor));
    std::vector<Layout> layouts;
    for (const int width : widths) {
        for (int depth = 1; depth <= std::min<std::int64_t>(deepest_pipeline, model.layers) && width <= model.heads;
             depth *= 2) {
            layouts.push_back({width, depth});
        }
    }
    // Experts can be spread wider than the links reach, because only tokens travel.
    for (int width = 2; model.expert_layers > 0 && width <= std::min<std::int64_t>(model.experts, widest_tensor);
         width *= 2) {
        layouts.push_back({width, 1, true});
    }
    return layouts;
}

} // namespace

std::vector<Layout> layouts_for(const Machine& machine, const Requests& requests, int most_chips) {
    std::vector<Layout> layouts =
        machine.sram ? sram_layouts(machine, requests) : dram_layouts(machine, *requests.model);
    std::erase_if(layouts, [most_chips](const Layout& layout) { return layout.chips() > most_chips; });
    std::ranges::stable_sort(layouts, {},
                             [](const Layout& layout) { return std::pair(layout.chips(), layout.pipeline); });
    return layouts;
}

} // namespace ridgepoint
