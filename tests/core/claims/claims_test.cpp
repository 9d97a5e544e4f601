#include "core/base/lookup.h"
#include "core/claims/claims.h"
#include "core/io/records.h"
#include "tests/support/fixtures.h"

namespace ridgepoint::test {
namespace {

Credence verdict_on(const Claim& claim) {
    return judge(catalog(), reference()->market, reference()->estimator, claim).verdict;
}

} // namespace

TEST_CASE("The claims in circulation get their verdicts from the catalog and the estimator") {
    Strings expected(9, "impossible");
    append(expected, {"implausible", "implausible", "implausible", "implausible", "plausible"});
    CHECK(mapped(example_claims(shipped_data(), catalog(), reference()->estimator.models),
                 [](const Claim& claim) { return id_of(verdict_on(claim)); }) == expected);
}

TEST_CASE("A rate goes from plausible through implausible to impossible") {
    Claim claim{.chip = &chip("nvidia-h100-sxm"), .model = required(open_model("llama-3.1-8b"))};
    for (const auto& [rate, verdict] :
         {std::pair{5e3, Credence::plausible}, {5e4, Credence::implausible}, {1e5, Credence::impossible}}) {
        claim.value = rate;
        CHECK(verdict_on(claim) == verdict);
    }
}

TEST_CASE("No scored measurement is called impossible") {
    const bool training = GENERATE(false, true);
    int checked = 0;
    for (const Record& row : read_records(
             shipped_data().at(training ? "measurements/training.csv" : "measurements/inference.csv"), "chip_id")) {
        const auto model = open_model(row.text("model_id"));
        // A claim is about training every weight.
        if (row.text("scored") != "yes" || !model || row.text("method").ends_with("lora")) {
            continue;
        }
        Claim claim{.kind = training ? ClaimKind::training : ClaimKind::throughput,
                    .chip = &chip(row.text("chip_id")),
                    .count = row.number("chips", claimed_counts),
                    .value = row.number(training ? "tokens_per_s_per_chip" : "output_tokens_per_s", claimed_values),
                    .model = *model};
        for (const auto& format : names_of(NumberFormat{})) {
            claim.precision =
                format.id == row.text(training ? "precision" : "weight_precision") ? format.value : claim.precision;
        }
        claim.value = training ? claim.tokens / claim.count / claim.value / 86'400 : claim.value;
        CAPTURE(row.text("id"));
        CHECK(verdict_on(claim) != Credence::impossible);
        ++checked;
    }
    CHECK(checked >= (training ? 60 : 537));
}

TEST_CASE("A claim's weights are given in the unit of the chip's memory") {
    // 65.5 billion bytes are 61 GiB.
    Claim claim{.chip = &chip("amd-mi210"), .model = required(open_model("qwen3-32b"))};
    claim.precision = NumberFormat::bf16;
    CHECK_THAT(judge(catalog(), reference()->market, estimator(), claim).reasons.at(0),
               has_text("61 GB, against 64 GB"));
}

} // namespace ridgepoint::test
