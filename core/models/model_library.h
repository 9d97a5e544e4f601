// The models that ship with the program.
#pragma once

#include "core/catalog/catalog.h"
#include "core/models/model_shape.h"
#include "core/models/name_index.h"
#include "core/models/task_model.h"

#include <memory>

namespace ridgepoint {

struct ConfigFamilies;

struct Model {
    std::string id; ///< Empty for one that the user brought or edited.
    std::string label;
    ModelShape shape;
    std::string source;
    bool listed = true; ///< Shapes that exist only for benchmarks stay out of the picker.

    bool operator==(const Model&) const = default;
};

struct ModelLibrary {
    std::vector<Model> language;
    std::vector<TaskModel> tasks;
    std::shared_ptr<const ConfigFamilies> families;
    NameIndex language_names{language};
    NameIndex task_names{tasks};

    /// By id, name or Hugging Face name, in any spelling. An error suggests the nearest.
    Result<const Model*> find(std::string_view name) const;
    /// The same, with null for an unknown name.
    const Model* match(std::string_view name) const;
    /// One that does that kind of work, or any task if none is given. An error says what another model is for.
    Result<const TaskModel*> find_task(std::string_view name, std::optional<WorkKind> kind = {}) const;
    /// From a config.json, or the folder that holds one.
    Result<Model> read_config(const std::string& path, Strings& notices) const;
    /// The same, of an embedding or reranking model.
    Result<TaskModel> read_encoder_config(const std::string& path, Strings& notices) const;
    /// A shipped model, or the one that a config describes.
    Result<Model> open(const std::string& name_or_path, Strings& notices) const;
};

/// Whether the file, or the folder's config.json, describes a network like BERT.
bool holds_encoder(const std::string& path);

Result<ModelLibrary> load_models(const DataFiles& files, const Catalog& catalog);

} // namespace ridgepoint
