#include "core/io/files.h"
#include "core/io/zip.h"
#include "core/study/study_file.h"
#include "tests/support/fixtures.h"
#include "tests/support/process.h"

namespace ridgepoint::test {

TEST_CASE("Every export in another currency states the rate") {
    const Scratch scratch;
    Study study = example(GENERATE("first-year-cost", "platform"));
    study.costs.currency = "EUR";
    study.costs.per_usd = 0.925;
    const std::string path = scratch.write("a.ridgepoint", study_to_json(study));
    const auto exported = [&](const std::string& name, Strings flags = {}) {
        flags.insert(flags.begin(), {"export", path, "-o", scratch.path(name)});
        REQUIRE(ridgepoint(flags).status == 0);
        return scratch.path(name);
    };
    const auto rate = has_text("1 USD = 0.925 EUR");
    CHECK_THAT(pdf_pages(exported("a.pdf", {"--outline", "brief"})).at(0), rate);
    CHECK_THAT(pdf_pages(exported("b.pdf", {"--slides"})).at(0), rate);
    CHECK_THAT(required(read_file(exported("a.md"))), rate);
    CHECK_THAT(required(read_file(exported("a.csv"))), rate);
    CHECK_THAT(required(read_file(exported("a.svg", {"--chart", study.workloads.size() > 1 ? "cash" : "totals"}))),
               rate);
    const std::string workbook = required(read_file(exported("a.xlsx")));
    CHECK_THAT(ZipReader(workbook).read("xl/sharedStrings.xml").value(), rate);
    const std::string deck = required(read_file(exported("a.pptx")));
    CHECK_THAT(ZipReader(deck).read("ppt/slides/slide1.xml").value(), rate);
}

} // namespace ridgepoint::test
