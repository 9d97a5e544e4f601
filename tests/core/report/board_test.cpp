// A board's slides agree with each other, and a report leaves out what has nothing to show.
#include "core/report/document/document.h"
#include "core/report/spec/table_text.h"
#include "core/report/views/tables.h"
#include "tests/support/catch.h"
#include "tests/support/fixtures.h"

namespace ridgepoint::test {
namespace {

Study serving(const char* preset_id, const char* model, const Strings& chips) {
    Study study = study_of(chips);
    study.take_on(preset(preset_id), reference()->scoring);
    study.workload()->as<Serving>()->model = *required(reference()->estimator.models.find(model));
    return study;
}

Slide slide_under(const StudyResults& results, const char* section) {
    return slides_of(results, {section}).at(0);
}

} // namespace

TEST_CASE("A base with rentals is called one, takes their evidence too, and names a rival in a tie") {
    Study study =
        serving("chat", "qwen3-32b", {"nvidia-rtx-pro-6000", "nvidia-h100-sxm", "amd-mi350x", "nvidia-h200-sxm"});
    study.workload()->set_number("requests_per_s", 40);
    study.workload()->load.shape = TrafficShape::business_hours;
    study.procurement.areas = {"Europe"};
    study.procurement.site.country = "germany";
    const StudyResults results = evaluate(study);
    const Rival& measured = results.plan()->rivals.back();
    for (const Option* option : results.finalists()) {
        CHECK_FALSE((option->may_lead() && option->proven() && option->total() < 0.999 * *measured.total));
    }
    const Slide options = slide_under(results, "options");
    CHECK(options.line.empty());
    CHECK_THAT(to_plain_text(std::get<TableSpec>(options.exhibit)), has_text("Buy a base"));
    const Slide decision = slide_under(results, "decision");
    CHECK_THAT(decision.headline, has_text("in a near tie with MI350X alone"));
    CHECK_THAT(decision.line, has_text("up front against"));
}

TEST_CASE("A deck for a cloud shows no purchase, and gives all that an API's cost rests on") {
    Study study = serving("voice", "gpt-oss-120b", {"nvidia-b200", "nvidia-h200-sxm"});
    study.workload()->set_precision(NumberFormat::fp4);
    study.workload()->set_number("tpot_ms", 3.33);
    study.procurement.ways.erase(Way::buy);
    const StudyResults results = evaluate(study);
    REQUIRE(results.ranking->leader->api() != nullptr);
    CHECK_THAT(std::get<KeyFigures>(slide_under(results, "need").exhibit).at(0).detail, has_text("80% cached"));
    const Slide decision = slide_under(results, "decision");
    CHECK_THAT(decision.points.front().text, has_text("Cached input costs"));
    CHECK_THAT(decision.points.back().text, has_text("rises 3%") && has_text("16 × B200"));
    const ChartSpec ways = std::get<ChartSpec>(slide_under(results, "paying").exhibit);
    CHECK_FALSE(contains(mapped(ways.legend, &LegendEntry::label), "Buy"));
}

TEST_CASE("A report has no chart without a shortlisted chip, and no row for another kind of work") {
    for (const Slide& slide : slides_of(evaluate(example("laptop-assistant")), {"charts"})) {
        CHECK_THAT(slide.headline, !has_text("hourly cost") && !has_text("comparable cost"));
    }
    const std::string table = to_plain_text(comparison_table(evaluate(example("edge-vision"))));
    CHECK_THAT(table, has_text("Cannot") && !has_text("Training time"));
}

} // namespace ridgepoint::test
