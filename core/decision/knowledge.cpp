#include "core/decision/knowledge.h"

#include "core/base/lookup.h"

namespace ridgepoint {

Result<SharedKnowledge> load_knowledge(const DataFiles& files) {
    return guarded([&]() -> SharedKnowledge {
        auto knowledge = std::make_shared<Knowledge>();
        knowledge->catalog = required(load_catalog(files));
        knowledge->metrics = make_metrics(knowledge->catalog);
        knowledge->scoring = required(load_scoring_rules(files, knowledge->metrics));
        knowledge->wizard = required(load_wizard(files, knowledge->catalog, knowledge->metrics, knowledge->scoring));
        knowledge->estimator = required(load_estimator(files, knowledge->catalog));
        knowledge->workloads = required(load_workload_presets(files, knowledge->estimator.models));
        knowledge->costs = required(load_cost_data(files, knowledge->catalog));
        knowledge->primer = read_primer(files, knowledge->catalog);
        for (Metric& metric : knowledge->metrics) {
            if (const Term* term = first_where(knowledge->primer.glossary,
                                               [&](const Term& each) { return each.explains(metric.id); })) {
                metric.term = term->term + ": " + term->text;
            }
        }
        return knowledge;
    });
}

} // namespace ridgepoint
