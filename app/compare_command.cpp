// ridgepoint compare CHIP CHIP...
#include "app/command.h"
#include "app/workload_arguments.h"
#include "core/base/lookup.h"
#include "core/catalog/chip_search.h"
#include "core/report/cli/scores_output.h"

namespace ridgepoint::app {
namespace {

std::string run_compare(const Invocation& invocation) {
    const ReferenceData& reference = *invocation.reference;
    Study study = empty_study(reference);
    study.apply(reference.scoring.presets.front());
    study.basis.any_supply_in_scores = true;
    for (const std::string& name : invocation.all("CHIP")) {
        const Chip* chip = required(resolve_chip(reference.catalog, name));
        if (study.has_chip(chip->id)) {
            reject("{} is named twice", chip->id);
        }
        if (!study.add_chip(chip->id)) {
            reject("At most {} chips can be compared at once", largest_shortlist);
        }
    }
    if (invocation.has("--preset")) {
        study.apply(*with_id(reference.scoring.presets,
                             invocation.one_of("--preset", mapped(reference.scoring.presets, &Preset::id))));
    }
    if (invocation.has("--baseline")) {
        study.baseline = required(resolve_chip(reference.catalog, invocation.text("--baseline")))->id;
        if (!study.has_chip(study.baseline)) {
            reject("The baseline, {}, is not among the chips compared", study.baseline);
        }
    }
    study.basis.precision = invocation.choice_or("--precision", study.basis.precision);
    study.procurement.segments = invocation.has("--segment") ? std::vector{invocation.choice_or("--segment", Segment{})}
                                                             : study.procurement.segments;
    study.procurement.ways = ways_from(invocation);
    study.differences_only = invocation.has("--differences-only");
    return comparison_output(invocation.evaluate(study), invocation.format);
}

} // namespace

Command compare_command() {
    using Count = Parameter::Count;
    return {"compare",
            "Compare and score two to eight chips",
            {{"CHIP", "An id or a name, such as h100 or Trillium", Count::two_or_more},
             {"--preset", "Weights: balanced, training, realtime, batch, edge or research"},
             {"--precision", "Where peak rates are compared", Count::optional, all_ids<RateBasis>()},
             {"--segment", "Whose chips may lead", Count::optional, all_ids<Segment>()},
             prices_parameter(),
             {"--baseline", "Show ratios to this chip"},
             {"--differences-only", "Leave out rows in which all chips are alike", Count::flag}},
            run_compare};
}

} // namespace ridgepoint::app
