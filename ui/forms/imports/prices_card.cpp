#include "ui/forms/imports/prices_card.h"

#include "core/report/views/imports/import_views.h"
#include "ui/forms/imports/file_imports.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/question.h"

namespace ridgepoint::ui {

PricesCard::PricesCard(OpenStudy& document)
    : Card(tr("Market prices")), document_(document), state_(make_label({})),
      use_kept_(make_button(tr("Use my updates in this study"), "useKeptPrices")),
      remove_(make_button(tr("Remove the updates…"), "removePrices", Look::quiet)) {
    state_->setObjectName("pricesState");
    QPushButton* update = make_button(tr("Update prices…"), "updatePrices");
    auto* buttons = new FlowLayout(new QWidget, grid);
    for (QPushButton* button : {update, use_kept_, remove_}) {
        buttons->addWidget(button);
    }
    column().addWidget(state_);
    column().addWidget(
        make_label(tr("Updating downloads rents from gpurentalprices.com and API prices from models.dev, and "
                      "shows what would change first. Nothing about your study is sent."),
                   Type::small, Tone::muted));
    column().addWidget(buttons->parentWidget());
    connect(update, &QPushButton::clicked, this, [this] { FileImports(document_, *this).update_prices(); });
    connect(use_kept_, &QPushButton::clicked, this, [this] {
        document_.edit(tr("Use your updated prices"), [this](Study& study) {
            study.prices = merged(*study.prices, *document_.kept_prices().contents());
        });
    });
    connect(remove_, &QPushButton::clicked, this, &PricesCard::remove_updates);
    connect(&document, &OpenStudy::changed, this, &PricesCard::refresh);
}

void PricesCard::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void PricesCard::refresh() {
    if (isVisible()) {
        const PriceUpdates& used = *document_.study().prices;
        state_->setText(qt(prices_sentence(document_.reference().catalog, used)));
        use_kept_->setVisible(document_.lacks_kept_prices());
        remove_->setVisible(!used.empty() || !document_.kept_prices().contents()->empty() ||
                            document_.kept_prices().is_unreadable());
    }
}

void PricesCard::remove_updates() {
    const int choice = ask(*this, tr("Go back to the prices that came with the program?"),
                           tr("Other saved studies keep the prices that they were saved with."),
                           {tr("In this study"), tr("In this and new studies"), tr("Cancel")});
    if (choice == 0 || (choice == 1 && document_.report(document_.kept_prices().remove_all()))) {
        document_.edit(tr("Remove the updated prices"), [](Study& study) { study.prices = {}; });
        document_.report({}, tr("This study is back on the prices that came with the program."));
    }
    refresh();
}

} // namespace ridgepoint::ui
