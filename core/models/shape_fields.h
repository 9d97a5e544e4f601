// The figures of a model's shape by name, for files and forms, and the rules that they must keep.
#pragma once

#include "core/base/range.h"
#include "core/base/result.h"
#include "core/models/model_shape.h"

#include <span>

namespace ridgepoint {

template <class Owner>
struct ShapeField {
    std::string_view id;
    Phrase label;
    Count Owner::* member;
    Range valid;

    bool is_flag() const { return valid.high == 1; }
};

std::span<const ShapeField<ModelShape>> fields_of(const ModelShape& tag);
std::span<const ShapeField<Attention>> fields_of(const Attention& tag);
std::span<const ShapeField<Recurrence>> fields_of(const Recurrence& tag);
std::span<const ShapeField<FeedForward>> fields_of(const FeedForward& tag);
std::span<const ShapeField<Experts>> fields_of(const Experts& tag);

/// A type of layer, by a blank of it that has no layers.
using LayerType = Named<LayerKind>;
std::span<const LayerType> layer_types();
const LayerType& type_of(const LayerKind& kind);

/// An error names the field that is out of range or contradicts another.
Result<> check_shape(const ModelShape& shape);

} // namespace ridgepoint
