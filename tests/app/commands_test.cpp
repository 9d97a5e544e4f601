#include "core/base/lookup.h"
#include "core/io/files.h"
#include "core/study/study_file.h"
#include "tests/support/fixtures.h"
#include "tests/support/process.h"

#include <QImage>

namespace ridgepoint::test {

TEST_CASE("examples lists names and titles") {
    const Reader first = json_of({"examples"}).items().at(0);
    CHECK(first["name"].text() == "gpu-tpu-npu-lpu");
    CHECK(first["title"].text() == "GPU, TPU, NPU or LPU for serving?");
    CHECK(ridgepoint({"examples", "--format", "csv"}).out.starts_with("name,title\ngpu-tpu-npu-lpu,\"GPU,"));
}

TEST_CASE("chips gives each fact with its unit and source") {
    const auto chips = json_of({"chips"}).items();
    CHECK(chips.size() == catalog().chips.size());
    const Reader& card =
        *first_where(chips, [](const Reader& each) { return each["id"].text() == "nvidia-h100-pcie"; });
    CHECK(card["name"].text() == "NVIDIA H100 PCIe");
    CHECK(card["vendor"].text() == "NVIDIA");
    CHECK(card["class"].text() == "gpu");
    CHECK(card["facts"]["peak_bf16"]["value"].number() == 756.5);
    CHECK(card["facts"]["peak_bf16"]["unit"].text() == "TFLOPS");
    CHECK(catalog().source(card["facts"]["peak_bf16"]["source"].text()));
    CHECK_FALSE(card["facts"]["peak_fp4"].present());
    CHECK(ridgepoint({"chips", "--format", "csv"}).out.starts_with("id,name,vendor,vendor_country,class,"));
    CHECK_THAT(ridgepoint({"chips", "trillium"}).out, has_text("google-tpu-v6e") && !has_text("nvidia"));
}

TEST_CASE("compare gives the window's scores, best first") {
    const auto scores = json_of({"compare", "Trillium", "h100", "b200"})["scores"].items();
    const auto ranking = evaluate(study_of({"google-tpu-v6e", "nvidia-h100-sxm", "nvidia-b200"})).scores;
    REQUIRE(scores.size() == 3);
    CHECK(scores[0]["chip"].text() == "nvidia-b200");
    for (std::size_t place = 0; place < scores.size(); ++place) {
        CHECK(scores[place]["score"].number() == ranking[place].score.low);
        CHECK(scores[place]["score_high"].number() == ranking[place].score.high);
    }
    CHECK_THAT(ridgepoint({"compare", "h100", "h200", "--baseline", "h100"}).out, has_text("★ 141 (1.8×)"));
    CHECK_THAT(ridgepoint({"compare", "h100", "h200", "--format", "csv"}).out, has_text("Memory (GB),80,141,\n"));
}

TEST_CASE("advise gives a class, reasons and a shortlist, and a conflict is a result") {
    const Reader both = json_of({"advise", "task=both", "low_latency=yes", "stable_llm=yes"});
    CHECK(both["class"].text() == "lpu");
    CHECK(both["training_class"].text() == "gpu");
    CHECK(both["reasons"].texts().size() == 2);
    CHECK(both["shortlist"].texts().at(0) == "groq-lpu-v1");
    const Reader conflict = json_of({"advise", "task=training", "low_power=yes"});
    CHECK_FALSE(conflict["class"].present());
    CHECK_THAT(conflict["conflicts"].texts().at(0), has_text("task=training and low_power=yes"));
}

TEST_CASE("export and screenshot need no display") {
    const Scratch scratch;
    const std::string copy = scratch.path("copy.ridgepoint");
    CHECK(json_of({"export", "example:tpu-generations", "-o", copy})["output"].text() == copy);
    CHECK(required(open_study(*reference(), copy)) == example("tpu-generations"));
    CHECK(ridgepoint({"export", copy, "-o", scratch.path("r.pdf")}).status == 0);
    CHECK_THAT(pdf_pages(scratch.path("r.pdf")).at(0), has_text("TPU generations"));

    CHECK(ridgepoint({"screenshot", copy, "--page", "compare", "--theme", "dark", "--size", "1400x800", "-o",
                      scratch.path("s.png")})
              .status == 0);
    const QImage picture(QString::fromStdString(scratch.path("s.png")));
    CHECK(picture.size() == QSize(1400, 800));
    CHECK(picture.pixelColor(80, 600).lightness() < 60);
}

TEST_CASE("Bad input exits with 1, bad usage with 2, and neither leaves a file") {
    const Scratch scratch;
    const std::string damaged = scratch.write("damaged.ridgepoint", R"({"format": "ridgepoint-st)");
    const std::string earlier = scratch.write("earlier.pdf", "earlier");
    const std::string study = "example:gpu-tpu-npu-lpu";
    const std::vector<std::tuple<Strings, int, const char*>> cases{
        {{"compare", "h100", "h1000"}, 1, "nvidia-h100-sxm"},
        {{"compare", "h100", "a100"}, 1, "ambiguous"},
        {{"compare", "h100", "H100 SXM"}, 1, "named twice"},
        {{"compare", "h100", "h200", "b200", "b300", "l4", "t4", "a10", "a30", "a40"}, 1, "At most 8"},
        {{"advise", "task=mining"}, 1, "inference, training or both"},
        {{"advise", "colour=red"}, 1, "The questions are task"},
        {{"advise", "training"}, 1, "KEY=VALUE"},
        {{"export", damaged, "-o", earlier}, 1, "not valid JSON"},
        {{"export", scratch.path("absent.ridgepoint"), "-o", earlier}, 1, "no such file"},
        {{"export", study, "-o", scratch.path("no/folder.pdf")}, 1, "folder does not exist"},
        {{"export", study, "-o", scratch.path("a.docx")}, 1, "must end in .pdf"},
        {{"screenshot", study, "--page", "attic", "-o", scratch.path("a.png")}, 1, "The pages are overview"},
        {{"screenshot", study, "--size", "9x9", "-o", scratch.path("a.png")}, 1, "--size must be"},
        {{damaged}, 1, "not valid JSON"},
        {{}, 1, "no display"},
        {{"compare", "h100"}, 2, "CHIP"},
        {{"export", study}, 2, "--output"},
        {{"chips", "--format", "xml"}, 2, "--format"},
        {{"chips", "--colour"}, 2, "--colour"},
        {{"compar", "h100", "h200"}, 2, "Unknown command"},
    };
    for (const auto& [arguments, status, cause] : cases) {
        CAPTURE(arguments);
        const Outcome outcome = ridgepoint(arguments);
        CHECK(outcome.status == status);
        CHECK(outcome.out.empty());
        CHECK_THAT(outcome.err, has_text(cause));
    }
    CHECK(scratch.names() == Strings{"damaged.ridgepoint", "earlier.pdf"});
    CHECK(read_file(earlier).value() == "earlier");
}

TEST_CASE("The include check catches a folder that reaches upwards") {
    const Scratch scratch;
    for (const char* folder : {"core/base", "ui/pages", "app"}) {
        std::filesystem::create_directories(scratch.path(folder));
    }
    scratch.write("core/base/a.h", "#include \"core/study/study.h\"\n#include <QString>\n");
    scratch.write("ui/pages/b.cpp", "#include <QLineSeries>\n");
    const Outcome outcome = run(SOURCE_DIR "/.ci/check-includes", {scratch.path("")});
    CHECK(outcome.status != 0);
    CHECK_THAT(outcome.out, has_text("core/base may not include core/study") && has_text("may include Qt") &&
                                has_text("only ui/charts"));
}

} // namespace ridgepoint::test
