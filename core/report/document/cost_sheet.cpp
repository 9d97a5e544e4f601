#include "core/report/document/cost_sheet.h"

#include "core/report/wording/option_words.h"

namespace ridgepoint {
namespace {

CostSheet::Column column_of(const CostModel& model, const Option& option) {
    const CostSettings& costs = model.settings();
    const CostBreakdown& cost = *option.cost;
    CostSheet::Column column{.fleet = fleet_name(option),
                             .terms = option.may_lead() ? terms_of(option) : say("{}; not eligible", terms_of(option)),
                             .count = option.count,
                             .bought = option.system() != nullptr,
                             .by_use =
                                 option.way == Way::on_demand || option.way == Way::spot || option.way == Way::api,
                             .amounts = mapped(cost.items, [&](Usd amount) { return costs.converted(amount); }),
                             .total = costs.converted(option.total())};
    if (const System* system = option.system()) {
        column.price = costs.converted(*system->price / system->chips);
        column.price_unit = phrase("a chip, with its server");
        const Usd idle = model.owning(*option.chip, *system, option.units, {.busy = 0})[CostItem::electricity];
        column.idle_power_share = cost[CostItem::electricity] > Usd{} ? idle / cost[CostItem::electricity] : 1;
    } else if (const Offer* offer = option.offer()) {
        column.price = costs.converted(offer->per_chip * unit::hour);
        column.price_unit = phrase("a chip-hour");
        column.term_years = offer->term_years();
    } else {
        column.price = costs.converted(cost[CostItem::api] / model.work_done());
        column.price_unit =
            model.items() ? in_sentence(label_of(*model.work_unit())) : phrase("per M out, input included");
    }
    return column;
}

} // namespace

CostSheet cost_sheet_of(const StudyResults& results) {
    const Ranking& ranking = *results.ranking;
    const CostModel& model = ranking.model;
    CostSheet sheet{.currency = model.settings().symbol(),
                    .years = model.years(),
                    .one_run = model.is_one_run(),
                    .utilisation = model.runs() ? std::nullopt : std::optional(model.input("utilisation_percent")),
                    .life_years = model.input("life_years"),
                    .resale_share = model.input("resale_share"),
                    .cost_of_capital = model.input("cost_of_capital"),
                    .work_done = model.work_done(),
                    .unit_cost = model.work_unit() ? label_of(*model.work_unit()) : "",
                    .work_follows_use = model.work_unit() != WorkUnit::stream_year};
    std::vector<const Option*> options;
    for (const Option* finalist : results.finalists()) {
        for (const Option* option : {finalist, ranking.best_of(finalist->contender(), Way::buy),
                                     ranking.best_of(finalist->contender(), Way::on_demand)}) {
            if (option && option->cost) {
                add_once(options, option);
            }
        }
    }
    sheet.columns = mapped(options, [&](const Option* option) { return column_of(model, *option); });
    return sheet;
}

} // namespace ridgepoint
