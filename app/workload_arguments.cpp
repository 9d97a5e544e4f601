#include "app/workload_arguments.h"

#include "core/base/lookup.h"

namespace ridgepoint::app {

std::vector<Parameter> with_model_parameters(const std::vector<Parameter>& others) {
    std::vector<Parameter> parameters{
        {"--model", "A model's id, or a Hugging Face config.json", Parameter::Count::required},
        {"--precision", "The weights' format", Parameter::Count::required, all_ids<NumberFormat>()}};
    append(parameters, others);
    return parameters;
}

Workload workload_from(const Invocation& invocation, WorkKind kind, const std::map<std::string, std::string>& numbers) {
    Workload workload = blank_workload(kind);
    *workload.language_model() = invocation.model("--model");
    workload.set_precision(invocation.choice_or("--precision", NumberFormat::bf16));
    const std::vector<NumberInput> inputs = workload.numbers();
    for (const auto& [flag, id] : numbers) {
        if (const NumberInput& input = *with_id(inputs, id); invocation.has(flag)) {
            workload.set_number(id, invocation.number(flag, input.valid, input.whole));
        }
    }
    return workload;
}

Parameter prices_parameter() {
    return {"--prices", "Rent on demand, or buy", Parameter::Count::optional, {"rent", "own"}};
}

std::set<Way> ways_from(const Invocation& invocation) {
    const bool own = invocation.has("--prices") && invocation.one_of("--prices", prices_parameter().choices) == "own";
    return {own ? Way::buy : Way::on_demand};
}

} // namespace ridgepoint::app
