#include "core/study/study.h"

#include "core/base/lookup.h"
#include "core/base/translation.h"

namespace ridgepoint {

Study Study::in(const Scenario& scenario) const {
    Study study = *this;
    study.workload = scenario.workload;
    study.costs = scenario.costs;
    study.costs.currency = costs.currency;
    study.costs.per_usd = costs.per_usd;
    return study;
}

bool Study::has_fleets() const {
    const auto is_typed = [this](const auto& quote) { return quote.second.count && has_chip(quote.first); };
    return workload.kind != WorkKind::none || std::ranges::any_of(costs.quotes, is_typed);
}

bool Study::costs_like(const Study& other) const {
    return workload == other.workload && costs == other.costs && also_train == other.also_train &&
           shortlist == other.shortlist && basis == other.basis &&
           priorities.requirements == other.priorities.requirements && own == other.own;
}

bool Study::has_chip(std::string_view id) const {
    return with_id(shortlist, id) != nullptr;
}

Result<> Study::add_chip(const std::string& id) {
    if (has_chip(id)) {
        return {};
    }
    if (shortlist.size() >= largest_shortlist) {
        return fail("A shortlist holds at most {} chips. Remove one first", largest_shortlist);
    }
    int colour = 0;
    while (contains(mapped(shortlist, &Shortlisted::colour), colour)) {
        ++colour;
    }
    shortlist.push_back({id, colour});
    return {};
}

void Study::remove_chip(std::string_view id) {
    if (baseline == id) {
        baseline.clear();
    }
    std::erase_if(shortlist, [id](const Shortlisted& entry) { return entry.id == id; });
}

void Study::apply(const Preset& preset) {
    priorities.weights = preset.weights;
    basis.precision = preset.precision;
    basis.segments = preset.segments;
}

void Study::take_on(const Workload& work, const ScoringRules& scoring) {
    const bool at_edge = work.kind == WorkKind::vision;
    if (work.kind != WorkKind::none && at_edge != contains(basis.segments, Segment::edge)) {
        apply(at_edge ? *with_id(scoring.presets, "edge") : scoring.presets.front());
        basis.prices.basis = at_edge ? PriceBasis::own : PriceBasis::rent;
    }
    workload = work;
}

void Study::adopt(const Advice& advice) {
    const Strings advised = mapped(advice.shortlist, &Chip::id);
    for (const std::string& id : mapped(shortlist, &Shortlisted::id)) {
        if (!contains(advised, id)) {
            remove_chip(id);
        }
    }
    for (const std::string& id : advised) {
        if (!add_chip(id)) {
            break;
        }
    }
    std::ranges::sort(shortlist, {}, [&](const Shortlisted& entry) { return std::ranges::find(advised, entry.id); });
    const StagePlan& plan = advice.main().plan;
    auto own_ratings = std::move(basis.ratings);
    basis = plan.basis;
    basis.ratings = std::move(own_ratings);
    priorities = plan.priorities;
}

Study empty_study(const Knowledge& knowledge) {
    Study study{.title = phrase("Untitled study")};
    study.apply(knowledge.scoring.presets.front());
    return study;
}

} // namespace ridgepoint
