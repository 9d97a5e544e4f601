#include "ui/export/export_study.h"

#include "core/base/files.h"
#include "core/report/charts.h"
#include "core/report/document_text.h"
#include "core/study/study_file.h"
#include "ui/export/chart_image.h"
#include "ui/export/pdf.h"
#include "ui/export/pptx.h"
#include "ui/export/xlsx.h"

namespace ridgepoint::ui {

Result<> export_study(const Findings& findings, const std::string& path, const ExportOptions& options) {
    const std::string extension = extension_of(path);
    if (extension == study_extension) {
        return save_study(findings, path);
    }
    if (extension == ".svg" || extension == ".png") {
        return save_chart({chart_of(findings, findings.study.chart), light_theme(), findings.study.chart.zoom}, path);
    }
    const std::map<std::string, std::function<std::string(const Document&)>> writers{
        {".pdf",
         [&](const Document& document) {
             return (options.slides ? slides_pdf : report_pdf)(document, options.progress);
         }},
        {".pptx", [&](const Document& document) { return slides_pptx(document, options.progress); }},
        {".xlsx", report_xlsx},
        // With a byte-order mark, because Excel otherwise takes the file for the local code page.
        {".csv", [](const Document& document) { return "\xEF\xBB\xBF" + to_csv(document); }},
        {".md", to_markdown}};
    if (!writers.contains(extension)) {
        return fail("Cannot write {}: the name must end in .pdf, .pptx, .xlsx, .csv, .md, .svg, .png or {}", path,
                    study_extension);
    }
    return guarded([&] { required(write_file(path, writers.at(extension)(report_of(findings)))); });
}

} // namespace ridgepoint::ui
