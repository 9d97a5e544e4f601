// Changes to a study's own figures that keep the rest of the study whole.
#pragma once

#include "core/study/study.h"

namespace ridgepoint {

/// Adds a chip that starts empty, or as a copy of `like`, and returns its id.
Result<std::string> add_own_chip(Study& study, const Catalog& shipped, const std::string& name,
                                 const std::string& like = {});
/// Sets the user's figure, or with nothing reverts to the catalog's. A new chip keeps its name.
void set_own_fact(Study& study, const Catalog& shipped, const std::string& chip_id, Field field,
                  const std::optional<Fact>& fact);

/// Reverts a catalog chip, or removes one of the user's from everywhere in the study.
void remove_own(Study& study, const Catalog& shipped, const std::string& chip_id);
/// Without the chip's figures, offers and measurements.
UserData without(UserData data, const std::string& chip_id);

} // namespace ridgepoint
