// A model's shape in a study or in data/models.toml.
#pragma once

#include "core/io/reader.h"
#include "core/models/model_shape.h"

namespace ridgepoint {

/// Also reads the flat form of study format 1. Inside `guarded`.
ModelShape read_shape(const Reader& entry);
Node to_node(const ModelShape& shape);

} // namespace ridgepoint
