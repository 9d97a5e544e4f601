#include "core/models/model_library.h"

#include "core/base/lookup.h"
#include "core/catalog/chip_reader.h"
#include "core/io/files.h"
#include "core/io/records.h"
#include "core/models/config/config_reader.h"
#include "core/models/config/encoder_config.h"
#include "core/models/shape_file.h"

#include <filesystem>

namespace ridgepoint {
namespace {

tl::unexpected<Error> unknown_model(std::string_view name, const Strings& nearest) {
    return fail("Unknown model {}. Did you mean {}?", in_quotes(name), listed(nearest, "or"));
}

/// Without its publisher, and then without one more ending that leaves the shape as it is, in turn.
Strings plainer_names(std::string_view hub_name) {
    static const Strings endings =
        split("instruct it chat base hf thinking think bf16 fp8 fp4 nvfp4 mxfp4 int4 awq gptq "
              "dynamic gguf v0.1 terminus exp",
              ' ');
    Strings parts = split(lower(hub_name.substr(hub_name.rfind('/') + 1)), '-');
    if (parts.size() > 1 && (parts.front() == "meta" || parts.front() == "nvidia")) {
        parts.erase(parts.begin());
    }
    const auto is_date = [](const std::string& part) {
        return part.size() == 4 && part.find_first_not_of("0123456789") == std::string::npos;
    };
    Strings names{joined(parts, "-")};
    while (parts.size() > 1 && (contains(endings, parts.back()) || is_date(parts.back()))) {
        parts.pop_back();
        names.push_back(joined(parts, "-"));
    }
    return names;
}

Model read_model(const Reader& entry, const Catalog& catalog) {
    entry.allow_keys({"id", "name", "source", "listed", "shape"});
    return {entry["id"].text(), entry["name"].text(), read_shape(entry["shape"]), source_of(entry["source"], catalog),
            entry["listed"].flag_or(true)};
}

/// The file's name, or its folder's if every model's file has that name.
std::string label_for(const std::filesystem::path& path) {
    const std::string folder = std::filesystem::absolute(path).lexically_normal().parent_path().filename().string();
    return (path.stem() == "config" || path.stem() == "params") && !folder.empty() ? folder : path.stem().string();
}

std::filesystem::path config_at(const std::string& path) {
    const std::string in_folder = path + "/config.json";
    return file_exists(in_folder) ? in_folder : path;
}

} // namespace

Result<const Model*> ModelLibrary::find(std::string_view name) const {
    if (const Model* exact = with_id(language, name)) {
        return exact;
    }
    if (const auto task = task_names.place_of(name)) {
        return fail("{} is a model for {}, not a language model", in_quotes(name), lower(label_of(tasks[*task].kind)));
    }
    if (const Model* found = match(name)) {
        return found;
    }
    if (const auto place = language_names.place_of(name)) {
        return &language[*place];
    }
    return unknown_model(name, language_names.nearest(name));
}

const Model* ModelLibrary::match(std::string_view name) const {
    for (const std::string& plainer : plainer_names(name)) {
        if (const auto place = language_names.place_of(plainer)) {
            return &language[*place];
        }
    }
    return nullptr;
}

Result<const TaskModel*> ModelLibrary::find_task(std::string_view name, std::optional<WorkKind> kind) const {
    const auto suits = [&](std::size_t place) { return !kind || tasks[place].does(*kind); };
    const auto found = task_names.place_of(name);
    if (found && suits(*found)) {
        return &tasks[*found];
    }
    if (!found && !language_names.place_of(name)) {
        return unknown_model(name, task_names.nearest(name, suits));
    }
    Strings suitable;
    for (std::size_t place = 0; place < tasks.size(); ++place) {
        if (suits(place)) {
            suitable.push_back(tasks[place].id);
        }
    }
    const std::string choices = listed(suitable, "or", 6);
    if (found) {
        return fail("{} is a model for {}, not for {}. Choose {}", in_quotes(name), lower(label_of(tasks[*found].kind)),
                    lower(label_of(*kind)), choices);
    }
    return fail("{} is a language model, which cannot do this work. Choose {}", in_quotes(name), choices);
}

Result<Model> ModelLibrary::read_config(const std::string& path, Strings& notices) const {
    return guarded([&] {
        const std::filesystem::path file = config_at(path);
        const std::string text = required(read_text_file(file.string()));
        if (is_encoder_config(text)) {
            reject("{}: its model_type is that of an encoder, which generates no text. Use it for embedding or "
                   "reranking",
                   file.string());
        }
        // Beside a file of another name it may belong to another model.
        const std::string beside = (file.parent_path() / "hf_quant_config.json").string();
        const std::string quantisation =
            file.filename() == "config.json" && file_exists(beside) ? required(read_text_file(beside)) : "";
        return Model{.label = label_for(file),
                     .shape = required(shape_from_config(*families, text, file.string(), notices, quantisation))};
    });
}

Result<TaskModel> ModelLibrary::read_encoder_config(const std::string& path, Strings& notices) const {
    const std::filesystem::path file = config_at(path);
    return read_text_file(file.string()).and_then([&](const std::string& text) {
        return encoder_from_config(*families, text, file.string(), label_for(file), notices);
    });
}

bool holds_encoder(const std::string& path) {
    return is_encoder_config(read_text_file(config_at(path).string()).value_or(""));
}

Result<Model> ModelLibrary::open(const std::string& name_or_path, Strings& notices) const {
    const auto shipped = find(name_or_path);
    const bool has_folder = name_or_path.find_first_of("/\\") != std::string::npos;
    const bool is_file = file_exists(name_or_path) && (has_folder || !shipped);
    if (is_file || extension_of(name_or_path) == ".json") {
        return read_config(name_or_path, notices);
    }
    if (!shipped && has_folder) {
        return fail("There is no file {}. {}", name_or_path, shipped.error().message);
    }
    return shipped.map([](const Model* model) { return *model; });
}

Result<ModelLibrary> load_models(const DataFiles& files, const Catalog& catalog) {
    return guarded([&] {
        return ModelLibrary{mapped(Reader::toml(files.at("models.toml"))["model"].items(),
                                   [&](const Reader& entry) { return read_model(entry, catalog); }),
                            read_task_models(files.at("task-models.csv"), catalog),
                            std::make_shared<ConfigFamilies>(read_config_families(files.at("model-families.toml")))};
    });
}

} // namespace ridgepoint
