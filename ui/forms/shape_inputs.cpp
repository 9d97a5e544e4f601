#include "ui/forms/shape_inputs.h"

namespace ridgepoint::ui {
namespace {

const Model* model_in(const Study& study) {
    return study.workload() ? study.workload()->language_model() : nullptr;
}

/// Makes the model the user's own.
ModelShape& edited_shape(Workload& workload) {
    Model& model = *workload.language_model();
    if (!model.id.empty()) {
        model = {.label = ShapeInputs::tr("%1 (edited)").arg(qt(model.label)).toStdString(), .shape = model.shape};
    }
    return model.shape;
}

std::size_t place_in(const ModelShape& shape, std::size_t kind) {
    return kind < shape.kinds.size() ? kind : 0;
}

/// Null if that kind of layer is not an `Owner`.
template <class Owner, class Shape>
auto* part_of(Shape& shape, std::size_t kind) {
    if constexpr (std::is_same_v<Owner, ModelShape>) {
        return &shape;
    } else {
        return std::get_if<Owner>(&shape.kinds.at(place_in(shape, kind)));
    }
}

template <class Owner>
const Owner* part_in(const Study& study, std::size_t kind) {
    const Model* model = model_in(study);
    return model ? part_of<Owner>(model->shape, kind) : nullptr;
}

} // namespace

template <class Owner>
void ShapeInputs::add_fields(const QString& prefix) {
    form_.show_when([&document = document_, view = view_] {
        return view->open && part_in<Owner>(document.study(), view->kind) != nullptr;
    });
    const Owner tag{};
    for (const ShapeField<Owner>& field : fields_of(tag)) {
        const Caption caption{prefix + ":" + qt(std::string(field.id)), qt(std::string(field.label))};
        const auto get = [&field, view = view_](const Study& study) {
            const auto* part = part_in<Owner>(study, view->kind);
            return part ? real(part->*field.member) : 0;
        };
        const auto set = [&field, view = view_, get](Study& study, const std::optional<double>& value) {
            if (part_in<Owner>(study, view->kind) && get(study) != value) {
                part_of<Owner>(edited_shape(*study.workload()), view->kind)->*field.member = static_cast<Count>(*value);
            }
        };
        if (field.is_flag()) {
            form_.add_check(caption, inputs_.bind<bool>(
                                         caption.label, [get](const Study& study) { return get(study) != 0; },
                                         [set](Study& study, bool value) { set(study, value ? 1 : 0); }));
            continue;
        }
        const auto complaint = [&document = document_, set](double value) -> std::string {
            Study changed = document.study();
            set(changed, value);
            const Model* model = model_in(changed);
            const Result<> valid =
                model ? check_shape(model->shape).and_then([&] { return changed.workload()->check(); }) : Result<>();
            return valid ? "" : valid.error().message;
        };
        form_.add_number(caption, {.valid = field.valid, .whole = true, .complaint = complaint},
                         inputs_.bind<std::optional<double>>(caption.label, get, set));
    }
}

void ShapeInputs::add_kind_choice() {
    const auto choices = [&document = document_] {
        Choices all;
        for (const LayerKind& kind : model_in(document.study())->shape.kinds) {
            all.push_back({std::to_string(all.size()),
                           fmt::format("{} × {}", layers_of(kind), std::string(type_of(kind).label))});
        }
        for (const LayerType& type : layer_types()) {
            all.push_back({std::string(type.id), tr("Add: %1").arg(qt(std::string(type.label))).toStdString()});
        }
        return all;
    };
    const auto get = [&document = document_, view = view_] {
        return std::to_string(place_in(model_in(document.study())->shape, view->kind));
    };
    const auto set = [&document = document_, &form = form_, view = view_](const std::string& id) {
        const auto types = layer_types();
        if (const LayerType* type = with_id(types, id)) {
            view->kind = model_in(document.study())->shape.kinds.size();
            document.edit(tr("Add a kind of layer"),
                          [type](Study& study) { edited_shape(*study.workload()).kinds.push_back(type->value); });
        } else {
            view->kind = std::stoul(id);
        }
        form.refresh();
    };
    form_.add_choice({"layerKind", tr("Kind of layer")}, choices, {get, set});
}

void ShapeInputs::add() {
    form_.show_when([&document = document_] { return model_in(document.study()) != nullptr; });
    form_.add_check({"editShape", tr("Edit the model's shape")}, {[view = view_] { return view->open; },
                                                                  [view = view_, &form = form_](bool open) {
                                                                      view->open = open;
                                                                      form.refresh();
                                                                  }});
    add_fields<ModelShape>("shape");
    add_kind_choice();
    add_fields<Attention>("attention");
    add_fields<Recurrence>("recurrence");
    add_fields<FeedForward>("feed_forward");
    add_fields<Experts>("experts");
    form_.show_when(nullptr);
}

} // namespace ridgepoint::ui
