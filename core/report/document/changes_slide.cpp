#include "core/report/document/changes_slide.h"

#include "core/base/numbers.h"
#include "core/report/views/costs/option_cells.h"
#include "core/report/wording/objection_words.h"
#include "core/report/wording/option_words.h"
#include "core/report/wording/recommendation.h"
#include "core/report/wording/what_if_words.h"

#include <cmath>

namespace ridgepoint {
namespace {

struct Change {
    std::string condition; ///< For the middle of a sentence.
    std::string choice;
    std::optional<Usd> cost;
    bool changes_runs = false; ///< Their number is what a run's cost is divided by, so it has no cost to compare.
};

std::string condition_of(const Flip& flip) {
    const bool rises = flip.to > flip.lever.value;
    const std::string subject = subject_of(flip.lever);
    if (flip.lever.kind == Lever::Kind::token_target) {
        return rises ? say("{} tokens/s a user is enough", format_figure(1000 / flip.to))
                     : say("users need {} tokens/s", format_figure(1000 / flip.to));
    }
    const std::string size = format_percent(std::max(std::abs(flip.to / flip.lever.value - 1), 0.01));
    if (flip.lever.kind == Lever::Kind::price) {
        return rises ? say("{} rises {}", subject, size) : say("{} falls {}", subject, size);
    }
    const bool in_runs = flip.lever.kind == Lever::Kind::runs && rises;
    const std::string value = format_value(flip.lever, in_runs ? std::ceil(flip.to) : flip.to);
    return rises ? say("{} rises to {}", subject, value) : say("{} falls to {}", subject, value);
}

Change change_for(const Ranking& ranking, const Flip& flip) {
    const std::optional<Option>& option = flip.winner ? flip.winner : flip.nearest;
    if (!option) {
        return {condition_of(flip), phrase("Other chips, or a looser target")};
    }
    const bool changes_runs = flip.lever.kind == Lever::Kind::runs;
    return {condition_of(flip),
            flip.winner ? short_name_of(*option)
                        : say("{}; {}", short_name_of(*option), changes_for(ranking.model, *option)),
            option->cost && !changes_runs ? std::optional(ranking.cost_of(*option)) : std::nullopt, changes_runs};
}

/// Where a measured leader is near a rival that has no benchmark, a benchmark changes the answer before a price does.
const Option* untested_rival(const Ranking& ranking) {
    const Option* rival = ranking.passed_over ? ranking.passed_over : ranking.runner_up;
    return rival != nullptr && ranking.leader->proven() && !rival->proven() &&
                   rival->total() < 1.1 * ranking.leader->total()
               ? rival
               : nullptr;
}

Change if_benchmarked(const Ranking& ranking, const Option& rival) {
    const double discount = 1 - ranking.leader->total() / rival.total();
    const std::string name = contender_name(rival);
    return {discount > 0
                ? say("{} passes a benchmark and is discounted {}", name, format_percent(std::max(discount, 0.01)))
                : say("{} passes a benchmark", name),
            short_name_of(rival), std::min(ranking.cost_of(rival), ranking.cost_of(*ranking.leader))};
}

bool saves_clearly(const Ranking& ranking, const Option& option) {
    return option.total() < ranking.leader->total() * (1 - ranking.model.data().costs.clear_saving);
}

/// A target that need be eased by only a tenth.
bool is_near_saving(const Ranking& ranking, const Flip& flip) {
    using enum Lever::Kind;
    return contains(std::array{token_target, deadline, latency}, flip.lever.kind) && flip.winner && !flip.back_at &&
           Range{1, 1.1}.contains(flip.to / flip.lever.value) && saves_clearly(ranking, *flip.winner);
}

/// In tokens a second for each user.
std::string speed_target_of(const Ranking& ranking) {
    return format_figure(1.0 / ranking.model.tokens()->each_within / unit::per_second);
}

std::vector<Change> changes_in(const StudyResults& results) {
    const Ranking& ranking = *results.ranking;
    const Option* untested = untested_rival(ranking);
    const Ranking* eased = results.what_ifs()->eased.get();
    std::vector<Flip> flips = results.what_ifs()->sensitivity.flips;
    std::erase_if(flips, [&](const Flip& flip) {
        // Nobody would take a far slower run for a few cents.
        const auto is_on_price_to = [&](const Option* other) {
            return other != nullptr && flip.lever.kind == Lever::Kind::price && flip.winner &&
                   flip.winner->is_like(*other);
        };
        // A faster target would multiply such a fleet long before it changed the chip.
        const bool on_speed = eased != nullptr && flip.lever.kind == Lever::Kind::token_target;
        return flip.back_at || flip.lever.value <= 0 || on_speed || is_on_price_to(untested) ||
               is_on_price_to(ranking.slower);
    });
    std::ranges::stable_sort(flips, {}, [](const Flip& flip) { return std::abs(flip.to / flip.lever.value - 1); });
    // A target that can be eased a little for a clear saving matters most.
    const auto rest =
        std::ranges::stable_partition(flips, [&](const Flip& flip) { return is_near_saving(ranking, flip); });
    std::vector<Change> changes = mapped(flips, [&](const Flip& flip) { return change_for(ranking, flip); });
    if (untested) {
        changes.insert(changes.begin() + (rest.begin() - flips.begin()), if_benchmarked(ranking, *untested));
    }
    if (eased != nullptr && eased->leader != nullptr) {
        changes.insert(changes.begin(), {say("{} tokens/s a user is enough", speed_target_of(*eased)),
                                         short_name_of(*eased->leader), eased->cost_of(*eased->leader)});
    }
    return changes;
}

/// The preference for evidence can make a dearer option the answer.
std::string note_on_changes(const Ranking& ranking) {
    return ranking.fallback != nullptr || untested_rival(ranking) != nullptr
               ? say("Each change is taken alone. {}.", evidence_preference(ranking))
               : phrase("Each change is taken alone.");
}

} // namespace

std::string near_saving(const StudyResults& results) {
    if (!results.has_fleets || results.plan() != nullptr || results.ranking->leader == nullptr ||
        results.what_ifs() == nullptr) {
        return {};
    }
    const Ranking& ranking = *results.ranking;
    if (const Ranking* eased = results.what_ifs()->eased.get();
        eased != nullptr && eased->leader != nullptr && saves_clearly(ranking, *eased->leader)) {
        return say("At {} tokens/s a user, {} would do, at {}.", speed_target_of(*eased), fleet_name(*eased->leader),
                   cost_phrase(results.costs(), eased->leader->total()));
    }
    const Flip* flip = first_where(results.what_ifs()->sensitivity.flips,
                                   [&](const Flip& each) { return is_near_saving(ranking, each); });
    if (flip != nullptr && flip->lever.kind == Lever::Kind::token_target) {
        return say("At {} tokens/s a user, {} would do, at {}.", format_figure(1000 / flip->to),
                   short_name_of(*flip->winner), cost_phrase(results.costs(), flip->winner->total()));
    }
    return flip ? say("If {} rises {}, {} would cost {}.", subject_of(flip->lever),
                      format_percent(flip->to / flip->lever.value - 1), short_name_of(*flip->winner),
                      cost_phrase(results.costs(), flip->winner->total()))
                : "";
}

TableSpec changes_for_slide(const StudyResults& results, std::size_t most_rows) {
    const Ranking& ranking = *results.ranking;
    if (ranking.leader == nullptr || results.what_ifs() == nullptr) {
        return {};
    }
    std::vector<Change> changes = first_of(changes_in(results), most_rows - 1);
    if (changes.empty()) {
        return {};
    }
    TableSpec table{.corner = phrase("If"),
                    .columns = {word_column(phrase("Then choose"), 2.6), {short_cost_heading(ranking.model)}},
                    .note = note_on_changes(ranking),
                    .title = say("The answer changes if {}", changes.front().condition)};
    if (std::ranges::any_of(changes, &Change::changes_runs)) {
        table.note +=
            " " + std::string(phrase("Where there is a dash, the cost of a run depends on how many there are."));
    }
    changes.insert(changes.begin(),
                   {phrase("nothing changes"), short_name_of(*ranking.leader), ranking.cost_of(*ranking.leader)});
    for (const Change& change : changes) {
        table.rows.push_back(
            {.label = capitalised(change.condition),
             .strong = table.rows.empty(),
             .cells = {{change.choice}, change.cost ? money_cell(results.study.costs, *change.cost) : dash_cell()}});
    }
    return table;
}

} // namespace ridgepoint
