#include "core/catalog/citations.h"

namespace ridgepoint {

Citation citation_of(const Catalog& catalog, Field field, const Fact& fact) {
    return {std::string(info_of(field).label), catalog.describe(field, fact), fact.source, fact.note};
}

} // namespace ridgepoint
