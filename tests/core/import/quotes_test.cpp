// Sheets of quotes: their terms, the chips that they cover, and the columns that change either.
#include "tests/support/fixtures.h"
#include "tests/support/sheets.h"

namespace ridgepoint::test {
namespace {

/// Each as "8 x nvidia-h100-sxm spot 24", with the price of all its chips. Or else the errors.
std::string quotes_in(const std::string& sheet) {
    const std::vector<Sheet> sheets = required(read_sheets(sheet, "sheet"));
    const Imported result = run_import(*reference(), sheets, plan_import(sheets, SheetKind::quotes));
    Strings lines = result.errors;
    for (const OwnChip& own : result.data.chips) {
        for (const OwnPrice& price : own.offers) {
            lines.push_back(
                fmt::format("{} x {} {} {:g}", price.chips, own.id, id_of(price.kind), price.usd * price.chips));
        }
    }
    return joined(lines, "; ");
}

std::string with_columns(const std::string& headers, const std::string& cells) {
    return quotes_in(fmt::format("GPU,Hourly price,{}\nH100 SXM,3,{}\n", headers, cells));
}

} // namespace

TEST_CASE("A quote's terms are read under any header, in any usual words") {
    const auto [headers, cells, kind] =
        GENERATE(table<std::string, std::string, std::string>({{"rental_type", "spot", "spot"},
                                                               {"Tier", "Preemptible", "spot"},
                                                               {"is_spot", "TRUE", "spot"},
                                                               {"Spot", "yes", "spot"},
                                                               {"Spot", "no", "on_demand"},
                                                               {"Plan", "3-year commitment", "reserved_3y"},
                                                               {"price_type,term", "reserved,12 months", "reserved_1y"},
                                                               {"price_type,term", "on_demand,none", "on_demand"},
                                                               {"Commitment (months)", "36", "reserved_3y"},
                                                               {"term_years", "1", "reserved_1y"},
                                                               {"Contract length", "1yr", "reserved_1y"},
                                                               {"Terms", "Prepaid block", "capacity_block"},
                                                               {"Notes", "Spot price", "spot"},
                                                               {"Commitment", "Annual", "reserved_1y"},
                                                               {"Warranty", "3 years", "on_demand"},
                                                               {"Payment terms", "Net 30", "on_demand"}}));
    CAPTURE(headers, cells);
    CHECK(with_columns(headers, cells) == "1 x nvidia-h100-sxm " + kind + " 3");
}

TEST_CASE("A heading gives its rows' terms") {
    CHECK(quotes_in("GPU,Hourly price\nOn demand\nL4,0.8\nSpot instances\nL4,0.3\nReserved 3 years\nL4,0.4\n") ==
          "1 x nvidia-l4 on_demand 0.8; 1 x nvidia-l4 spot 0.3; 1 x nvidia-l4 reserved_3y 0.4");
    CHECK(quotes_in("GPU,On-demand\nL4,0.8\nReserved pricing on request\n") == "1 x nvidia-l4 on_demand 0.8");
}

TEST_CASE("What leaves a quote's price in doubt is asked about") {
    const auto [headers, cells, question] = GENERATE(table<std::string, std::string, std::string>(
        {{"Billing", "reserved", "needs a term of 1 year or 3 years"},
         {"Term", "24 months", "needs a term of 1 year or 3 years"},
         {"Type,Term", "spot,12 months", "does not name one pricing model"},
         {"Details", "needs a signed 3-year contract", "may not be an on-demand price"},
         {"Commitment", "quarterly", "does not name one pricing model"},
         {"Qty", "4", "for one or for all of the \"4\" under \"Qty\""},
         {"Discount", "15%", "before or after the \"15%\""},
         {"Date", "2062-01-01", "is in the future"}}));
    CHECK_THAT(with_columns(headers, cells), has_text(question));
    CHECK(with_columns("Qty,Discount,vCPU count", "1,0%,26") == "1 x nvidia-h100-sxm on_demand 3");
}

TEST_CASE("A price covers all the chips that its row counts, wherever it counts them") {
    const std::string sheet = GENERATE(
        as<std::string>(), "GPU,Hourly price,Chips\nH100 SXM,24,8\n", "GPU,Hourly price,GPUs per node\nH100 SXM,24,8\n",
        "GPU,Hourly price\n8x H100 SXM,24\n", "GPU,Hourly price\n8 × NVIDIA H100 SXM5,24\n",
        "GPU,Hourly price\n8xH100,24\n", "GPU,Hourly price\nH100 SXM x8,24\n", "GPU,Hourly price\nH100 SXM (8x),24\n",
        "GPU,Hourly price\nH100:8,24\n", "GPU,Hourly price\nH100 SXM (8 GPUs),24\n",
        "GPU,Price per GPU hour\n8x H100 SXM,3\n", "Instance,GPU,Hourly price\np5.48xlarge,H100,24\n",
        "Instance,GPU,Hourly price\nbig_8x_h100_sxm,H100,24\n", "GPU,GPUs,Price,Unit\nH100 SXM,8,3,per GPU hour\n",
        "GPU,GPUs,Price,Billed\nH100 SXM,8,17520,per month\n", "Prices per day\nGPU,GPUs,Rent\nH100 SXM,8,576\n");
    CAPTURE(sheet);
    CHECK(quotes_in(sheet) == "8 x nvidia-h100-sxm on_demand 24");
}

TEST_CASE("A count is taken only where it is one of chips, and agrees with the rest of the row") {
    CHECK(with_columns("Notes", "2x 100GbE") == "1 x nvidia-h100-sxm on_demand 3");
    CHECK(quotes_in("GPU,Hourly price\nMI300X 192GB,2\n") == "1 x amd-mi300x on_demand 2");
    CHECK(quotes_in("GPU,Hourly price\nRTX 4090 x 2,1\n") == "2 x nvidia-rtx-4090 on_demand 1");
    CHECK_THAT(quotes_in("GPU,GPUs,Hourly price\n8x H100 SXM,4,24\n"), has_text("does not agree"));
    CHECK_THAT(with_columns("Instance", "p5.48xlarge"), has_text("its price looks like one chip's"));
}

TEST_CASE("A chip's form is told by its row's memory, form or instance") {
    const auto [headers, cells, chip_id] = GENERATE(table<std::string, std::string, std::string>(
        {{"GPU,VRAM", "H100,94 GB", "1 x nvidia-h100-nvl"},
         {"GPU,GPU memory (GB)", "GH200,144", "1 x nvidia-gh200-hbm3e"},
         {"GPU,GPUs,GPU RAM", "A100,2,160", "2 x nvidia-a100-sxm-80gb"},
         {"GPU,GPUs,VRAM", "A100,2,2x40GB", "2 x nvidia-a100-sxm-40gb"},
         {"GPU,Bus", "H100,PCIe", "1 x nvidia-h100-pcie"},
         {"GPU,vCPUs,Memory", "H100,16,96", "1 x nvidia-h100-sxm"},
         {"GPU,Instance", "H100,Standard_NC40ads_H100_v5", "1 x nvidia-h100-nvl"}}));
    CHECK(quotes_in(fmt::format("Hourly price,{}\n3,{}\n", headers, cells)) == chip_id + " on_demand 3");
    const Imported lacking = imported("Provider,GPU,VRAM,Hourly price\nAcme,A100 PCIe,40 GB,1\nAcme,L4,24 GB,1\n");
    CHECK(mapped(lacking.data.chips, &OwnChip::id) == Strings{"nvidia-l4"});
    CHECK_THAT(joined(lacking.warnings, "\n"), has_text("A100 PCIe 40 GB") && has_text("not in the catalog"));
}

TEST_CASE("A sheet of runs may count its chips in their name, and give its speed for each") {
    const Imported result = imported("GPU,Model,ISL,OSL,Concurrency,Output throughput per GPU\n"
                                     "4x H200 SXM,llama-3.3-70b,1000,1000,64,500\n");
    CAPTURE(result.errors);
    CHECK(result.data.runs.at(0).cells.at("chips") == "4");
    CHECK(result.data.runs.at(0).cells.at("output_tokens_per_s") == "2000");
}

} // namespace ridgepoint::test
