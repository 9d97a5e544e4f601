// Figures that a study's file leaves out or gives as null.
#include "core/study/study_file.h"
#include "tests/support/fixtures.h"

namespace ridgepoint::test {
namespace {

std::string serving(const std::string& members) {
    return R"("workloads": [{"kind": "serving", "model": "llama-3.1-8b", )" + members + "}]";
}

std::string notices_for(const std::string& members) {
    const std::string text = R"({"format": "ridgepoint-study", "version": 2, )" + members + "}";
    return joined(required(saved_from_json(*reference(), text, "study")).notices, "\n");
}

} // namespace

TEST_CASE("A null is refused by name wherever a default would take its place") {
    for (const std::string key :
         {"requests_per_s", "input_tokens", "tpot_ms", "headroom", "growth_per_year", "precision"}) {
        CHECK_THAT(study_error(serving("\"" + key + "\": null")), has_text("workloads[0]." + key + " is null"));
    }
    CHECK_THAT(study_error(R"("workloads": [{"kind": "image", "model": "sdxl", "items_per_s": null}])"),
               has_text("items_per_s is null"));
    CHECK_THAT(study_error(R"("procurement": {"years": null})"), has_text("years is null"));
    CHECK_THAT(study_error(R"("costs": {"currency": "EUR", "per_usd": null})"), has_text("per_usd is null"));
    CHECK(study_error(serving(R"("users": 40, "requests_per_s": null, "percentile": null)")).empty());
}

TEST_CASE("A rate that is left out is never taken in silence") {
    CHECK_THAT(notices_for(serving(R"("input_tokens": 900)")),
               has_text("gives no requests_per_s, so it is taken as 50"));
    CHECK(notices_for(serving(R"("users": 40)")).empty());
    CHECK_THAT(notices_for(R"("costs": {"currency": "EUR"})"), has_text("no exchange rate"));
    CHECK(study_from(R"("costs": {"currency": "EUR"})").costs.money(500 * unit::usd) == "$500");
}

} // namespace ridgepoint::test
