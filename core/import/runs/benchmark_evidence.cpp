#include "core/import/runs/benchmark_evidence.h"

#include "core/base/numbers.h"
#include "core/import/chip_names.h"

#include <cmath>

namespace ridgepoint {
namespace {

/// The format that a word of a model's name gives its weights, as in "Q4_K_M" or "AWQ". Empty for any other word.
std::string precision_named(const std::string& word) {
    static const std::map<std::string, std::string> formats{
        {"bf16", "bf16"},  {"f16", "fp16"},  {"fp16", "fp16"}, {"fp8", "fp8"},   {"q8", "int8"},
        {"int8", "int8"},  {"w8a8", "int8"}, {"fp4", "fp4"},   {"mxfp4", "fp4"}, {"nvfp4", "fp4"},
        {"q4", "int4"},    {"iq4", "int4"},  {"int4", "int4"}, {"awq", "int4"},  {"gptq", "int4"},
        {"w4a16", "int4"}, {"bnb", "int4"},  {"4bit", "int4"}, {"8bit", "int8"}, {"w8a16", "int8"}};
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

/// "4xNVIDIA_L40S" is four of them.
void take_chip(const Catalog& catalog, const std::string& written, RunSetup& setup) {
    const std::string text = replaced(lower(written), "×", "x");
    const std::size_t times = text.find('x');
    const Result<double> count = parse_number_in(text.substr(0, times), offer_sizes, true);
    const bool counts = count && times != std::string::npos;
    const Chip* chip = catalog.chip(written) ? catalog.chip(written)
                                             : usual_chip_called(catalog, counts ? text.substr(times + 1) : text);
    setup.chip_id = chip ? chip->id : "";
    setup.chips = counts ? *count : setup.chips;
}

std::string cell_of(const BenchmarkRun& run, const std::string& column, const std::string& otherwise = {}) {
    return run.cells.contains(column) ? run.cells.at(column) : otherwise;
}

bool is_complete(const RunSetup& setup) {
    return !setup.chip_id.empty() && !setup.model_id.empty() && setup.chips > 0;
}

RunSetup with_answers(RunSetup setup, const BenchmarkRun& run, const BenchmarkRun& asked, const RunSetup& stated,
                      const RunSetup& answered) {
    const auto take = [&](auto member, bool alike) {
        if (alike && setup.*member == stated.*member) {
            setup.*member = answered.*member;
        }
    };
    take(&RunSetup::chip_id, run.chip == asked.chip);
    take(&RunSetup::chips, run.chip == asked.chip);
    take(&RunSetup::replica_chips, true);
    take(&RunSetup::model_id, run.model == asked.model);
    take(&RunSetup::precision, run.model == asked.model);
    take(&RunSetup::engine, true);
    return setup;
}

std::string number(double value) {
    return value > 0 ? fmt::format("{:.6g}", value) : "";
}

OwnRun own_run_of(const BenchmarkRun& run, const RunSetup& setup) {
    OwnRun own{WorkKind::serving, run.cells};
    std::map<std::string, std::string>& cells = own.cells;
    cells["chip_id"] = setup.chip_id;
    cells["model_id"] = setup.model_id;
    cells["chips"] = number(setup.chips);
    cells["tensor_parallel"] = number(setup.replica_chips);
    cells["weight_precision"] = setup.precision;
    cells["engine"] = setup.engine;
    cells["note"] = say("{}, run {}", run.tool, run.number);
    cells["input_tokens"] = number(std::max(std::round(run.input_tokens + run.context_tokens), 1.0));
    cells["output_tokens"] = number(std::max(std::round(run.output_tokens), 1.0));
    cells["output_tokens_per_s"] = number(run.output_tokens_per_s.value_or(0));
    cells["ttft_ms"] = number(run.ttft_ms.value_or(0));
    cells["tpot_ms"] = number(run.tpot_ms.value_or(0));
    if (run.paced) {
        cells["request_rate"] = number(run.request_rate.value_or(0));
    } else {
        // With no cap, all the requests arrive at once.
        cells["concurrency"] =
            number(std::max(std::round(std::min(run.concurrency.value_or(run.completed), run.completed)), 1.0));
    }
    if (run.output_tokens == 0 || run.input_tokens == 0) {
        cells["mode"] = run.output_tokens == 0 ? "prefill-only" : "decode-only";
    }
    if (run.input_tokens > 0 && run.context_tokens > 0) {
        cells["cached_prefix_share"] = number(run.context_tokens / (run.input_tokens + run.context_tokens));
    }
    if (setup.engine == "llama.cpp" &&
        (setup.precision == "int4" || setup.precision == "fp4" || setup.precision == "int8")) {
        cells["weight_only"] = "yes";
    }
    const Strings columns = run_columns(WorkKind::serving);
    std::erase_if(cells, [&](const auto& cell) { return cell.second.empty() || !contains(columns, cell.first); });
    return own;
}

/// Inside `guarded`.
void check_describable(const ReferenceData& reference, const BenchmarkRun& run, const RunSetup& setup) {
    if (setup.chip_id.empty()) {
        reject("{}", run.chip.empty() ? phrase("The file does not say which chip was measured. Choose it")
                                      : say("The file's chip, {}, is not in the catalog under that name. Choose it",
                                            in_quotes(run.chip)));
    }
    if (setup.model_id.empty()) {
        reject("{}", run.model.empty()
                         ? phrase("The file does not say which model was run. Choose it")
                         : say("The file's model, {}, is not in the library under that name. Choose it if it is there",
                               in_quotes(run.model)));
    }
    if (setup.chips == 0) {
        reject("The file does not say how many chips served it. Give their number");
    }
    if (run.layers_on_chip &&
        *run.layers_on_chip < required(reference.estimator.models.find(setup.model_id))->shape.depth()) {
        reject("Run {} kept a part of the model on the host, so it does not measure the chip", run.number);
    }
    const Strings words = words_of(run.model);
    if (setup.precision.empty() && std::ranges::any_of(words, is_quantisation)) {
        reject("The weights of {} are in a format that is not modelled. Choose the nearest precision",
               in_quotes(run.model));
    }
}

} // namespace

RunSetup setup_of(const ReferenceData& reference, const BenchmarkRun& run) {
    const ModelLibrary& models = reference.estimator.models;
    const auto count = [&](const char* column, double otherwise) {
        return parse_number_in(cell_of(run, column), offer_sizes, true).value_or(otherwise);
    };
    RunSetup setup{.chips = count("chips", run.chips.value_or(0)),
                   .replica_chips = count("tensor_parallel", 0),
                   .precision = cell_of(run, "weight_precision"),
                   .engine = cell_of(run, "engine")};
    take_chip(reference.catalog, cell_of(run, "chip_id", run.chip), setup);
    // A GGUF file's own name is more exact than its type, which is "llama 8B" for every such model.
    for (const std::string& name : {cell_of(run, "model_id"), replaced(run.model_file, ".gguf", ""), run.model}) {
        const Model* model = setup.model_id.empty() && !name.empty() ? model_called(models, name) : nullptr;
        setup.model_id = model ? model->id : setup.model_id;
    }
    // A method's usual width counts only where the name gives none, as "GPTQ-Int8" does.
    Strings words = words_of(run.model);
    std::ranges::stable_partition(
        words, [](const std::string& word) { return !contains(std::array{"awq", "gptq", "bnb"}, word); });
    for (const std::string& word : words) {
        setup.precision = setup.precision.empty() ? precision_named(word) : setup.precision;
    }
    return setup;
}

const BenchmarkRun& run_to_ask_about(const ReferenceData& reference, const BenchmarkResults& results) {
    const BenchmarkRun* lacking =
        first_where(results.runs, [&](const BenchmarkRun& run) { return !is_complete(setup_of(reference, run)); });
    return lacking ? *lacking : results.runs.front();
}

Imported as_measurements(const ReferenceData& reference, const BenchmarkResults& results, const RunSetup& answered) {
    if (results.runs.size() > most_own_runs) {
        return {.errors = {say("It passes the limit of {}", counted(most_own_runs, "measurement"))}};
    }
    const BenchmarkRun& asked = run_to_ask_about(reference, results);
    const RunSetup stated = setup_of(reference, asked);
    const Estimator estimator = uncorrected(reference.estimator);
    Imported imported;
    Strings faults;
    for (const BenchmarkRun& run : results.runs) {
        const RunSetup setup = with_answers(setup_of(reference, run), run, asked, stated, answered);
        const Result<> taken = guarded([&] {
            check_describable(reference, run, setup);
            const OwnRun own = own_run_of(run, setup);
            const CheckedRun checked =
                check_run(reference.catalog, estimator, own.kind, record_of(own, say("Run {}", run.number)));
            if (!checked.is_plausible()) {
                imported.warnings.push_back(say("Run {} is {} the estimate: check its chips, model and precision",
                                                run.number, format_ratio(checked.shown.pace)));
            }
            imported.data.runs.push_back(own);
            imported.paces.push_back(checked.shown.pace);
        });
        if (!taken && faults.size() < 20) {
            add_once(faults, taken.error().message);
        }
    }
    imported.rows = imported.data.runs.size();
    if (imported.data.empty()) {
        imported.errors = faults;
    } else {
        append(imported.warnings,
               mapped(faults, [](const std::string& fault) { return say("Left out: {}", in_sentence(fault)); }));
    }
    imported.unused = results.left_out;
    return imported;
}

} // namespace ridgepoint
