#include "ui/forms/offers_card.h"

#include "core/base/numbers.h"
#include "core/report/views/market_listing.h"
#include "ui/forms/offer_dialog.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/controls.h"

namespace ridgepoint::ui {

OffersCard::OffersCard(OpenStudy& document) : TableCard("ownOffers", tr("Your offers")), document_(document) {
    view().fit_rows(40 * grid);
    view().setSelectionBehavior(QAbstractItemView::SelectRows);
    connect(add_action(tr("Add an offer…"), "addOffer"), &QPushButton::clicked, this, [this] {
        const StudyResults& results = document_.results();
        OfferDialog::start_from(document_, *this,
                                results.leader() != nullptr || results.shortlist.empty() ? results.leader()
                                                                                         : results.shortlist.front());
    });
    change_ = add_action(tr("Change…"), "changeOffer");
    remove_ = add_action(tr("Remove"), "removeOffer");
    const auto change = [this] {
        if (const std::optional<std::size_t> index = selected()) {
            OfferDialog::edit(document_, *this, *index);
        }
    };
    connect(change_, &QPushButton::clicked, this, change);
    connect(&view(), &TableView::figure_activated, this, change);
    connect(remove_, &QPushButton::clicked, this, [this] {
        if (const std::optional<std::size_t> index = selected()) {
            document_.edit(tr("Remove your offer"), [&](Study& study) {
                study.own.edit(
                    [&](UserData& own) { own.offers.erase(own.offers.begin() + static_cast<std::ptrdiff_t>(*index)); });
            });
        }
    });
}

std::optional<std::size_t> OffersCard::selected() {
    const Result<double> index = parse_number(view().selected_figure().id);
    return index && *index < static_cast<double>(document_.study().own->offers.size())
               ? std::optional(static_cast<std::size_t>(*index))
               : std::nullopt;
}

void OffersCard::refresh() {
    set_table(own_offers_table(document_.results()),
              tr("A quote, a contract or a gateway's price. It competes with the catalog's offers, or replaces them."));
    if (!selected()) {
        view().select_first();
    }
    for (QPushButton* button : {change_, remove_}) {
        button->setVisible(!document_.study().own->offers.empty());
    }
}

} // namespace ridgepoint::ui
