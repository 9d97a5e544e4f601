#include "core/report/wording/workload_words.h"

#include "core/base/numbers.h"

namespace ridgepoint {
namespace {

std::string described(const Serving& work, const ModelLibrary& /*models*/) {
    const std::string traffic = work.users > 0 ? say("{} at once", counted(work.users, "user"))
                                               : say("{} requests/s", format_exact(work.requests_per_s));
    const std::string prompt =
        work.cached_prefix_share > 0
            ? say("{} tokens in ({} cached)", format_exact(work.input_tokens), format_percent(work.cached_prefix_share))
            : say("{} tokens in", format_exact(work.input_tokens));
    return say("{} at {}: {} of {} and {} out, with the first token in {} ms and {} ms for each after, {}",
               work.model.label, label_of(work.precision), traffic, prompt, format_exact(work.output_tokens),
               format_exact(work.ttft_ms), format_exact(work.tpot_ms),
               work.percentile > 0 ? say("at P{}", format_exact(work.percentile)) : phrase("on average"));
}

std::string described(const Training& work, const ModelLibrary& /*models*/) {
    return say("{} trained at {} on {} tokens, in sequences of {}, within {}, {}", work.model.label,
               label_of(work.precision), format_compact(work.training_tokens), format_exact(work.sequence_length),
               counted(work.deadline_days, "day"),
               work.runs_per_year > 0 ? say("{} a year", counted(work.runs_per_year, "time")) : phrase("once"));
}

std::string described(const Vision& work, const ModelLibrary& models) {
    return say("{} at {}: {} inferences/s, each within {} ms", with_id(models.vision, work.model)->label,
               label_of(work.precision), format_exact(work.inferences_per_s), format_exact(work.latency_ms));
}

} // namespace

std::string describe(const Workload& workload, const ModelLibrary& models) {
    return std::visit([&](const auto& work) { return described(work, models); }, workload.work);
}

std::string describe(const Margin& margin) {
    return say("{} headroom and {}", format_percent(margin.headroom),
               margin.spares == 0 ? phrase("no spares") : counted(margin.spares, "spare"));
}

Strings notes_on_serving(const Serving& work) {
    Strings notes{context_note(work.model, work.input_tokens + work.output_tokens)};
    if (work.users > 0) {
        notes.push_back(say("Token costs and API fees take {} as {} requests/s, which is their rate when "
                            "served just within the targets.",
                            counted(work.users, "user"), format_figure(work.request_rate() / unit::per_second)));
    }
    std::erase(notes, "");
    return notes;
}

Strings describe(const Procurement& procurement, const Market& market) {
    const Site& site = procurement.site;
    Strings sentences{say("Costs are for {}.", counted(procurement.years, "year")),
                      say("Ways of paying: {}.",
                          listed(mapped(procurement.ways, [](Way way) { return in_sentence(label_of(way)); })))};
    if (!procurement.providers.empty()) {
        sentences.push_back(say("Providers: {}.", listed(procurement.providers, "and", 8)));
    }
    if (!procurement.areas.empty()) {
        sentences.push_back(say("Areas: {}.", listed(procurement.areas)));
    }
    if (!procurement.systems.empty()) {
        sentences.push_back(say("Systems: {}.", listed(procurement.systems, "and", 8)));
    }
    if (procurement.marketplaces) {
        sentences.emplace_back(phrase("Marketplaces count."));
    }
    if (procurement.upfront_budget_usd) {
        sentences.push_back(say("At most {} up front.", format_usd(*procurement.upfront_budget_usd)));
    }
    if (procurement.yearly_budget_usd) {
        sentences.push_back(say("At most {} a year.", format_usd(*procurement.yearly_budget_usd)));
    }
    Strings parts{market.country(site.country).label, site.kw ? say("{} kW", format_exact(*site.kw)) : "",
                  site.racks ? counted(*site.racks, "rack") : "",
                  site.rack_kw ? say("{} kW a rack", format_exact(*site.rack_kw)) : "",
                  site.cooling ? say("{} cooling", lower(label_of(*site.cooling))) : ""};
    std::erase(parts, "");
    sentences.push_back(say("Site: {}.", joined(parts, ", ")));
    return sentences;
}

} // namespace ridgepoint
