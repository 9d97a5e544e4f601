// AIPerf's profile_export_aiperf.json, with its load as a list of phases or, in older releases, under `loadgen`.
#include "core/import/runs/tool_readers.h"

namespace ridgepoint::tool_results {
namespace {

Strings models_in(const Reader& config) {
    const Reader models = config["models"].present() ? config["models"] : config["endpoint"]["model_names"];
    Strings names;
    for (const Reader& model : (models.kind() == Node::Kind::object ? models["items"] : models).items()) {
        add_once(names, words(model.kind() == Node::Kind::object ? model["name"] : model));
    }
    return names;
}

/// Those that the results describe.
std::vector<Reader> measured_phases(const Reader& config) {
    const Reader all = config["phases"];
    if (!all.present()) {
        return {config["loadgen"]};
    }
    std::vector<Reader> phases = all.kind() == Node::Kind::object ? all.members() : all.items();
    std::erase_if(phases, [](const Reader& phase) {
        return is_on(phase["exclude_from_results"]) || phase.key() == "warmup" ||
               words(either(phase, {"kind", "name"})) == "warmup";
    });
    return phases;
}

std::optional<double> rate_of(const Reader& phase) {
    return positive(either(phase, {"rate", "request_rate", "user_centric_rate"}));
}

void take_phases(const Reader& entry, BenchmarkRun& run) {
    const Reader config = entry["input_config"];
    const std::vector<Reader> phases = measured_phases(config);
    if (phases.empty()) {
        return;
    }
    const Reader& phase = phases.front();
    const auto load = [](const Reader& each) { return std::pair(positive(each["concurrency"]), rate_of(each)); };
    if (std::ranges::adjacent_find(phases, std::not_equal_to(), load) != phases.end() ||
        phase["rate_series"].present()) {
        run.flaw = phrase("its load changed as it ran");
    }
    const bool replayed = words(phase["type"]) == "fixed_schedule" || is_on(config["input"]["fixed_schedule"]);
    run.concurrency = positive(phase["concurrency"]);
    run.request_rate = replayed ? positive(entry["request_throughput"]["avg"]) : rate_of(phase);
    run.paced = replayed || run.request_rate;
    if (either(phase, {"concurrency_ramp", "rate_ramp", "concurrency_ramp_duration", "request_rate_ramp_duration"})
            .present()) {
        run.notes.emplace_back(phrase("Its load was ramped up, so its means are for less than the stated load"));
    }
}

} // namespace

BenchmarkRun read_aiperf(const Reader& entry) {
    const auto mean = [&](const char* key) { return positive(entry[key]["avg"]); };
    const auto milliseconds = [&](const char* key) {
        if (entry[key].present()) {
            entry[key]["unit"].one_of({"ms"});
        }
        return mean(key);
    };
    const Strings models = models_in(entry["input_config"]);
    BenchmarkRun run{.tool = "AIPerf",
                     .model = models.empty() ? "" : models.front(),
                     .completed = mean("request_count").value_or(0),
                     .failed = mean("error_request_count").value_or(0),
                     .input_tokens = mean("input_sequence_length").value_or(0),
                     .output_tokens = mean("output_sequence_length").value_or(0),
                     .output_tokens_per_s = mean("output_token_throughput"),
                     .ttft_ms = milliseconds("time_to_first_token"),
                     .tpot_ms = milliseconds("inter_token_latency"),
                     .shares_prefixes = asks_for_prefixes(entry["input_config"])};
    take_phases(entry, run);
    if (const auto cached = mean("usage_prompt_cache_read_tokens"); cached && run.input_tokens > 0) {
        run.cells["cached_prefix_share"] = fmt::format("{:.3g}", std::min(*cached / run.input_tokens, 1.0));
    }
    if (models.size() > 1) {
        run.flaw = phrase("it mixes requests to several models");
    }
    return run;
}

} // namespace ridgepoint::tool_results
