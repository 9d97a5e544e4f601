#include "core/planning/what_if/levers.h"

#include "core/base/cancellation.h"

#include <utility>

namespace ridgepoint {
namespace {

using Kind = Lever::Kind;

constexpr std::size_t chips_kept = 4;

/// The id of a cost input or of a workload's number.
const char* input_id(Kind kind) {
    switch (kind) {
    case Kind::utilisation:
        return "utilisation_percent";
    case Kind::electricity:
        return "electricity_usd_kwh";
    case Kind::traffic:
        return "requests_per_s";
    case Kind::users:
        return "users";
    case Kind::streams:
        return "streams";
    case Kind::audio_hours:
        return "audio_hours_per_day";
    case Kind::prompt:
        return "input_tokens";
    case Kind::answer:
        return "output_tokens";
    case Kind::token_target:
        return "tpot_ms";
    case Kind::deadline:
        return "deadline_days";
    case Kind::runs:
        return "runs_per_year";
    case Kind::latency:
        return "latency_ms";
    case Kind::price:
        break;
    }
    return "";
}

const char* number_id(const Workload& workload, Kind kind) {
    if (kind == Kind::traffic && workload.as<Task>() != nullptr) {
        return workload.kind() == WorkKind::vision ? "inferences_per_s" : "items_per_s";
    }
    return input_id(kind);
}

} // namespace

bool Lever::resizes() const {
    return kind != Kind::price && kind != Kind::utilisation && kind != Kind::electricity;
}

bool Lever::is_price_of(const Option& option) const {
    return kind == Kind::price && option.way == priced.way && option.contender() == priced.contender &&
           (option.api() == nullptr || option.provider() == priced.provider);
}

std::optional<RankingInputs> Lever::moved(RankingInputs inputs, double to) const {
    if (!valid.contains(to)) {
        return std::nullopt;
    }
    if (kind == Kind::price) {
        inputs.repricing = priced;
        inputs.repricing.factor = to / value;
    } else if (!resizes()) {
        inputs.costs.inputs[input_id(kind)] = to;
    } else {
        inputs.workload->set_number(number_id(*inputs.workload, kind), to);
        if (!inputs.workload->check()) {
            return std::nullopt;
        }
    }
    return inputs;
}

Lever price_lever(const Ranking& ranking, const Option& option) {
    Lever lever{.value = ranking.cost_of(option) / unit::usd,
                .valid = {1e-9, 1e18},
                .priced = {option.contender(), option.way, 1, option.api() ? option.provider() : ""}};
    if (option.offer()) {
        lever.value = option.offer()->per_chip / unit::usd_per_hour;
    } else if (option.system()) {
        lever.value = option.cost->purchase() / unit::usd;
    }
    return lever;
}

std::optional<Lever> lever_of(const RankingInputs& inputs, const CostModel& model, Kind kind) {
    Lever lever{kind};
    if (!lever.resizes()) {
        lever.value = model.input(input_id(kind));
        lever.valid = with_id(inputs.data.costs.inputs, input_id(kind))->valid;
        return lever.value > 0 && (kind != Kind::utilisation || !model.runs()) ? std::optional(lever) : std::nullopt;
    }
    const std::vector<NumberInput> numbers = inputs.workload ? inputs.workload->numbers() : std::vector<NumberInput>();
    const NumberInput* input = inputs.workload ? with_id(numbers, number_id(*inputs.workload, kind)) : nullptr;
    if (input == nullptr || !inputs.workload->uses(input->id) ||
        (input->when_empty && inputs.workload->number(input->id) == 0)) {
        return std::nullopt;
    }
    // One run in all is so many a year.
    const double value = *inputs.workload->number(input->id);
    return Lever{kind, kind == Kind::runs ? *model.runs() / model.years() : value, input->valid, input->whole};
}

WhatIf::WhatIf(RankingInputs inputs, const Ranking& ranking, std::stop_token stop)
    : inputs_(std::move(inputs)), deployments_(inputs_.deployments(Detail::brief)), stop_(std::move(stop)) {
    const Chips all = std::exchange(inputs_.chips, {});
    for (const Option* option : ranking.finalists) {
        if (option->contender() && option->cost && inputs_.chips.size() < chips_kept) {
            inputs_.chips.push_back(option->chip);
        }
    }
    // The APIs are ranked only beside some chip.
    if (inputs_.chips.empty() && !all.empty()) {
        inputs_.chips.push_back(all.front());
    }
}

std::optional<Ranking> WhatIf::at(const Lever& lever, double value) {
    check_not_cancelled(stop_);
    const std::optional<RankingInputs> moved = lever.moved(inputs_, value);
    if (!moved) {
        return std::nullopt;
    }
    return lever.resizes() ? rank_briefly(*moved) : rank_briefly(*moved, deployments_);
}

} // namespace ridgepoint
