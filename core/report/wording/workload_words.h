// A workload and a study's procurement, in words.
#pragma once

#include "core/market/procurement.h"
#include "core/workloads/workload.h"

namespace ridgepoint {

/// "Llama 3.3 70B at FP8: 50 requests/s of 2,000 tokens in and 500 out, ...".
std::string describe(const Workload& workload, const ModelLibrary& models);

/// "20% headroom and no spares".
std::string describe(const Margin& margin);

/// A sentence for each thing that it allows or limits.
Strings describe(const Procurement& procurement, const Market& market);

/// What its inputs imply that the reader may not expect.
Strings notes_on_serving(const Serving& work);

} // namespace ridgepoint
