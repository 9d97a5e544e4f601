#include "core/workload/workload.h"

#include "core/base/lookup.h"
#include "core/base/numbers.h"
#include "core/base/translation.h"

namespace ridgepoint {
namespace {

Model read_model(const Reader& entry, const ModelLibrary& models) {
    if (entry.kind() == Node::Kind::text) {
        const auto found = models.find(entry.text());
        if (!found) {
            entry.refuse(phrase("is wrong. ") + found.error().message);
        }
        return **found;
    }
    entry.allow_keys({"name", "shape"});
    Model model{.label = entry["name"].text()};
    entry["shape"].allow_keys(mapped(shape_fields(), [](const ShapeField& field) { return std::string(field.id); }));
    for (const ShapeField& field : shape_fields()) {
        model.shape.*field.member = static_cast<std::int64_t>(entry["shape"][field.id].number_or(0, field.valid, true));
    }
    if (const Result<> valid = check_shape(model.shape); !valid) {
        entry["shape"].refuse(phrase("is impossible: ") + valid.error().message);
    }
    return model;
}

Node to_node(const Model& model) {
    if (!model.id.empty()) {
        return model.id;
    }
    Node shape = Node::object();
    for (const ShapeField& field : shape_fields()) {
        shape.add(std::string(field.id), model.shape.*field.member);
    }
    return Node::object({{"name", model.label}, {"shape", shape}});
}

} // namespace

const std::vector<WorkloadField>& workload_fields() {
    using enum WorkKind;
    static const std::vector<WorkloadField> fields{
        {"input_tokens",
         phrase("Tokens in"),
         phrase("The length of a typical prompt."),
         &Workload::input_tokens,
         {1, 1e8},
         true,
         {serving}},
        {"output_tokens",
         phrase("Tokens out"),
         phrase("The length of a typical answer."),
         &Workload::output_tokens,
         {1, 1e7},
         true,
         {serving}},
        {"requests_per_s",
         phrase("Peak requests/s"),
         phrase("The fleet is sized for this rate."),
         &Workload::requests_per_s,
         {0.0001, 1e7},
         false,
         {serving}},
        {"ttft_ms",
         phrase("First token, ms"),
         phrase("The mean wait for the first token, queueing included."),
         &Workload::ttft_ms,
         {1, 1e8},
         false,
         {serving}},
        {"tpot_ms",
         phrase("Each token, ms"),
         phrase("The mean time between tokens for one user."),
         &Workload::tpot_ms,
         {0.01, 1e6},
         false,
         {serving}},
        {"training_tokens",
         phrase("Training tokens"),
         phrase("Such as 300B or 15T."),
         &Workload::training_tokens,
         {1e3, 1e16},
         false,
         {training}},
        {"sequence_length",
         phrase("Sequence length"),
         phrase("Tokens in one training sequence."),
         &Workload::sequence_length,
         {1, 1e8},
         true,
         {training}},
        {"deadline_days",
         phrase("Deadline, days"),
         phrase("Of uninterrupted running."),
         &Workload::deadline_days,
         {0.01, 3650},
         false,
         {training}},
        {"inferences_per_s",
         "Inferences/s",
         phrase("Frames or inputs a second, at the peak."),
         &Workload::inferences_per_s,
         {0.001, 1e9},
         false,
         {vision}},
        {"latency_ms",
         phrase("Latency, ms"),
         phrase("The longest that one input may take."),
         &Workload::latency_ms,
         {0.01, 1e6},
         false,
         {vision}},
        {"headroom",
         phrase("Headroom"),
         phrase("Capacity beyond the need, as a share of it: 0.2 is 20% more."),
         &Workload::headroom,
         {0, 10},
         false,
         {serving, training, vision}},
        {"spares",
         phrase("Spares"),
         phrase("Further replicas, or for training further servers, held against failures."),
         &Workload::spares,
         {0, 1000},
         true,
         {serving, training, vision}},
    };
    return fields;
}

Result<> check_context(const Model& model, double tokens, std::string_view what) {
    if (const auto longest = static_cast<double>(model.shape.max_context); longest > 0 && tokens > longest) {
        return fail("{}: {} tokens is beyond the longest context of {}, {}", what, format_exact(tokens), model.label,
                    format_exact(longest));
    }
    return {};
}

Result<> check_workload(const Workload& workload) {
    if (workload.kind == WorkKind::serving) {
        return check_context(workload.model, workload.input_tokens + workload.output_tokens,
                             phrase("input_tokens plus output_tokens"));
    }
    return workload.kind == WorkKind::training
               ? check_context(workload.model, workload.sequence_length, "sequence_length")
               : Result<>();
}

std::string describe(const Workload& workload, const ModelLibrary& models) {
    const std::string format = label_of(workload.precision);
    switch (workload.kind) {
    case WorkKind::serving:
        return say("{} at {}: {} requests/s of {} tokens in and {} out, with the first token in {} ms and {} "
                   "ms for each after",
                   workload.model.label, format, format_exact(workload.requests_per_s),
                   format_exact(workload.input_tokens), format_exact(workload.output_tokens),
                   format_exact(workload.ttft_ms), format_exact(workload.tpot_ms));
    case WorkKind::training:
        return say("{} trained at {} on {} tokens, in sequences of {}, within {}", workload.model.label, format,
                   format_compact(workload.training_tokens), format_exact(workload.sequence_length),
                   counted(workload.deadline_days, "day"));
    case WorkKind::vision:
        return say("{} at {}: {} inferences/s, each within {} ms", with_id(models.vision, workload.vision_model)->label,
                   format, format_exact(workload.inferences_per_s), format_exact(workload.latency_ms));
    case WorkKind::none:
        break;
    }
    return {};
}

Workload read_workload(const Reader& entry, const ModelLibrary& models) {
    Strings keys{"kind", "model", "vision_model", "precision", "kv_precision", "engine"};
    Workload workload;
    for (const WorkloadField& field : workload_fields()) {
        keys.emplace_back(field.id);
        workload.*field.member = entry[field.id].number_or(workload.*field.member, field.valid, field.whole);
    }
    entry.allow_keys(keys);
    workload.kind = entry.present() ? entry["kind"].choice<WorkKind>() : WorkKind::none;
    if (entry["model"].present()) {
        workload.model = read_model(entry["model"], models);
    } else if (workload.kind == WorkKind::serving || workload.kind == WorkKind::training) {
        entry["model"].refuse(phrase("is missing"));
    }
    if (entry["vision_model"].present() || workload.kind == WorkKind::vision) {
        workload.vision_model = entry["vision_model"].one_of(mapped(models.vision, &VisionModel::id));
    }
    workload.precision = entry["precision"].choice_or(workload.precision);
    if (entry["kv_precision"].present()) {
        workload.kv_precision = entry["kv_precision"].choice<NumberFormat>();
    }
    workload.engine = entry["engine"].text_or();
    if (const Result<> valid = check_workload(workload); !valid) {
        entry.refuse(phrase("is impossible. ") + valid.error().message);
    }
    return workload;
}

Node to_node(const Workload& workload) {
    Node node = Node::object({{"kind", id_of(workload.kind)},
                              {"model", workload.model.shape.layers == 0 ? Node() : to_node(workload.model)},
                              {"vision_model", workload.vision_model.empty() ? Node() : Node(workload.vision_model)},
                              {"precision", id_of(workload.precision)},
                              {"kv_precision", workload.kv_precision ? Node(id_of(*workload.kv_precision)) : Node()},
                              {"engine", workload.engine}});
    for (const WorkloadField& field : workload_fields()) {
        node.add(std::string(field.id), workload.*field.member);
    }
    return node;
}

Result<std::vector<WorkloadPreset>> load_workload_presets(const DataFiles& files, const ModelLibrary& models) {
    return guarded([&] {
        return mapped(Reader::toml(files.at("workloads.toml"))["preset"].items(), [&](const Reader& entry) {
            return WorkloadPreset{entry["id"].text(), entry["label"].text(), read_workload(entry["workload"], models)};
        });
    });
}

} // namespace ridgepoint
