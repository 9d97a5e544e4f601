#include "core/performance/cases.h"

#include "core/base/lookup.h"
#include "core/base/numbers.h"
#include "core/base/translation.h"
#include "core/catalog/chip_search.h"
#include "core/performance/training.h"
#include "core/performance/vision.h"
#include "core/workload/workload.h"

#include <cmath>

namespace ridgepoint {
namespace {

constexpr Range chip_counts{1, 1e6};
constexpr double saturated = 1e7;
/// Assumption: the lengths of a decode-only run that does not give them.
constexpr double unstated_length = 128;

template <class T>
T accepted(const Record& row, std::string_view column, Result<T> result) {
    if (!result) {
        row.refuse(column, phrase("is wrong. ") + result.error().message);
    }
    return *result;
}

template <class Enum>
std::optional<Enum> optional_choice(const Record& row, std::string_view column) {
    const std::string text = squashed(row.text(column));
    const auto names = names_of(Enum{});
    const auto* found = first_where(names, [&](const Named<Enum>& entry) { return squashed(entry.id) == text; });
    if (!found && !row.text(column).empty()) {
        row.refuse(column, say("must be {}, not {}", listed(all_ids<Enum>(), "or"), in_quotes(row.text(column))));
    }
    return found ? std::optional(found->value) : std::nullopt;
}

bool flag(const Record& row, std::string_view column) {
    const std::string text = lower(row.text(column));
    if (!contains(std::array{"", "no", "false", "0", "yes", "true", "1"}, text)) {
        row.refuse(column, say("must be yes or no, not {}", in_quotes(text)));
    }
    return text == "yes" || text == "true" || text == "1";
}

/// Nothing for "max".
std::optional<double> batch_in(const Record& row, std::string_view column) {
    return lower(row.text(column)) == "max" ? std::nullopt : std::optional(row.number(column, {1, saturated}, true));
}

void check_machine(const Record& row, const Chip& chip, const Machine& machine, NumberFormat weights) {
    if (const Result<> usable = check_figures(machine, weights); !usable) {
        row.refuse(chip.short_name, usable.error().message);
    }
}

/// The layout that the row gives, or every one that it leaves open.
std::vector<Layout> layouts_in(const Record& row, const Machine& machine, const Requests& requests, int chips) {
    const auto ways = [&](const char* column) {
        return static_cast<int>(row.optional_number(column, {1, static_cast<double>(chips)}, true).value_or(0));
    };
    const int tensor = ways("tensor_parallel");
    const int pipeline = ways("pipeline_parallel");
    const int expert = ways("expert_parallel");
    const bool experts = requests.model->expert_layers > 0;
    if (tensor > 0) {
        if (static_cast<double>(tensor) * pipeline > chips) {
            row.refuse("tensor_parallel", phrase("times pipeline_parallel is more than chips"));
        }
        // Experts spread wider than the tensor group mean that attention is data-parallel across the wider one.
        const bool wider = experts && expert > tensor && static_cast<double>(expert) * pipeline <= chips;
        return {{wider ? expert : tensor, std::max(pipeline, 1),
                 wider || (flag(row, "attention_data_parallel") && experts)}};
    }
    if (machine.sram) {
        return {{std::min(machine.node, chips), std::max(chips / machine.node, 1)}};
    }
    std::vector<Layout> layouts = layouts_for(machine, requests, chips);
    std::erase_if(layouts, [&](const Layout& layout) { return pipeline > 0 && layout.pipeline != pipeline; });
    return layouts.empty() ? std::vector<Layout>{{chips / pipeline, pipeline}} : layouts;
}

/// The layouts with room for a request. Pipelines count only where nothing else fits or the links are slow.
std::vector<Layout> fitting(std::vector<Layout> layouts, const Machine& machine, const Requests& requests) {
    const ServingTuning any{};
    std::erase_if(layouts,
                  [&](const Layout& layout) { return Replica(machine, any, requests, layout).capacity() < 1; });
    if (machine.has_fast_links() && contains(mapped(layouts, &Layout::pipeline), 1)) {
        std::erase_if(layouts, [](const Layout& layout) { return layout.pipeline > 1; });
    }
    return layouts;
}

Case serving_case(const Estimator& estimator, const Chip& chip, const Record& row) {
    const Model& model = *accepted(row, "model_id", estimator.models.find(row.required_text("model_id")));
    const Machine machine = estimator.machine_of(chip);
    const auto chips = static_cast<int>(row.number("chips", chip_counts, true));
    const Batching batching = optional_choice<Batching>(row, "mode").value_or(Batching::continuous);
    const double concurrency = batch_in(row, "concurrency").value_or(saturated);
    const auto length = [&](const char* column) {
        return batching == Batching::decode_only && row.text(column).empty() ? unstated_length
                                                                             : row.number(column, {1, 1e8});
    };
    const auto stated = optional_choice<NumberFormat>(row, "weight_precision");
    Requests requests{&model.shape,
                      stated.value_or(NumberFormat::bf16),
                      optional_choice<NumberFormat>(row, "kv_precision"),
                      flag(row, "weight_only"),
                      length("input_tokens"),
                      length("output_tokens")};
    // Benchmarks stretch old models a little past their trained context, which changes nothing in the arithmetic.
    if (const Result<> valid =
            check_context(model, requests.input_tokens + requests.output_tokens, phrase("plus output_tokens"));
        !valid &&
        requests.input_tokens + requests.output_tokens > 1.05 * static_cast<double>(model.shape.max_context)) {
        row.refuse("input_tokens", valid.error().message);
    }
    if (!stated && (!check_figures(machine, requests.weights) ||
                    fitting(layouts_in(row, machine, requests, chips), machine, requests).empty())) {
        requests.weights = NumberFormat::fp8;
    }
    check_machine(row, chip, machine, requests.weights);
    const std::vector<Layout> offered = layouts_in(row, machine, requests, chips);
    const std::vector<Layout> layouts = fitting(offered, machine, requests);
    if (layouts.empty()) {
        const Bytes need = weight_sizes(model.shape, requests.weights).total;
        row.refuse(model.label,
                   say("does not fit: it needs {} for weights, and room for a request's cache, in {} of {} GB",
                       format_bytes(need), counted(offered.back().chips(), "chip"),
                       format_figure(*chip.number(Field::memory_gb))));
    }
    const auto predict = [=](std::span<const double> values) -> Result<double> {
        const auto tuning = tuning_from<ServingTuning>(values);
        PerSecond best;
        for (const Layout& layout : layouts) {
            const double replicas = std::min(std::floor(static_cast<double>(chips) / layout.chips()), concurrency);
            best = std::max(
                best, replicas *
                          Replica(machine, tuning, requests, layout).estimate(concurrency / replicas, batching).tokens);
        }
        return best / unit::per_second;
    };
    return {&chip,
            model.label,
            say("{}, {}, {} in and {} out, {}", counted(chips, "chip"), label_of(requests.weights),
                format_exact(requests.input_tokens), format_exact(requests.output_tokens),
                concurrency == saturated ? phrase("saturated") : format_exact(concurrency) + phrase(" at once")),
            estimator.serving_subject(chip, row.text("engine")),
            std::min(concurrency, machine.largest_batch),
            machine.assumptions_for(layouts.front().chips()),
            predict};
}

/// A plain transformer with the row's size, depth and width, for a model that is not in the library.
Model model_from_sizes(const Record& row) {
    const double total = row.number("parameters_b", {0.001, 1e5}) * 1e9;
    const double active = row.optional_number("active_parameters_b", {0.001, total / 1e9}).value_or(total / 1e9) * 1e9;
    const auto layers = static_cast<std::int64_t>(row.number("layers", {1, 1e4}, true));
    const auto hidden = static_cast<std::int64_t>(row.number("hidden", {128, 1e6}, true));
    const double per_width = 3.0 * static_cast<double>(layers * hidden);
    ModelShape shape{.layers = layers,
                     .hidden = hidden,
                     .vocab = 1,
                     .heads = hidden / 128,
                     .kv_heads = std::min<std::int64_t>(hidden / 128, 8),
                     .head_dim = 128};
    const double attention = count_parameters(shape).total;
    if (attention >= active) {
        row.refuse("parameters_b", phrase("is too small for these layers and this hidden size"));
    }
    shape.ffn = std::llround((active - attention) / per_width);
    if (total > 1.01 * active) {
        shape.expert_layers = layers;
        shape.experts_per_token = 4;
        shape.expert_ffn = std::max<std::int64_t>(shape.ffn / 4, 1);
        shape.experts = std::llround(4 * (total - attention) / (active - attention));
    }
    return {.label = row.text("model_id").empty() ? format_compact(total) + phrase(" model") : row.text("model_id"),
            .shape = shape};
}

Case training_case(const Estimator& estimator, const Chip& chip, const Record& row) {
    const auto shipped = estimator.models.find(row.text("model_id"));
    const Model model =
        shipped || row.text("parameters_b").empty() ? *accepted(row, "model_id", shipped) : model_from_sizes(row);
    const Machine machine = estimator.machine_of(chip);
    const double chips = row.number("chips", chip_counts, true);
    const auto ways = [&](const char* column) { return row.optional_number(column, {1, chips}, true); };
    const TrainingRun run{.precision = optional_choice<NumberFormat>(row, "precision").value_or(NumberFormat::bf16),
                          .chips = chips,
                          .sequence_length = row.number("sequence_length", {1, 1e8}, true),
                          .batch_sequences = row.optional_number("global_batch_sequences", {1, 1e8}, true),
                          .tensor = ways("tensor_parallel"),
                          .pipeline = ways("pipeline_parallel"),
                          .expert = ways("expert_parallel"),
                          .context = ways("context_parallel"),
                          .recompute = optional_choice<Recompute>(row, "recompute")};
    if (run.tensor.value_or(1) * run.pipeline.value_or(1) > chips) {
        row.refuse("tensor_parallel", phrase("times pipeline_parallel is more than chips"));
    }
    check_machine(row, chip, machine, run.precision);
    const auto predict = [=, name = chip.short_name](std::span<const double> values) -> Result<double> {
        TrainingRun own = run;
        own.model = &model.shape;
        const auto estimate = estimate_training(machine, tuning_from<TrainingTuning>(values), own);
        return estimate ? Result<double>(estimate->tokens_per_chip / unit::per_second)
                        : fail("{} {}", name, training_shortfall(machine, own));
    };
    return {&chip,
            model.label,
            say("{}, {}, sequences of {}", counted(chips, "chip"), label_of(run.precision),
                format_exact(run.sequence_length)),
            estimator.training_subject(chip, row.text("framework")),
            chips,
            machine.assumptions_for(chips),
            predict};
}

VisionJob vision_job(const Estimator& estimator, const Chip& chip, const Record& row) {
    const Machine machine = estimator.machine_of(chip);
    const NumberFormat usual = machine.peak_in(NumberFormat::fp8) > machine.peak_in(NumberFormat::int8)
                                   ? NumberFormat::fp8
                                   : NumberFormat::int8;
    return {&chip, accepted(row, "model_id", estimator.models.find_vision(row.required_text("model_id"))),
            optional_choice<NumberFormat>(row, "precision").value_or(usual),
            row.text("batch").empty() ? 1 : batch_in(row, "batch")};
}

Case vision_case(const Estimator& estimator, const Chip& chip, const Record& row) {
    const VisionJob job = vision_job(estimator, chip, row);
    const auto predict = [job, machine = estimator.machine_of(chip)](std::span<const double> values) -> Result<double> {
        const auto rate = modelled_rate(machine, tuning_from<VisionTuning>(values), job);
        return rate ? Result<double>(*rate / unit::per_second)
                    : fail("{} has no {} rate on record", job.chip->short_name, label_of(job.precision));
    };
    return {&chip,
            job.model->label,
            fmt::format("{}, {}", label_of(job.precision),
                        job.batch ? phrase("batch ") + format_exact(*job.batch) : phrase("saturated")),
            estimator.subject_of(chip, job.model->id),
            1,
            {},
            predict};
}

const Chip& chip_in(const Catalog& catalog, const Record& row) {
    row.check_width();
    return *accepted(row, "chip_id", resolve_chip(catalog, row.required_text("chip_id")));
}

} // namespace

Case read_case(const Catalog& catalog, const Estimator& estimator, RunKind kind, const Record& row) {
    constexpr std::array readers{serving_case, training_case, vision_case};
    return readers.at(static_cast<std::size_t>(kind))(estimator, chip_in(catalog, row), row);
}

std::vector<Parameter> parameters_for(RunKind kind) {
    constexpr std::array lists{parameters_of<ServingTuning>, parameters_of<TrainingTuning>,
                               parameters_of<VisionTuning>};
    return lists.at(static_cast<std::size_t>(kind))();
}

const Calibration& calibration_for(const Estimator& estimator, RunKind kind) {
    constexpr std::array members{&Estimator::serving, &Estimator::training, &Estimator::vision};
    return estimator.*members.at(static_cast<std::size_t>(kind));
}

Result<Prediction> predict_row(const Catalog& catalog, const Estimator& estimator, RunKind kind, const Record& row) {
    return guarded([&]() -> Prediction {
        if (kind == RunKind::vision) {
            const Chip& chip = chip_in(catalog, row);
            const auto estimate = estimate_vision(estimator, vision_job(estimator, chip, row));
            if (!estimate) {
                row.refuse(chip.short_name, estimate.error().message);
            }
            return {estimate->rate / unit::per_second, estimate->certainty};
        }
        const Case run = read_case(catalog, estimator, kind, row);
        const Calibration& calibration = calibration_for(estimator, kind);
        return {required(run.predict(calibration.values_for(parameters_for(kind), run.subject.groups()))),
                estimator.certainty_of(calibration,
                                       estimator.backing_for(calibration, *run.chip, run.subject, run.batch),
                                       run.assumptions)};
    });
}

} // namespace ridgepoint
