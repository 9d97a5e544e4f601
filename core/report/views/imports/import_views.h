// What was found in a price list or a traffic log, as tables and sentences.
#pragma once

#include "core/import/import.h"
#include "core/import/prices/revision.h"
#include "core/import/traces/logged_traffic.h"
#include "core/report/spec/table_spec.h"

namespace ridgepoint {

/// "Prices: 12 changed, 3 new and 40 confirmed".
std::string revision_headline(const PriceRevision& revision);
TableSpec changes_table(const Catalog& catalog, const PriceRevision& revision);
/// Which prices a study uses.
std::string prices_sentence(const Catalog& shipped, const PriceUpdates& updates);

/// With `now`, it has the workload's present figures beside the log's.
TableSpec traffic_table(const LoggedTraffic& traffic, const Workload* now = nullptr);
/// What was assumed or left out.
Strings traffic_notes(const LoggedTraffic& traffic);

} // namespace ridgepoint
