#include "ui/forms/offer_dialog.h"

#include "core/base/numbers.h"
#include "core/io/dates.h"
#include "core/study/offers_file.h"
#include "ui/forms/study_inputs.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/controls.h"

namespace ridgepoint::ui {

OfferDialog::OfferDialog(OpenStudy& document, QWidget& parent, const Offer& start, std::optional<std::size_t> index)
    : QDialog(&parent), document_(document), reference_(document.results().reference), index_(index),
      entry_(to_node(std::vector{start}).items().front()), form_(new Form),
      complaint_(make_label({}, Type::small, Tone::muted)),
      accept_(make_button(index ? tr("Change") : tr("Add"), "acceptOffer", Look::primary)) {
    setWindowTitle(index ? tr("Change your offer") : tr("Add an offer"));
    setMinimumWidth(60 * grid);
    QPushButton* cancel = make_button(tr("Cancel"), "cancelOffer");
    QHBoxLayout* buttons = make_row(nullptr, 0, grid);
    buttons->addWidget(complaint_, 1);
    buttons->addWidget(accept_);
    buttons->addWidget(cancel);
    QVBoxLayout* column = make_column(this, 3 * grid, 2 * grid);
    column->setSizeConstraint(QLayout::SetMinAndMaxSize);
    column->addWidget(form_);
    column->addStretch();
    column->addLayout(buttons);
    connect(accept_, &QPushButton::clicked, this, &QDialog::accept);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    add_terms();
    add_prices();
    add_details();
    refresh();
}

void OfferDialog::set(const char* key, Node value) {
    entry_.remove(key);
    entry_.add(key, std::move(value));
    // The form does not ask for an API's chip, so it must not keep one that was chosen for a rental.
    if (std::string_view(key) == "way" && way() == Way::api) {
        entry_.remove("chip");
    }
    refresh();
}

Binding<std::string> OfferDialog::text(const char* key) {
    return {[this, key] { return entry_.find(key) ? entry_.find(key)->text() : ""; },
            [this, key](const std::string& value) { set(key, text_or_null(value)); }};
}

Binding<std::optional<double>> OfferDialog::number(const char* key) {
    return {[this, key] {
                const Node* value = entry_.find(key);
                return value != nullptr && value->kind() == Node::Kind::number ? std::optional(value->number())
                                                                               : std::nullopt;
            },
            [this, key](const std::optional<double>& value) { set(key, value); }};
}

Binding<bool> OfferDialog::flag(const char* key, bool usual) {
    return {[this, key, usual] { return entry_.find(key) ? entry_.find(key)->boolean() : usual; },
            [this, key](bool value) { set(key, value); }};
}

Way OfferDialog::way() const {
    return *from_id<Way>(entry_.find("way")->text());
}

void OfferDialog::add_terms() {
    // The shortlist comes first. A catalog of thousands of the user's chips would make too long a list.
    Chips chips = document_.results().shortlist;
    if (const Chip* chip = reference_->catalog.chip(text("chip").get())) {
        add_once(chips, chip);
    }
    for (const Chip& chip : document_.reference().catalog.chips) {
        add_once(chips, reference_->catalog.chip(chip.id));
    }
    form_->add_labelled_text(
        {"offerName", tr("Name"), tr("The plan calls it by this."), [] { return tr("Your offer"); }}, text("name"));
    form_->add_choice({"offerWay", tr("Pricing model")}, choices_of<Way>(), text("way"));
    form_->show_when([this] { return way() == Way::reserved; });
    form_->add_number({"offerTerm", tr("Term, months")}, {term_lengths, true, true}, number("term_months"));
    form_->show_when([this] { return way() == Way::api; });
    form_->add_choice(
        {"offerModel", tr("Model")},
        [this] {
            Choices models = choices_of(reference_->estimator.models.language);
            if (const std::string typed = text("model").get(); with_id(models, typed) == nullptr) {
                models.insert(models.begin(), {typed, typed});
            }
            return models;
        },
        text("model"));
    form_->show_when([this] { return way() != Way::api; });
    form_->add_choice({"offerChip", tr("Chip")}, or_none(tr("Choose a chip"), chip_choices(chips)), text("chip"));
    form_->add_number({"offerChips", tr("Chips in one unit"),
                       tr("In one system or instance. Without it, the price is for each chip, in any number."),
                       [] { return tr("Any"); }},
                      {offer_sizes, true, true}, number("chips"));
}

void OfferDialog::add_prices() {
    const NumberRules price{.valid = offer_prices, .may_be_empty = true};
    form_->show_when([this] { return way() == Way::buy; });
    form_->add_number({"offerPrice", tr("Price of one unit, $")}, price, number("usd"));
    form_->add_number(
        {"offerHighPrice", tr("Or up to, $"), tr("For a quote that is a range. The plan takes its middle.")}, price,
        number("usd_high"));
    form_->add_check({"offerHost", tr("The price includes the server")}, flag("host_included", true));
    form_->add_number(
        {"offerPower", tr("Power, kW"), tr("Of one whole system. Without it, the catalog's systems give the power.")},
        {.valid = system_kilowatts, .may_be_empty = true}, number("power_kw"));
    form_->add_choice({"offerCooling", tr("Cooling")}, or_none(tr("Not stated"), choices_of<Cooling>()),
                      text("cooling"));
    form_->show_when([this] { return way() != Way::buy && way() != Way::api; });
    form_->add_number({"offerHourly", tr("One unit, $ an hour")}, price, number("usd_per_hour"));
    form_->show_when([this] { return way() == Way::api; });
    const NumberRules tokens{.valid = token_prices, .may_be_empty = true};
    form_->add_number({"offerInput", tr("Input, $ per M tokens")}, tokens, number("usd_input"));
    form_->add_number({"offerCachedInput", tr("Cached input, $ per M tokens")}, tokens, number("usd_cached_input"));
    form_->add_number({"offerOutput", tr("Output, $ per M tokens")}, tokens, number("usd_output"));
    form_->add_number({"offerSpeed", tr("Tokens/s for one user")}, {.valid = api_speeds, .may_be_empty = true},
                      number("tokens_per_s"));
    form_->add_number({"offerWait", tr("First token, ms")}, {.valid = api_waits_ms, .may_be_empty = true},
                      number("ttft_ms"));
}

void OfferDialog::add_details() {
    form_->show_when(nullptr);
    form_->add_number({"offerSupply", tr("Supply"),
                       tr("The most units that can be had, or an API's requests a second."),
                       [] { return tr("No limit"); }},
                      {.valid = offer_supplies, .may_be_empty = true}, number("max_units"));
    form_->add_labelled_text({"offerSeller", tr("Seller")}, text("provider"));
    form_->show_when([this] { return way() != Way::buy; });
    form_->add_choice({"offerArea", tr("Area")}, or_none(tr("Not stated"), plain_choices(reference_->market.areas())),
                      text("area"));
    form_->show_when([this] { return way() != Way::api; });
    form_->add_check({"offerReplaces", tr("Use it in place of the catalog's prices"),
                      tr("For this chip and pricing model. Otherwise it competes beside them.")},
                     flag("replaces_catalog", false));
}

Result<Offer> OfferDialog::offer() const {
    const auto keys = offer_keys(way());
    Node entry = Node::object();
    for (const Member& member : entry_.members()) {
        if (contains(keys, member.key) && member.value.kind() != Node::Kind::null) {
            entry.add(member.key, member.value);
        }
    }
    const auto lacks = [&](const char* key) { return contains(keys, key) && entry.find(key) == nullptr; };
    if (std::ranges::any_of(std::array{"usd", "usd_per_hour", "usd_input", "usd_output"}, lacks)) {
        return fail("A price is needed.");
    }
    if (lacks("term_months") || lacks(way() == Way::api ? "model" : "chip")) {
        return lacks("term_months") ? fail("The term is needed.") : fail("Say what the price is for.");
    }
    return guarded([&] {
        Offer read = read_offer(Reader(entry, phrase("The offer")), reference_->catalog);
        const Chip* chip = reference_->catalog.chip(read.chip);
        if (read.system() != nullptr && chip->availability() == Availability::rent) {
            ridgepoint::reject("{} can only be rented.", chip->short_name);
        }
        if (read.system() != nullptr && !read.system()->power && chip->fact(Field::tdp_w) == nullptr) {
            ridgepoint::reject("The power is needed, since the chip has none on record.");
        }
        if (const std::string wrong = read.api() ? "" : range_complaint(*read.chip_usd(), price_range(read.pricing));
            !wrong.empty()) {
            ridgepoint::reject("The price for one chip {}.", wrong);
        }
        return read;
    });
}

void OfferDialog::refresh() {
    form_->refresh();
    const Result<Offer> entered = offer();
    complaint_->setText(entered ? QString() : qt(entered.error().message));
    accept_->setEnabled(entered.has_value());
}

void OfferDialog::run() {
    if (exec() != QDialog::Accepted) {
        return;
    }
    document_.edit(windowTitle(), [this](Study& study) {
        study.own.edit([this](UserData& own) {
            if (index_) {
                own.offers.at(*index_) = *offer();
            } else if (own.offers.size() < most_own_offers) {
                own.offers.push_back(*offer());
            } else {
                document_.warn(tr("A study holds at most %1 offers.").arg(most_own_offers));
            }
        });
    });
}

void OfferDialog::edit(OpenStudy& document, QWidget& parent, std::size_t index) {
    OfferDialog(document, parent, document.study().own->offers.at(index), index).run();
}

void OfferDialog::start_from(OpenStudy& document, QWidget& parent, const Chip* chip, const SharedOffer& like) {
    if (like && like->api() != nullptr && !like->api()->chats()) {
        document.warn(tr("Your own API prices can only be for language models."));
        return;
    }
    const std::vector<Offer>& own = document.study().own->offers;
    const auto same = std::ranges::find_if(own, [&](const Offer& each) {
        return like && like->is_own() && each.subject() == like->subject() &&
               (!each.chips || each.chips == like->chips) &&
               std::tie(each.chip, each.pricing, each.name, each.provider) ==
                   std::tie(like->chip, like->pricing, like->name, like->provider);
    });
    if (same != own.end()) {
        edit(document, parent, static_cast<std::size_t>(same - own.begin()));
        return;
    }
    Offer start{
        .chip = chip ? chip->id : "", .pricing = pricing::purchase, .chips = 8, .details = System{}, .as_of = today()};
    if (like) {
        start = {.provider = like->provider,
                 .chip = start.chip,
                 .pricing = like->pricing,
                 .chips = like->chips,
                 .details = like->details,
                 .area = like->area,
                 .replaces_catalog = like->api() == nullptr,
                 .as_of = today()};
    }
    OfferDialog(document, parent, start, {}).run();
}

} // namespace ridgepoint::ui
