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
    Workload workload{.kind = kind,
                      .model = required(invocation.knowledge->estimator.models.open(invocation.text("--model"))),
                      .precision = invocation.choice_or("--precision", NumberFormat::bf16)};
    for (const auto& [flag, id] : numbers) {
        if (const WorkloadField& field = *with_id(workload_fields(), id); invocation.has(flag)) {
            workload.*field.member = invocation.number(flag, field.valid, field.whole);
        }
    }
    return workload;
}

} // namespace ridgepoint::app
