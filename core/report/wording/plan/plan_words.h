// A plan, in words. All of these need results that have one, but for the recommendations.
#pragma once

#include "core/report/spec/key_figure.h"
#include "core/report/wording/recommendation.h"

namespace ridgepoint {

Recommendation plan_recommendation(const StudyResults& results);
/// For the workload that is shown.
Recommendation part_recommendation(const StudyResults& results);

/// Empty unless one other chip alone would cost nearly the same.
std::string tie_sentence(const StudyResults& results);
KeyFigures plan_figures(const StudyResults& results);
KeyFigures plan_steps(const StudyResults& results);

/// "The site's 300 kW binds in year 3. With 890 kW the plan would cost $12M less."
std::string bind_sentence(const StudyResults& results, const Bind& bind);
/// One for each, or one that says that none binds.
Strings bind_sentences(const StudyResults& results);
std::string stress_headline(const StudyResults& results);

/// Names the workload, why nothing runs it, and the nearest fix.
std::string left_out_sentence(const PlannedWorkload& part);
/// Empty until the whole market is planned, and unless that is clearly cheaper or does more.
std::string wider_plan_sentence(const StudyResults& results);

/// Its name, or the model's where it is alone and has none.
const std::string& title_of(const Plan& plan, const PlannedWorkload& part);
std::string evidence_sentence(const Plan& plan);
/// Empty unless the dearest workload has an API that is not eligible.
std::string barred_api_sentence(const StudyResults& results);

/// "Business hours, ×3 a year".
std::string describe(const Load& load);
/// "B200", or "DeepInfra's API".
std::string name_of(const Supply& supply);
std::string label_of(const Rival& rival);
std::string label_of(Stress::Case what);

/// The places of the workloads that have a course, dearest first.
std::vector<std::size_t> by_cost(const Plan& plan);
/// The same, and then the rest.
std::vector<std::size_t> all_by_cost(const Plan& plan);

} // namespace ridgepoint
