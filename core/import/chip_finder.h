// Finds a row's chip by its name, and by what the row's other cells say of its form.
#pragma once

#include "core/import/row_reader.h"

#include <unordered_map>

namespace ridgepoint {

/// Its cost does not grow with the catalog, for all but loosely written names.
class ChipFinder {
public:
    explicit ChipFinder(const Catalog& catalog);

    bool knows(const RowReader& row) { return !name_in(row).forms.empty(); }
    /// How many chips the row covers, by its cell under `column` or its chip's name, which must agree.
    std::optional<int> count(const RowReader& row, const char* column);
    /// `instance_chip` is the chip of the instance that the row names, if that is known. Null, with a warning, for a
    /// form that the catalog lacks.
    const Chip* operator()(const RowReader& row, int count, const std::string& instance_chip = {});

private:
    struct Name {
        Strings forms;        ///< The most usual first. Empty for an unknown name.
        std::string resolved; ///< The chip that the catalog knows by it, if any.
        std::optional<int> count;
        std::string fault;
    };

    Name look_up(const std::string& text) const;
    const Name& name_in(const RowReader& row);
    Strings by_memory(const RowReader& row, const Strings& forms, int count) const;

    const Catalog* catalog_;
    std::unordered_map<std::string, Name> known_;
};

} // namespace ridgepoint
