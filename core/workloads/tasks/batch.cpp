#include "core/workloads/tasks/batch.h"

#include <cmath>

namespace ridgepoint {
namespace {

/// Assumption: the layers of a convolutional network, whose models do not give them.
constexpr double usual_layers = 50;
/// Assumption: hidden states that are held at once for each token, or values for each pixel.
constexpr double live_states = 8;
constexpr double live_values_per_pixel = 32;

/// Uncompiled software launches each kernel from the host, which a slow enough chip never waits for.
StepTime launched(StepTime time, const TaskTuning& tuning, double layers, bool tuned) {
    time.overhead += (layers > 0 ? layers * tuning.layer_us : tuning.network_us) * unit::microsecond;
    if (!tuned) {
        const Seconds on_host = (layers > 0 ? layers : usual_layers) * tuning.eager_layer_us * unit::microsecond;
        time.overhead += overlapped(time.total(), on_host) - time.total();
    }
    return time;
}

double narrowing(const TaskTuning& tuning, NumberFormat format) {
    if (bits_of(format) == 16) {
        return 1;
    }
    return bits_of(format) == 8 ? tuning.eight_bit : tuning.four_bit;
}

} // namespace

bool can_split(const TaskModel& model) {
    return (model.pixels_per_token > 0 && model.hidden > 0) || model.table_values > 0;
}

TaskReplica::TaskReplica(const Machine& machine, const TaskModel& model, const ItemSize& size, NumberFormat precision,
                         double chips)
    : machine_(machine), model_(model), work_(work_for(model, size)), arithmetic_(arithmetic_for(machine, precision)),
      wide_peak_(wide_peak_of(machine, arithmetic_)), weight_(bytes_of(precision)),
      table_(table_bytes(model, size, precision)), chips_(chips) {
    sharded_ = chips > 1 && model.table_values == 0 && largest_batch() < 1;
}

Bytes TaskReplica::all_weights() const {
    // The prompt's encoder runs once an item, and waits in the host's memory meanwhile.
    return (model_.table_values > 0 ? model_.main_parameters : model_.parameters - model_.text_parameters) * weight_;
}

MemoryUse TaskReplica::memory(double batch) const {
    const double values = model_.hidden > 0 ? work_.tokens * model_.hidden * live_states
                                            : work_.pixels * live_values_per_pixel + model_.looked_up;
    return {all_weights() / (sharded_ ? chips_ : 1), table_ / chips_,
            batch * (work_.copies * values * activation + model_.cache) / chips_, machine_.memory};
}

double TaskReplica::largest_batch() const {
    const double helpful = model_.table_values > 0 ? 65'536 * chips_ : 256;
    if (machine_.memory == Bytes{}) {
        return helpful;
    }
    const MemoryUse one = memory(1);
    return std::min(helpful, std::floor((machine_.usable_memory - one.weights - one.cache) / one.activations));
}

Seconds TaskReplica::reading(Bytes bytes, double efficiency) const {
    // A chip with no bandwidth on record keeps its data on the chip.
    return machine_.bandwidth > BytesPerSecond{} ? bytes / (machine_.bandwidth * efficiency) : Seconds{};
}

StepTime TaskReplica::one_pass(const TaskTuning& tuning, double batch, bool tuned) const {
    const double copies = batch * work_.copies / chips_; // On each chip.
    const double narrow = narrowing(tuning, arithmetic_.format);
    const double efficiency = model_.hidden > 0 || model_.table_values > 0 ? tuning.matrix : tuning.convolution;
    // Of the narrow formats, only FP8 is used for attention too.
    const OpsPerSecond attention_peak =
        arithmetic_.format == NumberFormat::fp8 && tuned ? arithmetic_.peak * narrow : wide_peak_;
    StepTime time{.compute = copies * (work_.linear / (arithmetic_.peak * efficiency * narrow) +
                                       work_.attention / (attention_peak * tuning.attention))};
    if (!tuned) {
        time.compute += copies * work_.attention / (tuning.eager_tflops * unit::teraops_per_second);
    }

    // A convolutional network's channels, and so its feature maps, grow as the root of its work on each pixel.
    const Bytes moved =
        model_.hidden > 0
            ? work_.tokens * model_.hidden * model_.layers * tuning.activations * activation
            : std::sqrt(work_.pixels * (work_.linear / unit::op)) * tuning.feature_maps * bytes_of(arithmetic_.format);
    const Bytes looked_up = model_.table_values > 0 ? model_.looked_up * weight_ : Bytes{};
    time.cache = copies * (reading(moved * (tuned ? 1 : tuning.eager_traffic), 1) + reading(looked_up, tuning.lookups));
    time.weights = overlapped(time.compute, reading(model_.main_parameters * weight_, tuning.reads)) - time.compute;

    // Attention exchanges queries, keys, values and outputs; a shared table sends what was looked up.
    const Bytes sent = copies * (4 * work_.tokens * model_.hidden * model_.layers * activation + looked_up) +
                       (sharded_ ? model_.main_parameters * weight_ : Bytes{});
    time.links = machine_.exchange(sent, chips_) / tuning.link;
    return launched(time, tuning, model_.layers, tuned);
}

StepTime TaskReplica::one_output_token(const TaskTuning& tuning, double batch, bool tuned) const {
    StepTime time{.compute = batch * model_.per_output_token / (arithmetic_.peak * tuning.matrix),
                  .cache = reading(batch * model_.cache, tuning.cache_reads),
                  .overhead = (tuning.step_us + batch * tuning.token_us) * unit::microsecond};
    time.weights = overlapped(time.compute, reading(model_.decoder_parameters * weight_, tuning.reads)) - time.compute;
    return launched(time, tuning, model_.decoder_layers, tuned);
}

BatchEstimate TaskReplica::estimate(const TaskTuning& tuning, double batch, bool tuned) const {
    const double input_us =
        model_.table_values > 0 ? tuning.sample_us / chips_ : tuning.item_us + tuning.megapixel_us * work_.pixels / 1e6;
    // The prompt's encoder and the picture's decoder stay at 16 bits, and on one chip.
    StepTime time{.compute = batch * (model_.text / tuning.matrix + work_.decode / tuning.decoder) / wide_peak_,
                  .overhead = (tuning.batch_us + batch * input_us) * unit::microsecond};
    time = time.plus(one_pass(tuning, batch, tuned), work_.passes);
    if (work_.output_tokens > 0) {
        time = time.plus(one_output_token(tuning, batch, tuned), work_.output_tokens);
    }
    return {batch / time.total(), time};
}

} // namespace ridgepoint
