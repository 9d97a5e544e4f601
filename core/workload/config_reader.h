// Reads a Hugging Face config.json.
#pragma once

#include "core/workload/model_library.h"

namespace ridgepoint {

/// An architecture that is not known here is refused by name, because guessing its layers would give wrong sizes.
Result<Model> model_from_config(std::string_view text, const std::string& path);

} // namespace ridgepoint
