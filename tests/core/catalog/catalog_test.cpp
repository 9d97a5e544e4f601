#include "core/base/lookup.h"
#include "core/catalog/chip_search.h"
#include "core/io/files.h"
#include "core/io/records.h"
#include "tests/support/fixtures.h"

namespace ridgepoint::test {
namespace {

std::string error_with(std::string_view from, std::string_view to) {
    return error_of(load_catalog(EditedData("chips/groq.toml", from, to).files));
}

std::string resolved(const char* name) {
    const auto found = resolve_chip(catalog(), name);
    return found ? (*found)->id : found.error().message;
}

} // namespace

TEST_CASE("Every fact of the catalog names a source, which has a link unless it was seen second-hand") {
    REQUIRE(catalog().chips.size() >= 140);
    for (const Chip& each : catalog().chips) {
        Strings ids;
        for (const auto& facts : each.facts) {
            append(ids, mapped(facts, &Fact::source));
        }
        CAPTURE(each.id);
        CHECK(std::ranges::all_of(ids, [](const std::string& id) {
            return catalog().source(id)->url.starts_with("http") || id.ends_with("-quoted");
        }));
    }
}

TEST_CASE("A fact without a source, or with an impossible unit or size, is rejected") {
    const char* power = R"({ value = 215, unit = "W", source = "epoch-ml-hardware" })";
    CHECK(error_with(power, R"({ value = 215, unit = "W" })") ==
          "data/chips/groq.toml: groq-lpu-v1.facts.tdp_w[0].source is missing");
    CHECK_THAT(error_with(power, R"({ value = 215, unit = "W", source = "hearsay" })"), has_text("not in sources.csv"));
    CHECK_THAT(error_with(R"(215, unit = "W")", R"(215, unit = "GB")"), has_text("unit must be W"));
    CHECK_THAT(error_with("value = 215,", "value = -215,"), has_text("must be from 0.0001 to 200,000"));
    CHECK_THAT(error_with("value = 215,", "value = 0.215,"), has_text("out of proportion"));
    CHECK_THAT(error_with("tdp_w =", "tdp ="), has_text("not a field"));
    CHECK_THAT(error_with(R"(value = "lpu")", R"(value = "xpu")"), has_text("must be gpu, tpu"));
    CHECK_THAT(error_with("[[chip]]", "[[chip"), has_text("groq.toml, line 3"));
}

TEST_CASE("The data's date is that of the newest source") {
    const auto dates = mapped(catalog().sources, [](const auto& entry) { return entry.second.as_of; });
    CHECK(std::ranges::max(dates) == catalog().as_of);
}

TEST_CASE("Announced and legacy parts are marked") {
    CHECK(catalog().status_of(chip("nvidia-rubin")) == "Announced");
    CHECK(catalog().status_of(chip("huawei-ascend-910a")) == "Legacy"); // 2019
    CHECK(catalog().status_of(chip("nvidia-a100-sxm-80gb")).empty());   // 2020
}

TEST_CASE("Chip names are matched forgivingly") {
    CHECK(resolved("h100") == "nvidia-h100-sxm");
    CHECK(resolved("H100 SXM5") == "nvidia-h100-sxm");
    CHECK(resolved("NVIDIA H100") == "nvidia-h100-sxm");
    CHECK(resolved("pcie h100") == "nvidia-h100-pcie");
    CHECK(resolved("Trillium") == "google-tpu-v6e");
    CHECK(resolved("ironwood") == "google-tpu-v7");
    CHECK(resolved("Gaudi-3") == "intel-gaudi3");
    CHECK(resolved("B200") == "nvidia-b200");
    CHECK(resolved("L4") == "nvidia-l4");
    CHECK(search_chips(catalog(), "a100").at(0)->vendor() == "NVIDIA"); // Not Maia 100.
}

TEST_CASE("Each chip's own names lead back to it") {
    for (const Chip& each : catalog().chips) {
        CHECK(resolved(each.name().c_str()) == each.id);
        CHECK(resolved(each.short_name.c_str()) == each.id);
    }
}

TEST_CASE("An ambiguous or unknown name lists the candidates") {
    CHECK_THAT(resolved("a100"),
               has_text("ambiguous") && has_text("nvidia-a100-sxm-40gb") && has_text("nvidia-a100-pcie-80gb"));
    CHECK_THAT(resolved("tpu v5"), has_text("google-tpu-v5e") && has_text("google-tpu-v5p") && has_text("?"));
    CHECK_THAT(resolved("MI300Z"), has_text("Unknown chip") && has_text("amd-mi300x"));
    CHECK_THAT(resolved("?!"), has_text("not a chip's name"));
}

} // namespace ridgepoint::test
