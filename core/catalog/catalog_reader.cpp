// Builds the Catalog from the files under data/.
#include "core/base/lookup.h"
#include "core/base/numbers.h"
#include "core/base/translation.h"
#include "core/catalog/catalog.h"
#include "core/catalog/chip_reader.h"
#include "core/io/records.h"

namespace ridgepoint {
namespace {

void read_sources(const DataFile& file, Catalog& catalog) {
    for (const Record& row : read_records(file, "publisher")) {
        const Source source{.id = row.required_text("id"),
                            .title = row.required_text("title"),
                            .publisher = row.required_text("publisher"),
                            .url = row.text("url"),
                            .kind = row.required_text("kind"),
                            .licence = row.text("licence"),
                            .as_of = row.text("as_of")};
        if (!catalog.sources.emplace(source.id, source).second) {
            row.refuse("id", phrase("is used twice"));
        }
    }
}

Policy read_policy(const Reader& root) {
    Policy policy{.legacy_after_years = root["legacy_after_years"].integer({1, 50}),
                  .estimate_spread = root["estimate_spread"].number({0, 0.9}),

                  .largest_rental_premium = root["largest_rental_premium"].number({1, 100}),
                  .largest_server_share = root["largest_server_share_usd"].number({0, 1e6}) * unit::usd,
                  .reference_stack = root["stacks"]["reference_stack"].text()};
    for (const Reader& cloud : root["home_clouds"].members()) {
        policy.home_clouds[cloud.key()] = cloud.text();
    }
    for (const auto& level : names_of(SupportLevel{})) {
        policy.support_worth[level.value] = root["support_worth"][level.id].number({0, 1});
    }
    return policy;
}

void read_settings(const DataFile& file, Catalog& catalog) {
    const Reader root = Reader::toml(file);
    catalog.as_of = root["as_of"].text();
    const Result<double> year = parse_number(catalog.as_of.substr(0, 4));
    if (!year) {
        root["as_of"].refuse(phrase("must be a date such as 2026-11-27"));
    }
    catalog.year = static_cast<int>(*year);
    catalog.policy = read_policy(root);
    for (const Reader& entry : root["framework"].items()) {
        catalog.frameworks.push_back({entry["id"].text(), entry["label"].text()});
    }
    for (const Reader& entry : root["stacks"]["labels"].members()) {
        catalog.stacks.push_back({.id = entry.key(), .label = entry.text()});
    }
}

ChipClass read_class(const Reader& entry) {
    ChipClass result{.id = entry["id"].text(),
                     .label = entry["label"].text(),
                     .noun = entry["noun"].text(),
                     .summary = entry["summary"].text(),
                     .general_purpose = entry["general_purpose"].flag_or(),
                     .whole_wafer = entry["whole_wafer"].flag_or(),
                     .operating_effort = entry["operating_effort"].one_of({"low", "medium", "high"}),
                     .model_labelled = entry["model_labelled"].texts()};
    const auto fields = all_fields();
    for (const Reader& id : entry["unsupported"].items()) {
        const FieldInfo* info = with_id(fields, id.text());
        if (!info) {
            id.refuse(phrase("is not a field of the catalog"));
        }
        result.unsupported.push_back(info->field);
    }
    for (const auto& rating : names_of(Rating{})) {
        result.ratings[rating.value] = entry["ratings"][rating.id].number(rating_scale);
    }
    return result;
}

void read_support(const DataFile& file, Catalog& catalog) {
    for (const Record& row : read_records(file, "framework")) {
        Stack* stack = with_id(catalog.stacks, row.text("stack"));
        const auto level = from_id<SupportLevel>(row.text("level"));
        if (!stack) {
            row.refuse("stack", phrase("is not in catalog.toml"));
        }
        if (with_id(catalog.frameworks, row.text("framework")) == nullptr) {
            row.refuse("framework", phrase("is not in catalog.toml"));
        }
        if (!level) {
            row.refuse("level", say("must be {}", listed(all_ids<SupportLevel>(), "or")));
        }
        stack->support[row.text("framework")] = {*level, row.text("via"), source_of(row, catalog)};
    }
}

} // namespace

std::string source_of(const Record& row, const Catalog& catalog) {
    std::string id = row.required_text("source_id");
    if (!catalog.source(id)) {
        row.refuse("source_id", phrase("is not in sources.csv"));
    }
    return id;
}

Result<Catalog> load_catalog(const DataFiles& files) {
    return guarded([&] {
        Catalog catalog;
        read_sources(files.at("sources.csv"), catalog);
        read_settings(files.at("catalog.toml"), catalog);
        catalog.classes = mapped(Reader::toml(files.at("classes.toml"))["class"].items(), read_class);
        read_support(files.at("software-support.csv"), catalog);
        for (const Record& row : read_records(files.at("facility.csv"), "unit")) {
            catalog.facility.push_back({row.required_text("name"), row.number("value", {1e-6, 1e9}),
                                        row.required_text("unit"), source_of(row, catalog), row.text("note")});
        }
        for (const DataFile& file : files.under("chips/")) {
            for (const Reader& entry : Reader::toml(file)["chip"].items()) {
                Chip chip = read_chip(entry, catalog);
                if (catalog.chip(chip.id)) {
                    entry["id"].refuse(say("{} is used twice", in_quotes(chip.id)));
                }
                catalog.put(std::move(chip));
            }
        }
        return catalog;
    });
}

} // namespace ridgepoint
