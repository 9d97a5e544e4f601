#include "ui/pages/workload_inputs.h"

#include "core/base/files.h"
#include "core/base/numbers.h"
#include "core/workload/config_reader.h"

#include <QFileDialog>

namespace ridgepoint::ui {
namespace {

/// Shortens any length that the new model cannot hold, and says so.
void change_model(OpenStudy& document, Workload& workload, const Model& model) {
    workload.model = model;
    if (!check_workload(workload)) {
        const auto longest = static_cast<double>(model.shape.max_context);
        workload.sequence_length = std::min(workload.sequence_length, longest);
        workload.output_tokens = std::min(workload.output_tokens, std::floor(longest / 2));
        workload.input_tokens = std::min(workload.input_tokens, longest - workload.output_tokens);
        document.report({},
                        WorkloadInputs::tr("The lengths were shortened to fit the longest context of %1, %2 tokens.")
                            .arg(qt(model.label), qt(format_exact(longest))));
    }
}

std::string complaint_of(const Result<>& outcome) {
    return outcome ? "" : outcome.error().message;
}

Workload with_shape_value(Workload workload, const ShapeField& field, double value) {
    Model& model = workload.model;
    if (model.shape.*field.member != static_cast<std::int64_t>(value)) {
        model = {.label = model.id.empty() ? model.label : model.label + " (edited)", .shape = model.shape};
        model.shape.*field.member = static_cast<std::int64_t>(value);
    }
    return workload;
}

} // namespace

std::function<bool()> WorkloadInputs::for_kinds(std::vector<WorkKind> kinds) const {
    return
        [&document = document_, kinds = std::move(kinds)] { return contains(kinds, document.study().workload.kind); };
}

void WorkloadInputs::add_preset(const QString& label) {
    const auto& presets = document_.knowledge().workloads;
    const auto current = [&presets](const Study& study) -> std::string {
        const WorkloadPreset* preset =
            first_where(presets, [&](const WorkloadPreset& each) { return each.workload == study.workload; });
        if (preset || study.workload.kind == WorkKind::none) {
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
                         [&presets, &scoring = document_.knowledge().scoring](Study& study, const std::string& id) {
                             if (const WorkloadPreset* preset = with_id(presets, id); id != "own") {
                                 study.take_on(preset ? preset->workload : Workload{}, scoring);
                             }
                         }));
}

void WorkloadInputs::add_model() {
    const ModelLibrary& models = document_.knowledge().estimator.models;
    const auto choices = [&models, &document = document_] {
        const Model& current = document.study().workload.model;
        std::vector<Model> listed = models.language;
        std::erase_if(listed, [&](const Model& model) { return !model.listed && model.id != current.id; });
        return current.id.empty() ? or_none(qt(current.label), choices_of(listed)) : choices_of(listed);
    };
    form_.show_when(for_kinds({WorkKind::serving, WorkKind::training}));
    form_.add_choice({"model", tr("Model")}, choices,
                     inputs_.bind<std::string>(
                         tr("model"), [](const Study& study) { return study.workload.model.id; },
                         [&models, &document = document_](Study& study, const std::string& id) {
                             if (const Model* model = with_id(models.language, id)) {
                                 change_model(document, study.workload, *model);
                             }
                         }));
    form_.show_when(for_kinds({WorkKind::vision}));
    form_.add_choice({"visionModel", tr("Model")}, choices_of(models.vision),
                     inputs_.bind(tr("model"), [](auto& study) -> auto& { return study.workload.vision_model; }));
    form_.show_when(for_kinds({WorkKind::serving, WorkKind::training, WorkKind::vision}));
    inputs_.add_enum({"weightPrecision", tr("Precision"),
                      tr("A chip that lacks the format widens the weights, and its notes say so.")},
                     [](auto& study) -> auto& { return study.workload.precision; });
}

void WorkloadInputs::add_numbers() {
    for (const WorkloadField& field : workload_fields()) {
        const auto member = field.member;
        const auto complaint = [&document = document_, member](double value) {
            Workload changed = document.study().workload;
            changed.*member = value;
            const std::string message = complaint_of(check_workload(changed));
            return message.substr(std::min(message.find(": ") + 2, message.size()));
        };
        const QString label = qt(std::string(field.label));
        form_.show_when(for_kinds(field.kinds));
        form_.add_number(
            {qt(std::string(field.id)), label, qt(std::string(field.help))},
            {.valid = field.valid, .whole = field.whole, .complaint = complaint},
            inputs_.bind<std::optional<double>>(
                label, [member](const Study& study) { return study.workload.*member; },
                [member](Study& study, const std::optional<double>& value) { study.workload.*member = *value; }));
    }
}

void WorkloadInputs::add_software() {
    form_.show_when(for_kinds({WorkKind::serving}));
    form_.add_choice(
        {"kvPrecision", tr("Cache")}, or_none(tr("Usual"), choices_of<NumberFormat>()),
        inputs_.bind<std::string>(
            tr("cache"),
            [](const Study& study) { return study.workload.kv_precision ? id_of(*study.workload.kv_precision) : ""; },
            [](Study& study, const std::string& id) { study.workload.kv_precision = from_id<NumberFormat>(id); }));
    const auto engines = [&document = document_] {
        Strings names = document.knowledge().estimator.portable_engines;
        add_once(names, document.study().workload.engine);
        std::erase(names, "");
        return or_none(tr("Best supported"), plain_choices(names));
    };
    form_.add_choice(
        {"engine", tr("Engine"), tr("A chip that has not been measured with this engine is marked as not validated.")},
        engines, inputs_.bind(tr("engine"), [](auto& study) -> auto& { return study.workload.engine; }));
}

void WorkloadInputs::add_shape() {
    const auto language = for_kinds({WorkKind::serving, WorkKind::training});
    const auto open = std::make_shared<bool>(false);
    form_.show_when(language);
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
    form_.add_check({"editShape", tr("Edit the model's shape")}, {[open] { return *open; },
                                                                  [open, &form = form_](bool shown) {
                                                                      *open = shown;
                                                                      form.refresh();
                                                                  }});
    form_.show_when([open, language] { return *open && language(); });
    for (const ShapeField& field : shape_fields()) {
        const Caption caption{"shape:" + qt(std::string(field.id)), qt(std::string(field.label))};
        const auto get = [&field](const Study& study) {
            return static_cast<double>(study.workload.model.shape.*field.member);
        };
        const auto set = [&field](Study& study, const std::optional<double>& value) {
            study.workload = with_shape_value(study.workload, field, *value);
        };
        if (field.is_flag()) {
            form_.add_check(caption, inputs_.bind<bool>(
                                         caption.label, [get](const Study& study) { return get(study) != 0; },
                                         [set](Study& study, bool value) { set(study, value ? 1 : 0); }));
            continue;
        }
        const auto complaint = [&field, &document = document_](double value) {
            const Workload changed = with_shape_value(document.study().workload, field, value);
            return complaint_of(check_shape(changed.model.shape).and_then([&] { return check_workload(changed); }));
        };
        form_.add_number(caption, {.valid = field.valid, .whole = true, .complaint = complaint},
                         inputs_.bind<std::optional<double>>(caption.label, get, set));
    }
    form_.show_when(nullptr);
}

void WorkloadInputs::load_config(OpenStudy& document, const std::string& path) {
    const auto model =
        read_text_file(path).and_then([&](const std::string& text) { return model_from_config(text, path); });
    if (!model) {
        document.report(tl::unexpected(model.error()));
        return;
    }
    document.report({}, tr("Loaded %1: %2 parameters.")
                            .arg(qt(model->label), qt(format_compact(count_parameters(model->shape).total))));
    document.edit(tr("Load a model"), [&](Study& study) {
        Workload& workload = study.workload;
        workload.kind = workload.kind == WorkKind::training ? workload.kind : WorkKind::serving;
        workload.precision = workload.kind == WorkKind::serving ? model->released : workload.precision;
        change_model(document, workload, {.label = model->label, .shape = model->shape});
    });
}

} // namespace ridgepoint::ui
