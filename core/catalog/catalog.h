// Everything known about the hardware: chips, their classes, software support, facility figures and sources.
#pragma once

#include "core/base/quantity.h"
#include "core/base/result.h"
#include "core/base/translation.h"
#include "core/catalog/chip.h"
#include "core/io/records.h"

#include <map>

namespace ridgepoint {

struct Source {
    std::string id;
    std::string title;
    std::string publisher;
    std::string url;
    std::string kind;
    std::string licence;
    std::string as_of;
};

enum class Rating { training, latency, flexibility, power, ecosystem };
constexpr auto names_of(Rating /*tag*/) {
    return std::to_array<Named<Rating>>({{Rating::training, "training", Phrase("Training")},
                                         {Rating::latency, "latency", Phrase("Inference latency")},
                                         {Rating::flexibility, "flexibility", Phrase("Flexibility")},
                                         {Rating::power, "power", Phrase("Power efficiency")},
                                         {Rating::ecosystem, "ecosystem", Phrase("Class ecosystem")}});
}
inline constexpr Range rating_scale{0, 5};

struct ChipClass {
    std::string id;
    std::string label;
    std::string noun; ///< With its article: "an NPU".
    std::string summary;
    bool general_purpose = false;
    bool whole_wafer = false;
    std::string operating_effort;
    std::vector<Field> unsupported;
    std::map<Rating, double> ratings;
    Strings model_labelled;
};

enum class SupportLevel { none, partial, plugin, native };
constexpr auto names_of(SupportLevel /*tag*/) {
    return std::to_array<Named<SupportLevel>>({{SupportLevel::none, "none", Phrase("None")},
                                               {SupportLevel::partial, "partial", Phrase("Partial")},
                                               {SupportLevel::plugin, "plugin", Phrase("Plug-in")},
                                               {SupportLevel::native, "native", Phrase("Native")}});
}

struct Framework {
    std::string id;
    std::string label;
};

struct Support {
    SupportLevel level = SupportLevel::none;
    std::string via;
    std::string source;
};

struct Stack {
    std::string id;
    std::string label;
    std::map<std::string, Support, std::less<>> support; ///< By framework id.
};

/// A row of data/facility.csv.
struct FacilityFigure {
    std::string id;
    double value = 0;
    std::string unit;
    std::string source;
    std::string note;
};

/// The rules of fair comparison. data/catalog.toml explains each.
struct Policy {
    int legacy_after_years = 0;
    double estimate_spread = 0;

    double largest_rental_premium = 1;
    Usd largest_server_share;
    std::map<std::string, std::string> home_clouds;
    std::map<SupportLevel, double> support_worth;
    std::string reference_stack;
};

struct Catalog {
    std::string as_of;
    int year = 0;
    Policy policy;
    std::vector<Chip> chips;
    std::vector<ChipClass> classes;
    std::vector<Framework> frameworks;
    std::vector<Stack> stacks;
    std::vector<FacilityFigure> facility;
    std::map<std::string, Source, std::less<>> sources;

    std::map<std::string, std::size_t, std::less<>> places; ///< Of the chips, by id.
    Strings search_texts;                                   ///< What a search looks through, for each chip.

    /// Adds the chip, or replaces the one with its id.
    void put(Chip chip);
    const Chip* chip(std::string_view id) const;
    const ChipClass& class_of(const Chip& chip) const { return classes.at(class_index(chip)); }
    std::size_t class_index(const Chip& chip) const;
    const Source* source(std::string_view id) const;
    /// Null where support is not on record, which is not the same as none.
    const Support* support(const Chip& chip, std::string_view framework) const;
    /// A figure that the program relies on; a test checks that each is there.
    const FacilityFigure& facility_figure(std::string_view id) const;

    bool is_legacy(const Chip& chip) const;
    /// "Announced", "Legacy" or nothing.
    std::string status_of(const Chip& chip) const;
    /// A fact's value as people read it: labels in place of ids, and numbers with every digit and their unit.
    std::string describe(Field field, const Fact& fact) const;
    /// In alphabetical order.
    Strings vendors() const;
};

/// The row's source_id, which must be in the catalog.
std::string source_of(const Record& row, const Catalog& catalog);

Result<Catalog> load_catalog(const DataFiles& files);

} // namespace ridgepoint
