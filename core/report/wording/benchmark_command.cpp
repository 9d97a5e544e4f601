#include "core/report/wording/benchmark_command.h"

#include "core/base/numbers.h"
#include "core/import/runs/benchmark_results.h"
#include "core/report/wording/workload_words.h"

#include <cmath>

namespace ridgepoint {
namespace {

/// Each user sends this many requests, so that the start and the end of the run count for little.
constexpr double turns = 10;

/// A user's text may hold line breaks, which would end the comment.
std::string comment(std::string text) {
    std::ranges::replace_if(text, [](char c) { return static_cast<unsigned char>(c) < ' '; }, ' ');
    return "# " + text + "\n";
}

std::string shell_word(const std::string& text) {
    constexpr std::string_view plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-.=";
    return text.find_first_not_of(plain) == std::string::npos ? text : "'" + replaced(text, "'", "'\\''") + "'";
}

std::string command(const Strings& lines) {
    return joined(lines, " \\\n    ") + "\n";
}

std::string model_line(const Workload& workload) {
    return comment(say("Set MODEL to the path or the Hugging Face name of {}, with {} weights.", workload.model_name(),
                       label_of(workload.precision())));
}

std::string lengths_of(const Serving& work) {
    const double prefix = std::min(std::round(work.input_tokens * work.cached_prefix_share), work.input_tokens - 1);
    return fmt::format("--dataset-name random --random-input-len {:.0f} --random-output-len {:.0f}{}",
                       work.input_tokens - prefix, work.output_tokens,
                       prefix > 0 ? fmt::format(" --random-prefix-len {:.0f}", prefix) : "");
}

std::string for_api(const Serving& work, const Option& option) {
    const double rate = work.request_rate() / unit::per_second;
    return comment(
               say("Set URL to the address of {}'s API, MODEL to its name for {}, TOKENIZER to that model's Hugging "
                   "Face name, and OPENAI_API_KEY to your key.",
                   option.provider(), work.model.label)) +
           comment(say("This sends your peak for two minutes, and is charged for. Look for a TTFT within {} ms and a "
                       "TPOT within {} ms.",
                       format_exact(work.ttft_ms), format_exact(work.tpot_ms))) +
           command({R"(vllm bench serve --backend openai-chat --base-url "$URL" --endpoint /v1/chat/completions)",
                    R"(--model "$MODEL" --tokenizer "$TOKENIZER")", lengths_of(work),
                    fmt::format("--request-rate {:g} --num-prompts {:.0f} --save-result", rate,
                                std::max(120 * rate, turns))});
}

/// One replica, with the prefill workers that it needs, as full as the targets allow.
std::string for_serving(const Estimator& estimator, const Workload& workload, const Option& option) {
    const Serving& work = *workload.as<Serving>();
    const Deployment& deployment = *option.sized();
    const ServingPerformance& performance = *deployment.as<ServingPerformance>();
    const Layout& layout = performance.layout;
    const Pool& pool = deployment.pool;
    const double prefill_chips = std::ceil(pool.prefill_workers / pool.replicas) * pool.prefill_worker_chips;
    const double users = std::max(std::round(performance.busiest_batch), 1.0);
    std::string text =
        comment(say("Tests one replica on {} × {}: {}, on {}.", format_exact(layout.chips() + prefill_chips),
                    option.chip->short_name, layout.describe(),
                    deployment.software.empty() ? phrase("its own engine") : deployment.software)) +
        comment(say("The estimate is about {} output tokens/s, at {} ms for each token.",
                    format_figure(deployment.rate_per_chip / unit::per_second * (layout.chips() + prefill_chips)),
                    format_figure(performance.busiest_time_per_token / unit::millisecond))) +
        model_line(workload);
    Strings recorded;
    const auto record = [&](const char* column, const std::string& value) {
        if (!value.empty()) {
            recorded.push_back(shell_word(fmt::format("{}{}={}", own_key_start, column, value)));
        }
    };
    record("chip_id", option.chip->id);
    record("chips", fmt::format("{:.0f}", layout.chips() + prefill_chips));
    record("model_id", work.model.id);
    record("weight_precision", id_of(work.precision));
    record("engine", deployment.software);
    record("tensor_parallel", std::to_string(layout.tensor));
    record("pipeline_parallel", std::to_string(layout.pipeline));
    record("attention_data_parallel", layout.attention_parallel ? "yes" : "");
    if (work.kv_precision) {
        text += comment(say("Add the engine's option that keeps the KV cache at {}.", label_of(*work.kv_precision)));
        record("kv_precision", id_of(*work.kv_precision));
    }
    record("cached_prefix_share", work.cached_prefix_share > 0 ? fmt::format("{:g}", work.cached_prefix_share) : "");
    if (const std::optional<Drafting>& drafting = performance.drafting) {
        text += comment(say("Turn on {} speculation with {}.", label_of(drafting->drafter),
                            counted(drafting->speculation.drafts, "draft token")));
        text += comment(phrase("Random prompts are drafted badly, so use your own if you can."));
        record("speculation", id_of(drafting->drafter));
        record("draft_tokens", std::to_string(drafting->speculation.drafts));
    }
    if (prefill_chips > 0) {
        text += comment(say("Give {} to separate prefill, in workers of {}.", counted(prefill_chips, "chip"),
                            pool.prefill_worker_chips));
        record("prefill_chips", fmt::format("{:.0f}", prefill_chips));
    }
    const std::string& serve = estimator.engines.named(deployment.software).serve;
    if (serve.empty() || prefill_chips > 0 || layout.attention_parallel) {
        text += comment(phrase("Start the engine so, with an OpenAI-compatible endpoint on port 8000."));
    } else {
        text += fmt::format(fmt::runtime(serve), fmt::arg("tensor", layout.tensor),
                            fmt::arg("pipeline", layout.pipeline), fmt::arg("batch", users)) +
                " &\n";
    }
    Strings lines{R"(vllm bench serve --backend openai --model "$MODEL")", lengths_of(work),
                  fmt::format("--max-concurrency {:.0f} --num-prompts {:.0f} --ignore-eos", users, turns * users),
                  "--save-result --result-filename result.json --metadata"};
    append(lines, recorded);
    return text + comment(phrase("Once it is ready, run this, and drop result.json on Ridgepoint's window.")) +
           command(lines);
}

std::string for_device(const Workload& workload, const Option& option) {
    const OnDevice& work = *workload.as<OnDevice>();
    const std::string expected =
        comment(say("The estimate for {} is about {} tokens/s, on {}.", option.chip->short_name,
                    format_figure(option.sized()->rate_per_chip / unit::per_second),
                    option.sized()->software.empty() ? phrase("its own engine") : option.sized()->software));
    if (option.chip->is_device_npu()) {
        return expected + comment(say("Time a prompt of {} and a reply of {} in the vendor's runtime, with {} at {}.",
                                      counted(work.input_tokens, "token"), format_exact(work.output_tokens),
                                      workload.model_name(), label_of(work.precision)));
    }
    return expected +
           comment(say("Set MODEL to a GGUF file of {} at {}. Then drop result.json on Ridgepoint's window.",
                       workload.model_name(), label_of(work.precision))) +
           fmt::format("llama-bench -m \"$MODEL\" -p {:.0f} -n {:.0f} -o json > result.json\n", work.input_tokens,
                       work.output_tokens);
}

std::string for_training(const Workload& workload, const Option& option) {
    const Training& work = *workload.as<Training>();
    const Deployment& deployment = *option.sized();
    const std::string sheet = "chip_id,chips,model_id,precision,sequence_length,method,tokens_per_s_per_chip";
    return comment(say("Train {} for a few hundred steps on {} × {}{}: {}, {}, in sequences of {}.",
                       workload.model_name(), format_exact(deployment.needed), option.chip->short_name,
                       deployment.software.empty() ? "" : say(" with {}", deployment.software),
                       label_of(work.precision), deployment.layout, format_exact(work.sequence_length))) +
           comment(say("The estimate is about {} tokens/s for each chip.",
                       format_figure(deployment.rate_per_chip / unit::per_second))) +
           comment(phrase("Set SPEED to what you measure, run this, and drop result.csv on Ridgepoint's window.")) +
           command(
               {"printf '%s\\n' " + sheet,
                shell_word(fmt::format("{},{:.0f},{},{},{:.0f},{},", option.chip->id, deployment.needed, work.model.id,
                                       id_of(work.precision), work.sequence_length, id_of(work.method))) +
                    R"("$SPEED" > result.csv)"});
}

std::string for_task(const Workload& workload, const Option& option) {
    const Task& work = *workload.as<Task>();
    if (!option.sized()) {
        return comment(say("Send this to {}'s API, and time the replies. {}.", option.provider(), describe(workload)));
    }
    const Deployment& deployment = *option.sized();
    const std::string expected = comment(
        say("The estimate is about {} {} from each {}: {}.", format_figure(deployment.as<TaskPerformance>()->speed),
            item_words(work.kind).speed_unit, option.chip->short_name, deployment.layout));
    if (work.kind != WorkKind::embedding && work.kind != WorkKind::rerank) {
        return expected +
               comment(say("Time {} at {} ({}) after warming up{}.", workload.model_name(), label_of(work.precision),
                           size_of(work), deployment.software.empty() ? "" : say(", on {}", deployment.software)));
    }
    return expected + model_line(workload) + "vllm serve \"$MODEL\" &\n" +
           comment(phrase("Once it is ready, run this.")) +
           command(
               {work.kind == WorkKind::embedding
                    ? "vllm bench serve --backend openai-embeddings --endpoint /v1/embeddings --dataset-name random"
                    : "vllm bench serve --backend vllm-rerank --endpoint /v1/rerank --dataset-name random-rerank",
                fmt::format(R"(--model "$MODEL" --random-input-len {:.0f} --num-prompts 10000 --max-concurrency 256)",
                            work.tokens)});
}

} // namespace

std::string benchmark_command(const Estimator& estimator, const Workload& workload, const Option& option) {
    if (option.sized() == nullptr && option.api() == nullptr) {
        return {};
    }
    if (const auto* work = workload.as<Serving>()) {
        return option.api() ? for_api(*work, option) : for_serving(estimator, workload, option);
    }
    if (workload.as<Training>()) {
        return for_training(workload, option);
    }
    return workload.as<OnDevice>() ? for_device(workload, option) : for_task(workload, option);
}

} // namespace ridgepoint
