#include "core/base/files.h"
#include "tests/support/catch.h"
#include "tests/support/fixtures.h"
#include "tests/support/process.h"

namespace ridgepoint::test {
namespace {

TEST_CASE("A translation reaches every sentence of a report, and leaves the commands' output alone") {
    const Scratch scratch;
    // A stand-in language, in which every message and every form of a noun is set in guillemets.
    const std::string script = R"(set -e; cd "$1"; mkdir -p xx/LC_MESSAGES; "$2/packaging/messages" "$3" "$1/all.pot"
        sed 's/CHARSET/UTF-8/; s/nplurals=INTEGER; plural=EXPRESSION/nplurals=2; plural=n != 1/' all.pot | msgen - |
            sed -E '1,/^$/!{/^msgstr(\[.\])? "/s/ "/ "«/}; /^#, fuzzy/d' | msgfmt -o xx/LC_MESSAGES/ridgepoint.mo -
        export TEXTDOMAINDIR="$1" LANGUAGE=xx LC_ALL=C.UTF-8
        "$0" export example:serve-llama-70b -o r.md
        "$0" export example:serve-llama-70b --outline primer -o p.md
        "$0" compare h100 b200 --format csv)";
    const Outcome outcome = run("bash", {"-c", script, PROGRAM, scratch.path(""), SOURCE_DIR, LIST_PROSE});
    INFO(outcome.err);
    REQUIRE(outcome.status == 0);
    CHECK_THAT(outcome.out, has_text("Memory bandwidth") && !has_text("«"));
    for (const char* name : {"r.md", "p.md"}) {
        const std::string text = required(read_file(scratch.path(name)));
        for (const std::string& line : split(text, '\n')) {
            if (line.starts_with("##") || line.starts_with("- ") || line.starts_with("**") || line.starts_with("> ")) {
                CHECK_THAT(line, has_text("«"));
            }
        }
    }
}

} // namespace

} // namespace ridgepoint::test
