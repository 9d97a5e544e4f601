#include "core/workloads/device/device.h"

namespace ridgepoint {
namespace {

constexpr NumberOf<OnDevice> number(double OnDevice::* member, NumberInput input) {
    input.main = true;
    return {member, input};
}

constexpr std::array numbers{
    number(&OnDevice::input_tokens,
           {"input_tokens", Phrase("Tokens in"), Phrase("The length of a typical prompt."), {1, 1e8}, true}),
    number(&OnDevice::output_tokens,
           {"output_tokens", Phrase("Tokens out"), Phrase("The length of a typical answer."), {1, 1e7}, true}),
    number(&OnDevice::tokens_per_s,
           {"tokens_per_s", Phrase("Speed, tokens/s"), Phrase("The least that the one user must get."), {0.1, 1e4}}),
    number(&OnDevice::ttft_ms, {"ttft_ms",
                                Phrase("First token, ms"),
                                Phrase("The longest time to the first token (TTFT), queueing included."),
                                {1, 1e8}}),
    number(&OnDevice::memory_gb, {"memory_gb",
                                  Phrase("Memory, GB"),
                                  Phrase("The most that the model and its KV cache may take of the device's memory."),
                                  {0.01, 1024}}),
};

} // namespace

std::span<const NumberOf<OnDevice>> numbers_of(const OnDevice& /*work*/) {
    return numbers;
}

Strings unused_numbers(const OnDevice& /*work*/) {
    return {"headroom", "spares"};
}

Strings other_keys(const OnDevice& /*work*/) {
    return {"model", "device"};
}

void read_work(const Reader& entry, const ModelLibrary& models, OnDevice& work) {
    work.model = read_model(entry["model"], models);
    work.device = entry["device"].choice_or(work.device);
}

void write_work(const OnDevice& work, Node& entry) {
    entry.add("model", to_node(work.model));
    entry.add("device", id_of(work.device));
}

Result<> check_work(const OnDevice& work) {
    return check_context(work.model, work.input_tokens + work.output_tokens, phrase("input_tokens plus output_tokens"));
}

Demand demand_of(const OnDevice& work) {
    return Personal{work.device, work.ttft_ms * unit::millisecond, work.tokens_per_s * unit::per_second};
}

} // namespace ridgepoint
