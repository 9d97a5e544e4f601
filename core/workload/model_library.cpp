#include "core/workload/model_library.h"

#include "core/base/delimited.h"
#include "core/base/files.h"
#include "core/base/lookup.h"
#include "core/workload/config_reader.h"

#include <filesystem>

namespace ridgepoint {
namespace {

template <class Entry>
Result<const Entry*> find_in(const std::vector<Entry>& entries, std::string_view name) {
    const std::string wanted = squashed(name);
    if (const Entry* found = first_where(entries, [&](const Entry& entry) {
            return squashed(entry.id) == wanted || squashed(entry.label) == wanted;
        })) {
        return found;
    }
    Strings ids = mapped(entries, &Entry::id);
    std::ranges::stable_sort(ids, {},
                             [&](const std::string& id) { return edit_distance(squashed(id), wanted.substr(0, 64)); });
    ids.resize(std::min<std::size_t>(ids.size(), 4));
    return fail("Unknown model {}. Did you mean {}?", in_quotes(name), listed(ids, "or"));
}

Model read_model(const Record& row, const Catalog& catalog) {
    Model model{.id = row.required_text("id"),
                .label = row.required_text("name"),
                .source = source_of(row, catalog),
                .listed = row.text("listed") == "1"};
    for (const ShapeField& field : shape_fields()) {
        model.shape.*field.member =
            static_cast<std::int64_t>(row.optional_number(field.id, field.valid, true).value_or(0));
    }
    if (const Result<> valid = check_shape(model.shape); !valid) {
        row.refuse(model.id + ":", valid.error().message);
    }
    model.released = model.shape.quantise_experts_only != 0 ? NumberFormat::fp4 : NumberFormat::bf16;
    return model;
}

} // namespace

Result<const Model*> ModelLibrary::find(std::string_view name) const {
    if (const Model* exact = with_id(language, name)) {
        return exact;
    }
    if (find_vision(name)) {
        return fail("{} is a vision or encoder model, and generates no text", in_quotes(name));
    }
    return find_in(language, name);
}

Result<const VisionModel*> ModelLibrary::find_vision(std::string_view name) const {
    return find_in(vision, name);
}

Result<Model> ModelLibrary::open(const std::string& name_or_path) const {
    std::error_code unused;
    const bool is_path =
        name_or_path.find_first_of("/\\") != std::string::npos || extension_of(name_or_path) == ".json";
    if (const auto shipped = find(name_or_path);
        !is_path && (shipped || !std::filesystem::exists(name_or_path, unused))) {
        return shipped.map([](const Model* model) { return *model; });
    }
    return read_text_file(name_or_path).and_then([&](const std::string& text) {
        return model_from_config(text, name_or_path);
    });
}

Result<ModelLibrary> load_models(const DataFiles& files, const Catalog& catalog) {
    return guarded([&] {
        const auto read_vision = [&](const Record& row) {
            return VisionModel{row.required_text("id"),
                               row.required_text("name"),
                               row.number("parameters_m", {0.001, 1e5}) * 1e6,
                               row.number("gigaops_per_inference", {0.001, 1e6}) * 1e9 * unit::op,
                               source_of(row, catalog),
                               row.text("note")};
        };
        return ModelLibrary{mapped(read_records(files.at("models.csv"), "id"),
                                   [&](const Record& row) { return read_model(row, catalog); }),
                            mapped(read_records(files.at("vision-models.csv"), "id"), read_vision)};
    });
}

} // namespace ridgepoint
