// Writes a study's report in the format that the path's extension names.
#pragma once

#include "core/study/findings.h"

namespace ridgepoint::ui {

Result<> export_study(const Findings& findings, const std::string& path);

} // namespace ridgepoint::ui
