// ridgepoint export STUDY -o OUT
#include "app/command.h"
#include "core/base/lookup.h"
#include "core/io/files.h"
#include "ui/export/export_study.h"

namespace ridgepoint::app {
namespace {

std::string run_export(const Invocation& invocation) {
    const std::string path = invocation.text("--output");
    if (invocation.has("--slides") && extension_of(path) != ".pdf" && extension_of(path) != ".pptx") {
        reject("Cannot write slides to {}: the name must end in .pdf or .pptx", path);
    }
    StudyResults results = invocation.open();
    Study& study = results.study;
    study.paper = invocation.choice_or("--paper", study.paper);
    if (invocation.has("--outline")) {
        study.report.outline =
            starting_outline(invocation.one_of("--outline", mapped(starting_outlines(), &StartingOutline::id)));
        study.report.deck.sections = study.report.outline.sections;
    }
    if (invocation.has("--chart")) {
        study.chart = {invocation.choice_or("--chart", study.chart.kind), study.chart.metric, study.chart.against};
    }

    required(ui::export_study(results, path, {.slides = invocation.has("--slides")}));
    return invocation.wrote(path);
}

} // namespace

Command export_command() {
    using Count = Parameter::Count;
    return {
        "export",
        "Write a study's report, slides, tables or chart, or a saved copy of it",
        {{"STUDY", "A .ridgepoint file, or example:NAME", Count::required},
         {"-o,--output", "A name ending in .pdf, .pptx, .xlsx, .csv, .md, .svg, .png or .ridgepoint", Count::required},
         {"--outline", "In place of the study's own", Count::optional,
          mapped(starting_outlines(), &StartingOutline::id)},
         {"--slides", "Make the PDF of the 16:9 slides", Count::flag},
         {"--paper", "The paper size", Count::optional, all_ids<Paper>()},
         {"--chart", "For an SVG or a PNG, in place of the study's own", Count::optional, all_ids<ChartKind>()}},
        run_export,
        {},
        Display::offscreen};
}

} // namespace ridgepoint::app
