// Which family a config is read as, and whether its keys allow that.
#pragma once

#include "core/models/config/family.h"

namespace ridgepoint {

struct Recognised {
    const ConfigFamily* family = nullptr;
    std::string type;
    bool listed = true; ///< Otherwise the family is the one that its keys suggest.
};

/// Inside `guarded`. Rejects a config with a key that could change the shape and is not read.
Recognised recognise(const ConfigFamilies& families, const Reader& root, const Reader& text_model);

} // namespace ridgepoint
