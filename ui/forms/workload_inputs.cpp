#include "ui/forms/workload_inputs.h"

#include "core/base/numbers.h"

#include <QFileDialog>

namespace ridgepoint::ui {
namespace {

using Number = std::optional<double>;

/// Shortens any length that the new model cannot hold, and says so.
void change_model(OpenStudy& document, Workload& workload, const Model& model) {
    *workload.language_model() = model;
    if (!workload.check()) {
        const double longest = longest_context(model);
        const auto shorten = [&](const char* id, double most) {
            workload.set_number(id, std::min(workload.number(id).value_or(0), most));
        };
        shorten("sequence_length", longest);
        shorten("output_tokens", std::floor(longest / 2));
        shorten("input_tokens", longest - workload.number("output_tokens").value_or(0));
        document.report({}, WorkloadInputs::tr(
                                "The lengths were shortened to fit the longest context of %1, %2 tokens when extended.")
                                .arg(qt(model.label), qt(format_exact(longest))));
    }
}

bool has_language_model(const Workload& workload) {
    return workload.language_model() != nullptr;
}

/// Inputs are read even while they are hidden, so a study without one gives an empty model.
const Model& model_of(const Study& study) {
    static const Model none;
    return study.workload && has_language_model(*study.workload) ? *study.workload->language_model() : none;
}

bool is_about_drafts(const NumberInput& input) {
    return input.id == "draft_tokens" || input.id == "accepted_tokens";
}

/// Those of every kind, each once, with those that all kinds share last.
std::vector<NumberInput> all_numbers() {
    std::vector<NumberInput> all;
    for (const auto& kind : names_of(WorkKind{})) {
        for (const NumberInput& input : blank_workload(kind.value).numbers()) {
            std::erase_if(all, [&](const NumberInput& earlier) { return earlier.id == input.id; });
            all.push_back(input);
        }
    }
    return all;
}

} // namespace

void WorkloadInputs::add_preset(const QString& label) {
    const auto& presets = document_.reference().workloads;
    const auto current = [&presets](const Study& study) -> std::string {
        const WorkloadPreset* preset =
            first_where(presets, [&](const WorkloadPreset& each) { return each.workload == study.workload; });
        if (preset || !study.workload) {
            return preset ? preset->id : "";
        }
        return "own";
    };
    const auto choices = [&presets, &document = document_, current] {
        Choices all = or_none(tr("None"), choices_of(presets));
        all.insert(all.end(), current(document.study()) == "own" ? 1 : 0, {"own", tr("Your own").toStdString()});
        return all;
    };
    form_.add_choice({"workloadPreset", label}, choices,
                     inputs_.bind<std::string>(
                         tr("workload"), current,
                         [&presets, &scoring = document_.reference().scoring](Study& study, const std::string& id) {
                             if (const WorkloadPreset* preset = with_id(presets, id); id != "own") {
                                 study.take_on(preset ? std::optional(preset->workload) : std::nullopt, scoring);
                             }
                         }));
}

void WorkloadInputs::add_model() {
    const ModelLibrary& models = document_.reference().estimator.models;
    const auto choices = [&models, &document = document_] {
        const Model& current = model_of(document.study());
        std::vector<Model> listed = models.language;
        std::erase_if(listed, [&](const Model& model) { return !model.listed && model.id != current.id; });
        return current.id.empty() ? or_none(qt(current.label), choices_of(listed)) : choices_of(listed);
    };
    show_when(has_language_model);
    form_.add_searchable_choice({"model", tr("Model"), tr("Type a part of its name, or paste its Hugging Face name.")},
                                choices,
                                inputs_.bind<std::string>(
                                    tr("model"), [](const Study& study) { return model_of(study).id; },
                                    [&models, &document = document_](Study& study, const std::string& id) {
                                        if (const Model* model = with_id(models.language, id)) {
                                            change_model(document, *study.workload, *model);
                                        }
                                    }),
                                [&models](const std::string& name) {
                                    return models.find(name).map([](const Model* model) { return model->id; });
                                });
    show_when([](const Workload& workload) { return workload.as<Vision>() != nullptr; });
    form_.add_choice({"visionModel", tr("Model")}, choices_of(models.vision),
                     inputs_.bind<std::string>(
                         tr("model"), [](const Study& study) { return study.work<Vision>()->model; },
                         [](Study& study, const std::string& id) { study.workload->as<Vision>()->model = id; }));
    show_when([](const Workload&) { return true; });
    form_.add_choice(
        {"weightPrecision", tr("Precision"),
         tr("A chip that lacks the format widens the weights, and its notes say so.")},
        choices_of<NumberFormat>(),
        inputs_.bind<std::string>(
            tr("precision"), [](const Study& study) { return id_of(study.workload->precision()); },
            [](Study& study, const std::string& id) { study.workload->set_precision(*from_id<NumberFormat>(id)); }));
}

void WorkloadInputs::add_number(const NumberInput& input) {
    const std::string_view id = input.id;
    const auto complaint = [&document = document_, id](double value) {
        Workload changed = document.study().workload.value_or(Workload{});
        changed.set_number(id, value);
        const Result<> valid = changed.check();
        // The field names itself, so the name of the key is left off.
        return valid ? "" : valid.error().message.substr(valid.error().message.find(": ") + 2);
    };
    const bool may_be_empty = input.when_empty.has_value();
    Caption caption{qt(std::string(id)), qt(std::string(input.label)), qt(std::string(input.help))};
    if (may_be_empty) {
        caption.hint = [hint = qt(std::string(*input.when_empty))] { return hint; };
    }
    const auto get = [id, may_be_empty](const Study& study) {
        const Number value = study.workload ? study.workload->number(id) : Number();
        return may_be_empty && value == 0 ? Number() : value;
    };
    const auto set = [id, may_be_empty](Study& study, const Number& value) {
        if (study.workload && (value || may_be_empty)) {
            study.workload->set_number(id, value.value_or(0));
        }
    };
    form_.add_number(caption, {input.valid, input.whole, may_be_empty, complaint},
                     inputs_.bind<Number>(caption.label, get, set));
}

void WorkloadInputs::add_numbers() {
    for (const NumberInput& input : all_numbers()) {
        if (!is_about_drafts(input)) {
            show_when([id = input.id](const Workload& workload) { return workload.number(id).has_value(); });
            add_number(input);
        }
        if (input.id == "users") {
            show_when([](const Workload& workload) { return workload.number("users") > 0; });
            form_.add_remark([] { return tr("The rate above is not used."); });
        }
    }
}

void WorkloadInputs::add_main_numbers() {
    constexpr std::array main{"input_tokens",  "output_tokens",    "requests_per_s",  "users",
                              "ttft_ms",       "tpot_ms",          "training_tokens", "deadline_days",
                              "runs_per_year", "inferences_per_s", "latency_ms"};
    for (const NumberInput& input : all_numbers()) {
        if (contains(main, input.id)) {
            show_when([id = input.id](const Workload& workload) {
                return workload.number(id).has_value() && (id != "requests_per_s" || workload.number("users") == 0);
            });
            add_number(input);
        }
    }
    form_.show_when(nullptr);
}

void WorkloadInputs::add_techniques() {
    const auto add_permission = [this](const Caption& caption, Permission Serving::* member) {
        show_when([](const Workload& workload) { return workload.as<Serving>() != nullptr; });
        form_.add_choice(caption, choices_of<Permission>(),
                         inputs_.bind<std::string>(
                             caption.label,
                             [member](const Study& study) { return id_of(study.work<Serving>()->*member); },
                             [member](Study& study, const std::string& id) {
                                 study.workload->as<Serving>()->*member = *from_id<Permission>(id);
                             }));
    };
    add_permission(
        {"disaggregation", tr("Separate prefill"),
         tr("Disaggregation: one pool of chips reads prompts and hands their KV caches to another, which decodes.")},
        &Serving::disaggregation);
    add_permission(
        {"speculation", tr("Speculation"),
         tr("Speculative decoding: an MTP module or an EAGLE model drafts tokens, and one step verifies them all.")},
        &Serving::speculation);
    show_when([](const Workload& workload) {
        return workload.as<Serving>() != nullptr && workload.as<Serving>()->speculation == Permission::automatic;
    });
    for (const NumberInput& input : all_numbers()) {
        if (is_about_drafts(input)) {
            add_number(input);
        }
    }
}

void WorkloadInputs::add_software() {
    show_when([](const Workload& workload) { return workload.as<Serving>() != nullptr; });
    form_.add_choice({"kvPrecision", tr("KV cache precision")},
                     or_none(tr("Engine default"), choices_of<NumberFormat>()),
                     inputs_.bind<std::string>(
                         tr("cache"),
                         [](const Study& study) {
                             const std::optional<NumberFormat>& format = study.work<Serving>()->kv_precision;
                             return format ? id_of(*format) : "";
                         },
                         [](Study& study, const std::string& id) {
                             study.workload->as<Serving>()->kv_precision = from_id<NumberFormat>(id);
                         }));
    const auto engines = [&document = document_] {
        Strings names;
        for (const Engine& engine : document.reference().estimator.engines.all) {
            names.push_back(engine.offered ? engine.name : "");
        }
        add_once(names, document.study().work<Serving>()->engine);
        std::erase(names, "");
        return or_none(tr("Best supported"), plain_choices(names));
    };
    form_.add_choice({"engine", tr("Engine"), tr("A chip that this engine does not support is not sized.")}, engines,
                     inputs_.bind<std::string>(
                         tr("engine"), [](const Study& study) { return study.work<Serving>()->engine; },
                         [](Study& study, const std::string& name) { study.workload->as<Serving>()->engine = name; }));
}

void WorkloadInputs::add_config_button() {
    show_when(has_language_model);
    QPushButton* load = make_button(tr("Load a config.json…"), "loadConfig");
    load->setToolTip(tr("From Hugging Face. You can also drop the file on the window."));
    form_.add_widget(load);
    QObject::connect(load, &QPushButton::clicked, load, [load, &document = document_] {
        const QString path = QFileDialog::getOpenFileName(load, tr("Load a model's config"), {},
                                                          tr("Model config (*.json);;All files (*)"));
        if (!path.isEmpty()) {
            load_config(document, path.toStdString());
        }
    });
}

void WorkloadInputs::load_config(OpenStudy& document, const std::string& path) {
    Strings notices;
    const Result<Model> model = document.reference().estimator.models.read_config(path, notices);
    if (!model) {
        document.report(tl::unexpected(model.error()));
        return;
    }
    document.report({}, tr("Loaded %1: %2 parameters.")
                            .arg(qt(model->label), qt(format_compact(count_parameters(model->shape).total))));
    document.notify(notices);
    document.edit(tr("Load a model"), [&](Study& study) {
        if (!study.workload || !has_language_model(*study.workload)) {
            study.take_on(
                Workload{Serving{.speculation = Permission::automatic, .disaggregation = Permission::automatic}},
                document.reference().scoring);
        }
        Workload& workload = *study.workload;
        if (workload.as<Serving>()) {
            workload.set_precision(model->shape.released());
        }
        change_model(document, workload, *model);
    });
}

} // namespace ridgepoint::ui
