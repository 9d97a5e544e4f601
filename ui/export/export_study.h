// Writes a study in the format that the path's extension names.
#pragma once

#include "core/study/study_results.h"
#include "ui/export/progress.h"

namespace ridgepoint::ui {

struct ExportOptions {
    bool slides = false; ///< A PDF of the slides, and not of the report.
    Progress progress;
};

/// An SVG or a PNG is of the study's own chart. On any failure, an earlier file at `path` is left whole.
Result<> export_study(const StudyResults& results, const std::string& path, const ExportOptions& options = {});

} // namespace ridgepoint::ui
