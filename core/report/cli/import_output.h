// What the import command prints for prices and traffic logs.
#pragma once

#include "core/report/cli/output.h"
#include "core/report/views/imports/import_views.h"

namespace ridgepoint {

std::string prices_output(const PriceUpdates& prices, Format format);
/// The quotes among the user's figures, in the same form.
std::string offers_output(const std::vector<Offer>& offers, Format format);
std::string traffic_output(const LoggedTraffic& traffic, Format format);

} // namespace ridgepoint
