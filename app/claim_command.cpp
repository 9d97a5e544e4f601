// ridgepoint claim throughput|training|price|spec ...
#include "app/workload_arguments.h"
#include "core/base/lookup.h"
#include "core/catalog/chip_search.h"
#include "core/claims/claims.h"

namespace ridgepoint::app {
namespace {

std::string run_claim(const Invocation& invocation, ClaimKind kind, const std::string& value_flag) {
    const ReferenceData& reference = *invocation.reference;
    Claim claim{.kind = kind,
                .chip = required(resolve_chip(reference.catalog, invocation.text("--chip"))),
                .count = invocation.has("--count") ? invocation.number("--count", claimed_counts, true) : 1,
                .value = invocation.number(value_flag, claimed_values),
                .precision = invocation.choice_or("--precision", NumberFormat::bf16),
                .per = invocation.choice_or("--per", PricedPer::hour)};
    if (invocation.has("--model")) {
        claim.model = invocation.model("--model");
    }
    if (invocation.has("--tokens")) {
        claim.tokens = invocation.number("--tokens", claimed_values);
    }
    if (const auto fields = all_fields(); invocation.has("--field")) {
        claim.field = with_id(fields, invocation.one_of("--field", claimable_fields()))->field;
    }
    const Judgement judgement = judge(reference.catalog, reference.market, reference.estimator, claim);
    if (invocation.format == Format::text) {
        return label_of(judgement.verdict) + "\n" + bulleted("Reasons", judgement.reasons);
    }
    return one_record(Node::object({{"verdict", id_of(judgement.verdict)}, {"reasons", judgement.reasons}}),
                      invocation.format);
}

/// The last parameter holds the claimed value.
Command claim_of(ClaimKind kind, const std::string& summary, const std::vector<Parameter>& own) {
    std::vector<Parameter> parameters{{"--chip", "A chip's id or name", Parameter::Count::required},
                                      {"--count", "How many chips (default: 1)"}};
    append(parameters, own);
    return {id_of(kind), summary, parameters,
            [kind, flag = own.back().name](const Invocation& invocation) { return run_claim(invocation, kind, flag); }};
}

} // namespace

Command claim_command() {
    return {.name = "claim",
            .summary = "Check a figure from a slide or an article",
            .subcommands = {
                claim_of(ClaimKind::throughput, "A serving rate",
                         with_model_parameters({{"--tokens-per-s", "Output tokens a second, over all the chips",
                                                 Parameter::Count::required}})),
                claim_of(ClaimKind::training, "A training time",
                         with_model_parameters({{"--tokens", "Training tokens", Parameter::Count::required},
                                                {"--days", "The time claimed", Parameter::Count::required}})),
                claim_of(ClaimKind::price, "A price",
                         {{"--per", "What the price is for (default: hour)", Parameter::Count::optional,
                           all_ids<PricedPer>()},
                          {"--usd", "Dollars, for all the chips", Parameter::Count::required}}),
                claim_of(ClaimKind::spec, "A specification",
                         {{"--field", "The figure", Parameter::Count::required, claimable_fields()},
                          {"--value", "For all the chips, in the catalog's unit", Parameter::Count::required}})}};
}

} // namespace ridgepoint::app
