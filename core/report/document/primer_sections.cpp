// The sections that explain architectures, for the Architectures page and the primer.
#include "core/base/lookup.h"
#include "core/base/numbers.h"
#include "core/base/translation.h"
#include "core/report/document/primer_views.h"
#include "core/report/document/section_writer.h"
#include "core/report/views/charts.h"
#include "core/report/views/class_charts.h"
#include "core/report/views/metric_cells.h"
#include "core/report/views/tables.h"
#include "core/report/wording/workload_words.h"
#include "core/study/evaluator.h"

namespace ridgepoint {
namespace {

constexpr ToyMatrix left{{{1, 2, 3}, {4, 0, 2}, {3, 1, 5}}};
constexpr ToyMatrix right{{{2, 1, 4}, {3, 5, 0}, {1, 2, 3}}};

void lead_with(SectionWriter& out, const std::string& headline, const std::string& text) {
    out.paper(Callout{"", headline, text});
}

void write_classes(SectionWriter& out, const StudyResults& results) {
    TableSpec table{.corner = phrase("Class"),
                    .columns = {word_column(phrase("Computes with")), word_column(phrase("Keeps data in")),
                                word_column(phrase("Best for")), word_column(phrase("The catch"))}};
    std::vector<Reason> analogies;
    for (const ClassProfile& profile : results.reference->primer.profiles) {
        if (!profile.in_brief.empty()) {
            const std::string& label = with_id(results.catalog().classes, profile.id)->label;
            table.rows.push_back(
                {.label = label, .unit = profile.name, .cells = mapped(profile.in_brief, [](const std::string& text) {
                                                           return Cell{text};
                                                       })});
            analogies.push_back({label, profile.analogy});
        }
    }
    const std::string headline = phrase("Four kinds of chip do the same sums, and move the data differently");
    lead_with(
        out, headline,
        phrase("A neural network is mostly matrix products. The arithmetic is easy; each class is an answer to the "
               "question of how to keep it fed."));
    out.table(table, headline);
    out.paper(Tiles{analogies});
}

void write_class_charts(SectionWriter& out, const StudyResults& results) {
    out.chart(class_efficiency_chart(results));
    out.chart(class_cost_chart(results));
}

TableSpec examples_table(const StudyResults& results, const ClassProfile& profile) {
    Basis basis = results.study.basis;
    basis.precision = profile.id == "npu" ? RateBasis::bits8 : RateBasis::bits16;
    const MetricContext context{results.catalog(), results.reference->metrics, basis, results.costs()};
    const auto metrics = mapped(std::array{"release_year", "compute", "memory_gb", "memory_bandwidth_gbs", "tdp_w"},
                                [&](const char* id) { return &context.metric(id); });
    TableSpec table{.corner = phrase("For example"), .columns = mapped(metrics, [&](const Metric* metric) {
                                                         return Column{context.label(*metric), context.unit(*metric)};
                                                     })};
    for (const std::string& id : profile.chips) {
        const Chip& chip = *results.catalog().chip(id);
        Row& row =
            table.rows.emplace_back(Row{.label = chip.short_name, .unit = lower(results.catalog().status_of(chip))});
        for (const Metric* metric : metrics) {
            Cell& cell = row.cells.emplace_back(cited_cell(context, *metric, chip));
            cell.ref = {FigureRef::Kind::chip, chip.id};
        }
    }
    table.note = legend_of(table);
    return table;
}

void write_profile(SectionWriter& out, const StudyResults& results, const ClassProfile& profile) {
    const std::vector<Reason> points{{phrase("Strong at"), profile.strengths},
                                     {phrase("Weak at"), profile.weaknesses},
                                     {phrase("Best for"), profile.uses}};
    const TableSpec examples = examples_table(results, profile);
    lead_with(out, profile.headline, profile.idea);
    out.chart({.title = profile.flow,
               .subtitle = say("Think of {}{}", lower(profile.analogy.substr(0, 1)), profile.analogy.substr(1)),
               .body = profile.diagram},
              Media::paper);
    out.paper(Tiles{points});
    out.table(examples, say("{} examples", with_id(results.catalog().classes, profile.id)->label), Media::paper);
    out.slides.push_back({.headline = profile.headline,
                          .line = profile.analogy,
                          .exhibit = ChartSpec{.body = profile.diagram},
                          .points = points,
                          .footnote = say("For example: {}.", listed(mapped(examples.rows, &Row::label))),
                          .notes = profile.idea + "\n" + profile.flow + "."});
}

void write_dataflow(SectionWriter& out, const StudyResults& /*results*/) {
    out.chart(dataflow_chart(4));
    out.chart(dataflow_chart(dataflow_steps()), Media::slides);
}

void write_ratings(SectionWriter& out, const StudyResults& results) {
    const std::vector<ChipClass>& classes = results.catalog().classes;
    const auto& own = results.study.basis.ratings;
    TableSpec table{
        .corner = phrase("Out of 5"),
        .columns = mapped(classes, [](const ChipClass& each) { return Column{each.label}; }),
        .note = phrase(
            "Opinions, not measurements. ° labelled by a language model; the others follow published comparisons. "
            "A study can change them.")};
    for (const auto& rating : names_of(Rating{})) {
        table.rows.push_back({.label = std::string(rating.label),
                              .cells = mapped(classes, [&](const ChipClass& each) {
                                  const bool yours = own.contains(each.id) && own.at(each.id).contains(rating.value);
                                  const double value = (yours ? own.at(each.id) : each.ratings).at(rating.value);
                                  return Cell{.text = format_exact(value) +
                                                      (!yours && contains(each.model_labelled, rating.id) ? "°" : ""),
                                              .detail = yours ? phrase("yours") : "",
                                              .value = value,
                                              .bar = Range::exactly(value / rating_scale.high)};
                              })});
    }
    table.rows.push_back({.label = phrase("Effort to operate"),
                          .cells = mapped(classes, [](const ChipClass& each) {
                              return Cell{capitalised(each.operating_effort) +
                                          (contains(each.model_labelled, "operating_effort") ? "°" : "")};
                          })});
    lead_with(
        out, phrase("Each class gives something up"),
        phrase(
            "These ratings describe a class at its best. A chip's own ecosystem score comes from its software stack."));
    out.table(table, phrase("Each class gives something up"));
}

void write_frameworks(SectionWriter& out, const StudyResults& results) {
    const Catalog& catalog = results.catalog();
    TableSpec table{
        .corner = phrase("Stack"),
        .columns = mapped(catalog.frameworks, [](const Framework& each) { return Column{each.label}; }),
        .note = phrase(
            "Levels were labelled by a language model, from each project's own documentation. — not on record, which "
            "is not the same as none.")};
    std::pair<std::size_t, std::string> widest;
    for (const Stack& stack : catalog.stacks) {
        const Chip* chip =
            first_where(catalog.chips, [&](const Chip& each) { return each.text(Field::stack) == stack.id; });
        if (!chip || stack.support.empty()) {
            continue;
        }
        table.rows.push_back({.label = stack.label,
                              .unit = chip->vendor(),
                              .cells = mapped(catalog.frameworks, [&](const Framework& framework) {
                                  return cited_cell(results.context(),
                                                    results.context().metric("support_" + framework.id), *chip);
                              })});
        const auto native = std::ranges::count(stack.support, SupportLevel::native,
                                               [](const auto& entry) { return entry.second.level; });
        widest = std::max(widest, {native, stack.label});
    }
    const std::string headline =
        say("{} runs {} of {} frameworks natively", widest.second, widest.first, catalog.frameworks.size());
    lead_with(out, headline,
              phrase("A plug-in works, but trails the framework's own releases. Partial support leaves out operators "
                     "or models."));
    out.table(table, headline);
}

void write_formats(SectionWriter& out, const StudyResults& results) {
    BarChart bits{.axis = phrase("Bits")};
    TableSpec table{.corner = phrase("Format"),
                    .columns = {word_column(phrase("Used for"), 3), {phrase("Chips with a rate on record")}}};
    for (const FormatNote& format : results.reference->primer.formats) {
        const auto part = [](int count, std::size_t ink) {
            return BarPart{static_cast<double>(count), Ink::series(ink), count > 1 ? std::to_string(count) : ""};
        };
        bits.bars.push_back({.label = format.label,
                             .parts = {part(1, 9), part(format.range_bits, 0), part(format.detail_bits, 1)},
                             .text = counted(1 + format.range_bits + format.detail_bits, "bit")});
        const auto count = static_cast<double>(std::ranges::count_if(
            results.catalog().chips, [&](const Chip& chip) { return chip.fact(format.field) != nullptr; }));
        table.rows.push_back(
            {.label = format.label, .cells = {{format.use}, {.text = format_exact(count), .value = count}}});
    }
    const std::string headline = phrase("Fewer bits give more speed and less exact numbers");
    lead_with(
        out, headline,
        phrase(
            "Peak rates are comparable only at one width. A headline figure is usually the narrowest format that the "
            "chip has."));
    const ChartSpec chart{.title = phrase("From 64 bits down to 4"),
                          .legend = {{phrase("Sign"), Ink::series(9)},
                                     {phrase("Range (exponent)"), Ink::series(0)},
                                     {phrase("Detail (mantissa)"), Ink::series(1)}},
                          .body = bits};
    out.chart_under(headline, chart);
    out.table(table, phrase("Number formats"), Media::paper);
}

void write_tradeoff(SectionWriter& out, const StudyResults& results) {
    const ReferenceData& reference = *results.reference;
    Study study = empty_study(reference);
    study.workloads = {with_id(reference.workloads, reference.primer.tradeoff_workload)->workload};
    for (const std::string& id : reference.primer.tradeoff_chips) {
        required(study.add_chip(id));
    }
    ChartSpec chart = chart_of(Evaluator(results.reference).evaluate_quickly(study), {ChartKind::trade});
    chart.request.reset();
    chart.note = describe(*study.workload()) + ". " + chart.note;
    const std::string headline =
        phrase("A chip can serve each user quickly or many users cheaply, but not both at once");
    lead_with(
        out, headline,
        phrase("A larger batch shares each read of the weights among more users, and makes every one of them wait "
               "longer. A speed quoted without its batch size says little."));
    out.chart_under(headline, chart);
}

void write_pipelines(SectionWriter& out, const StudyResults& results) {
    lead_with(out, phrase("The chip that trains a model need not serve it"),
              phrase("Each hand-over costs a port and a check of accuracy."));
    for (const Essay& essay : results.reference->primer.pipelines) {
        Pipeline body;
        for (const auto& [title, detail] : essay.items) {
            body.steps.push_back({title, detail, body.steps.size() % 2 == 1});
        }
        out.chart({.title = essay.headline, .body = body});
    }
}

Row belief_row(const StudyResults& results, const Belief& belief, const Belief::Pair& pair) {
    const Basis basis{.precision = pair.precision};
    const MetricContext context{results.catalog(), results.reference->metrics, basis, results.costs()};
    const Metric& metric = context.metric(belief.metric);
    const Chip& chip = *results.catalog().chip(pair.chip);
    const Chip& other = *results.catalog().chip(pair.other);
    const Figure top = context.measure(metric, chip);
    const Figure bottom = context.measure(metric, other);
    Row row{
        .label = say("{} over {}", chip.short_name, other.short_name),
        .cells = {
            {context.heading(metric)}, {std::string(unknown_mark)}, {std::string(unknown_mark)}, {phrase("Unknown")}}};
    if (top.known() && bottom.known()) {
        const double ratio = top.value / bottom.value;
        const char* miss = ratio < belief.claimed.low ? phrase("Lower than claimed") : phrase("Higher than claimed");
        row.cells = {row.cells[0],
                     {format_cell(metric, top) + " / " + format_cell(metric, bottom)},
                     {.text = format_ratio(ratio), .value = ratio},
                     {belief.claimed.contains(ratio) ? phrase("As claimed") : miss}};
    }
    for (Cell& cell : row.cells) {
        cell.ref = {FigureRef::Kind::chip, chip.id};
    }
    return row;
}

void write_beliefs(SectionWriter& out, const StudyResults& results) {
    TableSpec table{.corner = phrase("Belief and test"),
                    .columns = {word_column(phrase("Measure"), 2),
                                {.title = phrase("Catalog"), .width = 1.3},
                                {.title = phrase("Ratio"), .width = 0.6},
                                word_column(phrase("Verdict"), 1.4)},
                    .note =
                        phrase("On dense peak rates, rated power and the lowest on-demand rent. Real work can differ "
                               "either way.")};
    for (const Belief& belief : results.reference->primer.beliefs) {
        table.rows.push_back({"“" + belief.claim + "”"});
        append(table.rows,
               mapped(belief.pairs, [&](const Belief::Pair& pair) { return belief_row(results, belief, pair); }));
        for (const std::string& framework : belief.frameworks) {
            const Chip& chip = *results.catalog().chip(belief.chip);
            const Metric& metric = results.context().metric("support_" + framework);
            const Support* support = results.catalog().support(chip, framework);
            const char* verdict =
                support && support->level > SupportLevel::none ? phrase("Out of date") : phrase("As claimed");
            table.rows.push_back({.label = chip.short_name,
                                  .cells = {{metric.label},
                                            cited_cell(results.context(), metric, chip),
                                            {},
                                            {support ? verdict : phrase("Unknown")}}});
        }
    }
    const std::string headline = phrase("Popular ratios depend on which chips are picked");
    lead_with(out, headline, phrase("Each belief is set against the catalog's figures for named chips."));
    out.table(table, headline);
}

void write_glossary(SectionWriter& out, const StudyResults& results) {
    out.paper(Bullets{
        mapped(results.reference->primer.glossary, [](const Term& term) { return Reason{term.term, term.text}; })});
}

} // namespace

std::size_t dataflow_steps() {
    return std::ranges::max(mapped(toy_runs(left, right), [](const ToyRun& run) { return run.steps.size() - 1; }));
}

ChartSpec dataflow_chart(std::size_t step) {
    const Dataflow body{left, right, toy_runs(left, right), step};
    return {.title = step < dataflow_steps() ? phrase("Four machines work through the same product in different orders")
                                             : phrase("All four reach the same answer"),
            .subtitle = say("Step {} of {}. Each square is one result's running sum", step, dataflow_steps()),
            .body = body,
            .note = phrase("The steps show the order of the work. They say nothing of the speed of real chips.")};
}

void write_primer_section(SectionWriter& out, const StudyResults& results, const std::string& id) {
    using Write = void (*)(SectionWriter&, const StudyResults&);
    const std::map<std::string, Write> writers{{"classes", write_classes},       {"class-charts", write_class_charts},
                                               {"dataflow", write_dataflow},     {"ratings", write_ratings},
                                               {"frameworks", write_frameworks}, {"formats", write_formats},
                                               {"tradeoff", write_tradeoff},     {"pipelines", write_pipelines},
                                               {"beliefs", write_beliefs},       {"glossary", write_glossary}};
    const Primer& primer = results.reference->primer;
    if (writers.contains(id)) {
        writers.at(id)(out, results);
    } else if (const ClassProfile* profile = with_id(primer.profiles, id)) {
        write_profile(out, results, *profile);
    } else if (const Essay* essay = with_id(primer.essays, id)) {
        const auto items = mapped(essay->items, [](const auto& item) { return Reason{item.first, item.second}; });
        lead_with(out, essay->headline, "");
        out.paper(Bullets{items});
        out.list(essay->headline, items, Media::slides);
    }
}

} // namespace ridgepoint
