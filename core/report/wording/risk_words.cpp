#include "core/report/wording/risk_words.h"

#include "core/base/numbers.h"
#include "core/report/wording/plan/plan_limits.h"
#include "core/report/wording/recommendation.h"
#include "core/report/wording/technique_words.h"

namespace ridgepoint {

std::string evidence_headline(const StudyResults& results) {
    if (results.plan()) {
        return stress_headline(results);
    }
    if (!results.ranked()) {
        return results.score_lead.leader ? phrase("The scores rest on peak figures, not on your work") : "";
    }
    const Option* leader = results.ranking->leader;
    if (!leader) {
        return {};
    }
    if (const HostedApi* api = leader->api()) {
        return api->speed ? phrase("The API has a list price, but is untested at this load")
                          : phrase("The API's price is published, but not its speed");
    }
    if (!leader->sized()) {
        return phrase("The fleets' sizes were given, and no estimate checks them");
    }
    if (leader->needs_a_pilot()) {
        return say("At this speed for each user, the number of chips depends steeply on how fast {} really is",
                   leader->chip->short_name);
    }
    if (leader->sized()->correction.is_close()) {
        return say("Your own benchmarks support the estimate for {}", leader->chip->short_name);
    }
    return leader->proven()
               ? say("Published benchmarks support the estimate for {}", leader->chip->short_name)
               : say("No benchmark of comparable work supports the estimate for {}", leader->chip->short_name);
}

std::string load_sentence(const CostModel& model) {
    const double mean = model.busy_share({});
    if (const TrafficShape shape = model.load().shape; shape != TrafficShape::flat) {
        return say("The load varies through the day ({}), and averages {} of its peak.", lower(label_of(shape)),
                   format_percent(mean));
    }
    return mean == 1 ? phrase("The load is taken to stay at its peak, day and night.")
                     : say("The load is taken to average {} of its peak.", format_percent(mean));
}

Strings main_risks(const StudyResults& results) {
    Strings risks;
    const Option* leader = results.has_fleets && !results.plan() ? results.ranking->leader : nullptr;
    append(risks, recommendation_of(results).caveats);
    // The gravest come first among the caveats, and keep their place.
    const auto after_gravest = [&] { return risks.begin() + (risks.empty() ? 0 : 1); };
    const bool paid_when_idle = leader != nullptr && (leader->way == Way::buy || leader->way == Way::reserved);
    if (paid_when_idle && !results.costs().runs() && results.study.procurement.allows(Way::on_demand)) {
        risks.insert(after_gravest(),
                     load_sentence(results.costs()) + " " + phrase("A lighter load favours paying by use."));
    }
    if (leader && leader->count_range.high > leader->count) {
        risks.insert(after_gravest(), say("If the chips prove slower, it may need {}, not {}.",
                                          counted(leader->count_range.high, "chip"), format_exact(leader->count)));
    }
    if (leader != nullptr && leader->sized() != nullptr) {
        risks.insert(after_gravest(), reliance_sentence(*leader->sized()));
    }
    std::erase(risks, "");
    return risks;
}

Strings omissions(const StudyResults& results) {
    if (results.study.is_planned()) {
        return {phrase("Discounts, taxes, delivery times and stock."),
                phrase("Storage, data transfer and software licences."),
                phrase("Newer chips and models, and growth within a year."),
                phrase("The time to start rented instances, and to route traffic between your site and a cloud."),
                phrase("Workloads that share a system, other than runs in idle hours.")};
    }
    if (results.on_device()) {
        return {phrase("The price of the device, its cooling and its battery."),
                phrase("Any loss of quality at a lower precision.")};
    }
    if (!results.has_fleets) {
        return {phrase("How fast any real model runs, and how many chips it needs."),
                phrase("Discounts, delivery times and stock.")};
    }
    Strings items{phrase("Discounts, taxes, delivery times and stock."),
                  phrase("Storage, data transfer and software licences."),
                  phrase("Growth in the work, and future changes in prices or models.")};
    if (results.study.work<Serving>()) {
        items.emplace_back(phrase("Any other model in the service, such as one for speech or search."));
        items.emplace_back(phrase("Prompts of varied lengths, which lengthen the slowest answers."));
        items.emplace_back(phrase("Any loss of quality at a lower precision."));
    } else if (results.study.work<Training>()) {
        items.emplace_back(phrase("Experiments, evaluation and runs that must be repeated."));
    } else if (results.study.workload()) {
        items.emplace_back(phrase("Decoding and preparing the inputs on the host."));
        items.emplace_back(phrase("Queues, when items arrive in bursts."));
        items.emplace_back(phrase("The work of compiling and tuning the model, without which it runs slower."));
    }
    return items;
}

} // namespace ridgepoint
