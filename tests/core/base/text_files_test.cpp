#include "core/base/delimited.h"
#include "core/base/encoding.h"
#include "core/base/files.h"
#include "core/base/node.h"
#include "tests/support/fixtures.h"

#include <sys/resource.h>

#include <csignal>

namespace ridgepoint::test {

using namespace std::string_view_literals;

TEST_CASE("Text is decoded however it was saved") {
    CHECK(decode_text("\xEF\xBB\xBFµs").value() == "µs");
    CHECK(decode_text("\xFF\xFE"
                      "a\0\xB5\0\x3D\xD8\x00\xDE"sv)
              .value() == "aµ😀");
    CHECK(decode_text("\0a\x4E\x2D"sv).value() == "a中");
    CHECK(decode_text("caf\xE9 \x80").value() == "café €");
    CHECK_THAT(error_of(decode_text("PK\x03\x04\0\0"sv)), has_text("binary"));
    CHECK_THAT(error_of(decode_text("\xFF\xFE"
                                    "a"sv)),
               has_text("cut short"));
}

TEST_CASE("Shortening never cuts a character in half") {
    CHECK(shortened("中文名字很长", 4) == "中文名…");
    CHECK(shortened("中文", 2) == "中文");
}

TEST_CASE("Delimited text is read by column name, past titles and quotes") {
    const auto rows = required(
        read_records("My sheet\r\n\r\nChip ID;Note\r\na;\"x; \"\"y\"\"\nz\"\r\n;\r\nb;n/a", "t.csv", "chip_id"));
    REQUIRE(rows.size() == 2);
    CHECK(rows[0].text("note") == "x; \"y\"\nz");
    CHECK(rows[1].text("note").empty());
    CHECK(rows[1].line() == 7);
    CHECK(error_of(guarded([&] { return rows[1].number("chip_id", {0, 1}); })) ==
          "t.csv, line 7: chip_id \"b\" is not a number");
    CHECK_THAT(error_of(read_records("a,b\n1,\"2", "t.csv", "a")),
               has_text("line 2: a quotation mark is never closed"));
    CHECK_THAT(error_of(read_records("a,b,A\n", "t.csv", "a")), has_text("twice"));
}

TEST_CASE("Decimal commas are recognised, and an ambiguous point is refused") {
    CHECK(required(read_records("a;b\n70,55;1.024", "t", "a")).at(0).number("b", {0, 1e6}, true) == 1024);
    CHECK(required(read_records("a;b\n70,55;1.024", "t", "a")).at(0).number("a", {0, 1e6}) == 70.55);
    CHECK_THAT(error_of(guarded(
                   [] { return required(read_records("a;b\n1;1.000", "t", "a")).at(0).number("b", {0, 1e6}, true); })),
               has_text("ambiguous"));
}

TEST_CASE("Written cells never become formulas") {
    CHECK(delimited_line({"=1+1", "-2.5", "a,b", "@x"}) == "'=1+1,-2.5,\"a,b\",'@x\n");
}

TEST_CASE("JSON that is too deep or has a key twice is refused") {
    CHECK(parse_json(std::string(64, '[') + std::string(64, ']'), "f"));
    CHECK_THAT(error_of(parse_json(std::string(100'000, '['), "f")), has_text("limit of 64"));
    CHECK_THAT(error_of(parse_json(R"({"a": 1, "a": 2})", "f")), has_text("\"a\" appears twice"));
}

TEST_CASE("A write that runs out of room leaves the earlier file whole") {
    const Scratch scratch;
    const std::string path = scratch.write("a.txt", "earlier");
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit tight{100, usual.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &tight);
    const Result<> outcome = write_file(path, std::string(100'000, 'x'));
    setrlimit(RLIMIT_FSIZE, &usual);
    std::signal(SIGXFSZ, handler);

    CHECK_THAT(error_of(outcome), has_text("too large"));
    CHECK(read_file(path).value() == "earlier");
    CHECK(scratch.names() == Strings{"a.txt"});
}

TEST_CASE("A write follows a link, and names why a path is unwritable") {
    const Scratch scratch;
    std::filesystem::create_symlink(scratch.write("real", "old"), scratch.path("link"));
    scratch.write("link", "new");
    CHECK(read_file(scratch.path("real")).value() == "new");
    CHECK_THAT(error_of(write_file(scratch.path("no/such"), "x")), has_text("its folder does not exist"));
    CHECK_THAT(error_of(write_file(scratch.path(""), "x")), has_text("it is a folder"));
    std::filesystem::permissions(scratch.path("real"), std::filesystem::perms::owner_read);
    CHECK_THAT(error_of(write_file(scratch.path("real"), "x")), has_text("read-only"));
}

} // namespace ridgepoint::test
