#include "core/claims/claims.h"

#include "core/base/lookup.h"
#include "core/base/numbers.h"
#include "core/base/translation.h"
#include "core/catalog/chip_search.h"

#include <cmath>

namespace ridgepoint {
namespace {

/// A price is believable up to this factor beyond the listed ones, and a specification within this share of a source.
constexpr double price_latitude = 2;
constexpr double spec_latitude = 0.05;

/// For one chip: its prices, or its rents for an hour.
std::vector<double> prices_on_record(const Market& market, const Chip& chip, bool purchase) {
    std::vector<double> prices =
        purchase ? mapped(chip.all(Field::list_price_usd), &Fact::number) : std::vector<double>();
    for (const SharedOffer& offer : market.of(chip)) {
        if (offer->chip_usd() && (offer->way() == Way::buy) == purchase) {
            prices.push_back(*offer->chip_usd());
        }
    }
    return prices;
}

/// One for a purchase, whose price is not spread.
double hours_in(PricedPer period) {
    switch (period) {
    case PricedPer::day:
        return unit::day / unit::hour;
    case PricedPer::month:
        return unit::month / unit::hour;
    case PricedPer::hour:
    case PricedPer::purchase:
        break;
    }
    return 1;
}

Judgement judge_price(const Market& market, const Claim& claim) {
    const bool purchase = claim.per == PricedPer::purchase;
    const double each = claim.value / claim.count / hours_in(claim.per);
    const char* unit_name = purchase ? phrase("a chip") : phrase("a chip-hour");
    Strings reasons{say("The claim comes to {} {}.", format_usd(each), unit_name)};
    if (purchase && claim.chip->availability() == Availability::rent) {
        return {Credence::implausible, {say("{} can only be rented.", claim.chip->short_name)}};
    }
    const std::vector<double> prices = prices_on_record(market, *claim.chip, purchase);
    if (prices.empty()) {
        reasons.emplace_back(phrase("No such price is on record to set it against."));
        return {Credence::unknown, reasons};
    }
    const auto [least, most] = std::ranges::minmax(prices);
    reasons.push_back(
        say("The prices on record run from {} to {} {}.", format_usd(least), format_usd(most), unit_name));
    if (each > most || each < least) {
        reasons.push_back(each > most ? say("That is {} the highest.", format_ratio(each / most))
                                      : say("That is {} the lowest.", format_ratio(each / least)));
    }
    return {Range{least / price_latitude, most * price_latitude}.contains(each) ? Credence::plausible
                                                                                : Credence::implausible,
            reasons};
}

Judgement judge_spec(const Catalog& catalog, const Claim& claim) {
    const Chip& chip = *claim.chip;
    const FieldInfo& info = info_of(claim.field);
    const double each = claim.value / claim.count;
    const auto matches = [](double a, double b) { return std::abs(a / b - 1) <= spec_latitude; };
    Judgement result;
    if (claim.count > 1) {
        result.reasons.push_back(say("The claim comes to {} {} a chip.", format_figure(each), info.unit));
    }
    const Fact* preferred = chip.fact(claim.field);
    if (!preferred) {
        result.reasons.push_back(
            say("No {} figure for {} is on record.", in_sentence(std::string(info.label)), chip.short_name));
        return result;
    }
    const Fact* agreeing =
        first_where(chip.all(claim.field), [&](const Fact& fact) { return matches(each, fact.number); });
    const Fact& cited = agreeing ? *agreeing : *preferred;
    result.verdict = agreeing ? Credence::plausible : Credence::implausible;
    result.reasons.push_back(say("{} gives {} for {}'s {}.", catalog.source(cited.source)->publisher,
                                 catalog.describe(claim.field, cited), chip.short_name,
                                 in_sentence(std::string(info.label))));
    if (agreeing) {
        return result;
    }
    if (preferred->estimate && std::abs(each / preferred->number - 1) <= catalog.policy.estimate_spread) {
        result.verdict = Credence::plausible;
        result.reasons.emplace_back(phrase("That is itself an estimate, and the claim is within its range."));
        return result;
    }
    if (info.id.starts_with("peak") && matches(each, 2 * preferred->number)) {
        result.reasons.emplace_back(phrase("The claim is twice that, so it probably counts sparsity."));
    }
    for (const FieldInfo& other : all_fields()) {
        if (other.numeric() && other.field != Field::release_year && chip.number(other.field) &&
            matches(each, *chip.number(other.field))) {
            result.reasons.push_back(say("The number is that of its {}: {}.", in_sentence(std::string(other.label)),
                                         catalog.describe(other.field, *chip.fact(other.field))));
        }
    }
    return result;
}

} // namespace

Judgement judge(const Catalog& catalog, const Market& market, const Estimator& estimator, const Claim& claim) {
    switch (claim.kind) {
    case ClaimKind::throughput:
        return judge_throughput(estimator, claim);
    case ClaimKind::training:
        return judge_training(estimator, claim);
    case ClaimKind::price:
        return judge_price(market, claim);
    case ClaimKind::spec:
        break;
    }
    return judge_spec(catalog, claim);
}

Strings claimable_fields() {
    Strings ids;
    for (const FieldInfo& info : all_fields()) {
        if (info.numeric() && info.field > Field::process_nm && !info.whole && info.field != Field::list_price_usd) {
            ids.emplace_back(info.id);
        }
    }
    return ids;
}

std::vector<Claim> example_claims(const DataFiles& files, const Catalog& catalog, const ModelLibrary& models) {
    return mapped(Reader::toml(files.at("claims.toml"))["claim"].items(), [&](const Reader& entry) {
        const auto fields = all_fields();
        Claim claim{entry["text"].text(),
                    entry["kind"].choice<ClaimKind>(),
                    required(resolve_chip(catalog, entry["chip"].text())),
                    entry["count"].number(claimed_counts, true),
                    entry["value"].number(claimed_values),
                    entry["model"].present() ? *required(models.find(entry["model"].text())) : models.language.front()};
        claim.precision = entry["precision"].choice_or(claim.precision);
        claim.tokens = entry["tokens"].number_or(claim.tokens, claimed_values);
        claim.per = entry["per"].choice_or(claim.per);
        claim.field =
            entry["field"].present() ? with_id(fields, entry["field"].one_of(claimable_fields()))->field : claim.field;
        return claim;
    });
}

} // namespace ridgepoint
