// ridgepoint train --model M --precision P --tokens N --chip C --count N
#include "app/workload_arguments.h"
#include "core/catalog/chip_search.h"
#include "core/report/workload_output.h"

namespace ridgepoint::app {
namespace {

constexpr double usual_sequence = 4096;

std::string run(const Invocation& invocation) {
    const Knowledge& knowledge = *invocation.knowledge;
    Workload workload = workload_from(
        invocation, WorkKind::training,
        {{"--tokens", "training_tokens"}, {"--sequence-length", "sequence_length"}, {"--days", "deadline_days"}});
    workload.headroom = 0;
    if (const auto longest = static_cast<double>(workload.model.shape.max_context);
        !invocation.has("--sequence-length")) {
        workload.sequence_length = longest > 0 ? std::min(usual_sequence, longest) : usual_sequence;
    }
    required(check_context(workload.model, workload.sequence_length, "--sequence-length"));
    const Chip& chip = *required(resolve_chip(knowledge.catalog, invocation.text("--chip")));
    return training_output(invocation.has("--count") ? train_on(knowledge.estimator, workload, chip,
                                                                invocation.number("--count", {1, 1e6}, true))
                                                     : size_fleet(knowledge.estimator, workload, chip),
                           invocation.format);
}

} // namespace

Command train_command() {
    using Count = Parameter::Count;
    return {"train", "Estimate a training run's time, or the chips that a deadline needs",
            with_model_parameters({{"--tokens", "Training tokens, such as 3e11 or 300B", Count::required},
                                   {"--chip", "A chip's id or name", Count::required},
                                   {"--count", "How many chips", Count::alternative},
                                   {"--days", "A deadline, in place of --count", Count::alternative},
                                   {"--sequence-length",
                                    "Tokens in a sequence (default: 4096, or the model's longest if that is less)"}}),
            run};
}

} // namespace ridgepoint::app
