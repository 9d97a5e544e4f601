#include "core/workloads/step.h"

#include "core/base/translation.h"

#include <cmath>

namespace ridgepoint {

std::string_view StepTime::limit() const {
    const std::array<std::pair<Seconds, std::string_view>, 5> parts{{{compute, phrase("compute")},
                                                                     {weights, phrase("reading weights")},
                                                                     {cache, phrase("reading the cache")},
                                                                     {links, phrase("links between chips")},
                                                                     {overhead, phrase("per-layer overhead")}}};
    return std::ranges::max(parts).second;
}

double head_efficiency(const ModelShape& model) {
    const auto* attention = model.commonest<Attention>();
    return attention ? std::min(real(attention->head_dim + attention->rope_dim) / 128, 1.0) : 1;
}

OpsPerSecond wide_peak_of(const Machine& machine, const Arithmetic& arithmetic) {
    return machine.peak16() > OpsPerSecond{} ? machine.peak16() : arithmetic.peak;
}

Seconds overlapped(Seconds a, Seconds b) {
    return std::hypot(a / unit::second, b / unit::second) * unit::second;
}

} // namespace ridgepoint
