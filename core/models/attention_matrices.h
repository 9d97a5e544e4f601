// The parameters in each weight matrix of an attention layer.
#pragma once

#include "core/models/layer_kinds.h"

namespace ridgepoint {

struct AttentionMatrices {
    double query_down = 0; ///< Into the narrower space through which the query may pass.
    double query = 0;
    double key = 0;   ///< In latent attention, into the compressed cache.
    double value = 0; ///< In latent attention, out of it.
    double output = 0;
    double gate = 0;
    double indexer = 0;
};

AttentionMatrices matrices_of(const Attention& layer, double hidden);

} // namespace ridgepoint
