#include "core/calibration/evidence.h"

#include "core/calibration/estimator.h"
#include "core/io/delimited.h"

#include <cmath>

namespace ridgepoint {
namespace {

AttentionStyle style_of(const ModelShape& model) {
    const auto* attention = model.commonest<Attention>();
    if (attention == nullptr || model.count<Recurrence>() > 0) {
        return AttentionStyle::recurrent;
    }
    if (attention->attended_tokens > 0 || attention->compression > 0) {
        return AttentionStyle::sparse;
    }
    return attention->is_latent() ? AttentionStyle::latent : AttentionStyle::plain;
}

double gap(double a, double b) {
    return std::abs(std::log(a / b));
}

bool is_smaller(const Assumptions& rules, const RunTraits& had, const RunTraits& wanted) {
    return had.batch * rules.batch_reach < wanted.batch || had.chips * rules.batch_reach < wanted.chips;
}

bool is_other_kind(const RunTraits& had, const RunTraits& wanted) {
    return had.experts != wanted.experts || had.attention != wanted.attention;
}

bool is_other_size(const Assumptions& rules, const RunTraits& had, const RunTraits& wanted) {
    return std::max(had.parameters / wanted.parameters, wanted.parameters / had.parameters) > rules.size_reach;
}

bool is_comparable(const Assumptions& rules, const RunOnRecord& run, const Chip& chip, const RunTraits& wanted) {
    const RunTraits& had = run.traits;
    // All that is published for SRAM machines is one user's speed, which says nothing of their total.
    return had.techniques == wanted.techniques && !is_other_kind(had, wanted) && !is_smaller(rules, had, wanted) &&
           !is_other_size(rules, had, wanted) && had.engine == wanted.engine && run.chip == chip.id &&
           !chip.sram_only();
}

} // namespace

RunTraits traits_of(const ModelShape& model, double chips) {
    return {.parameters = count_parameters(model).total,
            .experts = model.count<Experts>() > 0,
            .attention = style_of(model),
            .chips = chips};
}

void put_on_record(RunsOnRecord& runs, const RunOnRecord& run) {
    std::vector<RunOnRecord>& kept = runs[run.chip];
    RunOnRecord* like = first_where(kept, [&](const RunOnRecord& each) {
        return each.model == run.model && each.traits.engine == run.traits.engine &&
               each.traits.techniques == run.traits.techniques && each.traits.chips == run.traits.chips;
    });
    if (!like) {
        kept.push_back(run);
    } else if (run.traits.batch > like->traits.batch) {
        *like = run;
    }
}

std::string to_csv(const RunsOnRecord& runs) {
    std::string text = delimited_line({"id", "chip_id", "source_id", "model", "setup", "rate_per_chip", "parameters",
                                       "experts", "attention", "engine", "cached_prefix", "speculation",
                                       "separate_pools", "chips", "batch", "adapters", "narrow_base", "pace"});
    const auto yes = [](bool flag) -> std::string { return flag ? "yes" : ""; };
    const auto number = [](double value) { return fmt::format("{:.6g}", value); };
    for (const auto& [chip, list] : runs) {
        for (const RunOnRecord& run : list) {
            const RunTraits& traits = run.traits;
            text += delimited_line({run.id, chip, run.source, run.model, run.setup, number(run.rate_per_chip),
                                    number(traits.parameters), yes(traits.experts), id_of(traits.attention),
                                    traits.engine, yes(traits.techniques.cached_prefix),
                                    yes(traits.techniques.speculation), yes(traits.techniques.separate_pools),
                                    number(traits.chips), number(traits.batch), yes(traits.techniques.adapters),
                                    yes(traits.techniques.narrow_base), fmt::format("{:.3g}", run.pace)});
        }
    }
    return text;
}

RunsOnRecord read_runs_on_record(const DataFile& file) {
    constexpr Range positive{1e-9, 1e15};
    RunsOnRecord runs;
    for (const Record& row : read_records(file, "chip_id")) {
        runs[row.required_text("chip_id")].push_back(
            {row.text("id"),
             row.text("chip_id"),
             row.required_text("source_id"),
             row.text("model"),
             row.text("setup"),
             row.number("rate_per_chip", positive),
             {row.number("parameters", positive),
              row.flag("experts"),
              from_id<AttentionStyle>(row.text("attention")).value_or(AttentionStyle::plain),
              row.text("engine"),
              {row.flag("cached_prefix"), row.flag("speculation"), row.flag("separate_pools"), row.flag("adapters"),
               row.flag("narrow_base")},
              row.number("chips", positive),
              row.number("batch", positive)},
             row.optional_number("pace", positive).value_or(1)});
    }
    return runs;
}

Evidence evidence_for(const Estimator& estimator, const RunsOnRecord& runs, const Chip& chip, const RunTraits& wanted) {
    const Assumptions& rules = estimator.assumptions;
    const auto distance = [&](const RunOnRecord& run) {
        const RunTraits& had = run.traits;
        return std::tuple(!is_comparable(rules, run, chip, wanted), run.chip != chip.id, is_other_kind(had, wanted),
                          is_other_size(rules, had, wanted), had.techniques != wanted.techniques,
                          gap(had.parameters * std::sqrt(had.chips), wanted.parameters * std::sqrt(wanted.chips)));
    };
    const Family* family = estimator.family_of(chip);
    const RunOnRecord* nearest = nullptr;
    decltype(distance(*nearest)) least;
    for (const std::string& id : runs.contains(chip.id) || !family ? Strings{chip.id} : family->chips) {
        if (const auto found = runs.find(id); found != runs.end()) {
            for (const RunOnRecord& run : found->second) {
                if (const auto each = distance(run); !nearest || each < least) {
                    nearest = &run;
                    least = each;
                }
            }
        }
    }
    if (!nearest) {
        return {};
    }
    return {std::get<0>(least) ? EvidenceLevel::similar : EvidenceLevel::measured, *nearest,
            is_smaller(rules, nearest->traits, wanted)};
}

EvidenceLevel evidence_level(const Estimator& estimator, const RunsOnRecord& runs, const Chip& chip,
                             const RunTraits& wanted) {
    if (const auto own = runs.find(chip.id); own != runs.end()) {
        const auto vouches = [&](const RunOnRecord& run) {
            return is_comparable(estimator.assumptions, run, chip, wanted);
        };
        return std::ranges::any_of(own->second, vouches) ? EvidenceLevel::measured : EvidenceLevel::similar;
    }
    const Family* family = estimator.family_of(chip);
    const auto has_runs = [&](const std::string& id) { return runs.contains(id); };
    return family != nullptr && std::ranges::any_of(family->chips, has_runs) ? EvidenceLevel::similar
                                                                             : EvidenceLevel::extrapolated;
}

} // namespace ridgepoint
