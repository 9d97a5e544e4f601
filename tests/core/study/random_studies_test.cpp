#include "core/report/cli/plan_output.h"
#include "core/report/cli/scores_output.h"
#include "core/report/document/document_text.h"
#include "core/report/spec/chart_table.h"
#include "core/report/spec/table_text.h"
#include "core/report/views/charts.h"
#include "core/report/views/costs/cost_views.h"
#include "core/report/wording/what_if_words.h"
#include "core/study/study_file.h"
#include "tests/support/catch.h"
#include "tests/support/fixtures.h"
#include "tests/support/random_study.h"

namespace ridgepoint::test {

TEST_CASE("Any legal study evaluates, saves and prints, with no NaN") {
    const unsigned seed = GENERATE(range(0U, 200U));
    INFO("seed " << seed);
    const StudyResults results = evaluate(random_study(seed));
    CHECK(required(study_from_json(*reference(), study_to_json(results.study, snapshot_of(results)), "again")) ==
          results.study);
    std::string text = to_markdown(report_of(results));
    for (const Format format : {Format::text, Format::csv}) {
        text += plan_output(results, format) + cost_output(results, format) + comparison_output(results, format);
    }
    CHECK(parse_json(cost_output(results, Format::json), "cost"));
    CHECK(parse_json(plan_output(results, Format::json), "plan"));
    for (const auto& kind : names_of(ChartKind{})) {
        text += to_delimited(table_of(chart_of(results, {kind.value})));
    }
    for (const std::string& line : split(text, '\n')) {
        if (has_nan(line)) {
            FAIL_CHECK(line);
        }
    }
}

TEST_CASE("With no weight that applies, no chip leads and no weight is said to flip it") {
    Study study = study_of({"nvidia-b200", "amd-mi300x"});
    study.priorities.weights = GENERATE(Weights{}, Weights{{"workload", 5}});
    const StudyResults results = evaluate(study);
    CHECK(results.leader() == nullptr);
    CHECK(crossover_sentences(results).empty());
}

} // namespace ridgepoint::test
