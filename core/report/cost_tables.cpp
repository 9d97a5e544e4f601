// The tables and sentences of the Cost page.
#include "core/base/lookup.h"
#include "core/base/numbers.h"
#include "core/base/translation.h"
#include "core/cost/break_even.h"
#include "core/report/cost_views.h"
#include "core/report/tables.h"

namespace ridgepoint {
namespace {

Cell money_cell(const CostSettings& costs, Usd amount, std::string detail = {}) {
    // The unit stands in the row's label, and a currency's name would crowd the column.
    const std::string text = format_usd(costs.converted(amount));
    return {.text = costs.currency.empty() ? text : replaced(text, "$", ""),
            .detail = std::move(detail),
            .value = costs.converted(amount)};
}

Cell blank(const char* text = "—") {
    return {.text = text, .muted = true};
}

class CostTable {
public:
    explicit CostTable(const Findings& findings)
        : findings_(findings), appraisal_(*findings.costed), costing_(appraisal_.costing()),
          costs_(costing_.settings()), context_(appraisal_.context()) {
        for (const Contender& entry : appraisal_.decision.ranking) {
            if (entry.fleet) {
                entries_.push_back(&entry);
                table_.columns.push_back(chip_column(findings, *entry.chip));
            }
        }
    }

    TableSpec build() {
        if (entries_.empty()) {
            return {};
        }
        add_summary();
        table_.rows.push_back({.label = phrase("Over ") + counted(costing_.years(), "year")});
        add_totals();
        table_.rows.push_back({.label = phrase("Owning, by item")});
        add_items();
        table_.rows.push_back({.label = phrase("Energy")});
        for (const char* id : {"fleet_kw", "racks", "annual_kwh", "annual_co2", "tokens_per_joule"}) {
            const Metric& metric = context_.metric(id);
            add(context_.label(metric), context_.unit(metric),
                [&](const Contender& entry) { return figure_cell(context_, metric, *entry.chip); });
        }
        table_.note = phrase("★ the leader  ·  ⚠ an old price  ·  ranges hold 80% of simulated outcomes");
        return std::move(table_);
    }

private:
    template <class CellOf>
    void add(std::string label, std::string unit_name, const CellOf& cell_of, bool strong = false) {
        Row row{.label = std::move(label), .unit = std::move(unit_name), .strong = strong};
        for (const Contender* entry : entries_) {
            Cell& cell = row.cells.emplace_back(cell_of(*entry));
            cell.ref = cell.ref.kind == FigureRef::Kind::none
                           ? FigureRef{FigureRef::Kind::cost, entry->chip->id, "annual_cost"}
                           : FigureRef{FigureRef::Kind::cost, cell.ref.chip, cell.ref.id};
        }
        if (!std::ranges::all_of(row.cells, &Cell::muted) || strong) {
            table_.rows.push_back(std::move(row));
        }
    }

    void add_summary() {
        const Decision& decision = appraisal_.decision;
        add(phrase("Chips"), "", [&](const Contender& entry) {
            return Cell{.text = format_exact(entry.fleet->count),
                        .detail = entry.fleet->typed && findings_.has_fleets ? phrase("yours") : "",
                        .value = entry.fleet->count};
        });
        add(
            decision.per_run ? phrase("Cost of the run") : phrase("Cost a year"), costs_.symbol(),
            [&](const Contender& entry) {
                Cell cell = entry.plan
                                ? money_cell(costs_, entry.cost,
                                             entry.plan->way == Plan::Way::own ? phrase("owned") : phrase("rented"))
                                : blank(phrase("Price needed"));
                cell.best = findings_.has_fleets && &entry == decision.leader();
                return cell;
            },
            true);
        add(phrase("Range"), costs_.symbol(), [&](const Contender& entry) {
            const auto end = [&](double usd) { return format_compact(costs_.converted(usd * unit::usd)); };
            return entry.plan && entry.cost_range.width() > 0
                       ? Cell{end(entry.cost_range.low) + " – " + end(entry.cost_range.high)}
                       : blank();
        });
        const auto add_unit_cost = [&](const char* label, double units) {
            add(label, costs_.symbol(), [&](const Contender& entry) {
                return entry.plan && units > 0 ? money_cell(costs_, entry.plan->total() / units) : blank();
            });
        };
        add_unit_cost(phrase("Per million tokens out"), costing_.output_tokens() / 1e6);
        add_unit_cost(phrase("Per thousand requests"), costing_.requests() / 1e3);
    }

    void add_totals() {
        const auto total_cell = [&](const Plan& plan) {
            Cell cell = money_cell(costs_, plan.total());
            cell.text += plan.old_price ? " ⚠" : "";
            return cell;
        };
        add(phrase("Owning"), costs_.symbol(), [&](const Contender& entry) {
            const auto plan = costing_.owning(*entry.chip, entry.fleet->count);
            return plan ? total_cell(*plan)
                        : blank(entry.chip->availability() == Availability::rent ? phrase("Rent only") : "—");
        });
        add(phrase("Renting on demand"), costs_.symbol(), [&](const Contender& entry) {
            const auto plan = break_even(costing_, *entry.chip, entry.fleet->count).rent;
            return plan ? total_cell(*plan) : blank();
        });
        add(phrase("Of which migration"), costs_.symbol(), [&](const Contender& entry) {
            return costs_.present_stack.empty()
                       ? blank()
                       : money_cell(costs_, costing_.migration(costs_.present_stack, *entry.chip));
        });
    }

    void add_items() {
        for (const auto& item : names_of(CostItem{})) {
            add(std::string(item.label), costs_.symbol(), [&](const Contender& entry) {
                const auto plan = costing_.owning(*entry.chip, entry.fleet->count);
                return plan && plan->item(item.value) != Usd{} ? money_cell(costs_, plan->item(item.value)) : blank();
            });
        }
    }

    const Findings& findings_;
    const Appraisal& appraisal_;
    const Costing& costing_;
    const CostSettings& costs_;
    Context context_;
    std::vector<const Contender*> entries_;
    TableSpec table_{.corner = phrase("Fleet")};
};

Row offer_row(const CostSettings& costs, const Plan& plan) {
    const bool hosted = plan.way == Plan::Way::hosted;
    return {.label = plan.provider,
            .help = plan.price.note,
            .cells = {{.text = hosted ? capitalised(plan.price.note) : label_of(plan.kind)},
                      {.text = plan.hourly_usd ? format_usd(*plan.hourly_usd) : plan.price.value,
                       .value = plan.hourly_usd,
                       .source = plan.price.source},
                      {.text = plan.as_of + (plan.old_price ? phrase(" ⚠ old") : "")},
                      money_cell(costs, plan.total())}};
}

std::string months_of(Seconds time) {
    return counted(std::ceil(time / unit::month), "month");
}

} // namespace

TableSpec cost_table(const Findings& findings) {
    return CostTable(findings).build();
}

TableSpec offers_table(const Findings& findings) {
    const Costing& costing = findings.costed->costing();
    TableSpec table{
        .corner = phrase("Provider"),
        .columns = {{.title = phrase("Terms"), .words = true, .width = 1.5},
                    {.title = phrase("Price"), .subtitle = phrase("$ a chip-hour, or per M tokens"), .width = 1.5},
                    {phrase("Priced on")},
                    {phrase("Over ") + counted(costing.years(), "year"), costing.settings().symbol()}},
        .note = phrase("Compare spot, reserved and on-demand prices within one provider. A reservation is paid "
                       "for its whole term, in use or not.")};
    const auto add_group = [&](const std::string& heading, const std::vector<Plan>& plans) {
        if (!plans.empty()) {
            table.rows.push_back({.label = heading});
            append(table.rows, mapped(plans, [&](const Plan& plan) { return offer_row(costing.settings(), plan); }));
        }
    };
    for (const Contender& entry : findings.costed->decision.ranking) {
        std::vector<Plan> plans = entry.fleet ? costing.renting(*entry.chip, entry.fleet->count) : std::vector<Plan>();
        std::ranges::stable_sort(plans, {}, [](const Plan& plan) { return std::pair(plan.provider, plan.kind); });
        add_group(entry.name(), plans);
    }
    add_group(phrase("Hosted APIs"), costing.hosted());
    return table;
}

TableSpec pipeline_table(const Findings& findings) {
    const CostSettings& costs = findings.study.costs;
    TableSpec table{.corner = phrase("Train and serve"),
                    .columns = {{.title = phrase("Train on"), .words = true, .width = 1.5},
                                {.title = phrase("Serve on"), .words = true, .width = 1.5},
                                {phrase("Training"), costs.symbol()},
                                {phrase("Serving"), costs.symbol()},
                                {phrase("Porting"), costs.symbol()},
                                {phrase("Total"), costs.symbol()}},
                    .note = phrase("One training run at BF16, then serving for the whole period. Each is the cheapest "
                                   "validated plan of its kind.")};
    for (const PipelinePlan& plan : findings.survey ? findings.survey->pipelines : std::vector<PipelinePlan>()) {
        table.rows.push_back({.label = plan.one_chip ? phrase("One chip") : phrase("Two chips"),
                              .cells = {{plan.trainer},
                                        {plan.server},
                                        money_cell(costs, plan.training),
                                        money_cell(costs, plan.serving),
                                        money_cell(costs, plan.porting),
                                        money_cell(costs, plan.total())}});
        table.rows.back().cells.back().best = table.rows.size() == 1;
    }
    return table;
}

TableSpec scenario_table(const Findings& findings) {
    if (findings.study.scenarios.empty()) {
        return {};
    }
    TableSpec table{.corner = phrase("Scenarios"), .rows = mapped(findings.shortlist, [&](const Chip* chip) {
                                                       return Row{.label = chip->short_name,
                                                                  .ink = Ink::chip(*findings.colour_of(*chip))};
                                                   })};
    Strings descriptions;
    const auto add_column = [&](const std::string& name, const Appraisal& appraisal) {
        const CostSettings& costs = appraisal.study().costs;
        table.columns.push_back({name, costs.symbol() + " " + appraisal.decision.period()});
        for (std::size_t index = 0; index < findings.shortlist.size(); ++index) {
            const Contender& entry =
                *std::ranges::find(appraisal.decision.ranking, findings.shortlist[index], &Contender::chip);
            Cell& cell = table.rows[index].cells.emplace_back(
                entry.plan ? money_cell(costs, entry.cost, counted(entry.fleet->count, "chip")) : blank());
            cell.best = &entry == appraisal.decision.leader();
        }
        if (const std::string work = describe(appraisal.study().workload, findings.knowledge->estimator.models);
            !work.empty()) {
            descriptions.push_back(fmt::format("{}: {}.", name, work));
        }
    };
    add_column(phrase("Current"), *findings.appraisal);
    for (const Scenario& scenario : findings.study.scenarios) {
        add_column(scenario.name, Appraisal(*findings.knowledge, findings.study.in(scenario)));
    }
    table.note = joined(descriptions, "\n");
    return table;
}

Strings break_even_sentences(const Findings& findings) {
    const Contender* leader = findings.costed->decision.leader();
    if (!leader) {
        return {};
    }
    const BreakEven even = break_even(findings.costed->costing(), *leader->chip, leader->fleet->count);
    const auto after = [](std::optional<Seconds> time, const char* other) {
        return time ? say("pays back against {} after {}", other, months_of(*time))
                    : say("never pays back against {}", other);
    };
    Strings sentences;
    if (even.own && even.rent) {
        sentences.push_back(
            say("Owning {} {}.", leader->name(), after(even.own_beats_rent_after, phrase("renting on demand"))));
        sentences.push_back(even.utilisation && *even.utilisation <= 1
                                ? say("Over the whole period, owning is cheaper above {} utilisation.",
                                      format_percent(*even.utilisation))
                                : phrase("Over the whole period, renting is cheaper at any utilisation."));
    }
    if (even.own && even.rent && findings.costed->decision.per_run) {
        sentences.emplace_back(
            phrase("That is for a cluster kept busy with run after run. For this one run alone, rent."));
    }
    if (even.own && even.api) {
        sentences.push_back(say("Owning it {}.", after(even.own_beats_api_after, phrase("the cheapest API"))));
    }
    const double monthly = findings.costed->costing().output_tokens() / (12 * findings.costed->costing().years());
    for (const auto& [volume, way] :
         {std::pair(even.own_volume, phrase("Owning")), {even.rent_volume, phrase("Renting")}}) {
        if (volume) {
            sentences.push_back(say("{} it costs what {} charges for {} output tokens a month; you serve {}.", way,
                                    even.api->provider, format_compact(*volume), format_compact(monthly)));
        }
    }
    return sentences;
}

Strings flip_sentences(const Findings& findings) {
    Strings sentences;
    if (const Contender* rival = findings.appraisal->decision.runner_up(); rival && findings.survey) {
        const Sensitivity& sensitivity = findings.survey->sensitivity;
        sentences = mapped(sensitivity.flips, [&](const Flip& flip) {
            return say("{} wins if {}.", flip.winner->short_name, flip.condition);
        });
        if (!sensitivity.steady.empty()) {
            sentences.push_back(say("No change within a factor of eight in {} puts {} ahead.",
                                    listed(sensitivity.steady, "or"), rival->chip->short_name));
        }
    }
    if (const auto flip =
            weight_flip(findings.context(), findings.knowledge->scoring, findings.study, findings.ranking)) {
        sentences.push_back(say("On scores, {} overtakes {} if {}.", findings.recommendation.runner_up->short_name,
                                findings.recommendation.leader->short_name, flip->condition));
    }
    return sentences;
}

std::vector<Evidence> cost_inputs(const Findings& findings) {
    const CostData& data = findings.knowledge->costs;
    auto inputs = mapped(data.inputs,
                         [&](const CostInput& input) { return input_evidence(data, findings.study.costs, input.id); });
    const Region& region = region_of(data, findings.study.costs);
    inputs.push_back({phrase("Grid, gCO2e/kWh"), format_exact(region.grams_per_kwh), region.source, region.label});
    return inputs;
}

} // namespace ridgepoint
