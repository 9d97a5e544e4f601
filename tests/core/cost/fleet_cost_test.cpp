#include "core/base/lookup.h"
#include "core/cost/break_even.h"
#include "tests/support/fixtures.h"

namespace ridgepoint::test {
namespace {

Costing costing_of(const Study& study) {
    return {catalog(), knowledge()->costs, study.costs, study.basis.prices, study.workload};
}

double dollars(Usd amount) {
    return amount / unit::usd;
}

/// Four H100 at 5.04 kW with their server, under round figures.
Study worked_case() {
    Study study = study_of({"nvidia-h100-sxm"});
    study.costs.inputs = {{"years", 2},
                          {"utilisation_percent", 50},
                          {"pue", 1.5},
                          {"load_share", 0.8},
                          {"idle_share", 0.2},
                          {"electricity_usd_kwh", 0.1},
                          {"colocation_usd_kw_month", 100},
                          {"cost_of_capital", 0.1},
                          {"life_years", 4},
                          {"resale_share", 0.5},
                          {"maintenance_share", 0.05},
                          {"chips_per_engineer", 400},
                          {"engineer_month_usd", 10'000},
                          {"rack_kw", 2}};
    study.costs.quotes["nvidia-h100-sxm"] = {.count = 4, .purchase_usd = 140'000, .hourly_usd = 5};
    return study;
}

} // namespace

TEST_CASE("Owning adds up as worked out on paper") {
    const Study study = worked_case();
    const Plan plan = costing_of(study).owning(chip("nvidia-h100-sxm"), 4).value_or(Plan{});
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
        CHECK_THAT(dollars(plan.item(item)), near(expected, 1e-9));
    }
    CHECK_THAT(dollars(plan.total()), near(157'618.56, 1e-9));
}

TEST_CASE("Energy is counted at the chip, the server and the facility") {
    const Study study = worked_case();
    const Energy energy = costing_of(study).energy(chip("nvidia-h100-sxm"), 4).value_or(Energy{});
    CHECK_THAT(energy.chips / unit::kilowatt, near(2.8, 1e-9));
    CHECK_THAT(energy.facility / unit::kilowatt, near(7.56, 1e-9));
    CHECK_THAT(energy.yearly / unit::kilowatt_hour, near(33'112.8, 1e-9));
    CHECK_THAT(energy.yearly_tonnes, near(12.2351796, 1e-9));
    CHECK(energy.racks == 3);
}

TEST_CASE("Rent on demand stops when idle, and a reservation is paid for its whole term") {
    const Study study = worked_case();
    const auto plans = costing_of(study).renting(chip("nvidia-h100-sxm"), 4);
    const auto total_of = [&](std::string_view provider, PriceKind kind) {
        const Plan* plan =
            first_where(plans, [&](const Plan& each) { return each.provider == provider && each.kind == kind; });
        return plan ? dollars(plan->total()) : 0;
    };
    CHECK_THAT(total_of("Your quote", PriceKind::on_demand), near(4 * 5 * 8760, 1e-9));
    CHECK_THAT(total_of("Google Cloud", PriceKind::reserved_3y), near(4 * 4.86 * 3 * 8760, 0.002));
}

TEST_CASE("Break-even is where the two bills meet") {
    Study study = worked_case();
    const BreakEven even = break_even(costing_of(study), chip("nvidia-h100-sxm"), 4);
    // $140,000 up front, against $7,300 of rent less $2,192.44 of running costs each month.
    CHECK_THAT(even.own_beats_rent_after.value_or(Seconds{}) / unit::month, near(27.4103, 1e-4));
    study.costs.inputs["utilisation_percent"] = 100 * even.utilisation.value_or(1);
    const BreakEven there = break_even(costing_of(study), chip("nvidia-h100-sxm"), 4);
    CHECK_THAT(dollars(there.own.value_or(Plan{}).total()),
               near(dollars(there.rent.value_or(Plan{.items = {{CostItem::rent, unit::usd}}}).total()), 1e-6));
}

TEST_CASE("A hosted API is paid for the average traffic") {
    Study study = example("serve-llama-70b");
    study.costs.inputs = {{"years", 1}, {"peak_to_average", 2}};
    // 25 requests a second, of 2,000 tokens in at $0.10 a million and 500 out at $0.32.
    CHECK_THAT(dollars(costing_of(study).hosted().at(0).total()), near(283'824, 1e-9));
}

TEST_CASE("Only a change of software stack costs a migration") {
    Study study = worked_case();
    study.costs.present_stack = chip("nvidia-h100-sxm").text(Field::stack);
    const Costing costing = costing_of(study);
    CHECK(dollars(costing.migration(study.costs.present_stack, chip("nvidia-b200"))) == 0);
    CHECK(dollars(costing.renting(chip("amd-mi300x"), 8).at(0).item(CostItem::migration)) == 20'000);
}

TEST_CASE("What can only be rented is never bought, even with a quote") {
    Study study = worked_case();
    study.costs.quotes["google-tpu-v5p"].purchase_usd = 1;
    study.costs.acquire = Acquire::own;
    CHECK_FALSE(costing_of(study).owning(chip("google-tpu-v5p"), 4));
    CHECK(costing_of(study).chosen(chip("google-tpu-v5p"), 4).value_or(Plan{}).way == Plan::Way::rent);
}

TEST_CASE("Over five years without a maintenance contract, owning is within 25% of the analysts' range") {
    Study study = study_of({});
    study.costs.inputs = {{"years", 5}, {"maintenance_share", 0}};
    for (const std::string id : {"nvidia-h100-sxm", "nvidia-h200-sxm", "nvidia-b200", "nvidia-b300", "amd-mi300x"}) {
        std::string name = id;
        std::ranges::replace(name, '-', '_');
        const double hourly =
            dollars(costing_of(study).owning(chip(id), 1024).value_or(Plan{}).total()) / (1024 * 5 * 8760);
        CAPTURE(id, hourly);
        CHECK_THAT(hourly, near(catalog().facility_figure("ownership_cost_neocloud_" + name).value, 0.25));
    }
}

} // namespace ridgepoint::test
