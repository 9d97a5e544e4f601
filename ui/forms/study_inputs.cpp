#include "ui/forms/study_inputs.h"

namespace ridgepoint::ui {

void follow_gestures(const Form& form, OpenStudy& document) {
    QObject::connect(&form, &Form::gesture_ended, &document, &OpenStudy::end_gesture);
    QObject::connect(&form, &Form::gesture_cancelled, &document, &OpenStudy::cancel_gesture);
    QObject::connect(&document, &OpenStudy::saved, &form, &Form::values_kept);
}

void StudyInputs::add_weights_preset() {
    const ScoringRules& rules = document_.reference().scoring;
    const auto preset_of = [&rules](const Study& study) {
        const Preset* preset = rules.preset_with(study.priorities.weights);
        return preset ? preset->id : "";
    };
    const auto presets = [&rules, &document = document_, preset_of] {
        return preset_of(document.study()).empty() ? or_none(tr("Your own"), choices_of(rules.presets))
                                                   : choices_of(rules.presets);
    };
    form_.add_heading(tr("What matters"));
    form_.add_choice({"preset", tr("Preset"), tr("Sets the weights, the precision and the segment.")}, presets,
                     bind<std::string>(tr("preset"), preset_of, [&rules](Study& study, const std::string& id) {
                         if (const Preset* preset = with_id(rules.presets, id)) {
                             study.apply(*preset);
                         }
                     }));
}

void StudyInputs::add_weights() {
    add_weights_preset();
    for (const Criterion& criterion : document_.reference().scoring.criteria) {
        form_.show_when(
            [&document = document_, &criterion] { return !criterion.needs_workload || document.study().workload(); });
        form_.add_slider({"weight:" + qt(criterion.id), qt(criterion.label), qt(criterion.help)}, weight_range,
                         bind(tr("the weight of %1").arg(qt(criterion.label)),
                              [id = criterion.id](auto& study) -> auto& { return study.priorities.weights.at(id); }));
    }
    form_.show_when(nullptr);
}

void StudyInputs::add_precision() {
    add_enum({"precision", tr("Precision"), tr("The width of number at which peak rates are compared.")},
             [](auto& study) -> auto& { return study.basis.precision; });
}

void StudyInputs::add_limit(const std::string& metric, bool at_most, const QString& label) {
    const auto is_this = [=](const Limit& limit) { return limit.metric == metric && limit.at_most == at_most; };
    const auto get = [=](const Study& study) {
        const Limit* limit = first_where(study.priorities.requirements.limits, is_this);
        return limit ? std::optional(limit->value) : std::nullopt;
    };
    const auto set = [=](Study& study, const std::optional<double>& value) {
        std::vector<Limit>& limits = study.priorities.requirements.limits;
        std::erase_if(limits, is_this);
        if (value) {
            limits.push_back({metric, *value, at_most});
        }
    };
    form_.add_number({"limit:" + qt(metric), label}, {.valid = limit_values, .may_be_empty = true},
                     bind<std::optional<double>>(label, get, set));
}

void StudyInputs::add_constraints() {
    const Catalog& catalog = document_.reference().catalog;
    form_.add_heading(tr("Limits on each chip"));
    add_limit("memory_gb", false, tr("Memory ≥ GB"));
    add_limit("memory_bandwidth_gbs", false, tr("Bandwidth ≥ GB/s"));
    add_limit("peak_fp64", false, tr("FP64 ≥ TFLOPS"));
    add_limit("tdp_w", true, tr("Power ≤ W"));
    add_limit("price_per_hour", true, tr("Price ≤ $/h"));

    form_.add_choice(
        {"framework", tr("Must run")}, or_none(tr("Anything"), choices_of(catalog.frameworks)),
        bind(tr("framework"), [](auto& study) -> auto& { return study.priorities.requirements.framework; }));

    Strings countries;
    for (const Chip& chip : catalog.chips) {
        add_once(countries, chip.text(Field::vendor_country));
    }
    const auto choices = [&document = document_, countries] {
        Strings names = countries;
        add_once(names, document.study().priorities.requirements.country);
        std::erase(names, "");
        return or_none(tr("Any"), plain_choices(names));
    };
    form_.add_choice(
        {"country", tr("Vendor's country")}, choices,
        bind(tr("vendor's country"), [](auto& study) -> auto& { return study.priorities.requirements.country; }));
    add_check({"mustTrain", tr("Must be able to train")},
              [](auto& study) -> auto& { return study.priorities.requirements.must_train; });
    add_check({"generalPurpose", tr("Must run general programs")},
              [](auto& study) -> auto& { return study.priorities.requirements.general_purpose; });
}

void StudyInputs::add_place() {
    form_.add_subset(
        {"segments", tr("Where it runs"),
         tr("Only chips that are made for it compete. Serving, training and most tasks run in a data centre unless you "
            "say otherwise.")},
        choices_of<Segment>(), tr("As the work needs"),
        bind<Strings>(
            tr("where it runs"), [](const Study& study) { return mapped(study.procurement.segments, id_of<Segment>); },
            [](Study& study, const Strings& ids) {
                study.procurement.segments = mapped(ids, [](const std::string& id) { return *from_id<Segment>(id); });
            }));
}

void StudyInputs::add_eligibility() {
    form_.add_heading(tr("Which chips compete"));
    add_place();
    add_check({"legacyMayLead", tr("Legacy chips")}, [](auto& study) -> auto& { return study.basis.legacy_may_lead; });
    add_check({"unavailableMayLead", tr("Chips not yet on offer")},
              [](auto& study) -> auto& { return study.basis.unavailable_may_lead; });
    add_check(
        {"anySupply", tr("In scores, chips on any terms"),
         tr("A chip may top the scores even if it cannot be had on your pricing models, or from your providers.")},
        [](auto& study) -> auto& { return study.basis.any_supply_in_scores; });
}

std::function<Choices()> StudyInputs::metric_choices() const {
    return [&document = document_] {
        const MetricContext context = document.results().context();
        Choices choices;
        for (const Metric& metric : context.metrics) {
            const ChartRequest& chart = document.study().chart;
            const bool in_use = metric.id == chart.metric || metric.id == chart.against;
            if (in_use || (metric.quantitative() && (!metric.needs_workload || document.results().ranked()))) {
                choices.push_back({metric.id, context.label(metric) + (metric.rating ? phrase(" rating") : "")});
            }
        }
        return choices;
    };
}

} // namespace ridgepoint::ui
