#include "core/catalog/chip_reader.h"

#include "core/base/lookup.h"
#include "core/base/numbers.h"

namespace ridgepoint {
namespace {

std::string read_source(const Reader& entry, const Catalog& catalog) {
    std::string id = entry["source"].text();
    if (!catalog.source(id)) {
        entry["source"].refuse(fmt::format("names {}, which is not in sources.csv", in_quotes(id)));
    }
    return id;
}

std::string read_text_value(const Reader& value, Field field, const Catalog& catalog) {
    switch (field) {
    case Field::chip_class:
        return value.one_of(mapped(catalog.classes, &ChipClass::id));
    case Field::stack:
        return value.one_of(mapped(catalog.stacks, &Stack::id));
    case Field::segment:
        return value.one_of(all_ids<Segment>());
    case Field::availability:
        return value.one_of(all_ids<Availability>());
    default:
        return value.text();
    }
}

Fact read_fact(const Reader& entry, const FieldInfo& info, const Catalog& catalog) {
    entry.allow_keys({"value", "unit", "source", "note", "estimate", "whole_system"});
    Fact fact{.source = read_source(entry, catalog),
              .note = entry["note"].text_or(),
              .estimate = entry["estimate"].flag_or(),
              .whole_system = entry["whole_system"].flag_or()};
    if (info.numeric()) {
        entry["unit"].one_of({std::string(info.unit)});
        fact.number = info.whole ? entry["value"].integer(info.plausible) : entry["value"].number(info.plausible);
    } else {
        fact.text = read_text_value(entry["value"], info.field, catalog);
    }
    return fact;
}

Offer read_offer(const Reader& entry, const Catalog& catalog) {
    entry.allow_keys({"provider", "kind", "usd", "chips", "with_server", "offer", "region", "as_of", "source"});
    const auto kind = entry["kind"].choice<PriceKind>();
    constexpr Range hourly{0.001, 1000};
    return {.provider = entry["provider"].text(),
            .kind = kind,
            .usd = entry["usd"].number(kind == PriceKind::purchase ? info_of(Field::list_price_usd).plausible : hourly),
            .chips = entry["chips"].integer_or(1, {1, 10000}),
            .with_server = entry["with_server"].flag_or(),
            .description = entry["offer"].text_or(),
            .region = entry["region"].text_or(),
            .as_of = entry["as_of"].text(),
            .source = read_source(entry, catalog)};
}

/// Catches a figure that is in range for some chip but not for this one, as when TB/s is entered for GB/s.
void check_proportions(const Reader& facts, const Chip& chip) {
    const auto check = [&](Field above, Field below, Range valid) {
        const auto top = chip.number(above);
        const auto bottom = chip.number(below);
        if (top && bottom && !valid.contains(*top / *bottom)) {
            facts[info_of(above).id].refuse(fmt::format("is out of proportion to {}: their ratio {}", info_of(below).id,
                                                        range_complaint(*top / *bottom, valid)));
        }
    };
    if (!chip.sram_only()) {
        check(Field::memory_bandwidth_gbs, Field::memory_gb, {0.5, 500});
    }
    for (const Field rate : {Field::peak_bf16, Field::peak_fp16, Field::peak_fp8, Field::peak_int8}) {
        check(rate, Field::tdp_w, {0.01, 100});
    }
}

} // namespace

Chip read_chip(const Reader& entry, const Catalog& catalog) {
    Chip chip{.id = entry["id"].text()};
    const Reader named = entry.called(chip.id);
    named.allow_keys({"id", "short_name", "aliases", "inference_only", "facts", "prices"});
    chip.aliases = named["aliases"].texts();
    chip.inference_only = named["inference_only"].flag_or();

    const Reader facts = named["facts"];
    const auto fields = all_fields();
    for (const Reader& member : facts.members()) {
        const FieldInfo* info = with_id(fields, member.key());
        if (!info) {
            member.refuse("is not a field of the catalog");
        }
        for (const Reader& fact : member.one_or_many()) {
            chip.all(info->field).push_back(read_fact(fact, *info, catalog));
        }
    }
    for (const Field needed : {Field::name, Field::vendor, Field::chip_class, Field::segment}) {
        if (!chip.fact(needed)) {
            facts[info_of(needed).id].refuse("is missing");
        }
    }
    check_proportions(facts, chip);
    chip.short_name = named["short_name"].text_or(chip.name());

    named["prices"].allow_keys({"offers"});
    for (const Reader& offer : named["prices"]["offers"].items()) {
        chip.offers.push_back(read_offer(offer, catalog));
    }
    return chip;
}

} // namespace ridgepoint
