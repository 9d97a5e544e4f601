// ridgepoint model ID|FILE
#include "app/command.h"
#include "core/report/cli/workload_output.h"

namespace ridgepoint::app {
namespace {

constexpr double usual_context = 8192;

std::string run_model(const Invocation& invocation) {
    const Model model = invocation.model("MODEL");
    const auto longest = static_cast<double>(model.shape.max_context);
    double context = longest > 0 ? std::min(usual_context, longest) : usual_context;
    if (invocation.has("--context")) {
        context = invocation.number("--context", {1, 1e9}, true);
        required(check_context(model, context, "--context"));
    }
    return model_output(model, context, invocation.choice_or("--kv-precision", NumberFormat::bf16), invocation.format);
}

} // namespace

Command model_command() {
    using Count = Parameter::Count;
    return {"model",
            "Count a language model's parameters and cache",
            {{"MODEL", "A model's id, or a Hugging Face config.json", Count::required},
             {"--context", "Tokens in one sequence (default: 8192, or the model's longest if that is less)"},
             {"--kv-precision", "The cache's format (default: bf16)", Count::optional, all_ids<NumberFormat>()}},
            run_model};
}

} // namespace ridgepoint::app
