#include "core/planning/plan/selection.h"

#include "core/planning/plan/programme.h"

#include <limits>

namespace ridgepoint {
namespace {

using Candidates = std::vector<const Candidate*>;

/// Without those that pass a limit alone, or that a cheaper one equals or betters in all else.
Candidates worth_weighing(const Candidates& candidates, const std::vector<SharedLimit>& limits) {
    std::map<std::pair<std::size_t, std::optional<std::size_t>>, Candidates> rivals;
    Candidates kept;
    for (const Candidate* each : candidates) {
        const auto betters = [&](const Candidate* cheaper) {
            return (cheaper->stacks & ~each->stacks) == 0 && std::ranges::all_of(limits, [&](const SharedLimit& limit) {
                       return limit.taken_by(cheaper->burden) <= limit.taken_by(each->burden);
                   });
        };
        Candidates& cheaper = rivals[{each->workload, each->guest}];
        if (std::ranges::all_of(limits, [&](const SharedLimit& limit) { return limit.admits(each->burden); }) &&
            std::ranges::none_of(cheaper.rbegin(), cheaper.rend(), betters)) {
            cheaper.push_back(each);
            kept.push_back(each);
        }
    }
    return kept;
}

class Chooser {
public:
    Chooser(const Candidates& candidates, const std::vector<SharedLimit>& limits, const Stacks& stacks)
        : candidates_(candidates), limits_(limits), limit_sums_(mapped(limits, [&](const SharedLimit& limit) {
              return programme_.add_sum_at_most(limit.most > 0 ? 1 + 1e-9 : 0);
          })) {
        add_stacks(stacks);
        add_counts();
        programme_.keep_open();
        for (const Candidate* each : candidates) {
            const int variable = variables_.emplace_back(add_variable(each->burden));
            programme_.add_term(sum_for(each->workload), variable, 1);
            if (each->guest) {
                programme_.add_term(sum_for(*each->guest), variable, 1);
            }
            for (const auto& [key, units] : systems_in(*each)) {
                programme_.add_term(counts_.at(key), variable, units);
            }
            for (const auto& [bit, used] : stacks_used_) {
                if ((each->stacks & bit) != 0) {
                    programme_.add_term(needs_stack(each->workload, used), variable, 1);
                }
            }
        }
    }

    /// At a price that no saving could make up for.
    void allow_leaving_out(Usd price) {
        for (const auto& [workload, sum] : served_once_) {
            programme_.add_term(sum, programme_.add_variable(price), 1);
        }
    }

    std::optional<Candidates> solve(const std::stop_token& stop) {
        const std::optional<std::set<int>> set = programme_.solve(stop);
        if (!set) {
            return std::nullopt;
        }
        Candidates chosen;
        for (std::size_t index = 0; index < variables_.size(); ++index) {
            if (set->contains(variables_[index])) {
                chosen.push_back(candidates_[index]);
            }
        }
        return chosen;
    }

private:
    int add_variable(const Burden& burden) {
        const int variable = programme_.add_variable(burden.total);
        for (std::size_t index = 0; index < limits_.size(); ++index) {
            const SharedLimit& limit = limits_[index];
            programme_.add_term(limit_sums_[index], variable,
                                limit.taken_by(burden) / (limit.most > 0 ? limit.most : 1));
        }
        return variable;
    }

    /// Each stack in use pays as a further one, and the first of them gets that back.
    void add_stacks(const Stacks& stacks) {
        std::uint64_t wanted = 0;
        for (const Candidate* each : candidates_) {
            wanted |= each->stacks;
        }
        std::vector<int> not_after; // For each earlier stack: it is unused, or no later one is the first.
        const int one_first = programme_.add_sum_at_most(1);
        std::uint64_t bit = 1;
        for (const Stacks::Stack& stack : stacks.all()) {
            if ((wanted & bit) != 0) {
                Burden in_full = burden_of(stack.always, 0);
                in_full += burden_of(stack.if_further, 0);
                const int used = stacks_used_[bit] = add_variable(in_full);
                const int first = add_variable(Burden{} - burden_of(stack.if_further, 0));
                const int only_if_used = programme_.add_sum_at_most(0);
                programme_.add_term(only_if_used, first, 1);
                programme_.add_term(only_if_used, used, -1);
                programme_.add_term(one_first, first, 1);
                for (const int sum : not_after) {
                    programme_.add_term(sum, first, 1);
                }
                programme_.add_term(not_after.emplace_back(programme_.add_sum_at_most(1)), used, 1);
            }
            bit <<= 1U;
        }
    }

    /// A system's power, and whether it is counted in the first year or the last.
    using CountKey = std::pair<Watts, bool>;

    std::vector<std::pair<CountKey, double>> systems_in(const Candidate& candidate) const {
        const Holding& last = candidate.course->years.back().kept;
        const System* system = last.supply ? last.supply->option.system() : nullptr;
        if (system == nullptr || limits_.empty()) {
            return {};
        }
        return {{{*system->power, true}, candidate.course->years.front().kept.units},
                {{*system->power, false}, last.units}};
    }

    /// Settling how many of each system there are in all, the largest first, rules out far more than one candidate
    /// does.
    void add_counts() {
        for (const Candidate* each : candidates_) {
            for (const auto& [key, units] : systems_in(*each)) {
                counts_[key] = 0;
            }
        }
        for (auto& [key, sum] : counts_) {
            sum = programme_.add_count();
        }
    }

    int sum_for(std::size_t workload) {
        const auto [entry, fresh] = served_once_.try_emplace(workload);
        return fresh ? entry->second = programme_.add_sum_exactly(1) : entry->second;
    }

    int needs_stack(std::size_t workload, int used) {
        const auto [entry, fresh] = needs_stack_.try_emplace({workload, used});
        if (fresh) {
            entry->second = programme_.add_sum_at_most(0);
            programme_.add_term(entry->second, used, -1);
        }
        return entry->second;
    }

    Programme programme_;
    const Candidates& candidates_;
    const std::vector<SharedLimit>& limits_;
    std::vector<int> limit_sums_;
    std::vector<int> variables_;
    std::map<std::uint64_t, int> stacks_used_;
    std::map<CountKey, int, std::greater<>> counts_;
    std::map<std::size_t, int> served_once_;
    std::map<std::pair<std::size_t, int>, int> needs_stack_;
};

Selection selection_of(Candidates chosen, const Stacks& stacks) {
    Selection selection{std::move(chosen)};
    for (const Candidate* each : selection.chosen) {
        selection.served.insert({each->workload, each->guest.value_or(each->workload)});
        selection.stacks |= each->stacks;
        selection.burden += each->burden;
    }
    selection.burden += burden_of(stacks.cost_of(selection.stacks), 0);
    return selection;
}

/// Where the search was cut short, one workload may still have a cheaper course that fits beside the others.
std::optional<Selection> with_one_change(const Selection& selection, const Candidates& candidates,
                                         const std::vector<SharedLimit>& limits, const Stacks& stacks) {
    const Usd software = stacks.cost_of(selection.stacks).total();
    for (const Candidate* other : candidates) {
        const auto now = std::ranges::find(selection.chosen, other->workload, &Candidate::workload);
        if (now == selection.chosen.end() || (*now)->guest != other->guest ||
            other->burden.total >= (*now)->burden.total + software) {
            continue;
        }
        Candidates changed = selection.chosen;
        changed[static_cast<std::size_t>(now - selection.chosen.begin())] = other;
        Selection tried = selection_of(changed, stacks);
        if (tried.burden.total < selection.burden.total * (1 - 1e-12) &&
            std::ranges::all_of(limits, [&](const SharedLimit& limit) { return limit.admits(tried.burden); })) {
            return tried;
        }
    }
    return std::nullopt;
}

} // namespace

Selection select(const std::vector<const Candidate*>& candidates, const std::vector<SharedLimit>& limits,
                 const Stacks& stacks, const std::stop_token& stop) {
    const Candidates worthwhile = worth_weighing(candidates, limits);
    if (worthwhile.empty()) {
        return {};
    }
    std::optional<Candidates> chosen = Chooser(worthwhile, limits, stacks).solve(stop);
    if (!chosen) {
        Chooser chooser(worthwhile, limits, stacks);
        chooser.allow_leaving_out(16 * (worthwhile.back()->burden.total + unit::usd) +
                                  stacks.cost_of(std::numeric_limits<std::uint64_t>::max()).total());
        chosen = chooser.solve(stop);
        // That price blunts the search, so those that are served get one of their own.
        const std::set<std::size_t> served = selection_of(chosen.value_or(Candidates()), stacks).served;
        Candidates theirs = worthwhile;
        std::erase_if(theirs, [&](const Candidate* each) {
            return !served.contains(each->workload) || !served.contains(each->guest.value_or(each->workload));
        });
        const std::optional<Candidates> again =
            theirs.empty() ? std::nullopt : Chooser(theirs, limits, stacks).solve(stop);
        chosen = again ? again : chosen;
    }
    Selection selection = selection_of(chosen.value_or(Candidates()), stacks);
    while (std::optional<Selection> better = with_one_change(selection, worthwhile, limits, stacks)) {
        selection = std::move(*better);
    }
    return selection;
}

} // namespace ridgepoint
