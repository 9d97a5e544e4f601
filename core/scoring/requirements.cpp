#include "core/scoring/requirements.h"

#include "core/base/lookup.h"
#include "core/base/translation.h"

namespace ridgepoint {
namespace {

Limit read_limit(const Reader& entry, const Metrics& metrics) {
    entry.allow_keys({"metric", "at_least", "at_most"});
    const Metric* metric = with_id(metrics, entry["metric"].text());
    if (!metric || !metric->quantitative()) {
        entry["metric"].refuse(say("names {}, which is not a numeric metric", in_quotes(entry["metric"].text())));
    }
    const bool at_most = entry["at_most"].present();
    if (at_most == entry["at_least"].present()) {
        entry.refuse(phrase("must have either at_least or at_most"));
    }
    return {metric->id, entry[at_most ? "at_most" : "at_least"].number(limit_values), at_most};
}

} // namespace

Requirements merged(Requirements earlier, const Requirements& later) {
    append(earlier.limits, later.limits);

    for (const auto text : {&Requirements::framework, &Requirements::country}) {
        earlier.*text = (later.*text).empty() ? earlier.*text : later.*text;
    }
    earlier.must_train |= later.must_train;
    earlier.general_purpose |= later.general_purpose;
    return earlier;
}

Requirements read_requirements(const Reader& entry, const Catalog& catalog, const Metrics& metrics) {
    Requirements result;
    entry.allow_keys({"limits", "framework", "country", "must_train", "general_purpose"});
    for (const Reader& limit : entry["limits"].items()) {
        result.limits.push_back(read_limit(limit, metrics));
    }

    if (entry["framework"].present()) {
        result.framework = entry["framework"].one_of(mapped(catalog.frameworks, &Framework::id));
    }
    result.country = entry["country"].text_or();

    result.must_train = entry["must_train"].flag_or();
    result.general_purpose = entry["general_purpose"].flag_or();
    return result;
}

Node to_node(const Requirements& requirements) {
    const auto limits = mapped(requirements.limits, [](const Limit& limit) {
        return Node::object({{"metric", limit.metric}, {limit.at_most ? "at_most" : "at_least", limit.value}});
    });
    return Node::object({{"limits", limits},
                         {"framework", text_or_null(requirements.framework)},
                         {"country", text_or_null(requirements.country)},
                         {"must_train", requirements.must_train},
                         {"general_purpose", requirements.general_purpose}});
}

Strings describe(const MetricContext& context, const Requirements& requirements) {
    Strings phrases = mapped(requirements.limits, [&](const Limit& limit) {
        const Metric& metric = context.metric(limit.metric);
        const std::string bound = context.with_unit(metric, limit.value);
        return limit.at_most ? say("{} at most {}", context.label(metric), bound)
                             : say("{} at least {}", context.label(metric), bound);
    });
    const auto add_if = [&](bool wanted, std::string phrase) {
        if (wanted) {
            phrases.push_back(std::move(phrase));
        }
    };
    const Framework* framework = with_id(context.catalog.frameworks, requirements.framework);

    add_if(framework != nullptr, say("Runs {}", framework ? framework->label : ""));
    add_if(!requirements.country.empty(), say("Vendor based in {}", requirements.country));

    add_if(requirements.must_train, phrase("Can train"));
    add_if(requirements.general_purpose, phrase("Runs general programs"));
    return phrases;
}

} // namespace ridgepoint
