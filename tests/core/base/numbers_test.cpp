#include "core/base/numbers.h"
#include "core/base/quantity.h"
#include "tests/support/fixtures.h"

namespace ridgepoint::test {

TEST_CASE("Figures print at three significant digits") {
    CHECK(format_figure(1979) == "1,980");
    CHECK(format_figure(989.4) == "989");
    CHECK(format_figure(999.6) == "1,000");
    CHECK(format_figure(1125) == "1,130");
    CHECK(format_figure(80) == "80");
    CHECK(format_figure(0.23) == "0.23");
    CHECK(format_figure(21'000'000) == "21,000,000");
    CHECK(format_exact(9216) == "9,216");
    CHECK(format_exact(0.1 + 0.2) == "0.3");
    CHECK(format_compact(70'553'706'496) == "70.6B");
    CHECK(format_compact(999'900) == "1M");
}

TEST_CASE("Money keeps its cents only while they matter") {
    CHECK(format_usd(2.7) == "$2.70");
    CHECK(format_usd(0.04213) == "$0.0421");
    CHECK(format_usd(3.256e-5) == "$0.0000326");
    CHECK(format_usd(25'733.71) == "$25.7k");
    CHECK(format_usd(2'000'000) == "$2M");
}

TEST_CASE("Numbers are read as people type them") {
    CHECK(parse_number(" 25,000 ").value() == 25000);
    CHECK(parse_number("1 000.5").value() == 1000.5);
    CHECK(parse_number("3e11").value() == 3e11);
    CHECK(parse_number("−2").value() == -2);
}

TEST_CASE("What is not plainly a number is refused") {
    const char* text = GENERATE("", "abc", "1.2.3", "inf", "nan", "1e999", "12x", "1,5", "0,125", "1,2345");
    CHECK_THAT(error_of(parse_number(text)), has_text("is not a number"));
}

TEST_CASE("A number out of range is told the range") {
    CHECK(error_of(parse_number_in("12", {0, 10})) == "must be from 0 to 10, not 12");
    CHECK(error_of(parse_number_in("1.5", {0, 10}, true)) == "must be a whole number from 0 to 10, not 1.5");
}

TEST_CASE("Quantities combine by dimension") {
    using namespace unit;
    CHECK((160 * gigabyte) / (3200 * gigabyte_per_second) / millisecond == 50);
    CHECK((700 * watt) * (10 * hour) / kilowatt_hour == 7);
    STATIC_REQUIRE(std::is_same_v<decltype(Bytes{} / BytesPerSecond{1}), Seconds>);
    STATIC_REQUIRE_FALSE(std::is_invocable_v<std::plus<>, Bytes, Seconds>);
}

} // namespace ridgepoint::test
