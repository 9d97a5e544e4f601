// Measures of a chip's software stack, and opinions of its class.
#include "core/base/lookup.h"
#include "core/base/numbers.h"
#include "core/base/translation.h"
#include "core/metrics/measures.h"

namespace ridgepoint::measures {
namespace {

const Support* read_support(const Catalog& catalog, const Chip& chip, const Framework& framework, Explanation* why) {
    const Support* support = catalog.support(chip, framework.id);
    if (why && support) {
        why->inputs.push_back({framework.label, label_of(support->level), support->source, support->via});
    }
    return support;
}

Figure in_words(std::string text, double rank, Origin origin) {
    Figure figure = Figure::of(rank, origin);
    figure.text = std::move(text);
    return figure;
}

void note_opinion(const ChipClass& chip_class, const std::string& subject, Explanation* why) {
    if (why) {
        why->notes.push_back(
            say("An opinion of the {} class at its best, not a measurement of this chip. {}", chip_class.label,
                contains(chip_class.model_labelled, subject) ? phrase("It is model-labelled.")
                                                             : phrase("It follows published comparisons.")));
    }
}

} // namespace

Measure support(std::string framework) {
    return [framework = std::move(framework)](const MetricContext& context, const Chip& chip, Explanation* why) {
        const Support* found =
            read_support(context.catalog, chip, *with_id(context.catalog.frameworks, framework), why);
        if (why) {
            why->notes.emplace_back(
                found ? phrase("The level is model-labelled from the source, for the chip's software stack.")
                      : phrase("Support is not on record, which does not mean that there is none."));
        }
        return found ? in_words(label_of(found->level), static_cast<double>(found->level), Origin::sourced) : Figure{};
    };
}

Measure ecosystem() {
    return [](const MetricContext& context, const Chip& chip, Explanation* why) {
        const Catalog& catalog = context.catalog;
        const double each = 100.0 / static_cast<double>(catalog.frameworks.size());
        double points = 0;
        Strings missing;
        for (const Framework& framework : catalog.frameworks) {
            if (const Support* found = read_support(catalog, chip, framework, why)) {
                points += each * catalog.policy.support_worth.at(found->level);
            } else {
                missing.push_back(framework.label);
            }
        }
        if (why) {
            const auto worths = mapped(catalog.policy.support_worth, [](const auto& worth) {
                return lower(label_of(worth.first)) + " " + format_exact(worth.second * 100);
            });
            why->formula = say("The mean over {} frameworks, counting {}", catalog.frameworks.size(), listed(worths));
            if (!missing.empty()) {
                why->notes.push_back(say("Not on record: {}. Each could be worth up to 100.", listed(missing)));
            }
        }
        if (missing.size() == catalog.frameworks.size()) {
            return Figure{};
        }
        Figure figure = Figure::of(points, Origin::derived);
        figure.range.high += each * static_cast<double>(missing.size());
        if (!missing.empty()) {
            figure.text = fmt::format("{:.0f}–{:.0f}", figure.range.low, figure.range.high);
        }
        return figure;
    };
}

Measure migration_effort() {
    return [](const MetricContext& context, const Chip& chip, Explanation* why) {
        const Catalog& catalog = context.catalog;
        const Framework& commonest = catalog.frameworks.front();
        const Support* found = read_support(catalog, chip, commonest, why);
        if (why) {
            why->formula = say("By the stack's support for {}: native is low, a plug-in medium, and less is high",
                               commonest.label);
        }
        if (chip.text(Field::stack) == catalog.policy.reference_stack) {
            return in_words(phrase("Not needed"), 0, Origin::derived);
        }
        if (!found) {
            return Figure{};
        }
        if (found->level == SupportLevel::native) {
            return in_words(phrase("Low"), 1, Origin::derived);
        }
        return found->level == SupportLevel::plugin ? in_words(phrase("Medium"), 2, Origin::derived)
                                                    : in_words(phrase("High"), 3, Origin::derived);
    };
}

Measure rating(Rating rating) {
    return [rating](const MetricContext& context, const Chip& chip, Explanation* why) {
        const ChipClass& chip_class = context.catalog.class_of(chip);
        const double editorial = chip_class.ratings.at(rating);
        if (const auto own = context.basis.ratings.find(chip_class.id);
            own != context.basis.ratings.end() && own->second.contains(rating)) {
            if (why) {
                why->notes.push_back(
                    say("Your rating of the {} class. The catalog's is {}.", chip_class.label, editorial));
            }
            return Figure::of(own->second.at(rating), Origin::user);
        }
        note_opinion(chip_class, id_of(rating), why);
        return Figure::of(editorial, Origin::opinion);
    };
}

Measure operating_effort() {
    return [](const MetricContext& context, const Chip& chip, Explanation* why) {
        const ChipClass& chip_class = context.catalog.class_of(chip);
        note_opinion(chip_class, "operating_effort", why);
        return in_words(capitalised(chip_class.operating_effort), 0, Origin::opinion);
    };
}

} // namespace ridgepoint::measures
