// Reads the Hugging Face config.json of an embedding or reranking model.
#pragma once

#include "core/models/config/family.h"
#include "core/models/task_model.h"

namespace ridgepoint {

/// Whether it describes a network like BERT, which generates no text.
bool is_encoder_config(std::string_view text);

/// Of such a network, or of a language model that is used without its output head.
Result<TaskModel> encoder_from_config(const ConfigFamilies& families, std::string_view text, const std::string& path,
                                      const std::string& label, Strings& notices);

} // namespace ridgepoint
