// Sizes a deployment for serving, and says how it performs and what each technique saves.
#include "core/workloads/sizing.h"

#include "core/base/numbers.h"
#include "core/workloads/serving/search.h"
#include "core/workloads/serving/techniques.h"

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

class Sizer {
public:
    Sizer(const Serving& work, const SizingJob& job, Subject subject, const Machine& machine,
          Correction correction = {})
        : work_(work), uncached_(work), job_(job), estimator_(job.estimator), machine_(machine),
          subject_(std::move(subject)), tuning_(estimator_.serving.tuning_for<ServingTuning>(subject_)),
          offer_(techniques_for(work, job.chip, *machine.engine, estimator_.engines)), correction_(correction) {
        uncached_.cached_prefix_share = 0;
        machine_.pace = correction.pace;
    }

    /// With a replica as full as the targets allow, since that is what sets the count.
    RunTraits traits_on(UnitShape shape) {
        Search& search = search_of(work_, shape);
        const std::optional<Arrangement> best = search.best(shape, allowed_in(shape));
        return best ? traits_at(*best, *best->main->fullest(1))
                    : traits_of(search.requests(), subject_.software, shape.chips);
    }

    Deployment on(UnitShape shape) {
        Search& search = search_of(work_, shape);
        const std::optional<Arrangement> best = search.best(shape, allowed_in(shape));
        if (!best) {
            return refusal(Deployment::Outcome::infeasible, job_.detail == Detail::full ? why_not(shape) : "");
        }
        const Loading& fullest = *best->main->fullest(1);
        const Loading running = at_demand(*best, shape);
        const Replica& replica = best->main->replica();
        const ChipTime time = chip_time(*best, fullest);
        Deployment result{
            .outcome = Deployment::Outcome::sized,
            .shape = shape,
            .pool = best->pool,
            .unit_range = Range::exactly(best->pool.units(shape.chips)),
            .needed = best->pool.chips(),
            .evidence = evidence_for(estimator_, estimator_.serving.runs, job_.chip, traits_at(*best, running)),
            .correction = correction_,
            .rate_per_chip = rate_per_chip(*best, fullest),
            .useful_rate = ops_per_request(search.requests()) * work_.request_rate(),
            .power_share = replica.power_share(fullest.running.step),
            .performance =
                ServingPerformance{.first_token = running.latencies.first_token,
                                   .time_per_token = running.latencies.time_per_token,
                                   .busiest_time_per_token = fullest.latencies.time_per_token,
                                   .prompt_share = time.prompt / time.total(),
                                   .cache_tokens = replica.room() * (work_.input_tokens + work_.output_tokens),
                                   .layout = replica.layout(),
                                   .busiest_batch = fullest.level}};
        if (job_.detail == Detail::full) {
            add_details(*best, running, result);
            add_techniques(*best, running, result);
            add_range(*best, result);
        }
        return result;
    }

private:
    RunTraits traits_at(const Arrangement& best, const Loading& load) const {
        RunTraits traits = traits_of(best.main->replica().requests(), subject_.software, best.pool.replica_chips);
        traits.techniques = best.techniques();
        traits.batch = std::max(load.level, 1.0);
        return traits;
    }

    /// Separate pools need the network that joins servers.
    Techniques allowed_in(UnitShape shape) const {
        return {.speculation = !offer_.speculations.empty(), .separate_pools = offer_.separate_pools && shape.joins};
    }

    const Machine& machine_in(UnitShape shape) {
        const Machine machine = confined(machine_, shape);
        return machines_.try_emplace(machine.domain, machine).first->second;
    }

    Search& search_of(const Serving& work, UnitShape shape) {
        const Machine& machine = machine_in(shape);
        return searches_.try_emplace({&work, &machine}, machine, tuning_, work, job_.margin, offer_.speculations)
            .first->second;
    }

    /// How a replica runs at the stated traffic, spread over all but the spares.
    Loading at_demand(const Arrangement& best, UnitShape shape) const {
        const Pool& pool = best.pool;
        const double replicas =
            best.prefill ? pool.whole_replicas() : pool.room_in(pool.units(shape.chips), shape.chips) - pool.spares;
        Loading load =
            work_.users > 0
                ? best.main->at(std::min(std::max(work_.users / replicas, 1.0), best.main->fullest(1)->level))
                : best.main->serving(work_.request_rate() / replicas);
        if (best.prefill) {
            const double workers = pool.prefill_chips() / pool.prefill_worker_chips;
            load.latencies.first_token =
                best.prefill->serving(load.requests * replicas / workers).latencies.first_token;
        }
        return load;
    }

    std::string why_not(UnitShape shape) {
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
                   ? say("meets either latency target alone, but no layout meets both; relax the target, or use {}",
                         fix)
                   : say("is too slow: at best it takes {}; relax the target, or use {}", listed(misses), fix);
    }

    std::optional<NumberFormat> narrower_that_works(UnitShape shape) {
        using enum NumberFormat;
        const bool floating = machine_.peak_in(fp8) > OpsPerSecond{};
        for (const NumberFormat format : {floating ? fp8 : int8, floating ? fp4 : int4}) {
            if (bits_of(format) < bits_of(work_.precision) && machine_.engine->loads(job_.chip, format)) {
                Serving& narrowed = narrowed_.try_emplace(format, work_).first->second;
                narrowed.precision = format;
                if (search_of(narrowed, shape).best(shape, allowed_in(shape))) {
                    return format;
                }
            }
        }
        return std::nullopt;
    }

    void add_details(const Arrangement& best, const Loading& running, Deployment& result) const {
        const Replica& replica = best.main->replica();
        const double most = best.main->fullest(1)->level;
        result.certainty = estimator_.certainty_of(
            estimator_.serving, result.evidence.level,
            confined(machine_, result.shape).assumptions_for(best.prefill ? result.needed : best.pool.replica_chips),
            correction_);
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

    void add_techniques(const Arrangement& best, const Loading& running, Deployment& result) {
        using Outcome = TechniqueUse::Outcome;
        auto& performance = std::get<ServingPerformance>(result.performance);
        const UnitShape shape = result.shape;
        const Techniques allowed = allowed_in(shape);
        const Techniques used = best.techniques();
        // A saving is against the same techniques less one. Others step in only where those miss the targets.
        const auto add = [&](Technique technique, bool is_used, const Serving& work, Techniques rest) {
            const Techniques kept{.speculation = rest.speculation && used.speculation,
                                  .separate_pools = rest.separate_pools && used.separate_pools};
            std::optional<Arrangement> without;
            if (is_used) {
                without = search_of(work, shape).best(shape, kept);
                without = without ? without : search_of(work, shape).best(shape, rest);
            }
            performance.techniques.push_back({technique, is_used ? Outcome::used : Outcome::no_gain,
                                              without ? std::optional(without->pool.chips()) : std::nullopt});
        };
        const Replica& replica = best.main->replica();
        if (used.cached_prefix) {
            add(Technique::cached_prefix, true, uncached_, allowed);
            // Little's law: each request leaves one prefix idle until its conversation's next turn.
            performance.idle_prefixes = work_.request_rate() * estimator_.assumptions.turn_gap *
                                        sequence_bytes(work_.model.shape, replica.cache_format(),
                                                       work_.input_tokens * work_.cached_prefix_share);
            performance.free_cache =
                (replica.room() - running.level) * best.pool.whole_replicas() *
                sequence_bytes(work_.model.shape, replica.cache_format(), work_.input_tokens + work_.output_tokens);
        }
        if (allowed.speculation) {
            add(Technique::speculation, used.speculation, work_, {.separate_pools = allowed.separate_pools});
        }
        if (used.speculation) {
            performance.drafting = {
                offer_.drafter, replica.requests().speculation,
                work_.accepted_tokens > 0 ? Strings{} : estimator_.engines.acceptance.at(offer_.drafter).sources};
        }
        if (allowed.separate_pools) {
            add(Technique::separate_pools, used.separate_pools, work_, {.speculation = allowed.speculation});
        } else if (offer_.separate_pools) {
            performance.techniques.push_back({Technique::separate_pools, Outcome::no_network});
        }
        append(performance.techniques, offer_.lacking);
    }

    /// With the techniques that were chosen, and no others.
    void add_range(const Arrangement& best, Deployment& result) {
        Search& search = search_of(work_, result.shape);
        const Range slowness = result.certainty.around(1);
        const int chips = result.shape.chips;
        if (const auto fast = search.best(result.shape, best.techniques(), slowness.low)) {
            result.unit_range = result.unit_range.including(fast->pool.units(chips));
        }
        std::optional<Arrangement> slow = search.best(result.shape, best.techniques(), slowness.high);
        slow = slow ? slow : search.best(result.shape, allowed_in(result.shape), slowness.high);
        result.unit_range =
            result.unit_range.including(slow ? slow->pool.units(chips) : std::ceil(result.units() * slowness.high));
        if (!slow) {
            result.notes.emplace_back(
                phrase("At the slow end of its range it misses the latency targets at any count."));
        }
    }

    const Serving& work_;
    Serving uncached_;
    std::map<NumberFormat, Serving> narrowed_;
    const SizingJob& job_;
    const Estimator& estimator_;
    Machine machine_;
    Subject subject_;
    ServingTuning tuning_;
    TechniquesOnOffer offer_;
    Correction correction_;
    std::map<int, Machine> machines_; ///< By the chips that the links join.
    std::map<std::pair<const Serving*, const Machine*>, Search> searches_;
};

std::vector<Deployment> size_on(const Subject& subject, const Serving& work, const SizingJob& job) {
    const Estimator& estimator = job.estimator;
    const Machine machine = estimator.machine_of(job.chip, subject.software);
    if (const Result<> usable = check_figures(machine, work.precision); !usable) {
        return std::vector(job.shapes.size(), refusal(Deployment::Outcome::unknown, usable.error().message));
    }
    if (const Result<> runs = estimator.engines.check(job.chip, subject.software, work.precision); !runs) {
        return std::vector(job.shapes.size(), refusal(Deployment::Outcome::infeasible, runs.error().message));
    }
    Sizer sizer(work, job, subject, machine);
    return mapped(job.shapes, [&](UnitShape shape) {
        if (estimator.own_paces_of(WorkKind::serving, job.chip).empty()) {
            return sizer.on(shape);
        }
        const Correction correction = estimator.correction_for(WorkKind::serving, job.chip, sizer.traits_on(shape));
        return Sizer(work, job, subject, machine, correction).on(shape);
    });
}

/// Those that have a technique which the work allows and the chip's usual engine lacks.
Strings other_engines(const Subject& usual, const Serving& work, const SizingJob& job) {
    const Machine machine = job.estimator.machine_of(job.chip, usual.software);
    Strings names;
    for (const TechniqueUse& use : techniques_for(work, job.chip, *machine.engine, job.estimator.engines).lacking) {
        add_once(names, use.other_engine);
    }
    std::erase(names, "");
    return names;
}

} // namespace

std::vector<Deployment> size_work(const Serving& work, const SizingJob& job) {
    const auto subject_for = [&](const std::string& engine) {
        return job.estimator.serving_subject(job.chip, engine, work.precision);
    };
    const Subject usual = subject_for(work.engine);
    std::vector<Deployment> best = size_on(usual, work, job);
    for (const std::string& engine : work.engine.empty() ? other_engines(usual, work, job) : Strings()) {
        std::vector<Deployment> others = size_on(subject_for(engine), work, job);
        for (std::size_t index = 0; index < best.size(); ++index) {
            if (others[index].sized() && (!best[index].sized() || others[index].units() < best[index].units())) {
                best[index] = std::move(others[index]);
            }
        }
    }
    return best;
}

} // namespace ridgepoint
