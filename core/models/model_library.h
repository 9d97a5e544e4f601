// The models that ship with the program.
#pragma once

#include "core/catalog/catalog.h"
#include "core/models/config/family.h"
#include "core/models/model_shape.h"

namespace ridgepoint {

struct Model {
    std::string id; ///< Empty for one that the user brought or edited.
    std::string label;
    ModelShape shape;
    std::string source;
    bool listed = true; ///< Shapes that exist only for benchmarks stay out of the picker.

    bool operator==(const Model&) const = default;
};

/// A network that does a fixed amount of work on each input: a CNN, or an encoder such as BERT.
struct VisionModel {
    std::string id;
    std::string label;
    double parameters = 0;
    Ops ops;
    std::string source;
    std::string note;
};

struct ModelLibrary {
    std::vector<Model> language;
    std::vector<VisionModel> vision;
    std::vector<ConfigFamily> families;

    /// By id, name or Hugging Face name, in any spelling. An error suggests the nearest.
    Result<const Model*> find(std::string_view name) const;
    Result<const VisionModel*> find_vision(std::string_view name) const;
    /// From a config.json, or the folder that holds one.
    Result<Model> read_config(const std::string& path, Strings& notices) const;
    /// A shipped model, or the one that a config describes.
    Result<Model> open(const std::string& name_or_path, Strings& notices) const;
};

Result<ModelLibrary> load_models(const DataFiles& files, const Catalog& catalog);

} // namespace ridgepoint
