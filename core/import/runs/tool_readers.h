// A reader for each benchmark tool's results, and what they share. All of them reject a bad value, inside `guarded`.
#pragma once

#include "core/base/lookup.h"
#include "core/base/numbers.h"
#include "core/base/translation.h"
#include "core/import/runs/benchmark_results.h"
#include "core/io/reader.h"

namespace ridgepoint::tool_results {

/// SGLang's benchmark began as vLLM's, and keeps most of its keys.
BenchmarkRun read_bench_serve(const Reader& entry);
/// `arguments` are those of the whole report.
BenchmarkRun read_guidellm(const Reader& entry, const Reader& arguments);
BenchmarkRun read_aiperf(const Reader& entry);
/// Each run times one user's prompt, or answer, or both together.
BenchmarkRun read_llama_bench(const Reader& entry);

inline constexpr Range amounts{0, 1e12};

/// Nothing for zero, which is what the tools write where they measured nothing, and for a word such as "inf".
std::optional<double> positive(const Reader& entry);
/// The first of them that is there.
Reader either(const Reader& entry, std::initializer_list<std::string_view> keys);
/// Text or a number as text. Empty for anything else.
std::string words(const Reader& entry);
/// True, or a number above zero.
bool is_on(const Reader& entry);
/// The columns of a run that the program's own command recorded in the entry.
std::map<std::string, std::string> recorded_cells(const Reader& entry);
/// Whether a tool's settings, at any depth, give its prompts shared prefixes or several turns.
bool asks_for_prefixes(const Reader& settings);

} // namespace ridgepoint::tool_results
