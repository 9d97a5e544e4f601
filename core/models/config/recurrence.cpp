// The size of each type of layer that keeps a fixed state.
#include "core/models/config/config.h"

namespace ridgepoint {
namespace {

struct RecurrentLayer {
    std::map<Module, Count> matrices;
    Count other_parameters = 0;
    Count state = 0;
};

RecurrentLayer delta_net(const Config& config) {
    const Count value_heads = config.needed({"linear_num_value_heads"}, 1e4);
    const Count value_dim = config.needed({"linear_value_head_dim"}, 1e4);
    const Count key_dim = config.needed({"linear_key_head_dim"}, 1e4);
    const Count values = value_heads * value_dim;
    const Count convolved = 2 * config.needed({"linear_num_key_heads"}, 1e4) * key_dim + values;
    const Count kernel = config.needed({"linear_conv_kernel_dim"}, 100);
    const Count hidden = config.hidden();
    // Beside the projections: the convolution, two constants a head and a norm.
    return {{{Module::state_in, hidden * convolved},
             {Module::state_gate, hidden * values},
             {Module::state_rates, hidden * 2 * value_heads},
             {Module::state_out, hidden * values}},
            convolved * kernel + 2 * value_heads + value_dim,
            values * key_dim + convolved * (kernel - 1)};
}

RecurrentLayer kimi_delta(const Config& config) {
    const Reader linear = config["linear_attn_config"];
    const auto figure = [&](const char* nested, const char* flat, double most) {
        return linear[nested].present() ? linear[nested].integer({1, most}) : config.needed({flat}, most);
    };
    const Count hidden = config.hidden();
    const Count heads = figure("num_heads", "linear_num_heads", 1e4);
    const Count width = figure("head_dim", "linear_head_dim", 1e4);
    const Count kernel = figure("short_conv_kernel_size", "linear_conv_kernel_dim", 100);
    const Count inner = heads * width;
    const Count low_rank = width * (hidden + inner);
    const Count gate = linear["use_full_rank_gate"].flag_or() ? hidden * inner : low_rank;
    // The rates are the decay and one for each head. Beside the projections: three convolutions, the decay's bias, a
    // constant a head and a norm.
    return {{{Module::query, hidden * inner},
             {Module::key, hidden * inner},
             {Module::value, hidden * inner},
             {Module::output, hidden * inner},
             {Module::state_gate, gate},
             {Module::state_rates, low_rank + hidden * heads}},
            3 * inner * kernel + inner + heads + width,
            inner * (width + 3 * (kernel - 1))};
}

RecurrentLayer mamba_1(const Config& config) {
    const Count inner = config.needed({"mamba_expand"}, 100) * config.hidden();
    const Count state = config.needed({"mamba_d_state"}, 1e4);
    const Count rank = config.needed({"mamba_dt_rank"}, 1e4);
    const Count kernel = config.needed({"mamba_d_conv"}, 100);
    // Beside the projections: for each channel the convolution, the state matrix and three biases; and three norms.
    return {{{Module::state_in, 2 * inner * config.hidden()},
             {Module::state_rates, inner * 2 * (rank + state)},
             {Module::state_out, inner * config.hidden()}},
            inner * (kernel + state + 3) + rank + 2 * state,
            inner * (state + kernel - 1)};
}

RecurrentLayer mamba_2(const Config& config) {
    const Count heads = config.needed({"mamba_num_heads", "mamba_n_heads"}, 1e4);
    const Count inner = heads * config.needed({"mamba_head_dim", "mamba_d_head"}, 1e4);
    const Count state = config.needed({"ssm_state_size", "mamba_d_state"}, 1e4);
    const Count convolved = inner + 2 * config.needed({"n_groups", "mamba_n_groups"}, 1e4) * state;
    const Count kernel = config.needed({"conv_kernel", "mamba_d_conv"}, 100);
    // The projection in includes the gate and a rate a head. Then the convolution, three constants a head and a norm.
    return {{{Module::state_in, config.hidden() * (convolved + inner + heads)},
             {Module::state_out, config.hidden() * inner}},
            convolved * (kernel + 1) + 3 * heads + inner,
            inner * state + convolved * (kernel - 1)};
}

RecurrentLayer short_convolution(const Config& config) {
    const Count hidden = config.hidden();
    const Count kernel = config.needed({"conv_L_cache"}, 100);
    // The projection in includes two gates.
    return {{{Module::state_in, 3 * hidden * hidden}, {Module::state_out, hidden * hidden}},
            hidden * kernel,
            hidden * (kernel - 1)};
}

RecurrentLayer recurrent_layer(const Config& config, RecurrenceType type) {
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

} // namespace

Recurrence recurrence_of(const Config& config, RecurrenceType type) {
    const RecurrentLayer layer = recurrent_layer(config, type);
    Recurrence result{1, layer.other_parameters, layer.state};
    for (const auto& [name, parameters] : layer.matrices) {
        result.parameters += parameters;
    }
    return result;
}

std::map<Module, Count> recurrence_matrices(const Config& config, RecurrenceType type) {
    return recurrent_layer(config, type).matrices;
}

} // namespace ridgepoint
