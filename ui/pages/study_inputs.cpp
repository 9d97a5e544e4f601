#include "ui/pages/study_inputs.h"

namespace ridgepoint::ui {

void StudyInputs::add_weights() {
    const ScoringRules& rules = document_.knowledge().scoring;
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
    for (const Criterion& criterion : rules.criteria) {
        form_.show_when(
            [&document = document_, &criterion] { return !criterion.needs_workload || document.findings().fleets; });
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

void StudyInputs::add_prices() {
    add_enum({"priceBasis", tr("Prices"), tr("The lowest on-demand rent, or the hourly cost of owning.")},
             [](auto& study) -> auto& { return study.basis.prices.basis; });
    form_.show_when([&document = document_] { return document.study().basis.prices.basis == PriceBasis::rent; });
    form_.add_subset({"providers", tr("Providers")}, plain_choices(document_.knowledge().catalog.rental_providers()),
                     tr("All"),
                     bind(tr("providers"), [](auto& study) -> auto& { return study.basis.prices.providers; }));
    add_check({"marketplaces", tr("Count marketplaces"), tr("Brokers of other people's machines, such as Vast.ai.")},
              [](auto& study) -> auto& { return study.basis.prices.marketplaces; });
    form_.show_when(nullptr);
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
    const Catalog& catalog = document_.knowledge().catalog;
    form_.add_heading(tr("Hard constraints, per chip"));
    add_limit("memory_gb", false, tr("Memory ≥ GB"));
    add_limit("memory_bandwidth_gbs", false, tr("Bandwidth ≥ GB/s"));
    add_limit("peak_fp64", false, tr("FP64 ≥ TFLOPS"));
    add_limit("tdp_w", true, tr("Power ≤ W"));
    add_limit("price_per_hour", true, tr("Price ≤ $/h"));
    add_enum({"obtain", tr("Obtained")}, [](auto& study) -> auto& { return study.priorities.requirements.obtain; });
    form_.add_choice(
        {"framework", tr("Must run")}, or_none(tr("Anything"), choices_of(catalog.frameworks)),
        bind(tr("framework"), [](auto& study) -> auto& { return study.priorities.requirements.framework; }));

    const auto add_name = [this](const Caption& caption, const Strings& known, std::string Requirements::* member) {
        const auto choices = [&document = document_, known, member] {
            Strings names = known;
            add_once(names, document.study().priorities.requirements.*member);
            std::erase(names, "");
            return or_none(tr("Any"), plain_choices(names));
        };
        form_.add_choice(caption, choices, bind(caption.label, [member](auto& study) -> auto& {
                             return study.priorities.requirements.*member;
                         }));
    };
    Strings countries;
    for (const Chip& chip : catalog.chips) {
        add_once(countries, chip.text(Field::vendor_country));
    }
    add_name({"country", tr("Vendor's country")}, countries, &Requirements::country);
    add_name({"cloud", tr("Cloud")}, mapped(catalog.policy.home_clouds, [](const auto& home) { return home.second; }),
             &Requirements::cloud);
    add_check({"mustTrain", tr("Must be able to train")},
              [](auto& study) -> auto& { return study.priorities.requirements.must_train; });
    add_check({"generalPurpose", tr("Must run general programs")},
              [](auto& study) -> auto& { return study.priorities.requirements.general_purpose; });
}

void StudyInputs::add_who_may_lead() {
    form_.add_heading(tr("Who may lead"));
    form_.add_subset(
        {"segments", tr("Segments")}, choices_of<Segment>(), {},
        bind<Strings>(
            tr("segments"), [](const Study& study) { return mapped(study.basis.segments, id_of<Segment>); },
            [](Study& study, const Strings& ids) {
                if (!ids.empty()) {
                    study.basis.segments = mapped(ids, [](const std::string& id) { return *from_id<Segment>(id); });
                }
            }));
    add_check({"legacyMayLead", tr("Legacy chips")}, [](auto& study) -> auto& { return study.basis.legacy_may_lead; });
    add_check({"unavailableMayLead", tr("Chips not yet on offer")},
              [](auto& study) -> auto& { return study.basis.unavailable_may_lead; });
}

std::function<Choices()> StudyInputs::metric_choices() const {
    return [&document = document_] {
        const Context context = document.findings().context();
        Choices choices;
        for (const Metric& metric : context.metrics) {
            const ChartRequest& chart = document.study().chart;
            const bool in_use = metric.id == chart.metric || metric.id == chart.against;
            if (metric.quantitative() && (!metric.needs_workload || document.findings().has_fleets || in_use)) {
                choices.push_back({metric.id, context.label(metric) + (metric.rating ? phrase(" rating") : "")});
            }
        }
        return choices;
    };
}

} // namespace ridgepoint::ui
