#include "core/io/files.h"
#include "tests/support/fixtures.h"
#include "tests/support/process.h"

namespace ridgepoint::test {

TEST_CASE("The version gives the data's date and credits, and the packaging is in step with the program") {
    CHECK_THAT(ridgepoint({"--version"}).out,
               has_text("Ridgepoint " RIDGEPOINT_VERSION "\n") && has_text(catalog().as_of) && has_text("Epoch AI") &&
                   has_text("https://gpurentalprices.com") && has_text("copyright (c) 2025 models.dev"));
    CHECK_THAT(required(read_file(SOURCE_DIR "/packaging/org.ridgepoint.Ridgepoint.metainfo.xml")),
               has_text("version=\"" RIDGEPOINT_VERSION "\""));
    const std::string manual = required(read_file(SOURCE_DIR "/packaging/ridgepoint.1"));
    const std::string refusal = ridgepoint({"nonesuch"}).err;
    for (const std::string& command : words_of(refusal.substr(refusal.find(" are ") + 5))) {
        CHECK_THAT(manual, has_text(" " + command));
    }
}

TEST_CASE("An installed copy exports a report") {
    const Scratch prefix;
    REQUIRE(run(CMAKE, {"--install", BUILD_DIR, "--prefix", prefix.path("")}).status == 0);
    CHECK(run(prefix.path("bin/ridgepoint"), {"export", "example:edge-vision", "-o", prefix.path("r.pdf")}).status ==
          0);
    CHECK_THAT(required(read_file(prefix.path("share/applications/org.ridgepoint.Ridgepoint.desktop"))),
               has_text(prefix.path("bin/ridgepoint")));
}

} // namespace ridgepoint::test
