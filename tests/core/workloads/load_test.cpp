#include "core/workloads/load.h"
#include "tests/support/fixtures.h"

namespace ridgepoint::test {

TEST_CASE("Hours that are negative or all zero, and absurd growth, are refused") {
    const auto error = [](const std::string& keys) {
        return study_error(R"("workloads": [{"kind": "image", "model": "sdxl", )" + keys + "}]");
    };
    CHECK_THAT(error(R"("traffic": [1, -2])"), has_text("traffic must not be negative, and value 2 is"));
    CHECK_THAT(error(R"("traffic": [0, 0])"), has_text("traffic must not be all zero"));
    CHECK_THAT(error(R"("traffic": [])"), has_text("needs from 1 to 168 values"));
    CHECK_THAT(error(R"("traffic": "weekends")"), has_text("business_hours"));
    CHECK_THAT(error(R"("growth_per_year": 300)"), has_text("growth_per_year must be from 0.1 to 10"));
    for (const char* typed : {"1 2,000 0.5", "1, 2,000, 0.5", "1;2000;0.5", "1\t2000\t0.5\r\n", "1,2000,0.5"}) {
        CHECK(required(parse_hours(typed)) == std::vector<double>{1, 2000, 0.5});
    }
    CHECK_FALSE(parse_hours("0,5 0,7"));
}

} // namespace ridgepoint::test
