#include "core/models/task_model.h"

#include "core/base/lookup.h"

#include <cmath>

namespace ridgepoint {
namespace {

constexpr Ops gigaop = 1e9 * unit::op;
/// Of a transcript, for each second of speech, as in the source mlperf-tasks-6.0.
constexpr double spoken_tokens = 2.9;
/// A video's autoencoder keeps its first frame, and then one in this many.
constexpr double frames_to_one = 4;

double latent_frames(const ItemSize& size) {
    return (std::max(size.frames, 1.0) - 1) / frames_to_one + 1;
}

double pixels_of(const ItemSize& size) {
    return size.width * size.height * latent_frames(size);
}

TaskModel read_model(const Record& row, const Catalog& catalog) {
    const auto figure = [&](const char* column) { return row.optional_number(column, {0, 1e9}).value_or(0); };
    Strings api_names = split(row.text("api_names"), ' ');
    std::erase(api_names, "");
    return {.id = row.required_text("id"),
            .label = row.required_text("name"),
            .kind = row.optional_choice<WorkKind>("kind").value_or(WorkKind::vision),
            .lineage = row.required_text("lineage"),
            .usual = {.width = figure("width"),
                      .height = figure("height"),
                      .frames = figure("frames"),
                      .steps = figure("steps"),
                      .audio_seconds = figure("audio_seconds"),
                      .guidance = row.flag("guidance")},
            .parameters = row.number("parameters_b", {1e-6, 1e4}) * 1e9,
            .main_parameters = row.number("main_parameters_b", {1e-6, 1e4}) * 1e9,
            .text_parameters = figure("text_parameters_b") * 1e9,
            .decoder_parameters = figure("decoder_parameters_b") * 1e9,
            .layers = figure("layers"),
            .hidden = figure("hidden"),
            .decoder_layers = figure("decoder_layers"),
            .tokens = figure("tokens"),
            .pixels_per_token = figure("pixels_per_token"),
            .text_tokens = figure("text_tokens"),
            .linear = row.number("gflops_linear", {1e-6, 1e9}) * gigaop,
            .attention = figure("gflops_attention") * gigaop,
            .text = figure("gflops_text") * gigaop,
            .decode = figure("gflops_decode") * gigaop,
            .per_output_token = figure("gflops_per_output_token") * gigaop,
            .cache = figure("cache_mb") * 1e6 * unit::byte,
            .table_values = figure("table_gb") * 1e9 / 4,
            .looked_up = figure("lookups") * figure("embedding_dim"),
            .api_names = mapped(api_names, squashed),
            .source = source_of(row, catalog)};
}

} // namespace

ItemSize completed(ItemSize size, const TaskModel& model) {
    for (const auto member :
         {&ItemSize::width, &ItemSize::height, &ItemSize::frames, &ItemSize::steps, &ItemSize::audio_seconds}) {
        // A size that means nothing for this model is dropped.
        size.*member = size.*member > 0 && model.usual.*member > 0 ? size.*member : model.usual.*member;
    }
    size.guidance = size.steps > 0 && size.guidance.value_or(model.usual.guidance.value_or(false));
    if (model.does(WorkKind::embedding)) {
        size.tokens = size.tokens > 0 ? size.tokens : model.tokens;
    } else if (model.decoder_layers > 0) {
        size.tokens = size.tokens > 0 ? size.tokens : spoken_tokens * size.audio_seconds;
    } else {
        size.tokens = 0;
    }
    return size;
}

Bytes table_bytes(const TaskModel& model, const ItemSize& size, NumberFormat precision) {
    return size.table_gb > 0 ? size.table_gb * unit::gigabyte : model.table_values * bytes_of(precision);
}

ItemWork work_for(const TaskModel& model, const ItemSize& size) {
    const ItemSize whole = completed(size, model);
    ItemWork work{.pixels = pixels_of(whole)};
    double scale = 1; // Of one pass, over the usual one.
    if (model.does(WorkKind::embedding)) {
        scale = whole.tokens / model.tokens;
    } else if (model.kind == WorkKind::speech) {
        // A long clip is cut into windows. Whisper pads each to its full length.
        const double windows = whole.audio_seconds / model.usual.audio_seconds;
        const bool pads = model.decoder_layers > 0;
        work.passes = pads ? std::ceil(windows) : std::max(windows, 1.0);
        scale = pads ? 1 : std::min(windows, 1.0);
        work.output_tokens = whole.tokens;
    } else if (model.pixels_per_token > 0) {
        scale = (work.pixels / model.pixels_per_token + model.text_tokens) / model.tokens;
        work.passes = whole.steps;
        work.copies = *whole.guidance ? 2 : 1;
        work.decode = model.decode * (work.pixels / pixels_of(model.usual));
    } else if (model.kind == WorkKind::vision) {
        scale = work.pixels / pixels_of(model.usual);
    }
    work.tokens = model.tokens * scale;
    work.linear = model.linear * scale;
    work.attention = model.attention * (scale * scale);
    work.total = work.passes * work.copies * (work.linear + work.attention) + model.text + work.decode +
                 work.output_tokens * model.per_output_token;
    return work;
}

std::vector<TaskModel> read_task_models(const DataFile& file, const Catalog& catalog) {
    return mapped(read_records(file, "id"), [&](const Record& row) { return read_model(row, catalog); });
}

TaskModel read_encoder(const Reader& entry) {
    entry.allow_keys({"name", "parameters", "layer_parameters", "layers", "hidden", "attention_width", "longest_text"});
    TaskModel model{.label = entry["name"].text(),
                    .lineage = "encoder",
                    .parameters = entry["parameters"].number({1, 1e14}),
                    .main_parameters = entry["layer_parameters"].number({1, 1e14}),
                    .layers = entry["layers"].number({1, 1e4}),
                    .hidden = entry["hidden"].number({1, 1e6}),
                    .tokens = 512,
                    .longest_text = entry["longest_text"].number_or(0, {0, 1e9})};
    model.linear = 2 * model.main_parameters * model.tokens * unit::op;
    // Scores and their weighted sums, for each pair of tokens.
    model.attention =
        4 * model.tokens * model.tokens * entry["attention_width"].number({0, 1e7}) * model.layers * unit::op;
    return model;
}

Node encoder_to_node(const TaskModel& model) {
    return Node::object(
        {{"name", model.label},
         {"parameters", model.parameters},
         {"layer_parameters", model.main_parameters},
         {"layers", model.layers},
         {"hidden", model.hidden},
         {"attention_width", model.attention / unit::op / (4 * model.tokens * model.tokens) / model.layers},
         {"longest_text", model.longest_text}});
}

} // namespace ridgepoint
