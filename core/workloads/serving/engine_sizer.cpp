#include "core/workloads/serving/engine_sizer.h"

#include "core/base/numbers.h"

#include <cmath>

namespace ridgepoint {
namespace {

constexpr int trade_points = 16;

/// The chips' time that one request takes, by phase.
struct ChipTime {
    Seconds prompt;
    Seconds answer;

    Seconds total() const { return prompt + answer; }
};

ChipTime chip_time(const Arrangement& best, const Loading& load) {
    const Seconds own = best.main->chips() / load.requests;
    if (best.prefill) {
        return {best.prefill->chips() / best.prefill->fullest(1)->requests, own};
    }
    const Seconds answer = own * (load.running.decoding_time * load.running.tokens / load.running.batch);
    return {own - answer, answer};
}

PerSecond rate_per_chip(const Arrangement& best, const Loading& load) {
    return best.main->replica().requests().output_tokens / chip_time(best, load).total();
}

std::vector<TradePoint> trade_of(const Arrangement& best) {
    const double least = std::min(best.main->fullest(1)->level, 1.0);
    std::vector<TradePoint> points;
    for (int step = 0; step <= trade_points; ++step) {
        const Loading load =
            best.main->at(least * std::pow(best.main->highest_level() / least, real(step) / trade_points));
        points.push_back({1.0 / load.latencies.time_per_token, rate_per_chip(best, load)});
    }
    return points;
}

std::string layout_of(const Arrangement& best) {
    const Pool& pool = best.pool;
    const double replicas = pool.whole_replicas();
    const std::string main = best.main->replica().layout().describe();
    if (!best.prefill) {
        return say("{} of {}", counted(replicas, "replica"), main);
    }
    return say("{} of {}, and {} of {}", counted(replicas, "decode worker"), main,
               counted(pool.prefill_chips() / pool.prefill_worker_chips, "prefill worker"),
               best.prefill->replica().layout().describe());
}

/// The one on the fewest chips at that load, of those that pass the test. Null if none does.
template <class Test>
const Arrangement* smallest_where(const std::vector<Arrangement>& all, double load, const Test& test) {
    const Arrangement* best = nullptr;
    for (const Arrangement& each : all) {
        if (test(each) && (best == nullptr || each.pool.scaled(load).chips() < best->pool.scaled(load).chips())) {
            best = &each;
        }
    }
    return best;
}

} // namespace

EngineSizer::EngineSizer(const Serving& work, const SizingJob& job, Subject subject, const Machine& machine,
                         Correction correction)
    : work_(work), job_(job), estimator_(job.estimator), machine_(machine), subject_(std::move(subject)),
      tuning_(estimator_.serving.tuning_for<ServingTuning>(subject_)),
      offer_(techniques_for(work, job.chip, *machine.engine, estimator_.engines)), correction_(correction) {
    machine_.pace = correction.pace;
}

RunTraits EngineSizer::traits_on(UnitShape shape) {
    const Arrangement* best = smallest_where(arrangements(work_, {shape}), 1, [](const auto&) { return true; });
    return best ? traits_of(*best)
                : ridgepoint::traits_of(search_of(work_, shape).requests(), subject_.software, shape.chips);
}

std::vector<Configuration> EngineSizer::configurations(const Request& request) {
    return mapped(arrangements(work_, request), [&](const Arrangement& each) {
        return Configuration{.pool = each.pool,
                             .measured = each.measured,
                             .power_share = each.main->replica().power_share(each.main->fullest(1)->running.step),
                             .describe = [=, this](double load) { return describe(each, request, load); }};
    });
}

Deployment EngineSizer::refusal(UnitShape shape, double confidence) {
    return arrangements(work_, {shape}).empty() ? refused(Deployment::Outcome::infeasible, why_not(shape))
                                                : too_uncertain(confidence);
}

const std::vector<Arrangement>& EngineSizer::arrangements(const Serving& work, const Request& request) {
    const auto [known, is_new] = arrangements_.try_emplace({&work, request});
    if (is_new) {
        std::map<double, double> slownesses; // By spread.
        const auto caution = [&](Arrangement& each) {
            const EvidenceLevel level = evidence_level(estimator_, estimator_.serving.runs, job_.chip, traits_of(each));
            const Certainty& certainty = certainty_of(each, request.shape, level);
            const auto [slowness, fresh] = slownesses.try_emplace(certainty.spread);
            each.slowness = fresh ? slowness->second = certainty.slowness_at(request.confidence) : slowness->second;
            each.measured = level == EvidenceLevel::measured;
        };
        known->second = search_of(work, request.shape)
                            .efficient(request.shape, allowed_in(request.shape), request.heaviest, caution);
    }
    return known->second;
}

const Certainty& EngineSizer::certainty_of(const Arrangement& each, UnitShape shape, EvidenceLevel level) {
    const Machine machine = confined(machine_, shape);
    const double joined = each.pool.replica_chips + (each.prefill ? each.pool.prefill_worker_chips : 0);
    const auto [known, is_new] =
        certainties_.try_emplace({level, joined > 1, joined > machine.domain, shape.joins, machine.domain});
    if (is_new) {
        known->second =
            estimator_.certainty_of(estimator_.serving, level, machine.assumptions_for(joined), correction_);
    }
    return known->second;
}

Deployment EngineSizer::describe(Arrangement best, const Request& request, double load) {
    const UnitShape shape = request.shape;
    best.pool = best.pool.scaled(load);
    const Loading& fullest = *best.main->fullest(1);
    const Loading running = at_demand(best, shape, load);
    const Replica& replica = best.main->replica();
    const ChipTime time = chip_time(best, fullest);
    Deployment result{
        .outcome = Deployment::Outcome::sized,
        .shape = shape,
        .pool = best.pool,
        .needed = best.pool.chips(),
        .slowness = best.slowness,
        .evidence = evidence_for(estimator_, estimator_.serving.runs, job_.chip, traits_of(best)),
        .correction = correction_,
        .rate_per_chip = rate_per_chip(best, fullest),
        .useful_rate = ops_per_request(replica.requests()) * work_.request_rate(),
        .power_share = replica.power_share(fullest.running.step),
        .performance = ServingPerformance{.first_token = running.latencies.first_token,
                                          .time_per_token = running.latencies.time_per_token,
                                          .busiest_time_per_token = fullest.latencies.time_per_token,
                                          .prompt_share = time.prompt / time.total(),
                                          .cache_tokens = replica.room() * (work_.input_tokens + work_.output_tokens),
                                          .layout = replica.layout(),
                                          .busiest_batch = fullest.level}};
    result.certainty = certainty_of(best, shape, result.evidence.level);
    add_details(best, running, result);
    add_techniques(best, request, load, running, result);
    add_range(best, request, load, result);
    return result;
}

RunTraits EngineSizer::traits_of(const Arrangement& each) {
    const Requests& requests = each.main->replica().requests();
    if (!traits_) {
        traits_ = ridgepoint::traits_of(requests, subject_.software, 1);
    }
    RunTraits traits = *traits_;
    traits.techniques = each.techniques();
    traits.chips = each.main->chips();
    traits.batch = std::max(each.main->fullest(1)->level, 1.0);
    return traits;
}

Techniques EngineSizer::allowed_in(UnitShape shape) const {
    return {.speculation = !offer_.speculations.empty(), .separate_pools = offer_.separate_pools && shape.joins};
}

const Serving& EngineSizer::variant(const Serving& work) {
    const Serving* known = first_where(variants_, [&](const Serving& each) { return each == work; });
    return known ? *known : variants_.emplace_back(work);
}

const Machine& EngineSizer::machine_in(UnitShape shape) {
    const Machine machine = confined(machine_, shape);
    return machines_.try_emplace(machine.domain, machine).first->second;
}

Search& EngineSizer::search_of(const Serving& work, UnitShape shape) {
    const Machine& machine = machine_in(shape);
    return searches_.try_emplace({&work, &machine}, machine, tuning_, work, job_.margin, offer_.speculations)
        .first->second;
}

Loading EngineSizer::at_demand(const Arrangement& best, UnitShape shape, double share) const {
    const Pool& pool = best.pool;
    const double replicas =
        best.prefill ? pool.whole_replicas()
                     : std::round(PackedPool(pool, shape.chips).capacity_of(pool.units(shape.chips)) * pool.replicas);
    Loading load =
        work_.users > 0
            ? best.main->at(std::min(std::max(share * work_.users / replicas, 1.0), best.main->fullest(1)->level))
            : best.main->serving(share * work_.request_rate() / replicas);
    if (best.prefill) {
        const double workers = pool.prefill_chips() / pool.prefill_worker_chips;
        load.latencies.first_token = best.prefill->serving(load.requests * replicas / workers).latencies.first_token;
    }
    return load;
}

std::string EngineSizer::why_not(UnitShape shape) {
    Search& search = search_of(work_, shape);
    const std::optional<Latencies> least = search.quickest(shape, allowed_in(shape));
    const std::optional<NumberFormat> narrower = narrower_that_works(shape);
    if (!least) {
        const Replica roomiest = search.roomiest(shape);
        const double chips = roomiest.layout().chips();
        return say("needs {} for the weights, one request and working memory, and may use {} on {}; use {}",
                   format_memory(roomiest.memory(1).used() * chips, gigabyte_of(job_.chip)),
                   format_memory(machine_.usable_memory * chips, gigabyte_of(job_.chip)), counted(chips, "chip"),
                   narrower ? label_of(*narrower) : phrase("a smaller model"));
    }
    Strings misses;
    if (const double each = least->time_per_token / unit::millisecond; each > work_.tpot_ms) {
        misses.push_back(say("{} ms for each token", format_figure(each)));
    }
    if (const double first = least->first_token / unit::millisecond; first > work_.ttft_ms) {
        misses.push_back(say("{} ms for the first token", format_figure(first)));
    }
    const std::string fix = narrower ? label_of(*narrower) : phrase("a smaller model");
    return misses.empty()
               ? say("meets either latency target alone, but no layout meets both; relax the target, or use {}", fix)
               : say("is too slow: at best it takes {}; relax the target, or use {}", listed(misses), fix);
}

std::optional<NumberFormat> EngineSizer::narrower_that_works(UnitShape shape) {
    using enum NumberFormat;
    const bool floating = machine_.peak_in(fp8) > OpsPerSecond{};
    for (const NumberFormat format : {floating ? fp8 : int8, floating ? fp4 : int4}) {
        if (bits_of(format) < bits_of(work_.precision) && machine_.engine->loads(job_.chip, format)) {
            Serving narrowed = work_;
            narrowed.precision = format;
            if (!arrangements(variant(narrowed), {shape}).empty()) {
                return format;
            }
        }
    }
    return std::nullopt;
}

void EngineSizer::add_details(const Arrangement& best, const Loading& running, Deployment& result) const {
    const Replica& replica = best.main->replica();
    const double most = best.main->fullest(1)->level;
    result.software = subject_.software;
    result.layout = layout_of(best);
    result.limit = running.running.step.limit();
    result.memory = replica.memory(std::max(running.level, 1.0));
    result.notes = {
        correction_note(correction_),
        arithmetic_note(replica.arithmetic(), work_.precision),
        context_note(work_.model, work_.input_tokens + work_.output_tokens),
        say("A replica runs up to {} at once, with the cache in {}; {} allows no more.",
            counted(std::max(std::floor(most), 1.0), "request"), label_of(replica.cache_format()),
            most < best.main->highest_level() ? phrase("the latency target") : phrase("its memory or engine")),
        result.shape.joins && result.shape.linked < machine_.domain && !machine_.sram
            ? say("Only the {} of one unit are taken as linked. A system that links {} may do more for each chip.",
                  counted(result.shape.linked, "chip"), machine_.domain)
            : "",
        machine_.sram ? phrase("Only one user's speed is published for SRAM machines, so no run supports their "
                               "total throughput.")
                      : ""};
    std::erase(result.notes, "");

    auto& performance = std::get<ServingPerformance>(result.performance);
    const auto intensities = replica.intensities(running.running);
    performance.prefill_layout = best.prefill ? std::optional(best.prefill->replica().layout()) : std::nullopt;
    performance.trade = trade_of(best);
    performance.peak = replica.arithmetic().peak;
    performance.intensities = {intensities.begin(), intensities.end()};
}

void EngineSizer::add_techniques(const Arrangement& best, const Request& request, double load, const Loading& running,
                                 Deployment& result) {
    using Outcome = TechniqueUse::Outcome;
    auto& performance = std::get<ServingPerformance>(result.performance);
    const Techniques allowed = allowed_in(request.shape);
    const Techniques used = best.techniques();
    // A saving is against the same techniques less one. Others step in only where those miss the targets.
    const auto add = [&](Technique technique, bool is_used, const Serving& work, Techniques rest) {
        const auto smallest_within = [&](Techniques most) {
            return smallest_where(arrangements(work, request), load, [most](const Arrangement& each) {
                return (most.speculation || !each.techniques().speculation) &&
                       (most.separate_pools || each.prefill == nullptr);
            });
        };
        const Arrangement* without = nullptr;
        if (is_used) {
            without = smallest_within({.speculation = rest.speculation && used.speculation,
                                       .separate_pools = rest.separate_pools && used.separate_pools});
            without = without ? without : smallest_within(rest);
        }
        performance.techniques.push_back({technique, is_used ? Outcome::used : Outcome::no_gain,
                                          without ? std::optional(without->pool.scaled(load).chips()) : std::nullopt});
    };
    const Replica& replica = best.main->replica();
    if (used.cached_prefix) {
        Serving uncached = work_;
        uncached.cached_prefix_share = 0;
        add(Technique::cached_prefix, true, variant(uncached), allowed);
        // Little's law: each request leaves one prefix idle until its conversation's next turn.
        performance.idle_prefixes =
            load * work_.request_rate() * estimator_.assumptions.turn_gap *
            sequence_bytes(work_.model.shape, replica.cache_format(), work_.input_tokens * work_.cached_prefix_share);
        performance.free_cache =
            (replica.room() - running.level) * best.pool.whole_replicas() *
            sequence_bytes(work_.model.shape, replica.cache_format(), work_.input_tokens + work_.output_tokens);
    }
    if (allowed.speculation) {
        add(Technique::speculation, used.speculation, work_, {.separate_pools = allowed.separate_pools});
    }
    if (used.speculation) {
        performance.drafting = {offer_.drafter, replica.requests().speculation,
                                work_.accepted_tokens > 0 ? Strings{}
                                                          : estimator_.engines.acceptance.at(offer_.drafter).sources};
    }
    if (allowed.separate_pools) {
        add(Technique::separate_pools, used.separate_pools, work_, {.speculation = allowed.speculation});
    } else if (offer_.separate_pools) {
        performance.techniques.push_back({Technique::separate_pools, Outcome::no_network});
    }
    append(performance.techniques, offer_.lacking);
}

std::optional<std::pair<double, double>> EngineSizer::need_at(const std::vector<Arrangement>& all, UnitShape shape,
                                                              double load, double slowness) {
    std::optional<std::pair<double, double>> least;
    for (const Arrangement& each : all) {
        if (const std::optional<Pool> pool = search_of(work_, shape).pool_at(each, slowness)) {
            const std::pair need(pool->scaled(load).units(shape.chips), pool->scaled(load).unrounded_chips());
            least = std::min(least.value_or(need), need);
        }
    }
    return least;
}

void EngineSizer::add_range(const Arrangement& best, const Request& request, double load, Deployment& result) {
    const UnitShape shape = request.shape;
    const Range slowness = result.certainty.around(1);
    const double central = need_at({best}, shape, load, 1)->second;
    auto slow = need_at(arrangements(work_, request), shape, load, slowness.high);
    slow = slow ? slow : need_at(arrangements(work_, {shape, slow_end, request.heaviest}), shape, load, slowness.high);
    result.margin = best.pool.unrounded_chips() / central - 1;
    result.size_spread = std::max(slow ? std::log(slow->second / central) : 0, result.certainty.spread);
    result.unit_range = Range::exactly(result.units())
                            .including(need_at({best}, shape, load, slowness.low)->first)
                            .including(slow ? slow->first : std::ceil(result.units() * slowness.high));
    if (!slow) {
        result.notes.emplace_back(phrase("At the slow end of its range it misses the latency targets at any count."));
    }
}

} // namespace ridgepoint
