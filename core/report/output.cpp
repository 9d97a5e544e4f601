#include "core/report/output.h"

#include "core/base/delimited.h"
#include "core/base/lookup.h"
#include "core/base/translation.h"
#include "core/report/advice_views.h"
#include "core/report/catalog_listing.h"
#include "core/report/table_text.h"
#include "core/report/tables.h"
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

Node chip_json(const Catalog& catalog, const Chip& chip) {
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
    const auto prices = mapped(chip.offers, [](const Offer& offer) {
        return Node::object({{"provider", offer.provider},
                             {"kind", id_of(offer.kind)},
                             {"usd", offer.usd},
                             {"chips", offer.chips},
                             {"offer", offer.description},
                             {"region", offer.region},
                             {"as_of", offer.as_of},
                             {"source", offer.source}});
    });
    return Node::object({{"id", chip.id},
                         {"name", chip.name()},
                         {"vendor", chip.vendor()},
                         {"class", chip.class_id()},
                         {"legacy", catalog.is_legacy(chip)},
                         {"facts", facts},
                         {"prices", prices}});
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
                         {"may_lead", card.standing.may_lead()},
                         {"standing", id_of(card.standing.verdict)},
                         {"reason", standing_sentence(card)},
                         {"gaps", card.gaps()},
                         {"contributions", points}});
}

Node metric_json(const Findings& findings, const Metric& metric) {
    const Context context = findings.context();
    Node values = Node::object();
    for (const Chip* chip : findings.shortlist) {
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

std::string examples_output(Format format) {
    const std::vector<Example> examples = list_examples();
    if (format == Format::text) {
        return to_plain_text({.corner = phrase("Name"),
                              .columns = {{.title = phrase("Title"), .words = true}},
                              .rows = mapped(examples, [](const Example& example) {
                                  return Row{.label = example.id, .cells = {{example.title}}};
                              })});
    }
    const Node records = mapped(examples, [](const Example& example) {
        return Node::object({{"name", example.id}, {"title", example.title}});
    });
    return format == Format::json ? to_json(records) : records_to_csv(records);
}

std::string chip_records(const Catalog& catalog, const Chips& chips, Format format) {
    if (format == Format::csv) {
        return records_to_csv(mapped(chips, chip_record));
    }
    // One at a time, because a tree of thousands of chips would take many times the memory of its text.
    std::string text;
    for (const Chip* chip : chips) {
        text += (text.empty() ? "\n  " : ",\n  ") +
                replaced(std::string(trimmed(to_json(chip_json(catalog, *chip)))), "\n", "\n  ");
    }
    return "[" + std::move(text) + "\n]\n";
}

std::string chips_output(const Findings& findings, const Chips& chips, Format format) {
    if (format != Format::text) {
        return chip_records(findings.catalog(), chips, format);
    }
    TableSpec table = list_catalog(findings, {.sort_by = "", .most_rows = findings.catalog().chips.size()}).table;
    std::erase_if(table.rows, [&](const Row& row) { return !contains(chips, findings.catalog().chip(row.ref.chip)); });
    for (Row& row : table.rows) {
        row.label = row.ref.chip;
        row.unit = lower(findings.catalog().status_of(*findings.catalog().chip(row.ref.chip)));
    }
    std::ranges::sort(table.rows, {}, &Row::label);
    return to_plain_text(table);
}

std::string comparison_output(const Findings& findings, Format format) {
    const Recommendation& recommendation = findings.recommendation;
    if (format == Format::json) {
        Node rows = Node::list();
        for (const Metric& metric : findings.knowledge->metrics) {
            if (!metric.needs_workload) {
                rows.push(metric_json(findings, metric));
            }
        }
        return to_json(Node::object({
            {"chips", mapped(findings.shortlist, &Chip::id)},
            {"headline", recommendation.headline},
            {"leader", id_or_null(recommendation.leader)},
            {"runner_up", id_or_null(recommendation.runner_up)},
            {"too_close", recommendation.too_close},
            {"caveats", recommendation.caveats},
            {"scores", mapped(findings.ranking, score_json)},
            {"table", rows},
        }));
    }
    TableSpec table = comparison_table(findings);
    if (format == Format::csv) {
        Row total{.label = phrase("Score"), .unit = phrase("of 100")};
        for (const Chip* chip : findings.shortlist) {
            const auto place = std::ranges::find(findings.ranking, chip, &Scorecard::chip) - findings.ranking.begin();
            total.cells.push_back(score_table(findings).rows.front().cells.at(static_cast<std::size_t>(place)));
        }
        table.rows.push_back(total);
        return to_delimited(table);
    }
    return fmt::format("{}\n\n{}\n{}\n{}. {}\n{}{}", basis_line(findings), to_plain_text(table),
                       to_plain_text(score_table(findings)), recommendation.headline, recommendation.summary,
                       bulleted(phrase("Why"), sentences_of(recommendation.reasons)),
                       bulleted(phrase("Before you decide"), recommendation.caveats));
}

std::string advice_output(const Findings& findings, Format format) {
    const Advice& advice = *findings.advice;
    const StageAdvice& main = advice.main();
    const bool both = advice.stages.size() > 1;
    const Strings& checklist = findings.knowledge->wizard.checklist;
    if (format == Format::text) {
        std::string text = advice.headline + "\n" + bulleted(phrase("Reasons"), advice.reasons);
        if (advice.conflicts.empty()) {
            const auto steps = mapped(std::get<Pipeline>(pipeline_of(findings).body).steps,
                                      [](const Pipeline::Step& step) { return step.title + ": " + step.detail; });
            text += "\n" + to_plain_text(picks_table(findings)) +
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
