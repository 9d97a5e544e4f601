// The size of each type of layer that keeps a fixed state.
#include "core/models/config/config.h"

namespace ridgepoint {
namespace {

Recurrence delta_net(const Config& config) {
    const Count value_heads = config.needed({"linear_num_value_heads"}, 1e4);
    const Count value_dim = config.needed({"linear_value_head_dim"}, 1e4);
    const Count key_dim = config.needed({"linear_key_head_dim"}, 1e4);
    const Count values = value_heads * value_dim;
    const Count convolved = 2 * config.needed({"linear_num_key_heads"}, 1e4) * key_dim + values;
    const Count kernel = config.needed({"linear_conv_kernel_dim"}, 100);
    // Projections in (with the gate and two rates a head) and out, the convolution, two constants a head, a norm.
    return {1,
            config.hidden() * (convolved + 2 * values + 2 * value_heads) + convolved * kernel + 2 * value_heads +
                value_dim,
            values * key_dim + convolved * (kernel - 1)};
}

Recurrence kimi_delta(const Config& config) {
    const Reader linear = config["linear_attn_config"];
    const Count hidden = config.hidden();
    const Count heads = linear["num_heads"].integer({1, 1e4});
    const Count width = linear["head_dim"].integer({1, 1e4});
    const Count kernel = linear["short_conv_kernel_size"].integer({1, 100});
    const Count inner = heads * width;
    const Count low_rank = width * (hidden + inner);
    const Count gate = linear["use_full_rank_gate"].flag_or() ? hidden * inner : low_rank;
    // Query, key, value and output; three convolutions; the decay with its bias; a rate a head; the gate; a norm.
    return {1, 4 * hidden * inner + 3 * inner * kernel + low_rank + inner + (hidden + 1) * heads + gate + width,
            inner * (width + 3 * (kernel - 1))};
}

Recurrence mamba_1(const Config& config) {
    const Count inner = config.needed({"mamba_expand"}, 100) * config.hidden();
    const Count state = config.needed({"mamba_d_state"}, 1e4);
    const Count rank = config.needed({"mamba_dt_rank"}, 1e4);
    const Count kernel = config.needed({"mamba_d_conv"}, 100);
    // Projections in (with the gate) and out; for each channel the convolution, step, state matrices and three biases.
    return {1, inner * (3 * config.hidden() + kernel + 2 * rank + 3 * state + 3) + rank + 2 * state,
            inner * (state + kernel - 1)};
}

Recurrence mamba_2(const Config& config) {
    const Count heads = config.needed({"mamba_num_heads", "mamba_n_heads"}, 1e4);
    const Count inner = heads * config.needed({"mamba_head_dim", "mamba_d_head"}, 1e4);
    const Count state = config.needed({"ssm_state_size", "mamba_d_state"}, 1e4);
    const Count convolved = inner + 2 * config.needed({"n_groups", "mamba_n_groups"}, 1e4) * state;
    const Count kernel = config.needed({"conv_kernel", "mamba_d_conv"}, 100);
    // Projections in (with the gate and a rate a head) and out, the convolution, three constants a head, a norm.
    return {1, config.hidden() * (convolved + 2 * inner + heads) + convolved * (kernel + 1) + 3 * heads + inner,
            inner * state + convolved * (kernel - 1)};
}

Recurrence short_convolution(const Config& config) {
    const Count hidden = config.hidden();
    const Count kernel = config.needed({"conv_L_cache"}, 100);
    // Projections in (with two gates) and out, and the convolution.
    return {1, hidden * (4 * hidden + kernel), hidden * (kernel - 1)};
}

} // namespace

Recurrence recurrence_of(const Config& config, RecurrenceType type) {
    switch (type) {
    case RecurrenceType::delta_net:
        return delta_net(config);
    case RecurrenceType::kda:
        return kimi_delta(config);
    case RecurrenceType::mamba1:
        return mamba_1(config);
    case RecurrenceType::mamba2:
        return mamba_2(config);
    case RecurrenceType::convolution:
        break;
    }
    return short_convolution(config);
}

} // namespace ridgepoint
