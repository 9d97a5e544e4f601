#include "ui/export/export_study.h"

#include "core/base/files.h"
#include "core/study/study_file.h"
#include "ui/export/pdf.h"

namespace ridgepoint::ui {

Result<> export_study(const Findings& findings, const std::string& path) {
    const std::string extension = extension_of(path);
    if (extension == study_extension) {
        return save_study(findings, path);
    }
    if (extension == ".pdf") {
        return render_pdf(report_of(findings)).and_then([&](const std::string& bytes) {
            return write_file(path, bytes);
        });
    }
    return fail("Cannot write {}: the name must end in .pdf or {}", path, study_extension);
}

} // namespace ridgepoint::ui
