// Sheets in the layouts that people really have.
#include "core/io/files.h"
#include "core/io/zip.h"
#include "tests/support/fixtures.h"
#include "tests/support/sheets.h"

namespace ridgepoint::test {
namespace {

Imported imported_with(std::string_view bytes, const std::function<void(ImportPlan&)>& change) {
    const std::vector<Sheet> sheets = required(read_sheets(bytes, "sheet"));
    ImportPlan plan = plan_import(sheets);
    change(plan);
    return run_import(*reference(), sheets, plan);
}

std::string all_of(const Strings& messages) {
    return joined(messages, "\n");
}

double figure(const Imported& result, const std::string& id, Field field) {
    CAPTURE(result.errors, id);
    REQUIRE(with_id(result.data.chips, id) != nullptr);
    return with_id(result.data.chips, id)->facts.at(field).number;
}

} // namespace

TEST_CASE("A price in another currency waits for its rate, and is then converted") {
    const char* sheet =
        GENERATE(",,EUR\nName,Memory,Price\nZ9,48,9000\n", "Name,Memory,Price\n,GB,€\nZ9,48,9000\n",
                 "Name,Price,Currency\nZ9,9000,eur\n", "Name,Price (EUR)\nZ9,9000\n", "Name,Price\nZ9,€9k\n",
                 "Name,Price\nZ9,9000 EUR\n", "Prices in euros\nName,Price\nZ9,9000\n");
    CAPTURE(sheet);
    CHECK(imported(sheet).currencies == Strings{"EUR"});
    CHECK(imported(sheet).data.empty());
    const Imported result = imported_with(sheet, [](ImportPlan& plan) { plan.usd_rates["EUR"] = 1.1; });
    CHECK(figure(result, "own-z9", Field::list_price_usd) == 9900);
    CHECK_THAT(all_of(result.warnings), has_text("converted at $1.1"));
}

TEST_CASE("Each row's own currency has its own rate") {
    const Imported result = imported_with("Name,Price,Currency\nA,1000,GBP\nB,1000,USD\nC,10000,ZAR\n",
                                          [](ImportPlan& plan) { plan.usd_rates = {{"GBP", 1.25}, {"ZAR", 0.05}}; });
    CHECK(figure(result, "own-a", Field::list_price_usd) == 1250);
    CHECK(figure(result, "own-b", Field::list_price_usd) == 1000);
    CHECK(figure(result, "own-c", Field::list_price_usd) == 500);
}

TEST_CASE("A row for each precision makes one chip") {
    const Imported result = imported("Product,Peak performance,Precision,Power\nZ9,3e14,INT8,200\nY1,90,bfloat16,100\n"
                                     "Z9,1.5e14,fp16,200\nZ9,6e14,int2,200\n");
    CHECK(result.data.chips.size() == 2);
    CHECK(figure(result, "own-z9", Field::peak_int8) == 300);
    CHECK(figure(result, "own-z9", Field::peak_fp16) == 150);
    CHECK(figure(result, "own-y1", Field::peak_bf16) == 90);
    CHECK_THAT(all_of(result.warnings), has_text("no rate at \"int2\""));
}

TEST_CASE("A repeated name is a variant, and a repeated id an error") {
    const Imported result = imported("Name,Memory\nZ9,8\nz9,16\n");
    CHECK(figure(result, "own-z9", Field::memory_gb) == 8);
    CHECK(figure(result, "own-z9-2", Field::memory_gb) == 16);
    CHECK_THAT(all_of(result.warnings), has_text("is on row 2 too"));
    CHECK_THAT(all_of(imported("id,Name,Memory\nx,A,8\nx,B,16\n").errors), has_text("is on row 2 too"));
}

TEST_CASE("A corner's unit holds for the table, and a mark of support is no figure") {
    const Imported result = imported("| Chip \\ PFLOPS | bf16 | fp8 | fp4 |\n|-|-|-|-|\n| Z9 | 1.5 | V | X |\n");
    CHECK(figure(result, "own-z9", Field::peak_bf16) == 1500);
    CHECK(result.data.chips.at(0).facts.size() == 2);
}

TEST_CASE("Rows with errors are left out only when asked, and are then named") {
    const char* sheet = "Name,TDP,Memory,Source\nA,100,8,x\nB,100,see site\n";
    CHECK_THAT(all_of(imported(sheet).errors), has_text("Row 3") && has_text("one cell fewer"));
    const Imported result = imported_with(sheet, [](ImportPlan& plan) { plan.skip_bad_rows = true; });
    CHECK(result.data.chips.size() == 1);
    CHECK_THAT(all_of(result.warnings), has_text("Row 3") && has_text("left out"));
}

TEST_CASE("Twice a catalog chip's dense rate is called a sparse one") {
    CHECK_THAT(all_of(imported("Name,BF16\nH100 SXM,1979\n").warnings), has_text("probably a sparse one"));
}

TEST_CASE("A table of instances gives prices for one chip, whichever way it counts them") {
    const Imported result = imported("Cloud,GPU type,GPUs,vCPUs,RAM,On-demand,Spot,Price per GPU,Region,Name\n"
                                     "Acme,L4 (24 GB),4,48,192,3.20,1.00,0.80,eu-west-9,big\n");
    CAPTURE(result.errors);
    REQUIRE(result.errors.empty());
    const std::vector<Offer>& offers = result.data.offers;
    REQUIRE(offers.size() == 2);
    Offer expected = own_offer("nvidia-l4", pricing::on_demand, 4, 3.2);
    expected.provider = "Acme";
    expected.name = "big";
    expected.region = "eu-west-9";
    expected.area = "Europe";
    CHECK(offers[0] == expected);
    CHECK(offers[1].unit_usd() == 1);
    CHECK_THAT(all_of(imported("Cloud,GPU,GPUs,On-demand,Per-GPU\nAcme,L4,4,3.20,3.20\n").errors),
               has_text("does not agree"));
}

TEST_CASE("A price for each chip is not divided again, wherever the sheet says so") {
    const char* sheet = GENERATE("Provider,GPU,GPUs,Price\nAcme,L4,8,$2.40/GPU/hr\n",
                                 "Provider,GPU,GPUs,Hourly price\nAcme,L4,8,$2.40 per GPU\n",
                                 "All prices are per GPU\nProvider,GPU,GPUs,Hourly price\nAcme,L4,8,2.40\n",
                                 "Provider,GPU,GPUs,Hourly price\nAcme,L4,8,2.40\nPrices are per GPU\n",
                                 "Provider,GPU,GPUs,Price per GPU hour\nAcme,L4,8,2.40\n",
                                 ",,,Per GPU\nProvider,GPU,GPUs,Hourly price\nAcme,L4,8,2.40\n");
    const Imported result = imported(sheet);
    CAPTURE(sheet, result.errors);
    CHECK(result.data.offers.at(0).unit_usd() == 19.2);
}

TEST_CASE("A spot price that could be for one chip or for all is refused") {
    CHECK_THAT(all_of(imported("Provider,GPU,GPUs,Rent per GPU,Spot price\nAcme,L4,8,2.4,1.2\n").errors),
               has_text("could be for one chip"));
}

TEST_CASE("A rate is left unknown where a heading, a note or its own row calls it sparse") {
    const char* sheet =
        GENERATE("Name,FP16,Memory\nDense\nA,900,80\nWith sparsity\nB,1979,80\n",
                 "Name,FP16,Memory\nA,900,80\nB*,1979,80\n* With sparsity\n",
                 "Name,FP16,Notes\nA,900,dense\nB,1979,with sparsity\n", "Name,FP16,Sparsity\nA,900,no\nB,1979,yes\n",
                 "| Name | FP16 |\n|-|-|\n| A | 900 |\n| B | 1979[^1] |\n\n[^1]: With sparsity\n",
                 "| | A | B |\n|-|-|-|\n| Memory | 8 | 8 |\n| FP16 | 900 | 1979<sup>2</sup> |\n2. Sparse\n");
    const Imported result = imported(sheet);
    CAPTURE(sheet);
    CHECK(figure(result, "own-a", Field::peak_fp16) == 900);
    CHECK_FALSE(result.data.chips.at(1).facts.contains(Field::peak_fp16));
    CHECK_THAT(all_of(result.warnings), has_text("it is a sparse rate"));
}

TEST_CASE("An unmarked note under a table holds for all of it") {
    const std::string table = "Name,FP16,Price\nA,900,25\n";
    CHECK_THAT(all_of(imported(table + "Rates are shown with sparsity\n").warnings), has_text("it is a sparse rate"));
    CHECK(imported(table + "Prices are in CNY\n").currencies == Strings{"CNY"});
    CHECK(figure(imported(table + "Prices in thousands of dollars\n"), "own-a", Field::list_price_usd) == 25'000);
    CHECK(figure(imported(table + "There are 8 GPUs per server\n"), "own-a", Field::peak_fp16) == 900);
}

TEST_CASE("Thousands that both a cell and its header name count once") {
    CHECK(figure(imported("Name,Price ($K)\nA,25k\n"), "own-a", Field::list_price_usd) == 25'000);
}

TEST_CASE("Systems and subtotals are not chips") {
    CHECK_THAT(all_of(imported("Spec,Box\nGPUs,8\nGPU memory,640 GB\nFP8,32 PFLOPS\n").errors),
               has_text("a whole system's"));
    CHECK(imported("Name,Memory\nZ9 Max,8\nAcme Total,8\nAverage (all),8\n").data.chips.size() == 1);
}

TEST_CASE("A quote for a system covers its chips, and keeps its power") {
    const Imported result =
        imported("Supplier,GPU,GPU count,System price,System power (kW),Cooling\nAcme,B200,8,400000,14,Air\n");
    CAPTURE(result.errors);
    const Offer& offer = result.data.offers.at(0);
    CHECK(offer.unit_usd() == 400'000);
    CHECK(offer.system()->power == 14 * unit::kilowatt);
    CHECK((offer.chips == 8 && offer.system()->host_included && !offer.replaces_catalog));
    CHECK(offer.system()->cooling == Cooling::air);
}

TEST_CASE("A file of another kind is named for what it is") {
    const auto [bytes, name] = GENERATE(table<std::string, std::string>(
        {{"%PDF-1.7\n1 0 obj\n", "PDF"},
         {"<!DOCTYPE html><html><body>Chips</body></html>", "HTML"},
         {"time,prompt_tokens,completion_tokens\n0,5,5\n", "a traffic log"},
         {R"({"output_throughput": 5})", "benchmark"},
         {R"({"model_type": "llama"})", "a model's config"},
         {R"({"a": 1})", "JSON"},
         {"name" + replaced(std::string(2000, ','), ",", ",c") + "\n", "limit of 2,000 columns"}}));
    CHECK_THAT(all_of(imported(bytes).errors), has_text(name));
}

TEST_CASE("A workbook's comments are not its rows") {
    const auto row = [](const char* name) { return "<row>" + text_cell(name) + "</row>"; };
    const Imported result =
        imported(workbook({{"S", row("Name") + "<!--" + row("Ghost") + "-->" + row("<![CDATA[</row>]]>")}}));
    REQUIRE(result.data.chips.size() == 1);
    CHECK(result.data.chips[0].facts.at(Field::name).text == "</row>");
}

TEST_CASE("Public and reported tables give their right readings") {
    const auto folder = shared_file("spreadsheets");
    if (!folder) {
        return;
    }
    const auto bytes = [&](const char* name) { return required(read_file(*folder + "/" + name)); };
    const Imported rates = imported(bytes("ml-engineering-tflops.md"));
    CHECK(rates.data.chips.size() == 24);
    CHECK(figure(rates, "own-nvidia-h100-sxm", Field::peak_fp8) == 1979);
    const Imported survey = imported(bytes("survey-row-per-precision.csv"));
    CHECK(survey.data.chips.size() == 3);
    CHECK(figure(survey, "own-heron-2", Field::peak_fp16) == 125);
    CHECK(figure(survey, "own-wren", Field::peak_int8) == 0.002);
    CHECK(figure(imported(bytes("gpu-database.csv")), "own-heron-450", Field::memory_gb) == 8);
    const Imported carbon = imported_with(bytes("mlco2-gpus.csv"), [](ImportPlan& plan) { plan.skip_bad_rows = true; });
    CHECK(carbon.data.chips.size() == 47);
    CHECK_THAT(all_of(carbon.warnings), has_text("Row 6") && has_text("sparse"));
    const std::vector<double> rents = mapped(imported(bytes("cloud-instances.csv")).data.offers,
                                             [](const Offer& each) { return without_noise(each.chip_usd().value()); });
    CHECK(rents == std::vector{4.0, 1.0, 0.4, 2.5, 0.8});
}

} // namespace ridgepoint::test
