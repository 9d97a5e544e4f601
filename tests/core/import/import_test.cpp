#include "core/base/lookup.h"
#include "core/import/cells/units.h"
#include "core/io/files.h"
#include "core/io/zip.h"
#include "core/report/cli/catalog_output.h"
#include "core/report/cli/output.h"
#include "tests/support/catch.h"
#include "tests/support/fixtures.h"
#include "tests/support/sheets.h"

#include <random>

namespace ridgepoint::test {
namespace {

constexpr std::string_view clean = "name,vendor,class,peak_bf16,memory_gb,memory_bandwidth_gbs,tdp_w,list_price_usd\n"
                                   "Éclair X1,Acme,gpu,1979,80,3350,700,25000\nNova,Acme,npu,12.5,16,204.8,60,\n";

double number(const OwnChip& chip, Field field) {
    return chip.facts.at(field).number;
}

TEST_CASE("A clean sheet gives its figures and no others") {
    const Imported result = imported(clean);
    REQUIRE(result.data.chips.size() == 2);
    CHECK(result.data.chips[0].facts.at(Field::name).text == "Éclair X1");
    CHECK(number(result.data.chips[0], Field::memory_bandwidth_gbs) == 3350);
    CHECK(number(result.data.chips[1], Field::peak_bf16) == 12.5);
    CHECK(result.data.chips[1].facts.size() == 7);
    CHECK(result.warnings.empty());
    CHECK(result.unused.empty());
}

TEST_CASE("A sheet as people save it gives the same result as a clean one") {
    const std::string saved = GENERATE(
        as<std::string>(),
        "\xEF\xBB\xBFOur chips\r\n\r\nNAME;Vendor;Type;BF16 (TFLOPS);Memory (GB);Bandwidth TB/s;TDP;Price\r\nÉclair "
        "X1;Acme;GPU;1.979;80;3,35;700;25.000\r\n;;;;;;;\r\nNova;Acme;NPU;12,5;16;0,2048;60;n/a\r\n",
        "Price\tTDP\tBandwidth\tVRAM\tBF16\tClass\tManufacturer\tChip\r$25,000\t700 W\t3.35 TB/s\t80GB\t1,979 "
        "TFLOPS\tgpu\tAcme\tÉclair X1\r-\t0.06 kW\t204.8 GB/s\t16 GiB\t12500 GFLOPS\tnpu\tAcme\tNova\r",
        "Hardware name,Maker,Type,Tensor-FP16/BF16 performance (FLOP/s),Memory (bytes),Memory bandwidth (byte/s),TDP "
        "(W),Release price (USD)\nÉclair "
        "X1,Acme,GPGPU,1.979e15,8e10,3350000000000.0,700.0,$25k\nNova,Acme,NPU,12500000000000,16000000000,2.048E+11,60,"
        "—",
        "Name,Vendor,Class,Peak Bf16,Memory Gb,Memory Bandwidth Gbs,Tdp W,List Price "
        "Usd\nÉclair\u00A0X1,Acme,gpu,1979,80,3350,700,25000\nNova,Acme,npu,12.5,16,204.8,60",
        "name,vendor,class,BF16,Memory,Bandwidth,TDP,Price\n,,,PFLOPS,(GB),TB/s,W,$\nÉclair "
        "X1,Acme,gpu,1.979,80,3.35,700,25000\nNova,Acme,npu,0.0125,16,0.2048,60",
        "name|vendor|class|peak_bf16|memory_gb|memory_bandwidth_gbs|tdp_w|list_price_usd\nÉclair X1|Acme|gpu|1 "
        "979|80|3'350|700|25 000 USD\nNova|Acme|npu|12.5|16|204.8|60|TBD\n");
    CAPTURE(saved);
    CHECK(errors_in(saved).empty());
    CHECK(imported(saved).data == imported(clean).data);
}

TEST_CASE("Units convert by their definitions") {
    CHECK(unit_factor("Gb/s", "GB/s") == 0.125);
    CHECK(unit_factor("GB/s", "Gb/s") == 8);
    CHECK(unit_factor("gb/s", "GB/s") == 1);
    CHECK(unit_factor("GB/S", "Gb/s") == 1);
    CHECK(unit_factor("PFLOP/s", "TOPS") == 1000);
    CHECK(unit_factor("MiB", "GB") == 1 / 1024.0);
    CHECK(unit_factor("mW", "W") == 0.001);
    CHECK(unit_factor("$ per day", "USD/h") == 1 / 24.0);
    CHECK_FALSE(unit_factor("GB", "GB/s"));
    CHECK_FALSE(unit_factor("$/h", "USD"));
}

TEST_CASE("What cannot be read is named by row, column and cause, and nothing is imported") {
    const std::string start = "name;Memory (GB);Bandwidth (GB/s);Price\nGood;80;2000;\n";
    CHECK_THAT(errors_in(start + "X;80000;;"), has_text("Row 3, column B (Memory (GB)): \"80000\" is out of range"));
    CHECK_THAT(errors_in(start + "X;80;3.35;"), has_text("Row 3, column C (Bandwidth (GB/s)): is out of proportion"));
    CHECK_THAT(errors_in(start + "X;40-80;;"), has_text("holds two numbers"));
    CHECK_THAT(errors_in(start + "X;80 W;;"), has_text("cannot be converted to GB"));
    CHECK_THAT(errors_in(start + "X;lots;;"), has_text("is not a number"));
    CHECK_THAT(errors_in(start + "X;-80;;"), has_text("out of range"));
    CHECK_THAT(errors_in(start + "X;;;€900"), has_text("not in dollars"));
    CHECK_THAT(errors_in(start + ";80;2000;"), has_text("Row 3, column A (name): is missing"));
    CHECK_THAT(errors_in(start + "X;80;2000;1000;7"), has_text("Row 3 has 5 cells"));
    CHECK_THAT(errors_in("name,TDP,Power\nX,1,2"), has_text("columns B and C both give tdp_w"));
    CHECK_THAT(errors_in("a,b\n1,2"), has_text("No header row"));
    CHECK_THAT(errors_in("vendor,class\nAcme,gpu\nAcme,npu"), has_text("No header row"));
    CHECK_THAT(errors_in("name,note,TDP\nA,\"two\nlines\",1\nB,,x"), has_text("Row 3, column C"));
    CHECK_THAT(errors_in(""), has_text("it is empty"));
}

TEST_CASE("A number that reads two ways is settled by the sheet, or refused") {
    CHECK_THAT(errors_in("name;peak_bf16\nX;1,979"), has_text("Row 2, column B (peak_bf16): \"1,979\" is ambiguous"));
    CHECK(number(imported("name;peak_bf16;memory_gb\nX;1,979;1,5").data.chips.at(0), Field::peak_bf16) == 1.979);
    CHECK(number(imported("name;peak_bf16;tdp_w\nX;1.979;700").data.chips.at(0), Field::peak_bf16) == 1979);
    CHECK(number(imported("name,peak_bf16\nX,1.979").data.chips.at(0), Field::peak_bf16) == 1.979);
}

TEST_CASE("What is left out is listed") {
    const Imported result =
        imported("Title\nname,class,BF16 (sparse),Foundry,TDP\n芯片,FPGA,2000,TSMC,~700 W\nSource: a slide\n");
    REQUIRE(result.data.chips.size() == 1);
    CHECK(result.data.chips[0].facts.at(Field::tdp_w) == Fact{.number = 700, .estimate = true});
    CHECK(result.unused ==
          Strings{"Unused columns: \"BF16 (sparse)\" and \"Foundry\"", "Unused: 1 row above the header"});
    CHECK_THAT(joined(result.warnings, "\n"),
               has_text("\"FPGA\" is left unknown") && has_text("Row 4 has only one cell"));
}

TEST_CASE("A workbook is read as it shows: shared text, dates, units in formats and merged cells") {
    const std::string rows =
        R"(<row r="3">)" + text_cell("Chip") + text_cell("Vendor") + text_cell("Release date") +
        text_cell("Bandwidth") + text_cell("BF16") + R"(</row><row r="4"><c t="s"><v>0</v></c>)" + text_cell("Acme") +
        R"(<c s="1"><v>45000</v></c><c s="2"><v>3.35</v></c><c><v>1.979</v></c></row>)" + R"(<row r="5">)" +
        text_cell("Two") + R"(<c r="E5"><f>1+1</f><v>2</v></c></row><mergeCell ref="B4:B5"/>)";
    const Imported result = imported(workbook({{"Notes", "<row>" + text_cell("Hello") + "</row>"}, {"Chips", rows}},
                                              "<si><r><t>O</t></r><r><t>ne</t></r></si>"));
    REQUIRE(result.data.chips.size() == 2);
    CHECK(result.data.chips[0].facts.at(Field::name).text == "One");
    CHECK(number(result.data.chips[0], Field::release_year) == 2023); // Day 45,000 is 15 March 2023.
    CHECK(number(result.data.chips[0], Field::memory_bandwidth_gbs) == 3350);
    CHECK(number(result.data.chips[0], Field::peak_bf16) == 1.979);
    CHECK(result.data.chips[1].facts.at(Field::vendor).text == "Acme");
    CHECK(result.unused == Strings{"Unused sheets: \"Notes\""});
    CHECK_THAT(errors_in(workbook({{"S", replaced(rows, "<v>2</v>", "")}}, "<si><t>a</t></si>")),
               has_text("never calculated"));
}

TEST_CASE("Files past the limits are refused") {
    CHECK(imported(many_chips(most_own_chips)).data.chips.size() == 20'000);
    CHECK_THAT(errors_in(many_chips(most_own_chips + 1)), has_text("limit of 20,000 chips"));
    CHECK_THAT(errors_in(workbook({{"S", std::string(largest_file_bytes, ' ')}})),
               has_text("unpacks to more than the limit of 50 MB"));
    CHECK_THAT(errors_in(workbook({{"S", "<row/>"}}).substr(0, 300)), has_text("damaged or cut short"));
    CHECK_THAT(errors_in(zipped({{"a.txt", "a"}})), has_text("not an XLSX workbook"));
}

TEST_CASE("Every template imports as its own kind") {
    for (const auto& kind : names_of(SheetKind{})) {
        const std::vector<Sheet> sheets = required(read_sheets(import_template(kind.value), "template"));
        const Imported result = run_import(*reference(), sheets, plan_import(sheets));
        CHECK(plan_import(sheets).kind == kind.value);
        CHECK(result.rows == 1);
        CHECK((joined(result.errors, "") + joined(result.warnings, "") + joined(result.unused, "")).empty());
    }
}

TEST_CASE("Quotes are read on their own terms") {
    const Imported result = imported("Chip,Supplier,Price ($/day),Purchase price\nH100 SXM,Acme,48,\"$21,000\"\n");
    const std::vector<Offer>& offers = result.data.offers;
    CHECK(mapped(offers, &Offer::chip) == Strings(2, "nvidia-h100-sxm"));
    CHECK(mapped(offers, &Offer::provider) == Strings(2, "Acme"));
    CHECK(mapped(offers, &Offer::pricing) == std::vector{pricing::on_demand, pricing::purchase});
    CHECK(mapped(offers, &Offer::chip_usd) == std::vector<std::optional<double>>{2, 21'000});
    CHECK_THAT(errors_in("chip,provider,usd\nH100 SXM,Acme,500"), has_text("could be a rent or a purchase"));
    CHECK_THAT(errors_in("chip,provider,kind,usd\nH9000,Acme,spot,5"),
               has_text("Row 2, column A (chip): Unknown chip"));
}

TEST_CASE("The catalog's own CSV imports back unchanged") {
    const Chips chips = mapped(catalog().chips, [](const Chip& each) { return &each; });
    const Imported result = imported(chip_records(catalog(), {}, chips, Format::csv));
    REQUIRE(result.data.chips.size() == chips.size());
    for (const Chip* each : chips) {
        CHECK(std::ssize(with_id(result.data.chips, each->id)->facts) ==
              std::ranges::count(each->facts, false, &std::vector<Fact>::empty));
    }
    CHECK(changes_only(catalog(), result.data).empty());
}

TEST_CASE("Random chips survive export and import") {
    std::mt19937 random(GENERATE(5U, 6U));
    const Strings pieces{"=1+1", "<b>&", "|", "\"", ",", ";", "é", "芯", " x", "@", "-y", "\nz", "'q"};
    for (int round = 0; round < 200; ++round) {
        OwnChip own{"own-random"};
        own.facts[Field::name] = {
            .text = std::string(trimmed(pieces[random() % pieces.size()] + pieces[random() % pieces.size()] + "w"))};
        for (const Field field : {Field::peak_fp32, Field::memory_gb, Field::sram_mb, Field::scale_out_gbps}) {
            own.facts[field] = {static_cast<double>(1000 + random() % 999'000) / std::pow(10.0, 2 + random() % 3)};
        }
        const Chip described = described_chip({}, own);
        const std::string csv = chip_records(catalog(), {}, {&described}, Format::csv);
        CAPTURE(csv);
        REQUIRE(imported(csv).data.chips == std::vector{own});
    }
}

TEST_CASE("The public table of ML hardware imports as it is") {
    if (const auto path = shared_file("spreadsheets/epoch-ml-hardware.csv")) {
        const Imported result = imported(required(read_file(*path)));
        CHECK(result.errors.empty());
        REQUIRE(result.data.chips.size() == 176);
        const OwnChip& h200 = *with_id(result.data.chips, "own-nvidia-h200-sxm");
        CHECK(number(h200, Field::memory_gb) == 141);
        CHECK(number(h200, Field::memory_bandwidth_gbs) == 4800);
        CHECK_THAT(number(h200, Field::peak_bf16), near(989.5, 0.001));
    }
}

} // namespace

} // namespace ridgepoint::test
