#include "core/report/wording/benchmark/load_command.h"

#include "core/base/numbers.h"
#include "core/import/runs/benchmark_results.h"
#include "core/report/wording/benchmark/shell.h"

#include <cmath>

namespace ridgepoint {

double turns_for(const Serving& work) {
    // A prefix's first use is never cached. With this many, those take at most half of what is not cached.
    return std::clamp(std::round(2 / std::max(1 - work.cached_prefix_share, 1e-3)), 10.0, 100.0);
}

Prompts prompts_for(const Serving& work, double count) {
    const double input = std::round(work.input_tokens);
    const double turns = turns_for(work);
    const double hits = 1 - 1 / turns;
    const double prefix = std::min(std::round(input * work.cached_prefix_share / hits), input - 1);
    if (prefix < 1) {
        return {.count = count,
                .flags = {fmt::format("--dataset-name random --random-input-len {:.0f} --random-output-len {:.0f}",
                                      input, work.output_tokens),
                          "--num-prompts " + shell::count(count)}};
    }
    const double prefixes = std::max(std::round(count / turns), 1.0);
    const double share = prefix / input * hits;
    return {prefixes * turns,
            share,
            {fmt::format("--dataset-name prefix_repetition --prefix-repetition-num-prefixes {:.0f}", prefixes),
             fmt::format("--prefix-repetition-prefix-len {:.0f} --prefix-repetition-suffix-len {:.0f}", prefix,
                         input - prefix),
             fmt::format("--prefix-repetition-output-len {:.0f} --num-prompts {:.0f}", work.output_tokens,
                         prefixes * turns)},
            shell::comment(say("Each prefix is sent {} times and is new the first time, so {} of all prompt tokens "
                               "can be cached. Check the hit rate that the server reports.",
                               turns, format_percent(share)))};
}

std::string base_url_line() {
    return R"(URL=${URL%/}; case ${URL#*://} in */*) ;; *) URL=$URL/v1 ;; esac)"
           "\n";
}

Strings saving_flags(const std::map<std::string, std::string>& cells) {
    Strings lines{"--save-result --result-filename result.json --metadata"};
    for (const auto& [column, value] : cells) {
        if (!value.empty()) {
            lines.push_back(shell::word(fmt::format("{}{}={}", own_key_start, column, value)));
        }
    }
    return lines;
}

} // namespace ridgepoint
