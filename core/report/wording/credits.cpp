#include "core/report/wording/credits.h"

#include "core/base/translation.h"

#include <set>

namespace ridgepoint {

std::string credits(const Catalog& catalog) {
    return "Ridgepoint " RIDGEPOINT_VERSION "\n" +
           say("Data as of {}, from Epoch AI (CC BY 4.0), MLCommons and others: {} publishers in all, each "
               "named beside its figures.\n"
               "GPU rental price data by gpurentalprices.com (https://gpurentalprices.com), CC BY 4.0.\n"
               "API price data by models.dev (https://models.dev), copyright (c) 2025 models.dev, MIT licence.\n"
               "Free software under the GNU GPL, version 3, with no warranty.\n"
               "Built with Qt, QCustomPlot, fmt, tl-expected, toml++, nlohmann-json, CLI11, Eigen, GLPK, libzip, "
               "MD4C, pugixml, libxlsxwriter and qpdf.",
               catalog.as_of, publishers(catalog).size());
}

Strings publishers(const Catalog& catalog) {
    std::set<std::string> names;
    for (const auto& [id, source] : catalog.sources) {
        names.insert(source.publisher);
    }
    return {names.begin(), names.end()};
}

} // namespace ridgepoint
