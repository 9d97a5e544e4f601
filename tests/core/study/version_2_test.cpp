// Format 2's quotes, own prices and utilisation, as offers and traffic shapes.

#include "tests/support/fixtures.h"

namespace ridgepoint::test {
namespace {

SavedStudy old_study(const std::string& members) {
    return required(saved_from_json(
        *reference(),
        fmt::format(R"({{"format": "ridgepoint-study", "version": 2, "shortlist": [{{"chip": "b200"}}], {}}})",
                    members),
        "s"));
}

constexpr const char* old_workload =
    R"("workloads": [{"kind": "serving", "model": "llama-3.3-70b", "requests_per_s": 30}])";

} // namespace

TEST_CASE("A quote becomes offers that replace the catalog's, and a scenario keeps its own") {
    const Study study =
        old_study(
            fmt::format(
                R"({}, "procurement": {{"quotes": {{"nvidia-b200": {{"count": 16, "purchase_usd": 7e5, "purchase_high_usd": 8e5, "hourly_usd": 4}}}}}},
        "scenarios": [{{"name": "Cheaper", {}, "procurement": {{"quotes": {{"nvidia-b200": {{"hourly_usd": 3}}}}}}}}])",
                old_workload, old_workload))
            .study;
    const std::vector<Offer>& offers = study.own->offers;
    REQUIRE(offers.size() == 2);
    CHECK((offers[0].pricing == pricing::on_demand && offers[0].chip_usd() == 4 && !offers[0].chips));
    CHECK((offers[1].chips == 16 && offers[1].max_units == 1 &&
           offers[1].system()->expected_price() == 7.5e5 * unit::usd));
    CHECK(std::ranges::all_of(offers, &Offer::replaces_catalog));
    CHECK(mapped(*study.scenarios.at(0).offers, &Offer::chip_usd) == std::vector{std::optional(3.0)});
    CHECK(reopened(study) == study);
}

TEST_CASE("A quote with no count is for the fleet that the work needs, and says so") {
    const SavedStudy saved = old_study(
        fmt::format(R"({}, "procurement": {{"quotes": {{"nvidia-b200": {{"purchase_usd": 1e5}}}}}})", old_workload));
    CHECK_THAT(saved.notices.at(0), has_text("names no number of chips"));
    CHECK(dollars(planned(saved.study).plan->cost.purchase()) == 1e5);
}

TEST_CASE("One server's price gives one answer, whether it was a quote, an own price or an offer") {
    const std::string terms = fmt::format(R"({}, "procurement": {{"ways": ["buy"])", replaced(old_workload, "30", "5"));
    const auto total = [](const std::string& members) {
        return dollars(planned(old_study(members).study).plan->total());
    };
    const double as_offer =
        total(terms + R"(}, "offers": [{"way": "buy", "chip": "nvidia-b200", "chips": 8, "usd": 200000}])");
    CHECK_THAT(total(terms + R"(, "quotes": {"nvidia-b200": {"count": 8, "purchase_usd": 200000}}})"), near(as_offer));
    for (const char* beside : {"true", "false"}) {
        CHECK_THAT(
            total(
                terms +
                R"(}, "own": {"chips": [{"id": "nvidia-b200", "prices": [{"provider": "Dell", "kind": "purchase", "usd": 25000,
            "chips": 8, "with_server": true, "as_of": "2026-12-01", "beside": )" +
                beside + "}]}]}"),
            near(as_offer));
    }
}

TEST_CASE("Utilisation and a peak over the average become a shape with the same peak and the same mean") {
    const auto [inputs, mean] =
        GENERATE(table<const char*, double>({{R"("utilisation_percent": 50)", 0.5},
                                             {R"("peak_to_average": 4)", 0.25},
                                             {R"("utilisation_percent": 10, "peak_to_average": 20)", 0.005}}));
    const SavedStudy saved = old_study(fmt::format(R"({}, "costs": {{"inputs": {{{}}}}})", old_workload, inputs));
    const Workload& workload = saved.study.workloads.at(0);
    CHECK(saved.study.costs.inputs.empty());
    CHECK(std::get<Traffic>(workload.demand()).peak == 30 * unit::per_second);
    CHECK(workload.work == old_study(old_workload).study.workloads.at(0).work);
    CHECK_THAT(workload.load.mean_share(), near(mean, 0.002));
    CHECK(std::ranges::min(workload.load.hours()) > 0);
    CHECK_THAT(saved.notices.at(0), has_text("traffic shape"));
}

TEST_CASE("Techniques that a file leaves out are off before version 3, and automatic from it") {
    for (const int version : {2, 3}) {
        const Serving work = *study_from(old_workload, version).work<Serving>();
        CHECK((work.speculation == Permission::off) == (version == 2));
        CHECK(work.disaggregation == work.speculation);
    }
}

TEST_CASE("An offer that is wrong is refused by its key") {
    const auto [offer, cause] = GENERATE(table<const char*, const char*>(
        {{R"("way": "buy", "chip": "nvidia-b200")", "offers[0].usd is missing"},
         {R"("way": "reserved", "chip": "nvidia-b200", "usd_per_hour": 2)", "term_months is missing"},
         {R"("way": "on_demand", "chip": "nvidia-b200", "usd": 2)", "unknown key \"usd\""},
         {R"("way": "buy", "chip": "nothing", "usd": 2)", "offers[0].chip"},
         {R"("way": "api", "usd_input": 1, "usd_output": 1)", "model is missing"}}));
    CHECK_THAT(study_error(fmt::format(R"("offers": [{{{}}}])", offer), 3), has_text(cause));
}

} // namespace ridgepoint::test
