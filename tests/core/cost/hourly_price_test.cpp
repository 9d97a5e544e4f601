#include "core/cost/hourly_price.h"
#include "core/cost/purchase.h"
#include "tests/support/fixtures.h"

namespace ridgepoint::test {
namespace {

double dollars(std::string_view id, const PriceRules& rules = {}) {
    return hourly_price(catalog(), chip(id), rules).value().rate / unit::usd_per_hour;
}

const PriceRules owning{.basis = PriceBasis::own};

} // namespace

TEST_CASE("The price is the lowest on-demand offer outside marketplaces") {
    CHECK_THAT(dollars("nvidia-h100-sxm"), near(2.99));
    CHECK_THAT(dollars("nvidia-a100-sxm-80gb"), near(1.49));
    CHECK_THAT(dollars("nvidia-a100-sxm-80gb", {.marketplaces = true}), near(1.00));
    CHECK_THAT(dollars("nvidia-h100-sxm", {.providers = {"AWS", "Azure"}}), near(6.88));
    CHECK_THAT(dollars("amd-mi325x"), near(3.8)); // Not the $2 spot price.
}

TEST_CASE("An owned hour is the server's price over five years plus power") {
    // Lenovo's 8-GPU system, the newest; 700 W × 1.8 for the server × a PUE of 1.25 at $0.0826 a kWh.
    CHECK_THAT(dollars("nvidia-h100-sxm", owning), near(31267.72 / 43800 + 0.7 * 1.8 * 1.25 * 0.0826));
    // A bare card gains a share of a server.
    CHECK_THAT(dollars("groq-lpu-v1"), near((19948 + 7500) / 43800.0 + 0.215 * 1.8 * 1.25 * 0.0826));
    CHECK_THAT(*purchase_with_server(catalog(), chip("nvidia-l4")) / unit::usd, near(2500 * 1.64));
}

TEST_CASE("A server is never added twice") {
    CHECK_THAT(dollars("cerebras-wse-3"), near(2e6 / 43800 + 27 * 1.25 * 0.0826));
    CHECK_THAT(*purchase_with_server(catalog(), chip("nvidia-b200")) / unit::usd, near(42311.97));
}

TEST_CASE("The list price of a chip that can only be rented is ignored") {
    REQUIRE(chip("google-tpu-v7").fact(Field::list_price_usd));
    CHECK_FALSE(hourly_price(catalog(), chip("google-tpu-v7"), owning));
    CHECK_FALSE(hourly_price(catalog(), chip("google-tpu-v7"), {.providers = {"AWS"}}));
}

TEST_CASE("The assumed rental premium is the catalog's largest, rounded up") {
    double largest = 0;
    for (const Chip& each : catalog().chips) {
        const auto rented = hourly_price(catalog(), each, {});
        const auto owned = hourly_price(catalog(), each, owning);
        largest = rented && owned ? std::max(largest, rented->rate / owned->rate) : largest;
    }
    CHECK(catalog().policy.largest_rental_premium == std::ceil(largest));
}

} // namespace ridgepoint::test
