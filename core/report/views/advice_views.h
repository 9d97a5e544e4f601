// The Advisor's path and result as diagrams and tables.
#pragma once

#include "core/report/spec/chart_spec.h"
#include "core/report/spec/table_spec.h"
#include "core/study/study_results.h"

namespace ridgepoint {

ChartSpec flowchart_of(const StudyResults& results);
/// From data to application, for advice with a training and a serving stage.
ChartSpec pipeline_of(const StudyResults& results);
/// The chips that the Advisor names, with the role of each.
TableSpec picks_table(const StudyResults& results);
/// The questions that were asked, with their answers.
TableSpec answers_table(const StudyResults& results);

/// The chosen option's label, "Not sure", or nothing if the question is unanswered.
std::string answer_label(const Question& question, const Answers& answers);

} // namespace ridgepoint
