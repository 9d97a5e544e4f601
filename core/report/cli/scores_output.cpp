#include "core/report/cli/scores_output.h"

#include "core/base/lookup.h"
#include "core/report/spec/table_text.h"
#include "core/report/views/advice_views.h"
#include "core/report/views/tables.h"
#include "core/report/wording/recommendation.h"

namespace ridgepoint {
namespace {

Node score_json(const Scorecard& card) {
    Node points = Node::object();
    for (const Contribution& part : card.contributions) {
        points.add(part.criterion->id, part.points.low);
    }
    return Node::object({{"chip", card.chip->id},
                         {"score", card.score.low},
                         {"score_high", card.score.high},
                         {"may_lead", card.eligibility.eligible()},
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

} // namespace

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
