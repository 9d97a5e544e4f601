#include "core/import/chip_finder.h"

#include "core/catalog/chip_search.h"
#include "core/import/cells/units.h"
#include "core/import/chip_names.h"

namespace ridgepoint {

ChipFinder::ChipFinder(const Catalog& catalog) : catalog_(&catalog) {
    Strings repeated;
    for (const Chip& chip : catalog.chips) {
        if (!known_.emplace(chip.name(), Name{{chip.id}, chip.id}).second) {
            repeated.push_back(chip.name());
        }
    }
    std::ranges::for_each(repeated, [this](const std::string& name) { known_.erase(name); });
}

ChipFinder::Name ChipFinder::look_up(const std::string& text) const {
    const Result<const Chip*> found = resolve_chip(*catalog_, text);
    Name name{chips_called(*catalog_, text)};
    if (found) {
        name.resolved = (*found)->id;
        name.forms = name.forms.size() > 1 && catalog_->chip(text) == nullptr ? name.forms : Strings{name.resolved};
        return name;
    }
    name.fault = text.empty() ? phrase("is missing") : found.error().message;
    return name;
}

const ChipFinder::Name& ChipFinder::name_in(const RowReader& row) {
    const std::string text = row.text("chip_id");
    const auto [entry, is_new] = known_.try_emplace(text);
    if (is_new) {
        entry->second = look_up(text);
        // A part of a real name can look like a count, as in MLU370-X8.
        if (const std::optional<CountedName> counted = count_in(text); counted && entry->second.forms.empty()) {
            entry->second = look_up(counted->rest);
            entry->second.count = counted->count;
        }
    }
    return entry->second;
}

std::optional<int> ChipFinder::count(const RowReader& row, const char* column) {
    const std::optional<int> in_name = name_in(row).count;
    const std::optional<Fact> stated = row.amount(column, {1, 1e6}, true);
    if (stated && in_name && stated->number != *in_name) {
        row.refuse(column, say("does not agree with the count in {}", in_quotes(row.text("chip_id"))));
    }
    return stated ? std::optional(static_cast<int>(stated->number)) : in_name;
}

Strings ChipFinder::by_memory(const RowReader& row, const Strings& forms, int count) const {
    const std::string cell = row.text("gpu_memory");
    const std::optional<CountedName> each = count_in(cell);
    const Result<Amount> amount = split_amount(each ? each->rest : cell);
    if (!amount) {
        return forms;
    }
    const ColumnReading& column = row.column("gpu_memory");
    const double gb = amount->value(Decimal::point).value_or(0) *
                      unit_factor(amount->unit.empty() ? column.unit : amount->unit, "GB").value_or(1);
    // It is one chip's or all of theirs. Under a bare "Memory" it may be the host's, so it must match exactly.
    const double within = column.loose ? 0 : memory_tolerance;
    Strings fitting = with_memory(*catalog_, forms, gb, within);
    append(fitting, count > 1 && !each ? with_memory(*catalog_, forms, gb / count, within) : Strings());
    return fitting.empty() && column.loose ? forms : fitting;
}

const Chip* ChipFinder::operator()(const RowReader& row, int count, const std::string& instance_chip) {
    const Name& name = name_in(row);
    if (name.forms.empty() && !instance_chip.empty() && row.header("offer").empty()) {
        return catalog_->chip(instance_chip);
    }
    if (name.forms.empty()) {
        row.refuse("chip_id", name.fault);
    }
    Strings forms = in_form_named(by_memory(row, name.forms, count), row.text("form") + " " + row.text("offer"));
    keep_only(forms, [&](const std::string& id) { return id == instance_chip; });
    const bool is_resolved = contains(forms, name.resolved);
    if (!is_resolved && differ_in_memory(*catalog_, forms)) {
        row.refuse("chip_id", say("{} could be {}. Name its form and memory", in_quotes(row.text("chip_id")),
                                  listed(forms, "or")));
    }
    const Chip* chip = forms.empty() ? nullptr : catalog_->chip(is_resolved ? name.resolved : forms.front());
    if (!chip) {
        const std::string described = joined({row.text("chip_id"), row.text("form"), row.text("gpu_memory")}, " ");
        row.warn("chip_id", say("{} is a form that is not in the catalog, so the row is left out",
                                in_quotes(trimmed(replaced(described, "  ", " ")))));
    } else if (forms.size() > 1) {
        row.warn("chip_id", say("{} is taken as {}. Name its form if it is another", in_quotes(row.text("chip_id")),
                                chip->short_name));
    }
    return chip;
}

} // namespace ridgepoint
