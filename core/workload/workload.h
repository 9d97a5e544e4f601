// The work that the chips must do: a model, its traffic and its targets.
#pragma once

#include "core/base/reader.h"
#include "core/base/translation.h"
#include "core/workload/model_library.h"

namespace ridgepoint {

enum class WorkKind { none, serving, training, vision };
constexpr auto names_of(WorkKind /*tag*/) {
    return std::to_array<Named<WorkKind>>({{WorkKind::none, "none", Phrase("None")},
                                           {WorkKind::serving, "serving", Phrase("Serving")},
                                           {WorkKind::training, "training", Phrase("Training")},
                                           {WorkKind::vision, "vision", Phrase("Vision")}});
}

/// The numbers are in the units that people type, which their names give.
struct Workload {
    WorkKind kind = WorkKind::none;
    Model model;
    std::string vision_model;
    NumberFormat precision = NumberFormat::fp8;
    std::optional<NumberFormat> kv_precision; ///< Nothing for what engines usually choose.
    std::string engine;                       ///< Empty for each chip's best-supported.

    double input_tokens = 2000;
    double output_tokens = 500;
    double requests_per_s = 50;
    double ttft_ms = 1000;
    double tpot_ms = 50;

    double training_tokens = 3e11;
    double sequence_length = 2048;
    double deadline_days = 30;

    double inferences_per_s = 30;
    double latency_ms = 100;

    double headroom = 0.2;
    double spares = 0;

    bool operator==(const Workload&) const = default;
};

struct WorkloadField {
    std::string_view id;
    std::string_view label;
    std::string_view help;
    double Workload::* member;
    Range valid;
    bool whole;
    std::vector<WorkKind> kinds; ///< Those that use it.
};

const std::vector<WorkloadField>& workload_fields();

/// Refuses a context that is longer than the model's.
Result<> check_context(const Model& model, double tokens, std::string_view what);
Result<> check_workload(const Workload& workload);

/// "Llama 3.3 70B at FP8, 50 requests/s of 2,000 tokens in and 500 out, ...".
std::string describe(const Workload& workload, const ModelLibrary& models);

Workload read_workload(const Reader& entry, const ModelLibrary& models);
Node to_node(const Workload& workload);

struct WorkloadPreset {
    std::string id;
    std::string label;
    Workload workload;
};

Result<std::vector<WorkloadPreset>> load_workload_presets(const DataFiles& files, const ModelLibrary& models);

} // namespace ridgepoint
