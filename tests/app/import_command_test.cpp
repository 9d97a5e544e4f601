#include "core/import/import.h"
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
    REQUIRE(csv.starts_with("id,"));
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

TEST_CASE("import and estimate read another encoding only when it is named") {
    const Scratch scratch;
    const std::string word = "\xD7\xE8\xEF";
    const auto [arguments, text] = GENERATE_COPY(table<Strings, std::string>(
        {{{"import"}, "Name,Memory\n" + word + ",48\n"},
         {{"import", "--as", "prices"}, "Provider,GPU,Hourly price\n" + word + ",L4,1\n"},
         {{"import", "--as", "trace"}, "model,ts,isl,osl\n" + word + ",0,5,5\nother,9,5,5\n"},
         {{"estimate", "vision"}, "id,chip_id,model_id\n" + word + ",hailo-8,yolov8s\n"}}));
    Strings command = arguments;
    command.push_back(scratch.write("a.csv", text));
    const Outcome refused = ridgepoint(command);
    CHECK(refused.status == 1);
    CHECK_THAT(refused.err, has_text("line 2 is not valid UTF-8") && has_text("--encoding"));
    append(command, {"--encoding", "windows-1251"});
    const Outcome read = ridgepoint(command);
    CHECK(read.status == 0);
    CHECK_THAT(read.out + read.err, has_text("Чип"));
    command.back() = "klingon";
    CHECK_THAT(ridgepoint(command).err, has_text("--encoding: \"klingon\" is not"));
}

TEST_CASE("estimate fails when it refuses every row, and reads a column under its other names") {
    const Scratch scratch;
    const auto table = [&](const std::string& columns, const std::string& model) {
        return ridgepoint(
            {"estimate", "inference",
             scratch.write("runs.csv", "id,chip_id,model_id,chips,input_tokens,output_tokens,concurrency," + columns +
                                           "\na,h100," + model + ",8,2000,300,16,2,fp8\n")});
    };
    const Outcome refused = table("tensor_parallel,weight_precision", "llama-9");
    CHECK(refused.status == 1);
    CHECK_THAT(refused.err, has_text("No row") && has_text("line 2") && has_text("Unknown model"));
    const Outcome usual = table("tensor_parallel,weight_precision", "llama-3.3-70b");
    CHECK(usual.status == 0);
    CHECK(table("TP,precision", "llama-3.3-70b").out == usual.out);
    CHECK(table("a,b", "llama-3.3-70b").out != usual.out);
}

TEST_CASE("import reads a sheet of serving or training runs") {
    const Scratch scratch;
    const auto first_run = [&](SheetKind kind) {
        return json_of({"import", scratch.write("runs.csv", import_template(kind)), "--as", "runs"}).items().at(0);
    };
    CHECK(first_run(SheetKind::serving)["output_tokens_per_s"].number() == 3000);
    CHECK(first_run(SheetKind::training)["tokens_per_s_per_chip"].number() == 8000);
}

TEST_CASE("import reads prices, runs and logs under their keys, and names the flag for each") {
    const Scratch scratch;
    const std::string feed =
        scratch.write("v.csv", "InstanceType,AcceleratorName,AcceleratorCount,Price,Region\nbig,L4,4,3.3,eu-1\n");
    const Reader price = json_of({"import", feed, "--as", "prices", "--provider", "Acme"}).items().at(0);
    CHECK(joined({price["provider"].text(), price["offer"].text(), price["chip"].text(), price["region"].text(),
                  price["kind"].text()},
                 " ") == "Acme big nvidia-l4 eu-1 on_demand");
    CHECK((price["chips"].number() == 4 && price["usd_per_hour"].number() == 3.3));

    const std::string results =
        scratch.write("r.json", R"({"model_id": "m", "completed": 2, "total_input_tokens": 20, "total_output_tokens": 8,
        "output_throughput": 50, "mean_ttft_ms": 7, "mean_tpot_ms": 3, "max_concurrency": 2, "request_rate": 1.5})");
    const Reader run = json_of({"import", results, "--as", "runs"}).items().at(0);
    CHECK(run["model"].text() == "m");
    CHECK(mapped(split("input_tokens output_tokens output_tokens_per_s ttft_ms tpot_ms concurrency request_rate", ' '),
                 [&](const std::string& key) { return run[key].number(); }) ==
          std::vector<double>{10, 4, 50, 7, 3, 2, 1.5});

    const std::string log =
        scratch.write("t.csv", "time,input_tokens,output_tokens,cached_tokens\n0,10,1,0\n100,30,3,10\n");
    const Reader trace = json_of({"import", log, "--as", "trace"});
    CHECK(mapped(split("requests mean_requests_per_s peak_requests_per_s input_tokens output_tokens p95_input_tokens "
                       "cached_prefix_share",
                       ' '),
                 [&](const std::string& key) { return trace[key].number(); }) ==
          std::vector<double>{2, 0.02, 0.02, 20, 2, 30, 0.25});

    for (const auto& [path, flag] : {std::pair(feed, "--as prices"), {results, "--as runs"}, {log, "--as trace"}}) {
        const Outcome refused = ridgepoint({"import", path});
        CHECK(refused.status == 1);
        CHECK_THAT(refused.err, has_text(flag));
    }
}

TEST_CASE("import gives a rate alone to the currency that has none, and knows a code in any case") {
    const Scratch scratch;
    const std::string path = scratch.write("c.csv", "Name,Price,Currency\nX,20000,mxn\nY,1000,GBP\n");
    const Reader chips = json_of({"import", path, "--rate", "MXN=0.05", "--rate", "1.3"});
    CHECK(chips.items().at(0)["facts"]["list_price_usd"]["value"].number() == 1000);
    CHECK(chips.items().at(1)["facts"]["list_price_usd"]["value"].number() == 1300);
}

TEST_CASE("import gives quotes the provider and date that their rows lack") {
    const Scratch scratch;
    const std::string path = scratch.write("q.csv", "Chip,Kind,Price\nH100 SXM,on_demand,2.5\n");
    const Reader quote =
        json_of({"import", path, "--as", "prices", "--provider", "Acme", "--date", "2026-01-01"}).items().at(0);
    CHECK(quote["provider"].text() == "Acme");
    CHECK(quote["as_of"].text() == "2026-01-01");
    CHECK(ridgepoint({"import", path, "--as", "prices", "--date", "junk"}).status == 1);
}

TEST_CASE("import asks for the rate of another currency") {
    const Scratch scratch;
    const std::string path = scratch.write("c.csv", "Name,Price (EUR)\nX,1000\n");
    CHECK_THAT(ridgepoint({"import", path}).err, has_text("EUR") && has_text("--rate"));
    CHECK(json_of({"import", path, "--rate", GENERATE("1.2", "eur=1.2")})
              .items()
              .at(0)["facts"]["list_price_usd"]["value"]
              .number() == 1200);
}

} // namespace

} // namespace ridgepoint::test
