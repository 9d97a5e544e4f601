#include "ui/export/export_study.h"

#include "core/io/files.h"
#include "core/report/document/document_text.h"
#include "core/report/views/charts.h"
#include "core/study/study_file.h"
#include "ui/export/chart_image.h"
#include "ui/export/pdf.h"
#include "ui/export/slides/pptx.h"
#include "ui/export/xlsx.h"

namespace ridgepoint::ui {

Result<> export_study(const StudyResults& results, const std::string& path, const ExportOptions& options) {
    const std::string extension = extension_of(path);
    if (extension == study_extension) {
        return save_study(results, path);
    }
    if (extension == ".svg" || extension == ".png") {
        return save_chart({chart_of(results, results.study.chart), light_theme()}, path);
    }
    // Drawing uses the chart libraries, which must stay on this thread. All else is done on another.
    const auto apart = [&](const auto& work) { return done_apart(work, options.progress, 0, 1); };
    const std::map<std::string, std::function<std::string(const Document&)>> writers{
        {".pdf",
         [&](const Document& document) {
             return (options.slides ? slides_pdf : report_pdf)(document, options.progress);
         }},
        {".pptx", [&](const Document& document) { return slides_pptx(document, options.progress); }},
        {".xlsx", [&](const Document& document) { return apart([&] { return report_xlsx(document); }); }},
        // With a byte-order mark, because Excel otherwise takes the file for the local code page.
        {".csv", [](const Document& document) { return "\xEF\xBB\xBF" + to_csv(document); }},
        {".md", to_markdown}};
    if (!writers.contains(extension)) {
        return fail("Cannot write {}: the name must end in .pdf, .pptx, .xlsx, .csv, .md, .svg, .png or {}", path,
                    study_extension);
    }
    return guarded([&] {
        const std::string bytes = writers.at(extension)(apart([&] { return report_of(results); }));
        required(done_apart([&] { return write_file(path, bytes); },
                            [&] { static_cast<void>(options.progress && options.progress(1)); }));
    });
}

} // namespace ridgepoint::ui
