#include "core/reference/reference_data.h"

#include "core/base/lookup.h"

namespace ridgepoint {

Result<SharedReference> load_reference_data(const DataFiles& files) {
    return guarded([&]() -> SharedReference {
        auto reference = std::make_shared<ReferenceData>();
        reference->catalog = required(load_catalog(files));
        reference->market = required(load_market(files, reference->catalog));
        reference->metrics = make_metrics(reference->catalog);
        reference->scoring = required(load_scoring_rules(files, reference->metrics));
        reference->wizard =
            required(load_wizard(files, reference->catalog, reference->market, reference->metrics, reference->scoring));
        reference->estimator = required(load_estimator(files, reference->catalog));
        reference->workloads = required(load_workload_presets(files, reference->estimator.models));
        reference->costs = required(load_cost_data(files, reference->catalog));
        reference->primer = read_primer(files, reference->catalog);
        for (Metric& metric : reference->metrics) {
            if (const Term* term = first_where(reference->primer.glossary,
                                               [&](const Term& each) { return each.explains(metric.id); })) {
                metric.term = term->term + ": " + term->text;
            }
        }
        return reference;
    });
}

} // namespace ridgepoint
