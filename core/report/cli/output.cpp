#include "core/report/cli/output.h"

#include "core/base/lookup.h"
#include "core/base/translation.h"
#include "core/io/delimited.h"
#include "core/report/spec/table_text.h"
#include "core/report/views/advice_views.h"
#include "core/report/views/catalog_listing.h"
#include "core/report/views/tables.h"
#include "core/report/wording/recommendation.h"
#include "core/study/study_file.h"

namespace ridgepoint {
namespace {

std::string cell_text(const Node& value) {
    switch (value.kind()) {
    case Node::Kind::boolean:
        return value.boolean() ? "true" : "false";
    case Node::Kind::number:
        return fmt::format("{:.15g}", value.number());
    case Node::Kind::list:
        return joined(mapped(value.items(), cell_text), "; ");
    default:
        return value.text();
    }
}

Strings sentences_of(const std::vector<Reason>& reasons) {
    return mapped(reasons, [](const Reason& reason) { return reason.title + ": " + reason.text; });
}

Node value_of(const FieldInfo& info, const Fact& fact) {
    return info.numeric() ? Node(fact.number) : Node(fact.text);
}

Node fact_json(const Catalog& catalog, const FieldInfo& info, const Fact& fact) {
    const Source& source = *catalog.source(fact.source);
    return Node::object({{"value", value_of(info, fact)},
                         {"unit", info.unit},
                         {"source", fact.source},
                         {"publisher", source.publisher},
                         {"url", source.url},
                         {"source_kind", source.kind},
                         {"as_of", source.as_of},
                         {"estimate", fact.estimate},
                         {"note", fact.note}});
}

/// For one chip, as in the released format.
Node prices_json(const Listings& listings) {
    Node prices = Node::list();
    const auto add = [&](const std::string& provider, PriceKind kind, double usd, int chips, const auto& listing,
                         const std::string& region) {
        prices.push(Node::object({{"provider", provider},
                                  {"kind", id_of(kind)},
                                  {"usd", usd},
                                  {"chips", chips},
                                  {"offer", listing.name},
                                  {"region", region},
                                  {"as_of", listing.as_of},
                                  {"source", listing.source},
                                  {"standing", id_of(listing.standing)}}));
    };
    for (const auto& offer : listings.offers) {
        add(offer->provider, offer->kind, offer->per_chip / unit::usd_per_hour, offer->chips.value_or(1), *offer,
            offer->region);
    }
    for (const auto& system : listings.systems) {
        if (system->price) {
            add(system->name, PriceKind::purchase, *system->price / system->chips / unit::usd, system->chips, *system,
                "");
        }
    }
    return prices;
}

Node chip_json(const Catalog& catalog, const Market& market, const Chip& chip) {
    Node facts = Node::object();
    for (const FieldInfo& info : all_fields()) {
        auto all = mapped(chip.all(info.field), [&](const Fact& fact) { return fact_json(catalog, info, fact); });
        if (all.size() > 1) {
            all.front().add("disagreeing", std::vector(all.begin() + 1, all.end()));
        }
        if (!all.empty()) {
            facts.add(std::string(info.id), all.front());
        }
    }

    return Node::object({{"id", chip.id},
                         {"name", chip.name()},
                         {"vendor", chip.vendor()},
                         {"class", chip.class_id()},
                         {"legacy", catalog.is_legacy(chip)},
                         {"facts", facts},
                         {"prices", prices_json(market.of(chip))}});
}

Node chip_record(const Chip* chip) {
    Node record = Node::object({{"id", chip->id}});
    for (const FieldInfo& info : all_fields()) {
        const Fact* fact = chip->fact(info.field);
        record.add(std::string(info.id), fact ? value_of(info, *fact) : Node());
    }
    return record;
}

Node score_json(const Scorecard& card) {
    Node points = Node::object();
    for (const Contribution& part : card.contributions) {
        points.add(part.criterion->id, part.points.low);
    }
    return Node::object({{"chip", card.chip->id},
                         {"score", card.score.low},
                         {"score_high", card.score.high},
                         {"may_lead", card.eligibility.may_lead()},
                         {"standing", id_of(card.eligibility.verdict)},
                         {"reason", standing_sentence(card)},
                         {"gaps", card.gaps()},
                         {"contributions", points}});
}

Node metric_json(const StudyResults& results, const Metric& metric) {
    const MetricContext context = results.context();
    Node values = Node::object();
    for (const Chip* chip : results.shortlist) {
        const Figure figure = context.measure(metric, *chip);
        const Node value = metric.quantitative() ? Node(figure.value) : Node(figure.text);
        values.add(chip->id, figure.known() ? Node::object({{"value", value},
                                                            {"origin", id_of(figure.origin)},
                                                            {"comparable", figure.comparable},
                                                            {"owned", figure.owned}})
                                            : Node());
    }
    return Node::object({{"metric", metric.id},
                         {"label", context.label(metric)},
                         {"unit", context.unit(metric)},
                         {"group", metric.group},
                         {"values", values}});
}

Node id_or_null(const Chip* chip) {
    return chip ? Node(chip->id) : Node();
}

} // namespace

std::string bulleted(std::string_view heading, const Strings& items) {
    return items.empty() ? "" : fmt::format("\n{}\n  - {}\n", heading, joined(items, "\n  - "));
}

std::string records_to_csv(const Node& records) {
    std::string text;
    for (const Node& record : records.items()) {
        text += text.empty() ? delimited_line(mapped(record.members(), &Member::key)) : "";
        text += delimited_line(mapped(record.members(), [](const Member& member) { return cell_text(member.value); }));
    }
    return text;
}

std::string one_record(const Node& record, Format format) {
    return format == Format::json ? to_json(record) : records_to_csv(std::vector{record});
}

std::string records_output(const Node& records, Format format) {
    return format == Format::json ? to_json(records) : records_to_csv(records);
}

std::string examples_output(Format format) {
    const std::vector<Example> examples = list_examples();
    if (format == Format::text) {
        return to_plain_text({.corner = phrase("Name"),
                              .columns = {word_column(phrase("Title"))},
                              .rows = mapped(examples, [](const Example& example) {
                                  return Row{.label = example.id, .cells = {{example.title}}};
                              })});
    }
    const Node records = mapped(examples, [](const Example& example) {
        return Node::object({{"name", example.id}, {"title", example.title}});
    });
    return records_output(records, format);
}

std::string chip_records(const Catalog& catalog, const Market& market, const Chips& chips, Format format) {
    if (format == Format::csv) {
        return records_to_csv(mapped(chips, chip_record));
    }
    // One at a time, because a tree of thousands of chips would take many times the memory of its text.
    std::string text;
    for (const Chip* chip : chips) {
        text += (text.empty() ? "\n  " : ",\n  ") +
                replaced(std::string(trimmed(to_json(chip_json(catalog, market, *chip)))), "\n", "\n  ");
    }
    return "[" + std::move(text) + "\n]\n";
}

std::string chips_output(const StudyResults& results, const Chips& chips, Format format) {
    if (format != Format::text) {
        return chip_records(results.catalog(), results.reference->market, chips, format);
    }
    TableSpec table = list_catalog(results, {.sort_by = "", .most_rows = results.catalog().chips.size()}).table;
    std::erase_if(table.rows, [&](const Row& row) { return !contains(chips, results.catalog().chip(row.ref.chip)); });
    for (Row& row : table.rows) {
        row.label = row.ref.chip;
        row.unit = lower(results.catalog().status_of(*results.catalog().chip(row.ref.chip)));
    }
    std::ranges::sort(table.rows, {}, &Row::label);
    return to_plain_text(table);
}

std::string comparison_output(const StudyResults& results, Format format) {
    const Recommendation recommendation = score_recommendation(results);
    const ScoreLead& lead = results.score_lead;
    if (format == Format::json) {
        Node rows = Node::list();
        for (const Metric& metric : results.reference->metrics) {
            if (!metric.needs_workload) {
                rows.push(metric_json(results, metric));
            }
        }
        return to_json(Node::object({
            {"chips", mapped(results.shortlist, &Chip::id)},
            {"headline", recommendation.headline},
            {"leader", id_or_null(lead.leader)},
            {"runner_up", id_or_null(lead.runner_up)},
            {"too_close", lead.too_close},
            {"caveats", recommendation.caveats},
            {"scores", mapped(results.scores, score_json)},
            {"table", rows},
        }));
    }
    TableSpec table = comparison_table(results);
    if (format == Format::csv) {
        Row total{.label = phrase("Score"), .unit = phrase("of 100")};
        for (const Chip* chip : results.shortlist) {
            const auto place = std::ranges::find(results.scores, chip, &Scorecard::chip) - results.scores.begin();
            total.cells.push_back(score_table(results).rows.front().cells.at(static_cast<std::size_t>(place)));
        }
        table.rows.push_back(total);
        return to_delimited(table);
    }
    return fmt::format("{}\n\n{}\n{}\n{}. {}\n{}{}", basis_line(results), to_plain_text(table),
                       to_plain_text(score_table(results)), recommendation.headline, recommendation.summary,
                       bulleted(phrase("Why"), sentences_of(recommendation.reasons)),
                       bulleted(phrase("Before you decide"), recommendation.caveats));
}

std::string advice_output(const StudyResults& results, Format format) {
    const Advice& advice = *results.advice;
    const StageAdvice& main = advice.main();
    const bool both = advice.stages.size() > 1;
    const Strings& checklist = results.reference->wizard.checklist;
    if (format == Format::text) {
        std::string text = advice.headline + "\n" + bulleted(phrase("Reasons"), advice.reasons);
        if (advice.conflicts.empty()) {
            const auto steps = mapped(std::get<Pipeline>(pipeline_of(results).body).steps,
                                      [](const Pipeline::Step& step) { return step.title + ": " + step.detail; });
            text += "\n" + to_plain_text(picks_table(results)) +
                    bulleted(phrase("Pipeline"), both ? steps : Strings{}) +
                    bulleted(phrase("Warnings"), advice.warnings) +
                    bulleted(phrase("Why not"), sentences_of(main.why_not)) +
                    bulleted(phrase("Validate before committing"), checklist);
        }
        return text;
    }
    const auto if_advised = [&](Node value) { return advice.has_class ? std::move(value) : Node(); };
    Node record = Node::object({
        {"class", if_advised(main.chip_class->id)},
        {"rule", if_advised(main.plan.rule + 1)},
        {"runner_up", main.plan.runner_up.empty() ? Node() : Node(main.plan.runner_up)},
        {"headline", advice.headline},
        {"reasons", advice.reasons},
        {"shortlist", mapped(advice.shortlist, &Chip::id)},
        {"warnings", advice.warnings},
        {"conflicts", advice.conflicts},
        {"why_not", if_advised(sentences_of(main.why_not))},
        {"checklist", checklist},
    });
    if (both || format == Format::csv) {
        record.add("training_class", both ? if_advised(advice.stages.front().chip_class->id) : Node());
    }
    return one_record(record, format);
}

} // namespace ridgepoint
