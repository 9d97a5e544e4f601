// How many bits a quantisation config gives each part of a model.
#pragma once

#include "core/models/config/config.h"

namespace ridgepoint {

/// Nothing for a checkpoint whose text model is not quantised. Unless the family is `listed`, the names of its modules
/// are a guess, so a pattern for the layers that matches nothing is refused. Inside `guarded`.
std::optional<Packing> packing_of(const Config& config, const Reader& quantisation, const ModelShape& shape,
                                  const std::vector<LayerParts>& layers, bool listed);

} // namespace ridgepoint
