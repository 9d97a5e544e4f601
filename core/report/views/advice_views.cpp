#include "core/report/views/advice_views.h"

#include "core/base/lookup.h"
#include "core/base/translation.h"
#include "core/report/views/metric_cells.h"
#include "core/report/views/tables.h"
#include "core/report/wording/option_words.h"

namespace ridgepoint {
namespace {

Pipeline::Step hardware_step(const StageAdvice& stage) {
    const std::string chip = stage.picks.empty() ? "" : say(", such as {}", stage.picks.front().chip->short_name);
    return {label_of(stage.plan.stage), stage.rule->outcome + chip, true};
}

void add_fleet_column(const StudyResults& results, TableSpec& table) {
    const MetricContext context = results.context();
    table.columns.push_back(
        {.title = phrase("Fleet"), .subtitle = say("chips, and cost {}", period_of(results.costs())), .width = 1.2});
    for (Row& row : table.rows) {
        if (const Chip* chip = results.catalog().chip(row.ref.chip)) {
            Cell& cell = row.cells.emplace_back(figure_cell(context, context.metric("fleet_chips"), *chip));
            if (const Option* option = context.option_of(*chip); option && option->eligible()) {
                cell.detail = results.study.costs.money(results.shown().cost_of(*option));
            }
        }
    }
}

} // namespace

ChartSpec flowchart_of(const StudyResults& results) {
    using State = Flowchart::State;
    const Advice& advice = *results.advice;
    Flowchart body{mapped(results.reference->wizard.rules,
                          [](const Rule& rule) { return Flowchart::Step{rule.test, rule.outcome}; })};
    if (!advice.has_class) {
        return {.title = phrase("No rule applies"),
                .subtitle = phrase("Resolve the conflict to see the path"),
                .body = body};
    }
    for (const StageAdvice& stage : advice.stages) {
        for (std::size_t index = 0; index < stage.plan.rule; ++index) {
            State& state = body.steps[index].state;
            state = std::max(state, contains(stage.plan.skipped_rules, index) ? State::skipped : State::passed);
        }
        Flowchart::Step& end = body.steps[stage.plan.rule];
        if (advice.stages.size() > 1) {
            end.tag = end.state == State::matched ? "both" : in_sentence(label_of(stage.plan.stage));
        }
        end.state = State::matched;
    }
    const bool skips = contains(mapped(body.steps, &Flowchart::Step::state), State::skipped);
    return {.title = phrase("The path through the rules"),
            .subtitle = phrase("The first rule that matches gives the class"),
            .body = body,
            .note = skips ? phrase("Dashed rules are skipped because the model keeps changing.") : ""};
}

ChartSpec pipeline_of(const StudyResults& results) {
    const Advice& advice = *results.advice;
    return {.body =
                Pipeline{{{phrase("Data"), phrase("Collect, clean and tokenise")},
                          hardware_step(advice.stages.front()),
                          {phrase("Model export"), results.reference->wizard.handover.at(advice.main().chip_class->id)},
                          hardware_step(advice.main()),
                          {phrase("Application"), phrase("Requests in, answers out")}}}};
}

TableSpec picks_table(const StudyResults& results) {
    const Advice& advice = *results.advice;
    TableSpec table{.corner = phrase("Chip"),
                    .columns = {word_column(phrase("Why it is here"), 1.8), {.title = phrase("Score"), .width = 0.9}}};
    for (const StageAdvice& stage : advice.stages) {
        if (advice.stages.size() > 1 && !stage.picks.empty()) {
            table.rows.push_back({.label = label_of(stage.plan.stage)});
        }
        for (const Pick& pick : stage.picks) {
            const FigureRef ref{FigureRef::Kind::chip, pick.chip->id};
            table.rows.push_back(
                {.label = pick.chip->short_name,
                 .unit = pick.chip->vendor() + " " + results.catalog().class_of(*pick.chip).label,
                 .help = pick.chip->name(),
                 .cells = {{.text = pick.role, .detail = pick.unverified.empty() ? "" : "unverified", .ref = ref},
                           {.text = format_score(pick.score),
                            .value = pick.score.low,
                            .bar = pick.score.scaled(0.01),
                            .ref = ref}},
                 .ref = ref});
        }
    }
    if (results.study.workload()) {
        add_fleet_column(results, table);
    }
    table.note = phrase("Scores are out of 100, on the starting weights that your answers set.");
    return table;
}

TableSpec answers_table(const StudyResults& results) {
    TableSpec table{.corner = phrase("Topic"),
                    .columns = {word_column(phrase("Question"), 2), word_column(phrase("Answer"))}};
    for (const Question* question : results.reference->wizard.questions_for(results.study.answers)) {
        const std::string answer = answer_label(*question, results.study.answers);
        table.rows.push_back(
            {.label = question->topic,
             .cells = {{.text = question->text},
                       {.text = answer.empty() ? phrase("Not answered") : answer, .muted = answer.empty()}}});
    }
    return table;
}

std::string answer_label(const Question& question, const Answers& answers) {
    const auto given = answers.find(question.id);
    if (given == answers.end()) {
        return {};
    }
    return given->second == not_sure ? phrase("Not sure") : with_id(question.options, given->second)->label;
}

} // namespace ridgepoint
