// The weight matrices of a layer that a checkpoint may quantise. Norms, routers and convolutions are not among them.
#pragma once

#include "core/models/config/config.h"

namespace ridgepoint {

struct Matrix {
    Module block = Module::root; ///< The root, for the embedding and the head.
    Module name = Module::embedding;
    double parameters = 0; ///< In all its copies.
    Count copies = 1;      ///< One for each routed expert.
};

std::vector<Matrix> matrices_in(const Config& config, const LayerParts& parts);

} // namespace ridgepoint
