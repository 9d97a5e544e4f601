// The price updates in the user's data folder, from which new studies and examples start.
#pragma once

#include "core/base/shared.h"
#include "core/market/price_updates.h"
#include "ui/document/profile.h"

#include <QUrl>

namespace ridgepoint::ui {

class KeptPrices {
public:
    /// Until this is called there are none. The catalog and the profile must outlive it.
    Result<> follow(const Catalog& shipped, Profile& profile);

    /// As last read or written.
    const Shared<PriceUpdates>& contents() const { return contents_; }
    bool is_unreadable() const { return unreadable_; }
    /// Adds to what the file holds now, since another window may have changed it.
    Result<> add(const PriceUpdates& updates);
    Result<> remove_all();

    /// The feed's own, unless the settings name a mirror.
    QUrl address_of(std::string_view feed) const;

private:
    Result<> write(const PriceUpdates& updates);

    const Catalog* shipped_ = nullptr;
    Profile* profile_ = nullptr;
    Shared<PriceUpdates> contents_;
    bool unreadable_ = false;
};

} // namespace ridgepoint::ui
