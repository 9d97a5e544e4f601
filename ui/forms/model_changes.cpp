#include "ui/forms/model_changes.h"

#include "core/base/numbers.h"
#include "ui/widgets/basics.h"

#include <cmath>

namespace ridgepoint::ui {

void ModelChanges::change_model(OpenStudy& document, Workload& workload, const Model& model) {
    *workload.language_model() = model;
    if (!workload.check()) {
        const double longest = longest_context(model);
        const auto shorten = [&](const char* id, double most) {
            workload.set_number(id, std::min(workload.number(id).value_or(0), most));
        };
        shorten("sequence_length", longest);
        shorten("output_tokens", std::floor(longest / 2));
        shorten("input_tokens", longest - workload.number("output_tokens").value_or(0));
        document.report({}, tr("The lengths were shortened to fit the longest context of %1, %2 tokens when extended.")
                                .arg(qt(model.label), qt(format_exact(longest))));
    }
}

void ModelChanges::change_task_model(Task& work, const TaskModel& model) {
    for (const auto member : {&ItemSize::width, &ItemSize::height, &ItemSize::frames, &ItemSize::steps}) {
        if (work.*member > 0 && work.*member == work.model.usual.*member) {
            work.*member = model.usual.*member;
        }
    }
    work.tokens = model.longest_text > 0 ? std::min(work.tokens, model.longest_text) : work.tokens;
    work.model = model;
}

bool ModelChanges::takes_encoder(const Workload& workload) {
    return measured_as(workload.kind()) == WorkKind::embedding;
}

bool ModelChanges::load_encoder(OpenStudy& document, const std::string& path) {
    Strings notices;
    const Result<TaskModel> model = document.reference().estimator.models.read_encoder_config(path, notices);
    if (!model) {
        document.report(tl::unexpected(model.error()));
        return false;
    }
    document.report({}, tr("Loaded %1: %2 parameters.").arg(qt(model->label), qt(format_compact(model->parameters))));
    const bool taken = document.edit(tr("Load a model"), [&](Study& study) {
        if (!study.workload() || !takes_encoder(*study.workload())) {
            const ReferenceData& reference = document.reference();
            const auto* usual = first_where(reference.workloads,
                                            [](const WorkloadPreset& each) { return takes_encoder(each.workload); });
            study.take_on(usual->workload, reference.scoring);
        }
        change_task_model(*study.workload()->as<Task>(), *model);
    });
    document.notify(notices);
    return taken;
}

bool ModelChanges::load_config(OpenStudy& document, const std::string& path) {
    if (const Workload* now = document.study().workload(); (now && takes_encoder(*now)) || holds_encoder(path)) {
        return load_encoder(document, path);
    }
    Strings notices;
    const Result<Model> model = document.reference().estimator.models.read_config(path, notices);
    if (!model) {
        document.report(tl::unexpected(model.error()));
        return false;
    }
    document.report({}, tr("Loaded %1: %2 parameters.")
                            .arg(qt(model->label), qt(format_compact(count_parameters(model->shape).total))));
    const bool taken = document.edit(tr("Load a model"), [&](Study& study) {
        if (!study.workload() || study.workload()->language_model() == nullptr) {
            study.take_on(
                Workload{Serving{.speculation = Permission::automatic, .disaggregation = Permission::automatic}},
                document.reference().scoring);
        }
        Workload& workload = *study.workload();
        if (workload.as<Serving>()) {
            workload.set_precision(model->shape.released());
        }
        change_model(document, workload, *model);
    });
    document.notify(notices);
    return taken;
}

} // namespace ridgepoint::ui
