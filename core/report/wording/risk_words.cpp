#include "core/report/wording/risk_words.h"

#include "core/base/numbers.h"
#include "core/report/wording/option_words.h"
#include "core/report/wording/recommendation.h"

namespace ridgepoint {
namespace {

KeyFigure benchmark_step(const StudyResults& results, const Option& leader) {
    if (leader.api()) {
        return {"1", say("Test {}", fleet_name(leader)),
                phrase("Send your own prompts at your peak rate. Its speed is published for one user only.")};
    }
    const Option* rival = results.ranking->too_close ? results.ranking->runner_up : nullptr;
    const std::string caption = rival && rival->contender()
                                    ? say("Benchmark {} and {}", leader.chip->short_name, rival->chip->short_name)
                                    : say("Benchmark {}", leader.chip->short_name);
    const Deployment* deployment = leader.sized();
    if (!deployment) {
        return {"1", caption, phrase("These fleets are as typed in. Check that each can do the work.")};
    }
    const std::string rate = format_figure(deployment->rate_per_chip / unit::per_second);
    const std::string software = deployment->software.empty() ? "" : say(" on {}", deployment->software);
    return {"1", caption,
            results.study.work<Vision>()
                ? say("Run your model on one chip. The plan expects {} inferences/s within the latency target.", rate)
                : say("Run your model{}. The plan expects {} tokens/s from each {}{}.", software, rate,
                      leader.chip->short_name,
                      results.study.work<Serving>() ? phrase(", within the latency targets") : "")};
}

KeyFigure price_step(const Ranking& ranking) {
    const Option& leader = *ranking.leader;
    const std::string rival =
        ranking.runner_up ? " " + say("Get a price for {} too.", fleet_name(*ranking.runner_up)) : "";
    const std::string date =
        leader.as_of().empty() ? phrase("The price is your own.") : say("The price dates from {}.", leader.as_of());
    return {"2",
            leader.system()
                ? phrase("Get a firm quote")
                : say("Agree terms with {}",
                      leader.offer() && leader.offer()->is_own() ? phrase("the provider") : leader.provider()),
            date + rival};
}

KeyFigure readiness_step(const Option& leader) {
    if (leader.api()) {
        return {"3", phrase("Check the contract"),
                phrase("Rate limits, the model's precision and where your data is kept.")};
    }
    if (!leader.system()) {
        return {"3", phrase("Secure the capacity"),
                say("A price is not stock. The peak needs {}.", counted(leader.count, "chip"))};
    }
    const Energy& energy = *leader.energy;
    return {"3", phrase("Prepare the site"),
            energy.racks > 0 ? say("It needs {} kW with cooling, in {}.",
                                   format_figure(energy.facility / unit::kilowatt), counted(energy.racks, "rack"))
                             : say("It draws up to {} W, host included.", format_figure(energy.servers / unit::watt))};
}

} // namespace

std::string evidence_headline(const StudyResults& results) {
    if (!results.has_fleets) {
        return results.score_lead.leader ? phrase("The scores rest on peak figures, not on your work") : "";
    }
    const Option* leader = results.ranking->leader;
    if (!leader) {
        return {};
    }
    if (!leader->sized()) {
        return leader->api() ? phrase("The API's price is published, and its speed only for one user")
                             : phrase("The fleets are as typed in, and no estimate checks them");
    }
    return leader->proven()
               ? say("Published runs of such work support the estimate for {}", leader->chip->short_name)
               : say("No published run of such work supports the estimate for {}", leader->chip->short_name);
}

Strings main_risks(const StudyResults& results) {
    Strings risks;
    const Option* leader = results.has_fleets ? results.ranking->leader : nullptr;
    if (leader && leader->count_range.high > leader->count) {
        risks.push_back(say("The work may need up to {}, not {}.", counted(leader->count_range.high, "chip"),
                            format_exact(leader->count)));
    }
    const bool paid_when_idle = leader != nullptr && (leader->way == Way::buy || leader->way == Way::reserved);
    if (paid_when_idle && !results.costs().runs() && results.study.procurement.allows(Way::on_demand)) {
        risks.push_back(say("It assumes a mean load of {} of the peak. A lighter load favours renting on demand.",
                            format_percent(results.costs().busy_share({}))));
    }
    append(risks, recommendation_of(results).caveats);
    return risks;
}

Strings omissions(const StudyResults& results) {
    if (!results.has_fleets) {
        return {phrase("How fast any real model runs, and how many chips it needs."),
                phrase("Discounts, delivery times and stock.")};
    }
    Strings items{phrase("Discounts, taxes, delivery times and stock."),
                  phrase("Storage, data transfer and software licences."),
                  phrase("Growth in the work, and future changes in prices or models.")};
    if (results.study.work<Serving>()) {
        items.emplace_back(phrase("Prompts of varied lengths, which lengthen the slowest answers."));
        items.emplace_back(phrase("Any loss of quality at a lower precision."));
    } else if (results.study.work<Training>()) {
        items.emplace_back(phrase("Experiments, evaluation and runs that must be repeated."));
    } else if (results.study.workload) {
        items.emplace_back(phrase("Decoding and preparing the inputs on the host."));
    }
    return items;
}

KeyFigures next_steps(const StudyResults& results) {
    if (results.has_fleets) {
        const Option* leader = results.ranking->leader;
        return leader
                   ? KeyFigures{benchmark_step(results, *leader), price_step(*results.ranking), readiness_step(*leader)}
                   : KeyFigures();
    }
    const ScoreLead& lead = results.score_lead;
    if (!lead.leader) {
        return {};
    }
    return {{"1", say("Benchmark {}", lead.leader->short_name),
             lead.runner_up ? say("Run your own model on it, and then on {}.", lead.runner_up->short_name)
                            : phrase("Run your own model on it.")},
            {"2", phrase("Size the work"),
             phrase("A model, its traffic and its latency targets give the fleet and its cost.")},
            {"3", phrase("Get quotes"), phrase("Set buying against renting for that fleet.")}};
}

} // namespace ridgepoint
