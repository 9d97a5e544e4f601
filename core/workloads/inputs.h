// What the inputs of every kind of work are made of.
#pragma once

#include "core/io/reader.h"
#include "core/models/model_library.h"
#include "core/workloads/demand.h"

namespace ridgepoint {

/// A number that the user types, in the unit that its id gives.
struct NumberInput {
    std::string_view id;
    Phrase label;
    Phrase help;
    Range valid;
    bool whole = false;
    std::optional<Phrase> when_empty; ///< For one that may be left empty, which is held as zero: what that means.
    bool main = false;                ///< It says how much work there is, or how fast it must be done.
};

inline constexpr double most_drafts = 16;

template <class Owner>
struct NumberOf {
    double Owner::* member;
    NumberInput input;
};

/// The model's own, times what an extension such as YaRN gives. Infinite where that is not known.
double longest_context(const Model& model);
/// Refuses a context that is longer than that.
Result<> check_context(const Model& model, double tokens, std::string_view what);
/// Empty for a context that needs no extension.
std::string context_note(const Model& model, double tokens);

/// An id, or a name and a shape. Inside `guarded`.
Model read_model(const Reader& entry, const ModelLibrary& models);
Node to_node(const Model& model);

} // namespace ridgepoint
