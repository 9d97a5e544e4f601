// What holds a plan back, what it leaves out, and how far it can be trusted. The results must have a plan.
#pragma once

#include "core/study/study_results.h"

namespace ridgepoint {

/// "The site's 300 kW limits the plan from year 3. With 890 kW, the plan would cost $12M less."
std::string bind_sentence(const StudyResults& results, const Bind& bind);
/// One for each, or one that says that none binds.
Strings bind_sentences(const StudyResults& results);
std::string stress_headline(const StudyResults& results);
std::string evidence_sentence(const Plan& plan);

/// Names the workload, why nothing runs it, and the nearest fix.
std::string left_out_sentence(const PlannedWorkload& part);
/// Empty until the whole market is planned, and unless that is clearly cheaper or does more.
std::string wider_plan_sentence(const StudyResults& results);
/// Empty unless the dearest workload has an API that is not eligible.
std::string barred_api_sentence(const StudyResults& results);

} // namespace ridgepoint
