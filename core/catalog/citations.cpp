#include "core/catalog/citations.h"

#include "core/base/numbers.h"

namespace ridgepoint {

double facility_input(const Catalog& catalog, std::string_view id, std::string_view label, Explanation* why) {
    const FacilityFigure& figure = catalog.facility_figure(id);
    if (why) {
        const std::string suffix = figure.unit == "ratio" ? "" : " " + figure.unit;
        why->inputs.push_back({std::string(label), format_exact(figure.value) + suffix, figure.source, figure.note});
    }
    return figure.value;
}

Citation citation_of(const Catalog& catalog, Field field, const Fact& fact) {
    return {std::string(info_of(field).label), catalog.describe(field, fact), fact.source, fact.note};
}

} // namespace ridgepoint
