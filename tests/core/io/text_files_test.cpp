#include "core/io/dates.h"
#include "core/io/delimited.h"
#include "core/io/encoding.h"
#include "core/io/files.h"
#include "core/io/markup.h"
#include "core/io/node.h"
#include "core/io/records.h"
#include "tests/support/fixtures.h"

namespace ridgepoint::test {

using namespace std::string_view_literals;

TEST_CASE("Text is UTF-8, or what its byte-order mark says") {
    CHECK(decode_text("\xEF\xBB\xBFµs").value() == "µs");
    const std::string_view marked = "\xFF\xFE"
                                    "a\0\xB5\0\x3D\xD8\x00\xDE"sv;
    CHECK(decode_text(marked).value() == "aµ😀");
    CHECK(decode_text(marked, {"windows-1252"}).value() == "aµ😀");
    CHECK(decode_text("\xFE\xFF\0a\x4E\x2D"sv).value() == "a中");
}

TEST_CASE("Other text is read only in the encoding that is named") {
    CHECK(decode_text("caf\xE9 \x80", {"windows-1252"}).value() == "café €");
    CHECK(decode_text("\xD7\xE8\xEF", {"cp1251"}).value() == "Чип");
    CHECK(decode_text("\x83\x60\x83\x62\x83\x76", {"Shift_JIS"}).value() == "チップ");
    CHECK(decode_text("\0a\x4E\x2D"sv, {"UTF-16BE"}).value() == "a中");
    CHECK_THAT(error_of(decode_text("a\n\xD7\xE8\xEF\nb", {.advice = "Or name it"})),
               has_text("line 2 is not valid UTF-8") && has_text("Save the file as UTF-8. Or name it"));
    CHECK_THAT(error_of(decode_text("caf\xE9")), has_text("line 1 is not valid UTF-8"));
    CHECK_THAT(error_of(decode_text("a\0b\0"sv)), has_text("UTF-16 with no byte-order mark"));
    CHECK_THAT(error_of(decode_text("\xFF\xFE\x3D\xD8"sv)), has_text("not valid UTF-16"));
    CHECK_THAT(error_of(decode_text("a\n\x83\n", {"Shift_JIS"})), has_text("line 2 is not valid Shift_JIS"));
    CHECK_THAT(error_of(decode_text("a", {"klingon"})), has_text("not the name of an encoding"));
}

TEST_CASE("A character may span two pieces of a file, and lines are counted through all of them") {
    const PieceDecoder decode = piece_decoder("a\n\xC3", {});
    CHECK(decode("a\n\xC3").value() == "a\n");
    CHECK(decode("\xA9\n").value() == "é\n");
    CHECK_THAT(error_of(decode("b\n\xE9 ")), has_text("line 4"));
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

TEST_CASE("A count is never read with three decimals") {
    const auto tokens = [](const std::string& text) {
        return guarded([&] { return required(read_records(text, "t", "a")).at(0).mean_count("b", {1, 1e6}); });
    };
    for (const char* text : {"a;b\n1;2.000", "a,b\n1,2.000", "a;b\n0.5;2.000", "a;b\n0,5;2,000"}) {
        CHECK_THAT(error_of(tokens(text)), has_text("ambiguous"));
    }
    CHECK(tokens("a;b\n0,5;2.000").value() == 2000);
    CHECK(tokens("a;b\n1;2,000").value() == 2000);
    CHECK(tokens("a;b\n1;871.25").value() == 871.25);
}

TEST_CASE("With nothing to prove the mark, a number takes the only reading that makes sense") {
    const auto size = [](const std::string& text) {
        return guarded([&] { return required(read_records(text, "t", "a")).at(0).number("b", {0.001, 5000}); });
    };
    CHECK(size("a;b\n1;70.554").value() == 70.554);
    CHECK(size("a;b\n1;70,554").value() == 70.554);
    CHECK(size("a,b\n1,1.500").value() == 1.5);
    CHECK_THAT(error_of(size("a;b\n1;1.500")), has_text("ambiguous"));
}

TEST_CASE("Dates may lack their day or month") {
    CHECK(full_date("2026-07") == "2026-07-01");
    CHECK_FALSE(full_date("2026-02-30"));
    CHECK(is_older("2025", "2026-11-27", 12));
    CHECK_FALSE(is_older("2025-12", "2026-11-27", 12));
    CHECK_FALSE(is_older("", "2026-11-27", 12));
}

TEST_CASE("Escaped text has nothing that XML forbids") {
    CHECK(html_escaped("a\vb\x01<\uFFFF") == "a b&lt;");
}

TEST_CASE("Written cells never become formulas") {
    CHECK(delimited_line({"=1+1", "-2.5", "a,b", "@x"}) == "'=1+1,-2.5,\"a,b\",'@x\n");
}

TEST_CASE("JSON that is too deep or has a key twice is refused") {
    CHECK(parse_json(std::string(64, '[') + std::string(64, ']'), "f"));
    CHECK_THAT(error_of(parse_json(std::string(100'000, '['), "f")), has_text("limit of 64"));
    CHECK_THAT(error_of(parse_json(R"({"a": 1, "a": 2})", "f")), has_text("\"a\" appears twice"));
}

} // namespace ridgepoint::test
