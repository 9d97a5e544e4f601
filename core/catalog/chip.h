// One accelerator: its sourced facts and the prices at which it is offered.
#pragma once

#include "core/base/named.h"
#include "core/base/text.h"
#include "core/base/translation.h"
#include "core/catalog/field.h"

#include <array>
#include <optional>

namespace ridgepoint {

enum class Segment { datacenter, workstation, edge, client };
constexpr auto names_of(Segment /*tag*/) {
    return std::to_array<Named<Segment>>({{Segment::datacenter, "datacenter", Phrase("Data centre")},
                                          {Segment::workstation, "workstation", Phrase("Workstation")},
                                          {Segment::edge, "edge", Phrase("Edge")},
                                          {Segment::client, "client", Phrase("Client")}});
}

enum class Availability { both, buy, rent, embedded, announced };
constexpr auto names_of(Availability /*tag*/) {
    return std::to_array<Named<Availability>>({{Availability::both, "both", Phrase("Buy or rent")},
                                               {Availability::buy, "buy", Phrase("Buy")},
                                               {Availability::rent, "rent", Phrase("Rent only")},
                                               {Availability::embedded, "embedded", Phrase("In a device")},
                                               {Availability::announced, "announced", Phrase("Announced")}});
}

enum class PriceKind { on_demand, spot, reserved_1y, reserved_3y, purchase };
constexpr auto names_of(PriceKind /*tag*/) {
    return std::to_array<Named<PriceKind>>({{PriceKind::on_demand, "on_demand", Phrase("On demand")},
                                            {PriceKind::spot, "spot", Phrase("Spot")},
                                            {PriceKind::reserved_1y, "reserved_1y", Phrase("Reserved, 1 year")},
                                            {PriceKind::reserved_3y, "reserved_3y", Phrase("Reserved, 3 years")},
                                            {PriceKind::purchase, "purchase", Phrase("Purchase")}});
}

struct Fact {
    double number = 0; ///< In the field's unit.
    std::string text;
    std::string source;
    std::string note;
    bool estimate = false;     ///< The source itself calls it an estimate.
    bool whole_system = false; ///< A price or power that already covers the host.

    bool operator==(const Fact&) const = default;
};

/// In dollars for one chip, or for an hour of one.
Range price_range(PriceKind kind);
inline constexpr Range offer_sizes{1, 10'000};

struct Offer {
    std::string provider;
    PriceKind kind = PriceKind::on_demand;
    double usd = 0; ///< For one chip: an hour of it, or the chip itself for a purchase.
    int chips = 1;  ///< How many come together.
    bool with_server = false;
    std::string description;
    std::string region;
    std::string as_of;
    std::string source;

    bool operator==(const Offer&) const = default;
};

struct Chip {
    std::string id;
    std::string short_name;
    Strings aliases;
    bool inference_only = false;
    bool own = false; ///< Some of its figures are the user's.
    std::string note;
    /// By field. The first fact is preferred; any others are sources that disagree.
    std::array<std::vector<Fact>, field_count> facts;
    std::vector<Offer> offers;

    const std::vector<Fact>& all(Field field) const { return facts.at(static_cast<std::size_t>(field)); }
    std::vector<Fact>& all(Field field) { return facts.at(static_cast<std::size_t>(field)); }
    const Fact* fact(Field field) const { return all(field).empty() ? nullptr : all(field).data(); }
    std::optional<double> number(Field field) const;
    /// Empty where unknown.
    const std::string& text(Field field) const;

    const std::string& name() const { return text(Field::name); }
    const std::string& vendor() const { return text(Field::vendor); }
    const std::string& class_id() const { return text(Field::chip_class); }
    std::optional<Segment> segment() const { return from_id<Segment>(text(Field::segment)); }
    std::optional<Availability> availability() const { return from_id<Availability>(text(Field::availability)); }
    /// Whether on-chip SRAM is all the memory that it has.
    bool sram_only() const { return text(Field::memory_type) == "SRAM"; }

    bool operator==(const Chip&) const = default;
};

using Chips = std::vector<const Chip*>;

Strings short_names(const Chips& chips);

} // namespace ridgepoint
