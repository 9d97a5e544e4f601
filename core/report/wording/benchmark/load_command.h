// The parts of a `vllm bench serve` command, which sends a workload's requests to any OpenAI-compatible endpoint.
#pragma once

#include "core/workloads/serving/serving.h"

namespace ridgepoint {

/// So long may a large model take to load.
inline constexpr const char* wait_for_engine = "--ready-check-timeout-sec 3600";

/// Random prompts of the workload's lengths, of which its cached share repeats an earlier prompt.
struct Prompts {
    double count = 0;
    double cached_share = 0; ///< Over the whole run.
    Strings flags;
    std::string explanation; ///< As comments.
};

/// How many requests each user sends, so that the run's start and end, and each prefix's first use, count for little.
double turns_for(const Serving& work);
/// About `count` of them.
Prompts prompts_for(const Serving& work, double count);

/// A line that leaves URL as a base address, to which "/completions" can be added, whether or not it ended in /v1.
std::string base_url_line();
/// The flags that save the result, with those columns of a run recorded in it. Empty cells are left out.
Strings saving_flags(const std::map<std::string, std::string>& cells);

} // namespace ridgepoint
