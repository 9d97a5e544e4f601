#include "tests/support/fixtures.h"
#include "tests/support/process.h"

namespace ridgepoint::test {

TEST_CASE("cost gives each fleet's ways of being had") {
    const Reader result = json_of({"cost", "example:first-year-cost"});
    CHECK(result["leader"].text() == "nvidia-l40s");
    CHECK(result["chips"].items().at(0)["own"]["items"]["chips"].number() == 60'000);
    CHECK_THAT(ridgepoint({"cost", "example:serve-llama-70b"}).out,
               has_text("too close to call") && has_text("DeepInfra") && has_text("Owning 16 × B200 would cost less"));
}

TEST_CASE("cost refuses a study with an input out of range, and gives the range") {
    const Scratch scratch;
    const Outcome outcome = ridgepoint(
        {"cost", scratch.write("a.ridgepoint",
                               R"({"format": "ridgepoint-study", "version": 1, "costs": {"inputs": {"pue": 0.9}}})")});
    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.err, has_text("pue") && has_text("1 to 4"));
}

TEST_CASE("claim gives a verdict and its arithmetic") {
    const Reader result = json_of(split(
        "claim training --chip h100 --count 8 --model gpt-3-175b --precision bf16 --tokens 300B --days 1.1", ' '));
    CHECK(result["verdict"].text() == "impossible");
    CHECK_THAT(result["reasons"].items().at(0).text(), has_text("days on 8 chips"));
    CHECK(json_of(split("claim price --chip h100 --usd 3", ' '))["verdict"].text() == "plausible");
    CHECK(ridgepoint(split("claim price --chip h100 --usd=-3", ' ')).status == 1);
}

} // namespace ridgepoint::test
