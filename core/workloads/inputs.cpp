#include "core/workloads/inputs.h"

#include "core/base/numbers.h"
#include "core/models/shape_file.h"

#include <limits>

namespace ridgepoint {

namespace {

/// Assumption: the most by which an extension lengthens a context.
constexpr double largest_extension = 4;

} // namespace

double longest_context(const Model& model) {
    return model.shape.max_context > 0 ? largest_extension * real(model.shape.max_context)
                                       : std::numeric_limits<double>::infinity();
}

Result<> check_context(const Model& model, double tokens, std::string_view what) {
    if (tokens > longest_context(model)) {
        return fail("{}: {} tokens is beyond the longest context of {}, which is {}, or {} when extended", what,
                    format_exact(tokens), model.label, format_exact(real(model.shape.max_context)),
                    format_exact(longest_context(model)));
    }
    return {};
}

std::string context_note(const Model& model, double tokens) {
    const double own = real(model.shape.max_context);
    return own > 0 && tokens > own ? say("{} tokens is more than the {} that {} was made for, so it needs a context "
                                         "extension such as YaRN.",
                                         format_exact(tokens), format_exact(own), model.label)
                                   : "";
}

Model read_model(const Reader& entry, const ModelLibrary& models) {
    if (!entry.present()) {
        entry.refuse(phrase("is missing"));
    }
    if (entry.kind() == Node::Kind::text) {
        const auto found = models.find(entry.text());
        if (!found) {
            entry.refuse(say("is wrong. {}", found.error().message));
        }
        return **found;
    }
    entry.allow_keys({"name", "shape"});
    return {.label = entry["name"].text(), .shape = read_shape(entry["shape"])};
}

Node to_node(const Model& model) {
    if (!model.id.empty()) {
        return model.id;
    }
    return Node::object({{"name", model.label}, {"shape", to_node(model.shape)}});
}

} // namespace ridgepoint
