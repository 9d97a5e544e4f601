#include "tests/support/catch.h"
#include "tests/support/fixtures.h"
#include "tests/support/process.h"

namespace ridgepoint::test {
namespace {

TEST_CASE("import prints chips as chips does, and lists what it left out") {
    const Scratch scratch;
    const std::string path = scratch.write("c.csv", "Name;Vendor;Class;Bandwidth TB/s;Colour\nX1;Acme;GPU;3,35;red\n");
    const Reader read = json_of({"import", path}).items().at(0);
    CHECK(read["name"].text() == "X1");
    CHECK(read["class"].text() == "gpu");
    CHECK(read["facts"]["memory_bandwidth_gbs"]["value"].number() == 3350);
    CHECK(read["facts"]["memory_bandwidth_gbs"]["source"].text() == "user");
    CHECK_THAT(ridgepoint({"import", path}).err, has_text("Unused columns: \"Colour\""));
}

TEST_CASE("chips as CSV imports back to the same CSV") {
    const Scratch scratch;
    const std::string csv = ridgepoint({"chips", "--format", "csv"}).out;
    CHECK(ridgepoint({"import", scratch.write("c.csv", csv), "--format", "csv"}).out == csv);
}

TEST_CASE("import refuses an ambiguous number until it is told the decimal mark") {
    const Scratch scratch;
    const std::string path = scratch.write("c.csv", "name;peak_bf16\nX;1.979\n");
    const Outcome refused = ridgepoint({"import", path});
    CHECK(refused.status == 1);
    CHECK(refused.out.empty());
    CHECK_THAT(refused.err, has_text("Row 2, column B") && has_text("--decimal"));
    CHECK(json_of({"import", path, "--decimal", "comma"}).items().at(0)["facts"]["peak_bf16"]["value"].number() ==
          1979);
    CHECK(ridgepoint({"import"}).status == 2);
    CHECK(ridgepoint({"import", scratch.write("t.csv", ridgepoint({"import", "--template"}).out)}).status == 0);
}

} // namespace

} // namespace ridgepoint::test
