#include "core/import/runs/run_setup.h"

#include "core/base/numbers.h"
#include "core/import/chip_names.h"

#include <cmath>

namespace ridgepoint {
namespace {

/// The format that a word of a name stands for, as in "Q4_K_M" or "AWQ". Empty for any other word.
std::string precision_named(const std::string& word) {
    static const std::map<std::string, std::string> formats{
        {"bfloat16", "bf16"}, {"float16", "fp16"}, {"bf16", "bf16"},  {"f16", "fp16"},  {"fp16", "fp16"},
        {"fp8", "fp8"},       {"q8", "int8"},      {"int8", "int8"},  {"w8a8", "int8"}, {"fp4", "fp4"},
        {"mxfp4", "fp4"},     {"nvfp4", "fp4"},    {"q4", "int4"},    {"iq4", "int4"},  {"int4", "int4"},
        {"awq", "int4"},      {"gptq", "int4"},    {"w4a16", "int4"}, {"bnb", "int4"},  {"4bit", "int4"},
        {"8bit", "int8"},     {"w8a16", "int8"}};
    return formats.contains(word) ? formats.at(word) : "";
}

bool is_quantisation(const std::string& word) {
    const std::size_t digit = word.starts_with("iq") ? 2 : 1;
    return !precision_named(word).empty() ||
           (word.size() == digit + 1 && word[digit - 1] == 'q' && word[digit] >= '1' && word[digit] <= '8');
}

/// Null for one that is not in the library. What follows the weights' format in its name is no part of it.
const Model* model_called(const ModelLibrary& models, const std::string& name) {
    Strings words = words_of(name.substr(name.rfind('/') + 1));
    words.erase(std::ranges::find_if(words, is_quantisation), words.end());
    const Model* found = models.match(name);
    return found ? found : models.match(joined(words, "-"));
}

/// A method's usual width counts only where the name gives none, as "GPTQ-Int8" does.
std::string precision_in(const std::string& name) {
    Strings words = words_of(name);
    std::ranges::stable_partition(
        words, [](const std::string& word) { return !contains(std::array{"awq", "gptq", "bnb", "w8a8"}, word); });
    const Strings formats = mapped(words, precision_named);
    const std::string* named = first_where(formats, [](const std::string& format) { return !format.empty(); });
    return named ? *named : "";
}

/// "4xNVIDIA_L40S" is four of them.
std::pair<const Chip*, std::optional<double>> chips_written(const Catalog& catalog, const BenchmarkRun& run) {
    const std::string written = run.cell("chip_id").empty() ? run.chip : run.cell("chip_id");
    const Chip* whole = catalog.chip(written) ? catalog.chip(written) : usual_chip_called(catalog, written);
    const std::optional<CountedName> counted = whole ? std::nullopt : count_in(written);
    return {counted ? usual_chip_called(catalog, counted->rest) : whole,
            counted ? std::optional<double>(counted->count) : std::nullopt};
}

/// A column that counts chips, from the file's own cell or else from its devices. Zero where it has neither.
double chips_in(const ReferenceData& reference, const BenchmarkRun& run, const std::string& chip_id,
                const std::string& column) {
    const Chip* chip = reference.catalog.chip(chip_id);
    const double devices = run.devices.contains(column) ? run.devices.at(column) : 0;
    return parse_number_in(run.cell(column), {1, 1e6}, true)
        .value_or(devices / (chip ? reference.estimator.launchers.devices_in(*chip) : 1));
}

std::string number(double value) {
    return value > 0 ? fmt::format("{:.6g}", value) : "";
}

} // namespace

RunSetup setup_of(const ReferenceData& reference, const BenchmarkRun& run) {
    const Chip* chip = chips_written(reference.catalog, run).first;
    return setup_on(reference, run, chip ? chip->id : "");
}

RunSetup setup_on(const ReferenceData& reference, const BenchmarkRun& run, const std::string& chip_id) {
    const auto chips = [&](const char* column) { return chips_in(reference, run, chip_id, column); };
    const auto cell_or = [&](const char* column, const std::string& otherwise) {
        return run.cell(column).empty() ? otherwise : run.cell(column);
    };
    const double stated = chips_written(reference.catalog, run).second.value_or(run.chips.value_or(0));
    RunSetup setup{.chip_id = chip_id,
                   .chips = chips("chips") > 0 ? chips("chips") : stated,
                   // A tensor group within one chip is that chip.
                   .replica_chips = std::ceil(chips("tensor_parallel")),
                   .prefill_chips = chips("prefill_chips"),
                   .precision = cell_or("weight_precision", precision_in(run.quantization + " " + run.model)),
                   // "auto" is the type of the model's activations, whatever its weights are.
                   .kv_precision =
                       cell_or("kv_precision", run.cache_type == "auto" ? "bf16" : precision_in(run.cache_type)),
                   .engine = run.cell("engine")};
    // A GGUF file's own name is more exact than its type, which is "llama 8B" for every such model.
    for (const std::string& name : {run.cell("model_id"), replaced(run.model_file, ".gguf", ""), run.model}) {
        const Model* model =
            setup.model_id.empty() && !name.empty() ? model_called(reference.estimator.models, name) : nullptr;
        setup.model_id = model ? model->id : setup.model_id;
    }
    if (const Result<double> share = parse_number_in(run.cell("cached_prefix_share"), {0, 1})) {
        setup.cached_share = *share;
    } else if (run.input_tokens > 0 && run.context_tokens > 0) {
        setup.cached_share = run.context_tokens / (run.input_tokens + run.context_tokens);
    }
    return setup;
}

RunSetup with_chip(const ReferenceData& reference, const BenchmarkRun& run, RunSetup setup,
                   const std::string& chip_id) {
    const RunSetup before = setup_on(reference, run, setup.chip_id);
    const RunSetup after = setup_on(reference, run, chip_id);
    for (const auto count : {&RunSetup::chips, &RunSetup::replica_chips, &RunSetup::prefill_chips}) {
        setup.*count = setup.*count == before.*count ? after.*count : setup.*count;
    }
    setup.chip_id = chip_id;
    return setup;
}

std::string question_about(const BenchmarkRun& run, const RunSetup& setup) {
    if (setup.chip_id.empty()) {
        return run.chip.empty()
                   ? phrase("The file does not say which chip was measured. Choose it")
                   : say("The file's chip, {}, is not in the catalog under that name. Choose it", in_quotes(run.chip));
    }
    if (setup.model_id.empty()) {
        return run.model.empty()
                   ? phrase("The file does not say which model was run. Choose it")
                   : say("The file's model, {}, is not in the library under that name. Choose it if it is there",
                         in_quotes(run.model));
    }
    if (setup.chips == 0) {
        return phrase("The file does not say how many chips served it. Give their number");
    }
    if (run.separate_pools && setup.prefill_chips == 0) {
        return phrase("The file does not say how many chips were in the prefill pool. Give their number");
    }
    if (!run.states_load() && setup.concurrency == 0) {
        return say("The file does not give the load of run {}. Give the number of concurrent requests", run.number);
    }
    if (run.shares_prefixes && !setup.cached_share) {
        return phrase(
            "The prompts shared prefixes, and the file does not say how much was cached. Give the cached share");
    }
    if (setup.precision.empty() &&
        (!run.quantization.empty() || std::ranges::any_of(words_of(run.model), is_quantisation))) {
        return say("The weights of {} are in a format that is not modelled. Choose the nearest precision",
                   in_quotes(run.model));
    }
    if (setup.kv_precision.empty() && !run.cache_type.empty()) {
        return say("The KV cache is in {}, which is not modelled. Choose the nearest format",
                   in_quotes(run.cache_type));
    }
    return {};
}

OwnRun own_run_of(const ReferenceData& reference, const BenchmarkRun& run, const RunSetup& setup) {
    OwnRun own{WorkKind::serving, run.cells};
    std::map<std::string, std::string>& cells = own.cells;
    cells["chip_id"] = setup.chip_id;
    cells["model_id"] = setup.model_id;
    cells["chips"] = number(setup.chips);
    cells["tensor_parallel"] = number(setup.replica_chips);
    cells["prefill_chips"] = number(setup.prefill_chips);
    for (const char* column : {"pipeline_parallel", "prefill_tensor_parallel"}) {
        cells[column] = number(std::ceil(chips_in(reference, run, setup.chip_id, column)));
    }
    cells["weight_precision"] = setup.precision;
    cells["kv_precision"] = setup.kv_precision;
    cells["engine"] = setup.engine;
    cells["cached_prefix_share"] = number(setup.cached_share.value_or(0));
    cells["note"] = say("{}, run {}", run.tool, run.number);
    cells["input_tokens"] = number(std::max(std::round(run.input_tokens + run.context_tokens), 1.0));
    cells["output_tokens"] = number(std::max(std::round(run.output_tokens), 1.0));
    cells["output_tokens_per_s"] = number(run.output_tokens_per_s.value_or(0));
    cells["ttft_ms"] = number(run.ttft_ms.value_or(0));
    cells["tpot_ms"] = number(run.tpot_ms.value_or(0));
    if (!run.states_load()) {
        cells["concurrency"] = number(setup.concurrency);
    } else if (run.paced) {
        cells["request_rate"] = number(*run.request_rate);
    } else {
        cells["concurrency"] =
            number(std::max(std::round(std::min(run.concurrency.value_or(run.completed), run.completed)), 1.0));
    }
    if (run.output_tokens == 0 || run.input_tokens == 0) {
        cells["mode"] = run.output_tokens == 0 ? "prefill-only" : "decode-only";
    }
    if (setup.engine == "llama.cpp" && contains(std::array{"int4", "fp4", "int8"}, setup.precision)) {
        cells.try_emplace("weight_only", "yes");
    }
    const Strings columns = run_columns(WorkKind::serving);
    std::erase_if(cells, [&](const auto& cell) { return cell.second.empty() || !contains(columns, cell.first); });
    return own;
}

} // namespace ridgepoint
