// The pieces from which the path of a weight matrix in a checkpoint is made. data/model-families.toml explains each.
#pragma once

#include "core/base/named.h"
#include "core/base/text.h"

#include <map>

namespace ridgepoint {

enum class Module {
    root,
    layers,
    embedding,
    head,
    attention,
    recurrence,
    feed_forward,
    shared_expert,
    experts,
    latent,
    query,
    query_down,
    query_up,
    key,
    value,
    kv_down,
    kv_up,
    output,
    output_gate,
    indexer,
    state_in,
    state_gate,
    state_rates,
    state_out,
    gate,
    up,
    down,
    expert_gate,
    expert_up,
    expert_down,
    router,
    other
};
constexpr auto names_of(Module /*tag*/) {
    using enum Module;
    return std::to_array<Named<Module>>({{root, "root"},
                                         {layers, "layers"},
                                         {embedding, "embedding"},
                                         {head, "head"},
                                         {attention, "attention"},
                                         {recurrence, "recurrence"},
                                         {feed_forward, "feed_forward"},
                                         {shared_expert, "shared_expert"},
                                         {experts, "experts"},
                                         {latent, "latent"},
                                         {query, "query"},
                                         {query_down, "query_down"},
                                         {query_up, "query_up"},
                                         {key, "key"},
                                         {value, "value"},
                                         {kv_down, "kv_down"},
                                         {kv_up, "kv_up"},
                                         {output, "output"},
                                         {output_gate, "output_gate"},
                                         {indexer, "indexer"},
                                         {state_in, "state_in"},
                                         {state_gate, "state_gate"},
                                         {state_rates, "state_rates"},
                                         {state_out, "state_out"},
                                         {gate, "gate"},
                                         {up, "up"},
                                         {down, "down"},
                                         {expert_gate, "expert_gate"},
                                         {expert_up, "expert_up"},
                                         {expert_down, "expert_down"},
                                         {router, "router"},
                                         {other, "other"}});
}

using ModuleNames = std::map<Module, Strings>;

} // namespace ridgepoint
