// Finds chips by name at a cost that does not grow with the catalog, for all but loosely written names.
#pragma once

#include "core/import/row_reader.h"

#include <unordered_map>

namespace ridgepoint {

class ChipFinder {
public:
    explicit ChipFinder(const Catalog& catalog);

    const Chip& operator()(const RowReader& row);

private:
    const Catalog* catalog_;
    std::unordered_map<std::string, const Chip*> known_;
};

} // namespace ridgepoint
