// What the tables of an import's preview have in common.
#pragma once

#include "core/report/spec/table_spec.h"

namespace ridgepoint {

constexpr std::size_t most_preview_rows = 200;

inline Cell figure_or_dash(std::optional<double> value) {
    return value ? Cell{.text = format_figure(*value), .value = value} : dash_cell();
}

} // namespace ridgepoint
