#include "core/report/assumptions.h"

#include "core/base/lookup.h"
#include "core/base/numbers.h"
#include "core/base/translation.h"

namespace ridgepoint {
namespace {

std::string who_may_lead(const Findings& findings) {
    const Basis& basis = findings.study.basis;
    const auto segments = mapped(basis.segments, [](Segment segment) { return lower(label_of(segment)); });
    Strings terms{say("is made for {} use", listed(segments, "or"))};
    if (!basis.unavailable_may_lead) {
        terms.emplace_back(phrase("can be had today"));
    }
    if (!basis.legacy_may_lead) {
        terms.push_back(
            say("was released within {} years of the data's date", findings.catalog().policy.legacy_after_years));
    }
    return say("A chip that {}. Others stay listed with the reason.", listed(terms));
}

std::string price_terms(const Findings& findings) {
    const Catalog& catalog = findings.catalog();
    const PriceRules& rules = findings.study.basis.prices;
    const auto figure = [&](const char* id) { return format_exact(catalog.facility_figure(id).value); };
    const std::string owned =
        say("the purchase price with its server over {} years, plus power at ${} a kWh and a PUE of {}",
            figure("depreciation_years"), figure("electricity_price_us"), figure("pue_ai_cluster"));
    if (rules.basis == PriceBasis::own) {
        return say("An hour of an owned chip: {}.", owned);
    }
    std::string where = rules.marketplaces ? "" : phrase(" outside marketplaces");
    where = rules.providers.empty() ? where : phrase(" from ") + listed(rules.providers, "or");
    return say("The lowest on-demand offer{}. Failing that, {}, marked \"owned\". In scores an owned price counts as a "
               "range up to {} times itself, the largest premium of renting over owning in the catalog.",
               where, owned, catalog.policy.largest_rental_premium);
}

std::string price_list(const Findings& findings) {
    Strings entries;
    for (const Chip* chip : findings.shortlist) {
        const auto price = hourly_price(findings.catalog(), *chip, findings.study.basis.prices);
        if (!price) {
            entries.push_back(chip->short_name + phrase(" has none"));
        } else {
            const std::string basis =
                price->owned() ? phrase("owned") : price->offer->provider + ", " + price->offer->as_of;
            entries.push_back(
                fmt::format("{} {} ({})", chip->short_name, format_usd(price->rate / unit::usd_per_hour), basis));
        }
    }
    return joined(entries, "; ") + ".";
}

std::string weight_list(const Findings& findings) {
    const ScoringRules& rules = findings.knowledge->scoring;
    const Weights& weights = findings.study.priorities.weights;
    const Preset* preset = rules.preset_with(weights);
    std::vector<Criterion> criteria = rules.criteria;
    std::erase_if(criteria, [&](const Criterion& criterion) { return criterion.needs_workload && !findings.fleets; });
    const auto entries = mapped(criteria, [&](const Criterion& criterion) {
        return fmt::format("{} {}", lower(criterion.label), format_exact(weights.at(criterion.id)));
    });
    return say("{}, out of 10: {}.",
               preset ? phrase("The ") + lower(preset->label) + phrase(" preset") : phrase("Set for this study"),
               listed(entries));
}

std::string scale_list(const Findings& findings) {
    const Context context = findings.context();
    const ScoringRules& rules = findings.knowledge->scoring;
    Strings entries;
    for (const Criterion& criterion : rules.criteria) {
        for (const Scale& scale : criterion.scales) {
            const Metric& metric = context.metric(scale.metric);
            const Range anchors = rules.anchors(context, scale);
            if (!scale.linear && (!criterion.needs_workload || findings.fleets)) {
                entries.push_back(say("{} {} to {}", in_sentence(context.label(metric)),
                                      format_value(metric, anchors.low), context.with_unit(metric, anchors.high)));
            }
        }
    }
    return say("Fixed, logarithmic and clamped, so a score does not depend on the other chips: {}. Ecosystem and "
               "ratings are linear. An unknown figure spans its scale, and chips rank by the low end.",
               joined(entries, "; "));
}

} // namespace

std::vector<Reason> assumptions_of(const Findings& findings) {
    const Strings constraints = describe(findings.context(), findings.study.priorities.requirements);
    std::vector<Reason> items{
        {phrase("Rates"),
         say("Dense peak rates for one chip, compared at {}. Real work reaches only a part of them. Efficiency "
             "divides them by rated chip power or by the hourly price.",
             label_of(findings.study.basis.precision))},
        {phrase("Who may lead"), who_may_lead(findings)},
        {phrase("Constraints"), constraints.empty() ? phrase("None.") : joined(constraints, "; ") + "."},
        {phrase("Price basis"), price_terms(findings)},
        {phrase("Weights"), weight_list(findings)},
        {phrase("Scales"), scale_list(findings)},
        {phrase("Estimates"),
         say("A figure that its source calls an estimate is marked {}, and is assumed to be within {}.", estimate_mark,
             format_percent(findings.catalog().policy.estimate_spread))},
        {phrase("Opinions"),
         phrase("Class ratings are opinions. Class, segment, availability and support levels are model-labelled: "
                "a language model read them from the sources.")},
    };
    items.push_back({phrase("To redo this"), say("Open the study in Ridgepoint {}, whose data is as of {}. The manual "
                                                 "gives each formula, and the simulation has a fixed seed.",
                                                 RIDGEPOINT_VERSION, findings.catalog().as_of)});
    if (!findings.shortlist.empty()) {
        items.insert(items.begin() + 4, {phrase("Prices for an hour"), price_list(findings)});
    }
    return items;
}

} // namespace ridgepoint
