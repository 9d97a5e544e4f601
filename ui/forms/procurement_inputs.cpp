#include "ui/forms/procurement_inputs.h"

#include "core/base/numbers.h"
#include "core/report/wording/cost_caveats.h"
#include "ui/forms/study_inputs.h"

namespace ridgepoint::ui {
namespace {

using Number = std::optional<double>;

/// What stands while the field is empty.
QString todays_figure(const StudyResults& results, const std::string& chip_id, const QuoteField& field) {
    const Chip* chip = results.catalog().chip(chip_id);
    const Option* bought = chip ? results.ranking->best_of(chip, Way::buy) : nullptr;
    const Option* rented = chip ? results.ranking->best_of(chip, Way::on_demand) : nullptr;
    std::string figure;
    if (field.member == &Quote::purchase_usd && bought && bought->cost) {
        figure = format_usd((bought->cost->purchase() - bought->cost->deferred) / unit::usd);
    } else if (field.member == &Quote::hourly_usd && rented && rented->offer()) {
        figure = format_usd(rented->offer()->per_chip / unit::usd_per_hour);
    }
    return figure.empty() ? ProcurementInputs::tr("None") : ProcurementInputs::tr("Now %1").arg(qt(figure));
}

/// A plan's fleets grow, so a price needs a count. It is that of the first purchase, whose price the field showed.
void count_quoted_fleet(const StudyResults& results, const std::string& chip_id, Quote& quote) {
    const Option* bought = results.ranking->best_of(results.catalog().chip(chip_id), Way::buy);
    if (quote.purchase_usd && !quote.count && bought != nullptr && bought->count > 0) {
        quote.count = bought->count;
    }
}

} // namespace

void ProcurementInputs::add_years() {
    form_.add_number({"years", tr("Years"), tr("Options are ranked by their total cost over this time.")},
                     {study_years},
                     inputs_.bind<Number>(
                         tr("years"), [](const Study& study) { return study.procurement.years; },
                         [](Study& study, const Number& years) { study.procurement.years = *years; }));
}

void ProcurementInputs::add_ways() {
    const std::map<Way, QString> help{
        {Way::buy, tr("Whole systems, on your site.")},
        {Way::reserved, tr("Rent instances for one or three years, paid for when idle too.")},
        {Way::on_demand, tr("Rent instances by the hour, following the load.")},
        {Way::capacity_block, tr("Rent instances in advance, for fixed dates.")},
        {Way::api, tr("A provider runs the model, and its published speed must meet your targets.")},
        {Way::spot,
         tr("Rent instances that can be taken back at any time. The cost of interruptions is not counted.")}};
    for (const auto& named : names_of(Way{})) {
        const Way way = named.value;
        const auto set = [way, &form = form_, &document = document_](Study& study, bool allowed) {
            std::set<Way>& ways = study.procurement.ways;
            if (allowed) {
                ways.insert(way);
            } else if (ways.size() > 1) {
                ways.erase(way);
            } else {
                document.warn(tr("At least one way of paying must stay allowed."));
                form.refresh();
            }
        };
        form_.add_check(
            {"way:" + qt(id_of(way)), qt(label_of(way)), help.at(way)},
            inputs_.bind<bool>(
                tr("the ways of paying"), [way](const Study& study) { return study.procurement.allows(way); }, set));
    }
}

void ProcurementInputs::add_sellers() {
    const ReferenceData& reference = document_.reference();
    const Market& market = reference.market;
    form_.add_subset({"providers", tr("Providers"), tr("They bind rents and APIs, never purchases.")},
                     plain_choices(market.providers()), tr("All"),
                     inputs_.bind(tr("providers"), [](auto& study) -> auto& { return study.procurement.providers; }));
    form_.add_subset({"areas", tr("Areas"),
                      tr("An offer or API whose area is not on record cannot be checked, and so is not eligible.")},
                     mapped(market.areas(), [](const std::string& area) { return Choice{area, capitalised(area)}; }),
                     tr("All"),
                     inputs_.bind(tr("areas"), [](auto& study) -> auto& { return study.procurement.areas; }));
    Choices systems;
    for (const auto& [chip, listings] : market.listings) {
        for (const auto& system : listings.systems) {
            systems.push_back({system->id, system->name, reference.catalog.chip(chip)->vendor()});
        }
    }
    form_.add_subset({"systems", tr("Systems"), tr("Those that you may buy.")}, systems, tr("All"),
                     inputs_.bind(tr("systems"), [](auto& study) -> auto& { return study.procurement.systems; }));
    inputs_.add_check(
        {"marketplaces", tr("Count marketplaces"), tr("Brokers of other people's machines, such as Vast.ai.")},
        [](auto& study) -> auto& { return study.procurement.marketplaces; });
}

void ProcurementInputs::add_budgets() {
    add_limit({"upfrontBudget", tr("Up front, $"), tr("Purchases, prepaid rent and any migration.")}, limit_values,
              [](auto& study) -> auto& { return study.procurement.upfront_budget_usd; });
    add_limit({"yearlyBudget", tr("Annual cost (TCO), $"),
               tr("The total cost, a purchase included, divided by the study's years. The first year's cash can be far "
                  "more: limit that up front.")},
              limit_values, [](auto& study) -> auto& { return study.procurement.yearly_budget_usd; });
}

void ProcurementInputs::add_site() {
    const Market& market = document_.reference().market;
    form_.add_choice({"siteCountry", tr("Country"), tr("Sets the default price of electricity and the grid's carbon.")},
                     choices_of(market.countries),
                     inputs_.bind<std::string>(
                         tr("country"),
                         [&market](const Study& study) { return market.country(study.procurement.site.country).id; },
                         [](Study& study, const std::string& id) { study.procurement.site.country = id; }));
    const auto unnamed_site = [&document = document_, &market] {
        return qt(note_on_site(document.study().procurement, market));
    };
    const std::function<bool()> outer = form_.shown_when();
    form_.show_when([unnamed_site] { return !unnamed_site().isEmpty(); });
    form_.add_remark(unnamed_site);
    form_.show_when(outer);
    add_limit({"siteKw", tr("Power, kW"), tr("At the facility's meter, so with cooling. Rented fleets do not count.")},
              limit_values, [](auto& study) -> auto& { return study.procurement.site.kw; });
    add_limit({"rackKw", tr("kW a rack"), tr("A server or rack that draws more cannot be installed.")}, rack_kilowatts,
              [](auto& study) -> auto& { return study.procurement.site.rack_kw; });
    add_limit({"racks", tr("Racks")}, limit_values, [](auto& study) -> auto& { return study.procurement.site.racks; });
    form_.add_choice(
        {"cooling", tr("Cooling"), tr("A site with liquid cooling takes air-cooled systems too.")},
        or_none(tr("Any"), choices_of<Cooling>()),
        inputs_.bind<std::string>(
            tr("cooling"),
            [](const Study& study) {
                return study.procurement.site.cooling ? id_of(*study.procurement.site.cooling) : "";
            },
            [](Study& study, const std::string& id) { study.procurement.site.cooling = from_id<Cooling>(id); }));
}

void ProcurementInputs::add_quotes() {
    const auto picked = std::make_shared<std::string>();
    const auto chip_of = [picked](const Study& study) {
        return study.has_chip(*picked) || study.shortlist.empty() ? *picked : study.shortlist.front().id;
    };
    form_.show_when([&document = document_] { return !document.study().shortlist.empty(); });

    form_.add_choice({"quoteChip", tr("For")},
                     [&document = document_] { return chip_choices(document.results().shortlist); },
                     {[&document = document_, chip_of] { return chip_of(document.study()); },
                      [picked, &form = form_](const std::string& id) {
                          *picked = id;
                          form.refresh();
                      }});
    for (const QuoteField& field : quote_fields) {
        const QString label = qt(std::string(field.label));
        const auto get = [chip_of, &field](const Study& study) {
            const auto found = study.procurement.quotes.find(chip_of(study));
            return found == study.procurement.quotes.end() ? Number() : found->second.*field.member;
        };
        const auto set = [&document = document_, chip_of, &field](Study& study, const Number& value) {
            Quote& quote = study.procurement.quotes[chip_of(study)];
            quote.*field.member = value;
            if (study.is_planned() && field.member == &Quote::purchase_usd) {
                count_quoted_fleet(document.results(), chip_of(study), quote);
            }
            std::erase_if(study.procurement.quotes, [](const auto& entry) { return entry.second == Quote{}; });
        };
        const auto complaint = [&document = document_, chip_of, &field](double /*value*/) -> std::string {
            const Chip* chip = document.results().catalog().chip(chip_of(document.study()));
            return field.id.starts_with("purchase") && chip && chip->availability() == Availability::rent
                       ? say("{} can only be rented", chip->short_name)
                       : "";
        };
        const auto hint = [&document = document_, chip_of, &field] {
            return todays_figure(document.results(), chip_of(document.study()), field);
        };
        form_.add_number({"quote:" + qt(std::string(field.id)), label, {}, hint},
                         {field.valid, field.whole, true, complaint}, inputs_.bind<Number>(tr("your quote"), get, set));
    }
    form_.show_when(nullptr);
}

} // namespace ridgepoint::ui
