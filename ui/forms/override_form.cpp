#include "ui/forms/override_form.h"

#include "core/base/lookup.h"
#include "core/base/numbers.h"
#include "core/catalog/precision.h"
#include "core/io/dates.h"
#include "core/metrics/hourly_price.h"
#include "core/study/user_edits.h"
#include "ui/forms/study_inputs.h"
#include "ui/theme/lettering.h"
#include "ui/widgets/basics.h"

#include <QLineEdit>

namespace ridgepoint::ui {
namespace {

std::optional<OwnSlot> slot_for(const StudyResults& results, const FigureRef& ref) {
    const Chip* chip = results.catalog().chip(ref.chip);
    if (!chip || ref.kind != FigureRef::Kind::metric) {
        return std::nullopt;
    }
    const RateBasis basis = results.study.basis.precision;
    const auto fields = all_fields();
    const FieldInfo* info = with_id(fields, ref.id);
    const bool rents = results.study.procurement.rents();
    if (ref.id == "price_with_server" || (ref.id == "price_per_hour" && !rents) || ref.id == "list_price_usd") {
        const OwnSlot slot = info ? OwnSlot{info->field} : OwnSlot{.price = PriceKind::purchase};
        return chip->availability() == Availability::rent ? std::nullopt : std::optional(slot);
    }
    if (ref.id == "price_per_hour") {
        return OwnSlot{};
    }
    if (ref.id == "compute") {
        return OwnSlot{fastest_format(*chip, basis).value_or(fields_of(basis).front())};
    }
    return info ? std::optional(OwnSlot{info->field}) : std::nullopt;
}

} // namespace

std::optional<Fact> OwnInputs::own() const {
    const OwnChip* chip = with_id(document_->study().own->chips, chip_());
    const OwnSlot slot = slot_();
    if (chip && slot.field) {
        return chip->facts.contains(*slot.field) ? std::optional(chip->facts.at(*slot.field)) : std::nullopt;
    }
    if (slot.is_rent()) {
        const auto& quotes = document_->study().procurement.quotes;
        const auto rent = quotes.contains(chip_()) ? quotes.at(chip_()).hourly_usd : std::nullopt;
        return rent ? std::optional(Fact{*rent}) : std::nullopt;
    }
    const OwnPrice* offer =
        chip ? first_where(chip->offers,
                           [&](const OwnPrice& each) { return each.kind == PriceKind::purchase && !each.beside; })
             : nullptr;
    return offer ? std::optional(Fact{.number = offer->usd, .note = offer->description}) : std::nullopt;
}

void OwnInputs::set(const std::optional<Fact>& value) const {
    const OwnSlot slot = slot_();
    const std::string id = chip_();
    document_->edit_gradually(tr("Change your own figure"), [&](Study& study) {
        if (slot.field) {
            set_own_fact(study, document_->reference().catalog, id, *slot.field, value);
            return;
        }
        if (slot.is_rent()) {
            Quote quote = study.procurement.quotes[id];
            quote.hourly_usd = value ? std::optional(value->number) : std::nullopt;
            study.procurement.set_quote(id, quote);
            return;
        }
        const OwnPrice offer{.provider = phrase("Your quote"),
                             .kind = slot.price,
                             .usd = value.value_or(Fact{}).number,
                             .with_server = true,
                             .description = value.value_or(Fact{}).note,
                             .as_of = today()};
        set_own_price(study, id, slot.price, value ? std::optional(offer) : std::nullopt);
    });
}

QString OwnInputs::catalog_value() const {
    const Catalog& catalog = document_->results().catalog();
    const Chip* chip = catalog.chip(chip_());
    const OwnSlot slot = slot_();
    if (chip && slot.field && chip->fact(*slot.field)) {
        return qt(catalog.describe(*slot.field, *chip->fact(*slot.field)));
    }
    const CostModel& costs = document_->results().costs();
    if (const SharedOffer offer = chip && slot.is_rent() ? lowest_offer(costs, *chip, slot.price) : nullptr) {
        return qt(format_usd(offer->per_chip / unit::usd_per_hour));
    }
    const SharedSystem system = chip && !slot.field && !slot.is_rent() ? cheapest_system(costs, *chip) : nullptr;
    return system ? qt(format_usd(*system->price / system->chips / unit::usd)) : tr("Unknown");
}

void OwnInputs::add_value(Form& form, const QString& name, const QString& label) const {
    const OwnInputs self = *this;
    const OwnSlot slot = slot_();
    const Caption caption{name, label, {}, [self] { return self.catalog_value(); }};
    const auto keeping_note = [self](Fact fact) {
        fact.note = self.own().value_or(Fact{}).note;
        return std::optional(fact);
    };
    if (!slot.field || info_of(*slot.field).numeric()) {
        const NumberRules rules{slot.field ? info_of(*slot.field).plausible : price_range(slot.price),
                                slot.field && info_of(*slot.field).whole, true};
        form.add_number(
            caption, rules,
            {[self] { return self.is_set() ? std::optional(self.own()->number) : std::nullopt; },
             [=](const std::optional<double>& value) { self.set(value ? keeping_note({*value}) : std::nullopt); }});
        return;
    }
    const Binding<std::string> text{
        [self] { return self.own().value_or(Fact{}).text; },
        [=](const std::string& value) { self.set(value.empty() ? std::nullopt : keeping_note({.text = value})); }};
    const Choices choices = mapped(choices_for(document_->reference().catalog, *slot.field),
                                   [](const auto& each) { return Choice{each.first, each.second}; });
    if (choices.empty()) {
        form.add_labelled_text(caption, text);
    } else {
        form.add_choice(
            caption,
            [self, choices] {
                return or_none(self.is_set() ? tr("Not your own") : "(" + self.catalog_value() + ")", choices);
            },
            text);
    }
}

void OwnInputs::add_note(Form& form) const {
    const OwnInputs self = *this;
    form.add_labelled_text({"ownNote", tr("Note"), {}, [] { return tr("Where it came from"); }},
                           {[self] { return self.own().value_or(Fact{}).note; },
                            [self](const std::string& note) {
                                Fact fact = *self.own();
                                fact.note = note;
                                self.set(fact);
                            }});
}

OverrideForm::OverrideForm(OpenStudy& document)
    : document_(document), inputs_(
                               document, [this] { return ref_.chip; }, [this] { return slot_; }),
      start_(make_button(tr("Override…"), "override")) {
    make_column(this, 0, 0)->addWidget(start_);
    connect(start_, &QPushButton::clicked, this, [this] {
        start_->hide();
        form_->show();
        if (auto* field = form_->findChild<QWidget*>("ownValue")) {
            field->setFocus();
        }
    });
}

void OverrideForm::show_for(const FigureRef& ref) {
    const std::optional<OwnSlot> slot = slot_for(document_.results(), ref);
    setVisible(slot.has_value());
    if (!slot) {
        return;
    }
    if (keep_if_new(ref_, ref) || (!form_->isVisibleTo(this) && slot->field != slot_.field)) {
        slot_ = *slot;
        delete form_;
        form_ = new Form;
        const QString price = slot_.price == PriceKind::purchase ? tr("$ with server") : tr("$ a chip-hour");
        const QString unit = slot_.field ? qt(std::string(info_of(*slot_.field).unit)) : price;
        inputs_.add_value(*form_, "ownValue", unit.isEmpty() ? tr("Yours") : tr("Yours, %1").arg(unit));
        form_->show_when([this] { return inputs_.is_set(); });
        if (!slot_.is_rent()) {
            inputs_.add_note(*form_);
        }
        QPushButton* revert = make_button(tr("Revert"), "revert");
        form_->add_widget(revert);
        connect(revert, &QPushButton::clicked, this, [this] {
            document_.end_gesture();
            inputs_.set(std::nullopt);
            document_.end_gesture();
        });
        follow_gestures(*form_, document_);
        layout()->addWidget(form_);
        form_->hide();
    }
    form_->setVisible(form_->isVisibleTo(this) || inputs_.is_set());
    start_->setVisible(!form_->isVisibleTo(this));
    form_->refresh();
}

} // namespace ridgepoint::ui
