// One test of llama-bench. Its gpu_info lists every GPU in the machine, and other keys say which were used.
#include "core/import/runs/tool_readers.h"

#include <regex>

namespace ridgepoint::tool_results {
namespace {

Strings parts_of(const Reader& entry, char separator) {
    const std::string text = entry.kind() == Node::Kind::text ? entry.text() : "";
    Strings parts = mapped(split(text, separator), [](const std::string& part) { return std::string(trimmed(part)); });
    std::erase(parts, "");
    return parts;
}

bool are_alike(const Strings& gpus) {
    return std::ranges::adjacent_find(gpus, std::not_equal_to()) == gpus.end();
}

/// AMD and Intel name these "Radeon 780M" or "UHD Graphics", with none of the series marks of their cards.
bool is_integrated(const std::string& gpu) {
    static const std::regex integrated(
        R"(radeon\S* (\d{3}m|graphics)|intel.* (u?hd|iris)|intel\S*( arc\S*)? graphics)");
    return std::regex_search(lower(shortened(gpu, 100)), integrated);
}

/// A name ends in the device's place among its back end's, as "CUDA1" does. Empty for one that is not listed.
Strings named_gpus(const Strings& names, const Strings& present) {
    return mapped(names, [&](const std::string& name) {
        const double place =
            parse_number_in(name.substr(name.find_last_not_of("0123456789") + 1), amounts, true).value_or(0);
        return place < static_cast<double>(present.size()) ? present[static_cast<std::size_t>(place)] : "";
    });
}

/// Of the GPUs that llama.cpp was offered, those that were given a part of the model.
Strings loaded_gpus(const Reader& entry, const Strings& offered) {
    const std::vector<double> shares = mapped(parts_of(entry["tensor_split"], '/'),
                                              [](const std::string& share) { return parse_number(share).value_or(0); });
    const bool even = std::ranges::none_of(shares, [](double share) { return share > 0; });
    const bool one = words(entry["split_mode"]) == "none";
    const double main = entry["main_gpu"].number_or(0, {-1e6, 1e6});
    Strings loaded;
    for (std::size_t place = 0; place < offered.size(); ++place) {
        if (one ? static_cast<double>(place) == main : even || (place < shares.size() && shares[place] > 0)) {
            loaded.push_back(offered[place]);
        }
    }
    return loaded;
}

Strings offered_gpus(const Strings& names, Strings present, BenchmarkRun& run) {
    if (!names.empty()) {
        return names.front() == "none" ? Strings() : named_gpus(names, present);
    }
    if (const std::string* idle = first_where(present, is_integrated);
        idle != nullptr && !std::ranges::all_of(present, is_integrated)) {
        run.notes.push_back(
            say("{} is taken to be an integrated GPU, which llama.cpp leaves idle beside a card", in_quotes(*idle)));
        std::erase_if(present, is_integrated);
    }
    return present;
}

void take_gpus(const Reader& entry, BenchmarkRun& run) {
    const Strings present = parts_of(entry["gpu_info"], ',');
    Strings back_ends = parts_of(entry["backends"], ',');
    std::erase_if(back_ends, [](const std::string& name) { return contains(std::array{"CPU", "BLAS", "RPC"}, name); });
    if (present.empty()) {
        run.on_cpu = entry["backends"].present() && back_ends.empty();
        run.chip = words(entry["cpu_info"]);
        run.chips = 1;
        return;
    }
    Strings names = parts_of(entry["devices"], '/');
    std::erase(names, "auto");
    if (back_ends.size() > 1 && (names.empty() || !are_alike(present))) {
        run.notes.push_back(say("Each of the back ends {} lists the GPUs, so the file does not show which were used",
                                listed(back_ends)));
        run.chip = are_alike(present) ? present.front() : "";
        return;
    }
    const Strings used = loaded_gpus(entry, offered_gpus(names, present, run));
    const auto count = static_cast<double>(used.size());
    if (used.empty()) {
        run.flaw = phrase("it ran on the host, with the GPUs idle");
    } else if (!are_alike(used)) {
        run.flaw = phrase("it ran on chips of different kinds");
    } else {
        const bool by_layer = !contains(std::array{"row", "tensor"}, words(entry["split_mode"]));
        run.chip = used.front();
        run.devices = {
            {"chips", count}, {"tensor_parallel", by_layer ? 1 : count}, {"pipeline_parallel", by_layer ? count : 1}};
    }
}

void take_cache(const Reader& entry, BenchmarkRun& run) {
    run.cache_type = words(entry["type_k"]);
    if (const std::string values = words(entry["type_v"]); !values.empty() && values != run.cache_type) {
        run.notes.push_back(say("Its KV cache holds keys as {} and values as {}. The keys' format is taken for both",
                                in_quotes(run.cache_type), in_quotes(values)));
    }
}

} // namespace

BenchmarkRun read_llama_bench(const Reader& entry) {
    const std::string file = words(entry["model_filename"]);
    BenchmarkRun run{.tool = "llama-bench",
                     .model = words(entry["model_type"]),
                     .model_file = file.substr(file.find_last_of("/\\") + 1),
                     .concurrency = 1,
                     .completed = 1,
                     .input_tokens = entry["n_prompt"].number(amounts),
                     .output_tokens = entry["n_gen"].number(amounts),
                     .context_tokens = entry["n_depth"].number_or(0, amounts),
                     .cells = {{"engine", "llama.cpp"}}};
    take_gpus(entry, run);
    take_cache(entry, run);
    if (is_on(entry["n_cpu_moe"]) || is_on(entry["no_kv_offload"]) ||
        words(entry["tensor_buft_overrides"]).find("CPU") != std::string::npos) {
        run.layers_on_chip = 0;
    } else if (const double layers = entry["n_gpu_layers"].number_or(-1, {-1e6, 1e6}); layers >= 0) {
        run.layers_on_chip = layers;
    }
    if (is_on(entry["embeddings"])) {
        run.flaw = phrase("it timed embeddings");
    }
    const double each_ms = 1000 * (run.input_tokens + run.output_tokens) / entry["avg_ts"].number({1e-6, 1e12});
    if (run.output_tokens == 0) {
        run.ttft_ms = each_ms;
    } else if (run.input_tokens == 0) {
        run.output_tokens_per_s = positive(entry["avg_ts"]);
        run.tpot_ms = each_ms / run.output_tokens;
    } else {
        run.output_tokens_per_s = run.output_tokens / each_ms * 1000;
    }
    return run;
}

} // namespace ridgepoint::tool_results
