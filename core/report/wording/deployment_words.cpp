#include "core/report/wording/deployment_words.h"

#include "core/base/numbers.h"
#include "core/report/wording/technique_words.h"

namespace ridgepoint {

std::string how_it_runs(const Catalog& catalog, const Deployment& deployment) {
    Strings sentences{layout_sentence(deployment)};
    append(sentences, technique_sentences(deployment));
    if (deployment.margin > 0) {
        sentences.push_back(
            say("The count has a margin of {} for the estimate's error.", format_percent(deployment.margin)));
    }
    if (deployment.correction.runs > 0) {
        sentences.push_back(correction_note(deployment.correction));
        if (!deployment.measured()) {
            sentences.emplace_back(phrase("None of your runs used this setup, so benchmark it too."));
        }
    }
    if (const std::optional<RunOnRecord>& run = deployment.evidence.nearest) {
        const char* unlike = deployment.evidence.at_smaller_scale ? phrase(", at a much smaller scale")
                                                                  : phrase(", in a setup unlike this one");
        sentences.push_back(is_own_source(run->source)
                                ? say("Nearest run: yours, of {} ({}).", run->model, run->setup)
                                : say("Nearest published run: {} on {}, by {}{}.", run->model,
                                      replaced(catalog.chip(run->chip)->short_name, "*", ""),
                                      catalog.source(run->source)->publisher, deployment.measured() ? "" : unlike));
    }
    return joined(sentences, " ");
}

std::vector<Reason> deployment_list(const StudyResults& results) {
    std::vector<Reason> items;
    for (const Option* option : results.best_per_chip()) {
        if (const Deployment* deployment = option->sized()) {
            items.push_back({option->chip->short_name, how_it_runs(results.catalog(), *deployment)});
        }
    }
    return items;
}

} // namespace ridgepoint
