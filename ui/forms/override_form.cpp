#include "ui/forms/override_form.h"

#include "core/base/lookup.h"
#include "core/base/numbers.h"
#include "core/catalog/precision.h"
#include "core/io/dates.h"
#include "core/metrics/hourly_price.h"
#include "core/report/views/costs/option_cells.h"
#include "core/study/user_edits.h"
#include "ui/forms/offer_dialog.h"
#include "ui/forms/study_inputs.h"
#include "ui/theme/lettering.h"
#include "ui/widgets/basics.h"

#include <QLineEdit>

namespace ridgepoint::ui {
namespace {

std::optional<Field> field_for(const StudyResults& results, const Chip& chip, const std::string& metric) {
    const RateBasis basis = results.study.basis.precision;
    const auto fields = all_fields();
    const FieldInfo* info = with_id(fields, metric);
    if (metric == "compute") {
        return fastest_format(chip, basis).value_or(fields_of(basis).front());
    }
    const bool applies =
        info != nullptr && (info->field != Field::list_price_usd || chip.availability() != Availability::rent);
    return applies ? std::optional(info->field) : std::nullopt;
}

/// The offer behind the figure. Null if it has none, and nothing if the figure is not a price.
std::optional<SharedOffer> offer_behind(const StudyResults& results, const FigureRef& ref) {
    if (const Option* option = ref.kind == FigureRef::Kind::option ? option_for(results, ref) : nullptr) {
        return results.on_device() ? std::nullopt : std::optional(option->offer);
    }
    const Chip* chip = ref.kind == FigureRef::Kind::metric ? results.catalog().chip(ref.chip) : nullptr;
    if (chip == nullptr || (ref.id != "price_per_hour" && ref.id != "price_with_server")) {
        return std::nullopt;
    }
    const std::optional<HourlyPrice> hourly =
        ref.id == "price_per_hour" ? hourly_price(results.costs(), *chip) : std::nullopt;
    return hourly && hourly->offer ? hourly->offer : cheapest_system(results.costs(), *chip);
}

} // namespace

std::optional<Fact> OwnInputs::own() const {
    const OwnChip* chip = with_id(document_->study().own->chips, chip_());
    return chip != nullptr && chip->facts.contains(field_) ? std::optional(chip->facts.at(field_)) : std::nullopt;
}

void OwnInputs::set(const std::optional<Fact>& value) const {
    document_->edit_gradually(tr("Change your own figure"), [&, id = chip_()](Study& study) {
        set_own_fact(study, document_->reference().catalog, id, field_, value);
    });
}

QString OwnInputs::catalog_value() const {
    const Catalog& catalog = document_->results().catalog();
    const Chip* chip = catalog.chip(chip_());
    return chip != nullptr && chip->fact(field_) != nullptr ? qt(catalog.describe(field_, *chip->fact(field_)))
                                                            : tr("Unknown");
}

void OwnInputs::add_value(Form& form, const QString& name, const QString& label) const {
    const OwnInputs self = *this;
    const Caption caption{name, label, {}, [self] { return self.catalog_value(); }};
    const auto keeping_note = [self](Fact fact) {
        fact.note = self.own().value_or(Fact{}).note;
        return std::optional(fact);
    };
    if (const FieldInfo& info = info_of(field_); info.numeric()) {
        form.add_number(
            caption, {info.plausible, info.whole, true},
            {[self] { return self.is_set() ? std::optional(self.own()->number) : std::nullopt; },
             [=](const std::optional<double>& value) { self.set(value ? keeping_note({*value}) : std::nullopt); }});
        return;
    }
    const Binding<std::string> text{
        [self] { return self.own().value_or(Fact{}).text; },
        [=](const std::string& value) { self.set(value.empty() ? std::nullopt : keeping_note({.text = value})); }};
    const Choices choices = mapped(choices_for(document_->reference().catalog, field_),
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

OverrideForm::OverrideForm(OpenStudy& document) : document_(document), start_(make_button({}, "override")) {
    make_column(this, 0, 0)->addWidget(start_);
    connect(start_, &QPushButton::clicked, this, [this] {
        if (const std::optional<SharedOffer> offer = offer_behind(document_.results(), ref_)) {
            OfferDialog::start_from(document_, *this, document_.results().catalog().chip(ref_.chip), *offer);
            return;
        }
        start_->hide();
        form_->show();
        form_->findChild<QWidget*>("ownValue")->setFocus();
    });
}

void OverrideForm::build_form(Field field) {
    delete form_;
    form_ = new Form;
    const OwnInputs& inputs = inputs_.emplace(document_, [this] { return ref_.chip; }, field);
    const QString unit = qt(std::string(info_of(field).unit));
    inputs.add_value(*form_, "ownValue", unit.isEmpty() ? tr("Yours") : tr("Yours, %1").arg(unit));
    form_->show_when([this] { return inputs_->is_set(); });
    inputs.add_note(*form_);
    QPushButton* revert = make_button(tr("Revert"), "revert");
    form_->add_widget(revert);
    connect(revert, &QPushButton::clicked, this, [this] {
        document_.end_gesture();
        inputs_->set(std::nullopt);
        document_.end_gesture();
    });
    follow_gestures(*form_, document_);
    layout()->addWidget(form_);
    form_->hide();
}

void OverrideForm::show_for(const FigureRef& ref) {
    const StudyResults& results = document_.results();
    const Chip* chip = ref.kind == FigureRef::Kind::metric ? results.catalog().chip(ref.chip) : nullptr;
    const std::optional<Field> field = chip ? field_for(results, *chip, ref.id) : std::nullopt;
    const bool is_new = keep_if_new(ref_, ref);
    setVisible(field || offer_behind(results, ref));
    start_->setText(field ? tr("Override…") : tr("Your own price…"));
    if (field && (is_new || (!form_->isVisibleTo(this) && field != inputs_->field()))) {
        build_form(*field);
    }
    if (form_) {
        form_->setVisible(field && (form_->isVisibleTo(this) || inputs_->is_set()));
        form_->refresh();
    }
    start_->setVisible(form_ == nullptr || !form_->isVisibleTo(this));
}

} // namespace ridgepoint::ui
