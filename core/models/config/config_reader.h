// Reads a Hugging Face config.json, or Mistral's params.json.
#pragma once

#include "core/io/reader.h"
#include "core/models/config/family.h"
#include "core/models/model_shape.h"

namespace ridgepoint {

/// An architecture that is not listed is read with a notice if all its keys are known, and else refused.
/// `quantisation` is the text of the hf_quant_config.json beside it, if there is one.
Result<ModelShape> shape_from_config(const ConfigFamilies& families, std::string_view text, const std::string& path,
                                     Strings& notices, std::string_view quantisation = {});

/// Inside `guarded`. Python writes Infinity and NaN, which some configs hold and JSON lacks.
Reader config_in(std::string_view text, const std::string& path);
} // namespace ridgepoint
