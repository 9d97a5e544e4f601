#include "core/report/wording/benchmark/common_lines.h"

#include "core/report/wording/benchmark/shell.h"

namespace ridgepoint {

std::string model_comment(const Workload& workload, const Launcher* launcher) {
    return shell::comment(launcher != nullptr && launcher->gguf
                              ? say("Set MODEL to a GGUF file of {}, with {} weights.", workload.model_name(),
                                    label_of(workload.precision()))
                              : say("Set MODEL to the path or the Hugging Face name of {}, with {} weights.",
                                    workload.model_name(), label_of(workload.precision())));
}

std::string remote_code_comment(const Launchers& launchers, const std::string& model_id,
                                const std::string& engine_flag) {
    if (!model_id.empty() && !contains(launchers.remote_code, model_id)) {
        return {};
    }
    return shell::comment(model_id.empty()
                              ? phrase("If this model ships custom code, it needs --trust-remote-code to load.")
                              : phrase("This model ships custom code, which needs --trust-remote-code to load.")) +
           shell::comment(engine_flag.empty()
                              ? phrase("If you trust that code, add the flag to vllm bench serve.")
                              : say("If you trust that code, add the flag to vllm bench serve, and {} to the engine.",
                                    engine_flag));
}

std::string devices_comment(const Launchers& launchers, const Chip& chip) {
    const int devices = launchers.devices_in(chip);
    return shell::comment(devices > 1
                              ? say("Software sees each {} as {} devices, and its parallel sizes count devices.",
                                    chip.short_name, devices)
                              : "");
}

std::string linked_cell(const Estimator& estimator, const Chip& chip, UnitShape shape, double chips) {
    const int most = estimator.machine_of(chip).domain;
    return shape.joins && shape.linked != most && chips > std::min(shape.linked, most) ? shell::count(shape.linked)
                                                                                       : "";
}

std::string result_comment(const Model& model, const std::string& file) {
    return shell::comment(model.id.empty()
                              ? say("Then run this, and compare {} with the estimate. Only the results of a "
                                    "model in the library can be imported.",
                                    file)
                              : say("Then run this, and drop {} on Ridgepoint's window.", file));
}

} // namespace ridgepoint
