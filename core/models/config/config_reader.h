// Reads a Hugging Face config.json, or Mistral's params.json.
#pragma once

#include "core/io/reader.h"
#include "core/models/config/family.h"
#include "core/models/model_shape.h"

namespace ridgepoint {

/// An architecture that is not known is refused by name, because guessing its layers would give wrong sizes.
/// `quantisation` is the text of the hf_quant_config.json beside it, if there is one.
Result<ModelShape> shape_from_config(const std::vector<ConfigFamily>& families, std::string_view text,
                                     const std::string& path, std::string_view quantisation = {});

/// Inside `guarded`. Python writes Infinity and NaN, which some configs hold and JSON lacks.
Reader config_in(std::string_view text, const std::string& path);
} // namespace ridgepoint
