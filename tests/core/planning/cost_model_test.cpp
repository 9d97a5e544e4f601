#include "core/metrics/hourly_price.h"
#include "core/planning/what_if/break_even.h"
#include "tests/support/catch.h"
#include "tests/support/fixtures.h"

namespace ridgepoint::test {
namespace {

const Chip& h100() {
    return chip("nvidia-h100-sxm");
}

/// Four H100 at 5.04 kW with their server, under round figures.
Study worked_case() {
    Study study = study_of({"nvidia-h100-sxm"});
    study.procurement.years = 2;
    study.costs.inputs = {{"utilisation_percent", 50},  {"pue", 1.5},
                          {"load_share", 0.8},          {"idle_share", 0.2},
                          {"electricity_usd_kwh", 0.1}, {"colocation_usd_kw_month", 100},
                          {"cost_of_capital", 0.1},     {"life_years", 4},
                          {"resale_share", 0.5},        {"maintenance_share", 0.05},
                          {"chips_per_engineer", 400},  {"engineer_month_usd", 10'000}};
    study.procurement.quotes["nvidia-h100-sxm"] = {.count = 4, .purchase_usd = 140'000, .hourly_usd = 5};
    return study;
}

Option option_in(const Study& study, const Chip& subject, Way way) {
    const auto ranking = ranking_of(study);
    const Option* option = ranking->best_of(&subject, way);
    REQUIRE(option);
    return *option;
}

CostModel model_of(const Study& study) {
    return {reference()->planning(), study.costs, study.procurement,
            study.workload() ? study.workload()->demand() : Traffic{}};
}

} // namespace

TEST_CASE("Owning adds up as worked out on paper") {
    const CostBreakdown cost = *option_in(worked_case(), h100(), Way::buy).cost;
    using enum CostItem;
    for (const auto& [item, expected] : std::map<CostItem, double>{{chips, 140'000},
                                                                   {resale, -35'000},
                                                                   {capital, 17'500},
                                                                   {electricity, 4415.04},
                                                                   {cooling, 2207.52},
                                                                   {space, 12'096},
                                                                   {maintenance, 14'000},
                                                                   {operations, 2400}}) {
        CAPTURE(id_of(item));
        CHECK_THAT(dollars(cost[item]), near(expected));
    }
    CHECK_THAT(dollars(cost.total()), near(157'618.56));
    // Each year runs at $26,309.28. The first has the purchase, and the last the resale.
    CHECK_THAT(dollars(cost.by_year(2).at(0)), near(166'309.28));
    CHECK_THAT(dollars(cost.by_year(2).at(1)), near(-8'690.72));
}

TEST_CASE("Energy is counted at the chip, the server and the facility") {
    const Energy energy = *option_in(worked_case(), h100(), Way::buy).energy;
    CHECK_THAT(energy.chips / unit::kilowatt, near(2.8));
    CHECK_THAT(energy.facility / unit::kilowatt, near(7.56));
    CHECK_THAT(energy.yearly / unit::kilowatt_hour, near(33'112.8));
    CHECK_THAT(energy.yearly_tonnes, near(12.2351796));
}

TEST_CASE("A rack holds whole servers") {
    Study study = study_of({});
    study.procurement.site.rack_kw = 25;
    // Two of 10 kW to a rack, though five would add up to only two racks' power.
    CHECK(model_of(study).energy(h100(), {.chips = 8, .power = 10 * unit::kilowatt}, 5, {}).racks == 3);
}

TEST_CASE("Rent on demand stops when idle, and reservations and prepaid blocks do not") {
    const CostModel model = model_of(worked_case());
    const auto hours_paid = [&](PriceKind kind) {
        return dollars(model.renting(h100(), {.kind = kind, .per_chip = unit::usd_per_hour}, 1, 1, {}).total());
    };
    CHECK_THAT(hours_paid(PriceKind::on_demand), near(8760));
    CHECK_THAT(hours_paid(PriceKind::capacity_block), near(2 * 8760));
    CHECK_THAT(hours_paid(PriceKind::reserved_1y), near(2 * 8760));
    CHECK_THAT(hours_paid(PriceKind::reserved_3y), near(3 * 8760));
}

TEST_CASE("On-demand rent follows the load, in whole units") {
    Study study = example("serve-llama-70b");
    study.workload()->set_number("requests_per_s", 2000);
    const auto totals = [&] {
        return std::pair(dollars(option_in(study, h100(), Way::on_demand).total()),
                         dollars(option_in(study, h100(), Way::reserved).total()));
    };
    const auto [flat, reserved] = totals();
    study.costs.inputs["peak_to_average"] = 3;
    CHECK(Range{flat / 3, flat / 3 * 1.05}.contains(totals().first));
    CHECK(totals().second == reserved);
    // One instance cannot be handed back in part.
    CHECK(model_of(study).share_in_use({.replicas = 3}, 8) == 1);
}

TEST_CASE("Break-even is where the two bills meet") {
    Study study = worked_case();
    const auto ranking = ranking_of(study);
    const BreakEven even = ranking->break_evens.at(&h100());
    // $140,000 up front, against $7,300 of rent less $2,192.44 of running costs each month.
    CHECK_THAT(even.own_beats_rent_after.value_or(Seconds{}) / unit::month, near(27.4103, 1e-4));
    study.costs.inputs["utilisation_percent"] = 100 * even.utilisation.value_or(1);
    CHECK_THAT(dollars(option_in(study, h100(), Way::buy).total()),
               near(dollars(option_in(study, h100(), Way::on_demand).total()), 1e-6));
}

TEST_CASE("A hosted API is paid for the average traffic") {
    Study study = example("serve-llama-70b");
    study.procurement.years = 1;
    study.costs.inputs = {{"peak_to_average", 2}};
    // 25 requests a second, of 2,000 tokens in at $0.10 a million and 500 out at $0.32.
    CHECK_THAT(dollars(ranking_of(study)->finalist(nullptr)->total()), near(283'824));
}

TEST_CASE("Only a change of software stack costs a migration") {
    Study study = worked_case();
    study.costs.present_stack = h100().text(Field::stack);
    const CostModel model = model_of(study);
    CHECK(dollars(model.migration(study.costs.present_stack, chip("nvidia-b200"))) == 0);
    CHECK(dollars(model.renting(chip("amd-mi300x"), {}, 8, 1, {})[CostItem::migration]) == 20'000);
}

TEST_CASE("What can only be rented is never bought, even with a quote") {
    Study study = study_of({"google-tpu-v5p"});
    study.procurement.quotes["google-tpu-v5p"] = {.count = 4, .purchase_usd = 1};
    CHECK_FALSE(ranking_of(study)->best_of(&chip("google-tpu-v5p"), Way::buy));
}

TEST_CASE("The site's country sets the price of electricity, unless the user has") {
    Study study = example("serve-llama-70b");
    const Usd at_home = (*option_in(study, h100(), Way::buy).cost)[CostItem::electricity];
    study.procurement.site.country = "germany";
    CHECK_THAT((*option_in(study, h100(), Way::buy).cost)[CostItem::electricity] / at_home, near(0.266 / 0.0826));
    CHECK_THAT(model_of(study).citation("electricity_usd_kwh").note, has_text("Germany: business tariff"));
    study.costs.inputs["electricity_usd_kwh"] = 0.0826;
    CHECK((*option_in(study, h100(), Way::buy).cost)[CostItem::electricity] == at_home);
}

TEST_CASE("Quoting a fleet's own price leaves its cost as it was") {
    Study study = example(GENERATE("serve-llama-70b", "train-gpt3"));
    const std::string id = GENERATE("nvidia-b200", "nvidia-h100-sxm", "amd-mi300x");
    const Option bought = option_in(study, chip(id), Way::buy);
    const Option rented = option_in(study, chip(id), Way::on_demand);
    study.procurement.quotes[id].purchase_usd = dollars(bought.cost->purchase());
    CHECK_THAT(dollars(option_in(study, chip(id), Way::buy).total()), near(dollars(bought.total())));
    study.procurement.quotes[id].hourly_usd = rented.offer()->per_chip / unit::usd_per_hour;
    // A quote holds for every size of instance, so it can only fit the work better.
    CHECK(Range{0.8, 1 + 1e-9}.contains(option_in(study, chip(id), Way::on_demand).total() / rented.total()));
}

TEST_CASE("Over five years without a maintenance contract, owning is within 25% of the analysts' range") {
    Study study = study_of({});
    study.procurement.years = 5;
    study.costs.inputs = {{"maintenance_share", 0}};
    const CostModel model = model_of(study);
    for (const std::string id : {"nvidia-h100-sxm", "nvidia-h200-sxm", "nvidia-b200", "nvidia-b300"}) {
        const double hourly =
            dollars(model.owning(chip(id), *cheapest_system(model, chip(id)), 128, {}).total()) / (1024 * 5 * 8760);
        CAPTURE(id, hourly);
        CHECK_THAT(hourly,
                   near(catalog().facility_figure("ownership_cost_neocloud_" + replaced(id, "-", "_")).value, 0.25));
    }
}

} // namespace ridgepoint::test
