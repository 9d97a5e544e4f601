#include "ui/forms/listing_dialog.h"

#include "core/base/numbers.h"
#include "core/io/dates.h"
#include "core/study/user_edits.h"
#include "ui/forms/study_inputs.h"

namespace ridgepoint::ui {

template <class T>
Binding<T> ListingDialog::bind(T& value) {
    return {[&value] { return value; },
            [this, &value](const T& next) {
                value = next;
                refresh();
            }};
}

ListingDialog::ListingDialog(const OpenStudy& document, QWidget& parent, std::string chip_id)
    : QDialog(&parent), chip_(std::move(chip_id)), reference_(document.results().reference), form_(new Form),
      complaint_(make_label({}, Type::small, Tone::muted)), add_(make_button(tr("Add"), "addListing", Look::primary)) {
    setWindowTitle(tr("Add a system or an offer"));
    setMinimumWidth(56 * grid);
    if (!reference_->catalog.chip(chip_)) {
        chip_ = reference_->catalog.chips.front().id;
    }
    QPushButton* cancel = make_button(tr("Cancel"), "cancelListing");
    QHBoxLayout* buttons = make_row(nullptr, 0, grid);
    buttons->addWidget(complaint_, 1);
    buttons->addWidget(add_);
    buttons->addWidget(cancel);
    QVBoxLayout* column = make_column(this, 3 * grid, 2 * grid);
    column->addWidget(make_label(tr("It competes beside the market's systems and offers, and is saved with the study."),
                                 Type::body, Tone::muted));
    column->addWidget(form_);
    column->addStretch();
    column->addLayout(buttons);
    connect(add_, &QPushButton::clicked, this, &QDialog::accept);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    add_inputs(document);
    refresh();
}

void ListingDialog::add_inputs(const OpenStudy& document) {
    // The shortlist comes first. A catalog of thousands of the user's chips would make too long a list.
    Chips chips = document.results().shortlist;
    add_once(chips, reference_->catalog.chip(chip_));
    for (const Chip& chip : document.reference().catalog.chips) {
        add_once(chips, reference_->catalog.chip(chip.id));
    }
    const auto bought = [this] { return kind_ == id_of(PriceKind::purchase); };

    form_->add_choice({"listingChip", tr("Chip")}, chip_choices(chips), bind(chip_));
    form_->add_choice({"listingKind", tr("Terms")}, choices_of<PriceKind>(), bind(kind_));
    form_->add_labelled_text({"listingSeller", tr("Seller")}, bind(seller_));
    form_->add_labelled_text({"listingName", tr("Its name")}, bind(name_));
    form_->add_number({"listingChips", tr("Chips in one")}, {offer_sizes, true}, bind(chips_));
    form_->add_number({"listingPrice", tr("Price, $")}, {.valid = {0.001, 1e12}, .may_be_empty = true}, bind(usd_));
    form_->add_remark(
        [bought] { return bought() ? tr("For one whole system") : tr("For an hour of one whole instance"); });
    form_->show_when(bought);
    form_->add_number(
        {"listingPower", tr("Power, kW"), tr("Of one whole system. Without it, the chips' rating is used.")},
        {.valid = system_kilowatts, .may_be_empty = true}, bind(power_kw_));
    form_->add_choice({"listingCooling", tr("Cooling")}, or_none(tr("Not stated"), choices_of<Cooling>()),
                      bind(cooling_));
    form_->show_when(std::not_fn(bought));
    form_->add_labelled_text({"listingRegion", tr("Region")}, bind(region_));
    form_->add_choice({"listingArea", tr("Area")}, or_none(tr("Not stated"), plain_choices(reference_->market.areas())),
                      bind(area_));
}

void ListingDialog::refresh() {
    form_->refresh();
    complaint_->setText(complaint());
    add_->setEnabled(complaint().isEmpty());
}

QString ListingDialog::complaint() const {
    if (!usd_) {
        return tr("A price is needed.");
    }
    const OwnPrice entered = price();
    const Chip& chip = *reference_->catalog.chip(chip_);
    if (entered.kind == PriceKind::purchase && chip.availability() == Availability::rent) {
        return tr("%1 can only be rented.").arg(qt(chip.short_name));
    }
    if (entered.kind == PriceKind::purchase && !power_kw_ && !chip.fact(Field::tdp_w)) {
        return tr("The power is needed, since the chip has none on record.");
    }
    const std::string wrong = range_complaint(entered.usd, price_range(entered.kind));
    return wrong.empty() ? QString() : tr("The price for one chip %1.").arg(qt(wrong));
}

OwnPrice ListingDialog::price() const {
    const PriceKind kind = *from_id<PriceKind>(kind_);
    const bool bought = kind == PriceKind::purchase;
    return {.provider = seller_.empty() ? phrase("Your quote") : seller_,
            .kind = kind,
            .usd = *usd_ / *chips_,
            .chips = static_cast<int>(*chips_),
            .with_server = bought,
            .description = name_,
            .region = bought ? "" : region_,
            .as_of = today(),
            .area = bought ? "" : area_,
            .power_kw = bought ? power_kw_ : std::nullopt,
            .cooling = bought ? from_id<Cooling>(cooling_) : std::nullopt};
}

void ListingDialog::add_to(OpenStudy& document, QWidget& parent, const std::string& chip_id) {
    ListingDialog dialog(document, parent, chip_id);
    if (dialog.exec() == QDialog::Accepted && document.edit(tr("Add a system or an offer"), [&](Study& study) {
            add_listing(study, dialog.chip_, dialog.price());
        })) {
        document.report({}, tr("Added to this study. The Your data page lists it."));
    }
}

} // namespace ridgepoint::ui
