// Whether a chip may lead, and if not, why.
#include "core/base/lookup.h"
#include "core/base/translation.h"
#include "core/decision/requirements.h"

#include <cmath>

namespace ridgepoint {
namespace {

void check_obtainable(const Context& context, const Chip& chip, Standing& standing) {
    const Basis& basis = context.basis;
    if (!basis.unavailable_may_lead && !chip.availability()) {
        standing.add(Verdict::out, phrase("is not known to be on offer"));
    } else if (!basis.unavailable_may_lead && chip.availability() == Availability::announced) {
        standing.add(Verdict::out, phrase("is announced but cannot be had yet"));
    }
    if (!basis.legacy_may_lead && context.catalog.is_legacy(chip)) {
        standing.add(Verdict::out, say("is a legacy part, from {}", *chip.number(Field::release_year)));
    }
    if (!contains(basis.segments, *chip.segment())) {
        const auto wanted = mapped(basis.segments, [](Segment segment) { return lower(label_of(segment)); });
        standing.add(Verdict::out,
                     say("is made for {} use, not {}", lower(label_of(*chip.segment())), listed(wanted, "or")));
    }
}

void check_limit(const Context& context, const Limit& limit, const Chip& chip, Standing& standing) {
    const Metric& metric = context.metric(limit.metric);
    if (metric.needs_workload && !context.count_of(chip)) {
        return; // A limit on the fleet has nothing to bind until there is one.
    }
    Figure figure = context.measure(metric, chip);
    // A fleet's range is wide, so it is held to its central figure; otherwise hardly any would be verified.
    figure.range = metric.needs_workload ? Range::exactly(figure.value) : figure.range;
    const std::string name = in_sentence(context.label(metric));
    const auto passes = [&](double value) { return limit.at_most ? value <= limit.value : value >= limit.value; };
    if (figure.presence == Presence::unknown) {
        standing.add(Verdict::unverified, say("has no {} figure on record to check against the limit", name));
    } else if (figure.presence == Presence::unsupported) {
        if (!passes(0)) {
            standing.add(Verdict::out, phrase("has no ") + name);
        }
    } else if (passes(figure.range.low) != passes(figure.range.high)) {
        standing.add(Verdict::unverified,
                     say("has {} between {} and {}, either side of the limit", name,
                         format_value(metric, figure.range.low), context.with_unit(metric, figure.range.high)));
    } else if (!passes(figure.value)) {
        std::string reason = say("has {} of {}, {} the {} {}", name, context.describe(metric, figure),
                                 limit.at_most ? "over" : phrase("short of"), context.with_unit(metric, limit.value),
                                 limit.at_most ? "allowed" : "needed");
        const bool adds_up = metric.group == phrase("Compute") || metric.group == phrase("Memory");
        if (adds_up && !limit.at_most) {
            reason += say(" ({} together would meet it)", counted(std::ceil(limit.value / figure.value), "chip"));
        }
        standing.add(Verdict::out, reason);
    }
}

void check_supply(const Requirements& requirements, const Chip& chip, Standing& standing) {
    const auto availability = chip.availability();
    if (requirements.obtain == Obtain::buy && availability == Availability::rent) {
        standing.add(Verdict::out, phrase("can only be rented"));
    }
    if (requirements.obtain == Obtain::rent &&
        (availability == Availability::buy || availability == Availability::embedded)) {
        standing.add(Verdict::out, phrase("cannot be rented"));
    }
    if (!requirements.country.empty()) {
        if (const std::string& country = chip.text(Field::vendor_country); country.empty()) {
            standing.add(Verdict::unverified, phrase("has no vendor's country on record"));
        } else if (country != requirements.country) {
            standing.add(Verdict::out, say("comes from a vendor in {}, not {}", country, requirements.country));
        }
    }
}

void check_cloud(const Catalog& catalog, const std::string& cloud, const Chip& chip, Standing& standing) {
    const auto& homes = catalog.policy.home_clouds;
    const auto home = homes.find(chip.vendor());
    const bool named_cloud = std::ranges::any_of(homes, [&](const auto& entry) { return entry.second == cloud; });
    if (home != homes.end() && chip.availability() == Availability::rent) {
        if (home->second != cloud) {
            standing.add(Verdict::out, say("is offered only by {}", home->second));
        }
    } else if (named_cloud && !contains(mapped(chip.offers, &Offer::provider), cloud)) {
        standing.add(Verdict::unverified, say("has no offer from {} on record", cloud));
    }
}

void check_abilities(const Catalog& catalog, const Requirements& requirements, const Chip& chip, Standing& standing) {
    if (requirements.must_train && chip.inference_only) {
        standing.add(Verdict::out, phrase("is made for inference only"));
    }
    if (requirements.general_purpose && !catalog.class_of(chip).general_purpose) {
        standing.add(Verdict::out, phrase("does not run general programs"));
    }
    if (const Framework* framework = with_id(catalog.frameworks, requirements.framework)) {
        if (const Support* support = catalog.support(chip, framework->id); !support) {
            standing.add(Verdict::unverified, say("has no {} support on record", framework->label));
        } else if (support->level == SupportLevel::none) {
            standing.add(Verdict::out, say("does not run {}", framework->label));
        }
    }
}

} // namespace

void Standing::add(Verdict finding, std::string reason) {
    verdict = std::max(verdict, finding);
    reasons.push_back(std::move(reason));
}

Standing standing_of(const Context& context, const Requirements& requirements, const Chip& chip) {
    Standing standing;
    check_obtainable(context, chip, standing);
    check_supply(requirements, chip, standing);
    if (!requirements.cloud.empty()) {
        check_cloud(context.catalog, requirements.cloud, chip, standing);
    }
    check_abilities(context.catalog, requirements, chip, standing);
    for (const Limit& limit : requirements.limits) {
        check_limit(context, limit, chip, standing);
    }
    if (const Fleet* fleet = context.fleet(chip); fleet && fleet->outcome == Fleet::Outcome::infeasible) {
        standing.add(Verdict::out, fleet->reason);
    }
    return standing;
}

} // namespace ridgepoint
