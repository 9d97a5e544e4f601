// Sizes a fleet for serving: the layout and batch that meet the latency targets on the fewest chips.
#include "core/base/lookup.h"
#include "core/base/numbers.h"
#include "core/base/translation.h"
#include "core/performance/sizing.h"

#include <cmath>

namespace ridgepoint {
namespace {

constexpr int halvings = 12;
constexpr int trade_points = 16;
constexpr int most_sram_chips = 1 << 16;
constexpr int most_dram_chips = 256;

struct Deployment {
    const Replica* replica = nullptr;
    double batch = 0;
    double needed = 0;
    double count = 0;
    PerSecond tokens; ///< Of one replica.
};

/// The largest batch from 1 to `most` for which `passes` holds. It must hold at 1, and fail from some point on.
template <class Test>
double largest_batch(double most, const Test& passes) {
    if (passes(most)) {
        return most;
    }
    Range bracket{1, most};
    for (int step = 0; step < halvings; ++step) {
        const double middle = std::sqrt(bracket.low * bracket.high);
        (passes(middle) ? bracket.low : bracket.high) = middle;
    }
    return bracket.low;
}

class Search {
public:
    Search(const Chip& chip, const Machine& machine, const ServingTuning& tuning, const Workload& workload)
        : chip_(chip), machine_(machine), workload_(workload),
          requests_{&workload.model.shape, workload.precision,    workload.kv_precision, false,
                    workload.input_tokens, workload.output_tokens},
          demand_(workload.requests_per_s * workload.output_tokens * unit::per_second) {
        const auto layouts = layouts_for(
            machine, requests_, std::min(machine.most_chips, machine.sram ? most_sram_chips : most_dram_chips));
        replicas_.reserve(layouts.size());
        for (const Layout& layout : layouts) {
            // Pipelines add latency and are hard to keep full, so they are for slow links or for lack of room.
            const bool excused =
                machine.sram || !machine.has_fast_links() ||
                (layout.tensor >= machine.node && (replicas_.empty() || replicas_.front().layout().pipeline > 1));
            if (Replica replica(machine, tuning, requests_, layout);
                replica.capacity() >= 1 && (layout.pipeline == 1 || excused)) {
                replicas_.push_back(replica);
            }
        }
        widest_ = layouts.empty() ? 1 : layouts.back().chips();
    }

    const Requests& requests() const { return requests_; }

    /// If every step took `slowness` times the estimate.
    std::optional<Deployment> best(double slowness) const {
        std::optional<Deployment> found;
        const auto merit = [](const Deployment& each) {
            return std::tuple(each.count, each.needed,
                              each.replica->layout().chips() / (each.tokens / unit::per_second));
        };
        for (const Replica& replica : replicas_) {
            if (found && replica.layout().chips() > found->count) {
                break;
            }
            if (const auto candidate = deploy(replica, slowness);
                candidate && (!found || merit(*candidate) < merit(*found))) {
                found = candidate;
            }
        }
        return found;
    }

    /// How the deployment runs at the stated traffic, spread over all its chips but the spares.
    ServingEstimate at_demand(const Deployment& deployment) const {
        const Replica& replica = *deployment.replica;
        const PerSecond share = demand_ / (std::floor(deployment.count / replica.layout().chips()) - workload_.spares);
        const auto within = [&](double batch) { return replica.estimate(batch).tokens <= share; };
        return replica.estimate(within(1) ? largest_batch(deployment.batch, within) : 1);
    }

    std::string why_not() const {
        if (replicas_.empty()) {
            const ModelShape& model = *requests_.model;
            const Bytes need = weight_sizes(model, requests_.weights).total +
                               kv_bytes(model, requests_.cache.value_or(NumberFormat::bf16),
                                        requests_.input_tokens + requests_.output_tokens);
            return say("needs {} for the weights and one request, and has {} GB on {}", format_bytes(need),
                       format_figure(*chip_.number(Field::memory_gb) * widest_), counted(widest_, "chip"));
        }
        const auto least = [&](const auto& time_of) {
            return std::ranges::min(mapped(replicas_, [&](const Replica& replica) {
                return time_of(replica, replica.estimate(1)) / unit::millisecond;
            }));
        };
        const double token =
            least([](const Replica&, const ServingEstimate& estimate) { return estimate.time_per_token; });
        const double first = least([](const Replica& replica, const ServingEstimate& estimate) {
            return replica.time_to_first_token(estimate);
        });
        Strings misses;
        if (token > workload_.tpot_ms) {
            misses.push_back(say("{} ms for each token", format_figure(token)));
        }
        if (first > workload_.ttft_ms) {
            misses.push_back(say("{} ms for the first token", format_figure(first)));
        }
        return misses.empty() ? phrase("meets either latency target alone, but no layout meets both")
                              : phrase("is too slow: at best it takes ") + listed(misses);
    }

    bool fits() const { return !replicas_.empty(); }

private:
    std::optional<Deployment> deploy(const Replica& replica, double slowness) const {
        const auto meets_targets = [&](double batch) {
            const ServingEstimate estimate = replica.estimate(batch);
            return estimate.time_per_token * slowness <= workload_.tpot_ms * unit::millisecond &&
                   replica.time_to_first_token(estimate) * slowness <= workload_.ttft_ms * unit::millisecond;
        };
        if (!meets_targets(1)) {
            return std::nullopt;
        }
        const double batch = largest_batch(replica.capacity(), meets_targets);
        const PerSecond tokens = replica.estimate(batch).tokens / slowness;
        const double size = replica.layout().chips();
        const double needed = std::ceil(demand_ * (1 + workload_.headroom) / tokens) * size;
        return Deployment{&replica, batch, needed, obtainable_count(chip_, machine_, needed + workload_.spares * size),
                          tokens};
    }

    const Chip& chip_;
    const Machine& machine_;
    const Workload& workload_;
    Requests requests_;
    PerSecond demand_;
    std::vector<Replica> replicas_;
    int widest_ = 1;
};

std::string nearest_fix(const Chip& chip, const Machine& machine, const ServingTuning& tuning, Workload workload,
                        bool fits) {
    const int bits = bits_of(workload.precision);
    const bool floating = machine.peak_in(NumberFormat::fp8) > OpsPerSecond{};
    for (const NumberFormat narrower :
         {floating ? NumberFormat::fp8 : NumberFormat::int8, floating ? NumberFormat::fp4 : NumberFormat::int4}) {
        workload.precision = narrower;
        if (bits_of(narrower) < bits && Search(chip, machine, tuning, workload).best(1)) {
            return say("{}use {}", fits ? phrase("relax the target, or ") : "", label_of(narrower));
        }
    }
    return fits ? phrase("relax the target, or use a smaller model") : phrase("use a smaller model");
}

std::vector<TradePoint> trade_of(const Replica& replica) {
    std::vector<TradePoint> points;
    for (int step = 0; step <= trade_points; ++step) {
        const ServingEstimate estimate =
            replica.estimate(std::pow(replica.capacity(), static_cast<double>(step) / trade_points));
        points.push_back({1.0 / estimate.time_per_token, estimate.tokens / replica.layout().chips()});
    }
    return points;
}

} // namespace

Fleet size_serving(const Estimator& estimator, const Workload& workload, const Chip& chip) {
    const Machine machine = estimator.machine_of(chip);
    if (const Result<> usable = check_figures(machine, workload.precision); !usable) {
        return refusal(chip, Fleet::Outcome::unknown, usable.error().message);
    }
    const Subject subject = estimator.serving_subject(chip, workload.engine);
    const auto tuning = estimator.serving.tuning_for<ServingTuning>(subject);
    const Search search(chip, machine, tuning, workload);
    const std::optional<Deployment> best = search.best(1);
    if (!best) {
        return refusal(chip, Fleet::Outcome::infeasible,
                       search.why_not() + "; " + nearest_fix(chip, machine, tuning, workload, search.fits()));
    }
    const Replica& replica = *best->replica;
    const ServingEstimate running = search.at_demand(*best);
    const auto intensities = replica.intensities(running);
    const double size = replica.layout().chips();
    Fleet fleet{.chip = &chip,
                .outcome = Fleet::Outcome::sized,
                .count = best->count,
                .needed = best->needed,
                .certainty = estimator.certainty_of(
                    estimator.serving, estimator.backing_for(estimator.serving, chip, subject, running.batch),
                    machine.assumptions_for(size)),
                .software = subject.software,
                .layout = say("{} of {}", counted(best->needed / size, "replica"), replica.layout().describe()),
                .limit = std::string(running.step.limit()),
                .notes = {arithmetic_note(replica.arithmetic(), workload.precision),
                          say("A replica runs up to {} at once, with the cache in {}; {} allows no more.",
                              counted(std::floor(best->batch), "request"), label_of(replica.cache_format()),
                              best->batch < replica.capacity() ? phrase("the latency target")
                                                               : phrase("its memory or engine"))},
                .rate_per_chip = best->tokens / size,
                .useful_rate = ops_per_request(search.requests()) * workload.requests_per_s * unit::per_second,
                .memory = replica.memory(running.batch),
                .latency = replica.time_to_first_token(running),
                .time_per_token = running.time_per_token,
                .busiest_time_per_token = best->batch / best->tokens,
                .trade = trade_of(replica),
                .peak = replica.arithmetic().peak,
                .intensities = {intensities.begin(), intensities.end()}};

    const Range slowness = fleet.certainty.around(1);
    const std::optional<Deployment> slow = search.best(slowness.high);
    fleet.count_range = Range{search.best(slowness.low).value_or(*best).count,
                              slow ? slow->count : obtainable_count(chip, machine, best->count * slowness.high)}
                            .including(best->count);
    if (!slow) {
        fleet.notes.emplace_back(phrase("At the slow end of its range it misses the latency targets at any count."));
    }
    if (machine.sram) {
        fleet.notes.emplace_back(phrase(
            "Only one user's speed is published for SRAM machines, so their total throughput cannot be validated."));
    }
    fleet.notes.insert(fleet.notes.begin(), correction_note(estimator.serving_corrections, chip, "serving"));
    std::erase(fleet.notes, "");
    return fleet;
}

} // namespace ridgepoint
