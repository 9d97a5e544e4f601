#include "ui/document/kept_prices.h"

#include "core/study/prices_file.h"

namespace ridgepoint::ui {

Result<> KeptPrices::follow(const Catalog& shipped, Profile& profile) {
    shipped_ = &shipped;
    profile_ = &profile;
    const Result<PriceUpdates> kept = open_price_updates(shipped, profile.prices_path());
    unreadable_ = !kept;
    contents_ = kept.value_or(PriceUpdates{});
    return kept ? Result<>()
                : fail("Your updated prices are not used. Your data can remove them. {}", kept.error().message);
}

Result<> KeptPrices::add(const PriceUpdates& updates) {
    return follow(*shipped_, *profile_).and_then([&] { return write(merged(*contents_, updates)); });
}

Result<> KeptPrices::remove_all() {
    return write({});
}

Result<> KeptPrices::write(const PriceUpdates& updates) {
    return save_price_updates(updates, profile_->prices_path()).map([&] {
        contents_ = updates;
        unreadable_ = false;
    });
}

QUrl KeptPrices::address_of(std::string_view feed) const {
    const QString own = QString::fromStdString(shipped_->source(feed)->url);
    return QUrl(profile_->settings().value(QString::fromUtf8(feed), own).toString());
}

} // namespace ridgepoint::ui
