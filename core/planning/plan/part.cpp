// Turns one workload's courses into the options of its ranking, given what the rest of the plan takes.
#include "core/planning/plan/planner.h"
#include "core/planning/simulation.h"

namespace ridgepoint {
namespace {

/// Of the first year's peak. A course with a smaller base says more about its other supplies.
constexpr double least_base = 0.3;

class PartBuilder {
public:
    PartBuilder(Planner& planner, const Selection& chosen, std::size_t place)
        : planner_(planner), chosen_(chosen), place_(place), prospects_(*planner.prospects[place]),
          others_(chosen.burden - burden_of(planner.stacks.cost_of(chosen.stacks), 0)), software_(share_of_software()) {
        for (const Candidate* each : chosen.chosen) {
            if (each->workload == place) {
                own_ = each;
                others_ = others_ - each->burden;
                continue;
            }
            others_stacks_ |= each->stacks;
            if (each->guest == place) {
                host_ = each;
                others_ = others_ - burden_of(prospects_.timeline, *each->guest_course);
            }
        }
    }

    PlannedWorkload build() {
        const RankingInputs& inputs = planner_.inputs;
        PlannedWorkload part{
            prospects_.workload, planner_.names[place_],
            Ranking(CostModel(inputs.data, inputs.costs, inputs.procurement, prospects_.workload.demand()))};
        std::vector<Option>& options = part.ranking.options;
        if (own_ != nullptr || host_ != nullptr) {
            options.push_back(own_ ? option_of(prospects_.timeline, *own_->course, software_) : as_guest());
            options.back().planned = true;
            part.orders = prospects_.timeline.orders_of(*options.back().course);
        }
        part.software = software_;
        add_stand_ins(options);
        std::ranges::copy_if(prospects_.first_year.options, std::back_inserter(options),
                             [](const Option& option) { return !option.cost; });
        put_in_order(part.ranking);
        simulate(part.ranking);
        // Totals cross only once, and one rent ties, where the load and the prices stay as they are.
        const CostModel& model = part.ranking.model;
        const bool steady = model.load() == Load{} && model.input("price_fall_per_year") == 0 && host_ == nullptr;
        if (steady) {
            add_tying_prices(part.ranking);
        }
        for (const Chip* chip : inputs.chips) {
            part.ranking.break_evens[chip] =
                steady ? break_even_in(part.ranking, *chip) : BreakEven{part.ranking.best_of(chip, Way::buy)};
        }
        return part;
    }

private:
    /// A stack's cost falls to the dearest workload that uses it.
    CostBreakdown share_of_software() const {
        CostBreakdown share{.paid_over = prospects_.timeline.model().period()};
        std::uint64_t bit = 1;
        for (const CostBreakdown& cost : planner_.stacks.costs_of(chosen_.stacks)) {
            const auto weight = [bit](const Candidate* each) {
                return std::pair((each->stacks & bit) != 0, each->burden.total);
            };
            if ((chosen_.stacks & bit) != 0 && std::ranges::max(chosen_.chosen, {}, weight)->workload == place_) {
                share.add(cost);
            }
            bit <<= 1U;
        }
        return share;
    }

    Option as_guest() {
        const Holding& lead = host_->guest_course->lead();
        Option option = option_of(prospects_.timeline, *host_->guest_course, software_);
        option.deployment = planner_.guests.at(place_).deployment_on(*lead.supply, lead.units);
        option.units = lead.units;
        option.count = lead.chips();
        option.count_range = Range::exactly(option.count);
        option.energy.reset();
        return option;
    }

    /// What its guest would cost elsewhere, beyond what it costs now.
    Usd eviction() const {
        if (own_ == nullptr || !own_->guest) {
            return {};
        }
        const Prospects& guest = *planner_.prospects[*own_->guest];
        const auto* alone = first_where(planner_.candidates, [&](const Candidate* each) {
            return each->workload == own_->guest && each->burden.site == Watts{};
        });
        return alone ? std::max((*alone)->burden.total - burden_of(guest.timeline, *own_->guest_course).total, Usd{})
                     : Usd{};
    }

    struct StandIn {
        const Candidate* candidate = nullptr;
        std::vector<Objection> objections;
        CostBreakdown extra; ///< Its share of the software, and any guest's rent.

        auto order() const { return std::pair(!objections.empty(), candidate->burden.total + extra.total()); }
    };

    StandIn stand_in(const Candidate& candidate, Usd eviction) {
        const std::uint64_t stacks = others_stacks_ | candidate.stacks;
        const auto [known, fresh] = software_with_.try_emplace(stacks);
        if (fresh) {
            known->second = planner_.stacks.cost_of(stacks);
        }
        StandIn result{&candidate, {}, software_};
        result.extra.add(known->second);
        result.extra.add(all_software_.times(-1));
        std::ranges::for_each(result.extra.items, [](Usd& item) { item = std::max(item, Usd{}); });
        result.extra[CostItem::rent] += candidate.guest ? Usd{} : eviction;

        Burden burden = others_;
        burden += candidate.burden;
        burden += burden_of(known->second, 0);
        for (const SharedLimit& limit : planner_.limits) {
            if (limit.admits(burden)) {
                continue;
            }
            if (result.objections.empty() || result.objections.back().kind != limit.kind) {
                result.objections.push_back({limit.kind, 0, limit.most});
            }
            result.objections.back().need = std::max(result.objections.back().need, limit.taken_by(burden));
        }
        return result;
    }

    /// For each supply, the best course that starts on it.
    void add_stand_ins(std::vector<Option>& options) {
        const Usd evicting = eviction();
        std::map<const Supply*, StandIn> best;
        for (const Candidate* each : planner_.candidates) {
            if (each->workload != place_) {
                continue;
            }
            const Supply* kept = each->course->years.back().kept.supply;
            const Supply* lead = each->course->lead().supply;
            const bool same_guest = !each->guest || (own_ != nullptr && each->guest == own_->guest);
            if (lead != nullptr && same_guest && each->course->lead().capacity >= least_base &&
                (kept == nullptr || kept == lead || kept->option.may_lead())) {
                const StandIn found = stand_in(*each, evicting);
                StandIn& so_far = best.try_emplace(lead, found).first->second;
                so_far = found.order() < so_far.order() ? found : so_far;
            }
        }
        const auto add = [&](const StandIn& found) {
            options.push_back(option_of(prospects_.timeline, *found.candidate->course, found.extra));
            append(options.back().objections, found.objections);
            prospects_.check_cost(planner_.inputs.screen, planner_.stacks, *found.candidate,
                                  options.back().eligibility);
        };
        for (const Supply& supply : prospects_.supplies) {
            if (own_ != nullptr && own_->course->lead().supply == &supply) {
                continue;
            }
            if (best.contains(&supply)) {
                add(best.at(&supply));
            } else {
                const Course plain = prospects_.timeline.all_on(supply);
                add(stand_in(prospects_.candidate_for(plain, place_), evicting));
            }
        }
    }

    Planner& planner_;
    const Selection& chosen_;
    std::size_t place_;
    const Prospects& prospects_;
    Burden others_; ///< Without any software.
    CostBreakdown software_;
    CostBreakdown all_software_ = planner_.stacks.cost_of(chosen_.stacks);
    std::uint64_t others_stacks_ = 0;
    const Candidate* own_ = nullptr;
    const Candidate* host_ = nullptr;
    std::map<std::uint64_t, CostBreakdown> software_with_;
};

} // namespace

PlannedWorkload part_of(Planner& planner, const Selection& chosen, std::size_t place) {
    return PartBuilder(planner, chosen, place).build();
}

} // namespace ridgepoint
