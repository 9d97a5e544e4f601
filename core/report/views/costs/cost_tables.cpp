// The tables of the Cost page.
#include "core/base/numbers.h"
#include "core/market/price_citations.h"
#include "core/report/views/chart_notes.h"
#include "core/report/views/costs/cost_views.h"
#include "core/report/views/costs/option_cells.h"
#include "core/report/views/metric_cells.h"
#include "core/report/views/plan/plan_views.h"
#include "core/report/views/tables.h"
#include "core/report/wording/objection_words.h"
#include "core/report/wording/option_words.h"
#include "core/report/wording/workload_words.h"

namespace ridgepoint {
namespace {

constexpr std::size_t offers_for_a_chip = 4;

Row chip_row(const StudyResults& results, const Option& option) {
    return {.label = option.api() ? phrase("Hosted API") : option.chip->short_name, .ink = ink_of(results, option)};
}

std::string detail_of(const Option& option) {
    if (!option.eligible() && !option.has(Objection::Kind::way)) {
        return phrase("not eligible");
    }
    if (option.api()) {
        return option.provider();
    }
    if (!option.host.empty()) {
        return phrase("in idle hours");
    }
    return option.rental() ? fmt::format("{} · {}", format_exact(option.count), option.provider())
                           : counted(option.count, "chip");
}

class CostTable {
public:
    explicit CostTable(const StudyResults& results)
        : workload_plan_(results.shown()), model_(workload_plan_.model), costs_(model_.settings()),
          context_(results.cost_context()), options_(results.best_per_chip()) {
        std::erase_if(options_, [](const Option* option) { return !option->cost && option->count == 0; });
        table_.columns = mapped(options_, [&](const Option* option) {
            const std::string way = option->cost ? label_of(option->way) : "";
            return Column{.title = option->api() ? option->provider() : option->chip->short_name,
                          .subtitle = way,
                          .ink = ink_of(results, *option)};
        });
    }

    TableSpec build() {
        if (options_.empty()) {
            return {};
        }
        add_summary();
        table_.rows.push_back({.label = say("Over {}, by item", counted(model_.years(), "year"))});
        for (const auto& item : names_of(CostItem{})) {
            add_amount(std::string(item.label), [&](const Option& option) { return (*option.cost)[item.value]; });
        }
        add_amount(phrase("Total"), &Option::total, true);
        table_.rows.push_back({.label = phrase("Energy")});
        for (const char* id : {"fleet_kw", "racks", "annual_kwh", "annual_co2", "tokens_per_joule"}) {
            const Metric& metric = context_.metric(id);
            add(context_.label(metric), context_.unit(metric), [&](const Option& option) {
                Cell cell = option.api() ? dash_cell() : figure_cell(context_, metric, *option.chip);
                cell.detail.clear();
                cell.ref.kind = option.api() ? FigureRef::Kind::none : FigureRef::Kind::cost;
                return cell;
            });
        }
        table_.note =
            phrase("★ the recommendation  ·  a faded cost is not eligible  ·  ranges hold 80% of simulated outcomes");
        return std::move(table_);
    }

private:
    template <class CellOf>
    void add(std::string label, std::string unit_name, const CellOf& cell_of, bool strong = false) {
        Row row{.label = std::move(label), .unit = std::move(unit_name), .strong = strong};
        for (const Option* option : options_) {
            Cell& cell = row.cells.emplace_back(cell_of(*option));
            cell.ref = cell.ref.kind == FigureRef::Kind::none ? ref_to(*option) : cell.ref;
        }
        if (!std::ranges::all_of(row.cells, &Cell::muted) || strong) {
            table_.rows.push_back(std::move(row));
        }
    }

    template <class Amount>
    void add_amount(std::string label, const Amount& amount_of, bool strong = false) {
        add(
            std::move(label), costs_.symbol(),
            [&](const Option& option) {
                const Usd amount = option.cost ? std::invoke(amount_of, option) : Usd{};
                return amount == Usd{} ? dash_cell() : money_cell(costs_, amount);
            },
            strong);
    }

    void add_summary() {
        add(phrase("Chips"), "", [&](const Option& option) {
            return option.api() ? dash_cell() : Cell{.text = format_exact(option.count), .value = option.count};
        });
        add(
            cost_heading(model_), costs_.symbol(),
            [&](const Option& option) { return cost_cell(workload_plan_, option); }, true);
        add(phrase("Range"), costs_.symbol(), [&](const Option& option) {
            const auto end = [&](double usd) {
                return format_compact(costs_.converted(usd * unit::usd / model_.periods()));
            };
            return option.odds.total.width() > 0
                       ? Cell{end(option.odds.total.low) + " – " + end(option.odds.total.high)}
                       : dash_cell();
        });
        add_amount(phrase("Up front"), &Option::upfront);
        const auto add_unit_cost = [&](const std::string& label, double units) {
            add_amount(label, [units](const Option& option) { return units > 0 ? option.total() / units : Usd{}; });
        };
        if (const std::optional<WorkUnit> work = model_.work_unit()) {
            add_unit_cost(label_of(*work), model_.work_done());
        }
        add_unit_cost(phrase("Cost per thousand requests"), model_.items() ? 0 : model_.requests() / 1e3);
    }

    const WorkloadPlan& workload_plan_;
    const CostModel& model_;
    const CostSettings& costs_;
    MetricContext context_;
    std::vector<const Option*> options_;
    TableSpec table_{.corner = phrase("Best option")};
};

Row offer_row(const StudyResults& results, const Option& option) {
    const WorkloadPlan& workload_plan = results.shown();
    const Citation price = citation_of(*option.offer);
    const std::string terms = option.rental() ? label_of(option.offer->pricing) : label_of(option.way);
    const std::string size =
        option.api() ? ""
                     : fmt::format("{} × {}", format_exact(option.units), counted(option.count / option.units, "chip"));
    const FigureRef ref = ref_to(option);
    return {.label = option.system() != nullptr || option.offer->is_own() ? option.unit_name() : option.provider(),
            .help = option.eligible() ? price.note : capitalised(reason_against(results, option)),
            .cells = {{.text = terms, .detail = size, .ref = ref},
                      {.text = price.value, .ref = ref, .source = price.source},
                      {.text = option.as_of() + (workload_plan.model.is_old(option.as_of()) ? phrase(" ⚠ old") : ""),
                       .ref = ref},
                      cost_cell(workload_plan, option, option.eligible() ? "" : phrase("not eligible"))},
            .ref = ref};
}

} // namespace

TableSpec cost_table(const StudyResults& results) {
    return CostTable(results).build();
}

std::vector<Way> ways_on_offer(const StudyResults& results) {
    const WorkloadPlan& workload_plan = results.shown();
    std::vector ways{Way::buy, Way::reserved, Way::on_demand, Way::capacity_block, Way::spot, Way::api};
    const std::vector<const Option*> finalists = results.best_per_chip();
    std::erase_if(ways, [&](Way way) {
        const bool offered = std::ranges::any_of(
            finalists, [&](const Option* option) { return workload_plan.best_on(option->contender(), way); });
        return !offered || (way == Way::spot && !workload_plan.model.procurement().allows(way));
    });
    return ways;
}

const Option* in_way(const WorkloadPlan& workload_plan, const Option& finalist, Way way) {
    return finalist.api() && way == Way::api ? &finalist : workload_plan.best_on(finalist.contender(), way);
}

TableSpec ways_table(const StudyResults& results) {
    const WorkloadPlan& workload_plan = results.shown();
    const std::vector<Way> ways = ways_on_offer(results);
    TableSpec table{
        .corner = fmt::format("{}, {}", cost_heading(workload_plan.model), workload_plan.model.settings().symbol()),
        .columns = mapped(ways,
                          [&](Way way) {
                              return Column{label_of(way),
                                            workload_plan.model.procurement().allows(way) ? "" : phrase("not allowed")};
                          }),
        .note = phrase("★ the recommendation  ·  beneath each cost, the chips and the provider")};
    for (const Option* finalist : results.best_per_chip()) {
        Row row = chip_row(results, *finalist);
        row.cells = mapped(ways, [&](Way way) {
            const Option* option = in_way(workload_plan, *finalist, way);
            return option ? cost_cell(workload_plan, *option, detail_of(*option)) : dash_cell();
        });
        if (finalist->cost) {
            table.rows.push_back(std::move(row));
        }
    }
    return ways.empty() ? TableSpec{} : table;
}

TableSpec offers_table(const StudyResults& results) {
    const WorkloadPlan& workload_plan = results.shown();
    TableSpec table{.corner = phrase("Seller or system"),
                    .columns = {word_column(phrase("Terms"), 1.2),
                                {.title = phrase("Price"), .width = 1.5},
                                {phrase("Priced on")},
                                {cost_heading(workload_plan.model), workload_plan.model.settings().symbol()}},
                    .note = phrase("The first few options of each chip.")};
    std::set<const Chip*> seen;
    for (const Option* finalist : results.best_per_chip()) {
        std::vector<Row> rows;
        for (const Option& option : workload_plan.options) {
            if (option.contender() == finalist->contender() && option.cost && option.within_reach() &&
                rows.size() < offers_for_a_chip) {
                rows.push_back(offer_row(results, option));
            }
        }
        if (!rows.empty() && seen.insert(finalist->contender()).second) {
            table.rows.push_back({.label = chip_row(results, *finalist).label});
            append(table.rows, rows);
        }
    }
    return table;
}

std::vector<Citation> cost_inputs(const StudyResults& results) {
    const CostModel& model = results.costs();
    std::vector<Citation> inputs =
        mapped(results.reference->costs.inputs, [&](const CostInput& input) { return model.citation(input.id); });
    const Country& country = model.country();
    inputs.push_back(
        {phrase("Grid, gCO2e/kWh"), format_exact(country.carbon.value), country.carbon.source, country.label});
    return inputs;
}

} // namespace ridgepoint
