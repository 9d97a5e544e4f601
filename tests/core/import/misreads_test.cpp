// Sheets whose figures mean something other than their cells alone say.
#include "tests/support/fixtures.h"
#include "tests/support/sheets.h"

namespace ridgepoint::test {
namespace {

/// Of the first chip. Zero where it is unknown.
double figure(const Imported& result, Field field) {
    CAPTURE(result.errors);
    REQUIRE(result.errors.empty());
    const auto& facts = result.data.chips.at(0).facts;
    return facts.contains(field) ? facts.at(field).number : 0;
}

/// A workbook of one chip, with that cell under that header.
std::string one_cell(const char* header, const std::string& cell) {
    return workbook({{"S", fmt::format("<row>{}{}</row><row>{}{}</row>", text_cell("Name"), text_cell(header),
                                       text_cell("Z9"), cell)}});
}

} // namespace

TEST_CASE("A rate that a group header, a title or a footnote calls sparse is left unknown") {
    const Imported result =
        imported(GENERATE(",Sparse,,Board\nName,FP16,FP8,Memory\nZ9,1200,2400,48\n",
                          "Name,FP16,FP8,Memory\nZ9,1200*,2400*,48\n* With sparsity where supported\n",
                          "All rates with sparsity\nName,FP16,FP8,Memory\nZ9,1200,2400,48\n",
                          "Name,FP16†,FP8†,Memory\nZ9,1200,2400,48\n† With 2:4 sparsity,,,\n",
                          "Name,FP16,FP8,Memory\nZ9,1200¹,2400¹,48\n1. Sparse; half that when dense\n"));
    CHECK(figure(result, Field::peak_fp16) == 0);
    CHECK(figure(result, Field::peak_fp8) == 0);
    CHECK(figure(result, Field::memory_gb) == 48);
    CHECK_THAT(joined(result.warnings, "\n"), has_text("FP8") && has_text("is left unknown") && has_text("sparse"));
}

TEST_CASE("A rate that is called dense, or has some other footnote, is kept") {
    const Imported result = imported(GENERATE(",Without sparsity,Sparse\nName,FP16,FP8\nZ9,600,2400\n",
                                              "Name,FP16*\nZ9,600\n* Dense; twice that with sparsity\n",
                                              "Name,FP16*\nZ9,600\n* Cores with sparsity support\n",
                                              "Name,FP16\nZ9,600**\n* Sparse\n** Preliminary\n"));
    CHECK(figure(result, Field::peak_fp16) == 600);
}

TEST_CASE("A group header's unit holds for the columns of its kind") {
    const Imported result = imported(",Rates (PFLOPS),,Memory (TB),\nName,BF16,FP8,Memory,SRAM\nZ9,1.5,3,0.2,50\n");
    CHECK(figure(result, Field::peak_bf16) == 1500);
    CHECK(figure(result, Field::peak_fp8) == 3000);
    CHECK(figure(result, Field::memory_gb) == 200);
    CHECK(figure(result, Field::sram_mb) == 50);
}

TEST_CASE("A price in another currency is refused, wherever the currency is named") {
    CHECK_THAT(
        errors_in(GENERATE(",,GBP\nName,Memory,Price\nZ9,48,9000\n", "Name,Memory,Price\n,GB,€\nZ9,48,9000\n",
                           "Name,Memory,Price,Currency\nZ9,48,9000,NOK\n", "Prices in MXN\nName,Price\nZ9,9000\n",
                           "Name,Price (THB)\nZ9,9000\n", "Prices in euros\nName,Price\nZ9,9000\n",
                           "Chip,Provider,Kind,Price,Currency\nH100 SXM,Acme,on_demand,2.5,EUR\n")),
        has_text("is not in dollars"));
    CHECK(figure(imported("Name,Price,Currency\nZ9,9000,USD\n"), Field::list_price_usd) == 9000);
    CHECK(figure(imported(",AMD\nName,Price\nZ9,9000\n"), Field::list_price_usd) == 9000);
}

TEST_CASE("Figures for a whole server, and a table of instances, are not taken as a chip's") {
    CHECK_THAT(errors_in(",Per node of 4,\nName,BF16,Memory\nZ9,2400,192\n"),
               has_text("Per node of 4") && has_text("one chip"));
    CHECK_THAT(errors_in("Name,vCPUs,RAM\nbig.1,48,384\n"), has_text("table of cloud instances"));
}

TEST_CASE("Two figures in one cell are not one, though spaces may group thousands") {
    CHECK_THAT(errors_in("Name,BF16\nZ9,181 362\n"), has_text("Row 2, column B") && has_text("two numbers"));
    CHECK(figure(imported("Name;BF16\nZ9;1 979\n"), Field::peak_bf16) == 1979);
}

TEST_CASE("Summary rows and a Markdown rule are no chips, and NaN is unknown") {
    const Imported result =
        imported("| Name | BF16 | Memory |\n|:--|--:|:-:|\n| Z9 | 600 | NaN |\n| Median | 600 | 1 |\n"
                 "| Sub-total | 600 | 1 |\n| Grand total | 600 | 1 |\n");
    CHECK(result.data.chips.size() == 1);
    CHECK(figure(result, Field::peak_bf16) == 600);
    CHECK(figure(result, Field::memory_gb) == 0);
}

TEST_CASE("Chips may be columns, and a fault is then named by its own cell") {
    const std::string sheet = "Specification,Z9,Z10\nBF16,600 TFLOPS,700\nMemory,48GB,96\nTDP (W),300,";
    const Imported result = imported(sheet + "400\n");
    CHECK(result.data == imported("Name,BF16,Memory,TDP\nZ9,600,48,300\nZ10,700,96,400\n").data);
    CHECK(result.data.chips.size() == 2);
    CHECK_THAT(errors_in(sheet + "hot\n"), has_text("Row 4, column C (TDP (W))"));
}

TEST_CASE("A workbook's superscripts and number formats do not change its numbers") {
    const std::string raised =
        R"(<c t="inlineStr"><is><r><t>480</t></r><r><rPr><vertAlign val="superscript"/></rPr><t>3</t></r></is></c>)";
    CHECK(figure(imported(one_cell("INT8", raised)), Field::peak_int8) == 480);
    CHECK(figure(imported(one_cell("Price", R"(<c s="3"><v>25000</v></c>)")), Field::list_price_usd) == 25'000);
    CHECK_THAT(errors_in(one_cell("Price", R"(<c s="4"><v>25000</v></c>)")), has_text("is not in dollars"));
    for (const char* style : {"5", "6"}) {
        CHECK(figure(imported(one_cell("Release year", fmt::format(R"(<c s="{}"><v>45500</v></c>)", style))),
                     Field::release_year) == 2024);
    }
}

TEST_CASE("A measurement's cell that holds only a mark is empty") {
    const Imported result =
        imported("chip_id,chips,model_id,input_tokens,output_tokens,concurrency,output_tokens_per_s\n"
                 "H100 SXM,8,llama-3.3-70b,†,1000,64,3000\n");
    CHECK_THAT(joined(result.errors, "\n"), has_text("input_tokens"));
}

TEST_CASE("Rows of one chip that disagree in words give a warning") {
    CHECK_THAT(
        joined(imported("Product,Vendor,Peak performance,Precision\nZ9,A,300,INT8\nZ9,B,150,FP16\n").warnings, "\n"),
        has_text("differs from an earlier row"));
}

TEST_CASE("A later table is never read under the first one's header") {
    const std::string first = "| Name | Memory | TDP |\n|-|-|-|\n| Z9 | 144 | 700 |\n\n";
    const std::string sheet =
        GENERATE_COPY(as<std::string>(), first + "| Name | TDP | Memory | INT8 |\n|-|-|-|-|\n| Y1 | 150 | 48 | 720 |\n",
                      first + "| Karte | 2026 | Speicher |\n|-|-|-|\n| Y1 | 150 | 48 |\n",
                      "Name,Memory,TDP\nZ9,144,700\nName,TDP,Memory\nY1,150,48\n",
                      "Name,Memory,TDP\nZ9,144,700\n\nKarte,Leistung,Speicher\nY1,150,48\n");
    CAPTURE(sheet);
    CHECK_THAT(errors_in(sheet), has_text("are another table"));
    const std::vector<Sheet> sheets = required(read_sheets(sheet, "sheet"));
    ImportPlan plan = plan_import(sheets);
    plan.skip_bad_rows = true;
    const Imported result = run_import(*reference(), sheets, plan);
    CHECK(result.data.chips.size() == 1);
    CHECK(figure(result, Field::memory_gb) == 144);
    CHECK(imported(first + replaced(first, "Z9", "Y1")).data.chips.size() == 2);
}

TEST_CASE("A bad row is no header, and headers that are not understood still stand below the titles") {
    for (const char* bad : {"A2,GPU,HBM,TBD", "Later\nA2,gpu,under NDA,under NDA"}) {
        CHECK_THAT(errors_in(fmt::format("Name,Class,Memory,TDP\nA1,gpu,48,300\n{}\nA3,gpu,96,400\n", bad)),
                   has_text("is not a number") && !has_text("another table"));
    }
    CHECK(plan_import(required(read_sheets("Cennik\nGrudzień\nDostawca;Karta;Cena\nAcme;L4;0,8\n", "sheet"))).header ==
          2);
}

TEST_CASE("A link's rate is its bandwidth, and a baseboard's figures are not a chip's") {
    CHECK(figure(imported("Name,Interconnect\nZ9,900 GB/s\n"), Field::interconnect_bandwidth_gbs) == 900);
    CHECK_THAT(errors_in("Z9 (8-GPU baseboard)\nName,Memory\nZ9,768\n"), has_text("not for one chip"));
    CHECK(figure(imported("Name,FP16,Notes\nZ9,1800,FP16 with 2:4 structured pruning\n"), Field::peak_fp16) == 0);
}

TEST_CASE("Markdown's marks are no part of a name or a number") {
    const Imported result = imported(
        "| **Chip** | Memory |\n|-|-|\n| **Osprey** | ~~32~~ **64** |\n| [Tern](https://example.org/a_b) | ~32 |\n"
        "| `gull_2` | _16_ |\n| *Skua* & Co | 8 |\n| **Total** | 120 |\n");
    CHECK(mapped(result.data.chips, [](const OwnChip& own) { return own.facts.at(Field::name).text; }) ==
          Strings{"Osprey", "Tern", "gull_2", "Skua & Co"});
    CHECK(mapped(result.data.chips, [](const OwnChip& own) { return own.facts.at(Field::memory_gb).number; }) ==
          std::vector<double>{64, 32, 16, 8});
}

TEST_CASE("A cell may repeat what its header says, but not contradict it") {
    const auto sheet = [](const std::string& cell) {
        return "Name,FP16 / BF16,Memory\nZ9," + cell + ",144 GB (HBM3e)\n";
    };
    for (const char* cell : {"990 TFLOPS (BF16)", "990 (FP16)", "0.99 PFLOPS dense", "990 BF16 TFLOPS per GPU"}) {
        CHECK(figure(imported(sheet(cell)), Field::peak_bf16) == 990);
    }
    CHECK(figure(imported(sheet("1980 TFLOPS (sparse)")), Field::peak_bf16) == 0);
    CHECK_THAT(errors_in(sheet("1980 TFLOPS (FP8)")), has_text("cannot be converted"));
    CHECK_THAT(errors_in(sheet("990 (1980 sparse)")), has_text("cannot be converted"));
}

TEST_CASE("Of a plain and a tensor rate, the catalog's kind is read and the other is listed") {
    const Imported result =
        imported("Name,FP64 Tensor Core,FP64,FP16,FP16 Tensor Core,Notes,Remarks\nZ9,60,30,120,900,a,b\n");
    CHECK(figure(result, Field::peak_fp64) == 30);
    CHECK(figure(result, Field::peak_fp16) == 900);
    CHECK(result.unused == Strings{R"(Unused columns: "FP64 Tensor Core", "FP16" and "Remarks")"});
    CHECK_THAT(errors_in("Name,Memory,VRAM\nZ9,512,80\n"), has_text("Keep one"));
}

TEST_CASE("Headers may say that they are for each chip, and a pod may be given as its topology") {
    const Imported result =
        imported("Model,Pod size,HBM capacity/chip,HBM BW/chip (bytes/s),FLOPs/s/chip (bf16),TOPS per chip (int8)\n"
                 "Z9,4x4x8,24GB,7.0e11,1.5e14,300\n");
    CHECK(figure(result, Field::max_scale_up_chips) == 128);
    CHECK(figure(result, Field::memory_gb) == 24);
    CHECK(figure(result, Field::memory_bandwidth_gbs) == 700);
    CHECK(figure(result, Field::peak_bf16) == 150);
    CHECK(figure(result, Field::peak_int8) == 300);
}

TEST_CASE("A currency's code that is also a word counts only where it stands as money") {
    const auto under = [](const std::string& title) {
        return imported("\"" + title + "\"\nName,Price\nZ9,9000\n").currencies;
    };
    for (const char* title : {"CAD workstations", "CAD/CAM cards", "GPUs used in CAD workstations",
                              "Workstations for CAD", "CAD workstation prices", "SGD training rigs", "Euro cluster"}) {
        CAPTURE(title);
        CHECK(under(title).empty());
    }
    for (const char* title : {"Prices in CAD before tax", "CAD prices", "Workstations (CAD)", "CAD",
                              "CAD workstations, in CAD", "Prices in C$"}) {
        CAPTURE(title);
        CHECK(under(title) == Strings{"CAD"});
    }
    CHECK(imported("Name,Price,Devise\nZ9,9000,EUR\n").currencies == Strings{"EUR"});
}

} // namespace ridgepoint::test
