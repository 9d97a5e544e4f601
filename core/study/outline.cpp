#include "core/study/outline.h"

#include "core/base/lookup.h"
#include "core/base/translation.h"

namespace ridgepoint {
namespace {

Outline outline_of(std::string_view ids) {
    return {mapped(split(ids, ' '), [](const std::string& id) { return Section{id}; })};
}

Node section_node(const Section& section) {
    Node node = Node::object({{"section", section.id}});
    if (!section.heading.empty() || !section.note.empty()) {
        node.add("heading", section.heading);
        node.add("note", section.note);
    }
    if (section.chart != ChartRequest{}) {
        node.add("chart", to_node(section.chart));
    }
    if (section.slide > 0) {
        node.add("slide", section.slide);
    }
    return node;
}

std::vector<Section> read_sections(const Reader& list, const ReferenceData& reference) {
    if (list.size() > most_sections) {
        list.refuse(say("holds more than {}", most_sections));
    }
    const Strings ids = mapped(section_kinds(reference), &SectionKind::id);
    return mapped(list.items(), [&](const Reader& item) {
        item.allow_keys({"section", "heading", "note", "chart", "slide"});
        return Section{item["section"].one_of(ids), item["heading"].text_up_to(longest_note),
                       item["note"].text_up_to(longest_note), read_chart(item["chart"], reference.metrics),
                       item["slide"].integer_or(0, {1, 1000})};
    });
}

} // namespace

std::vector<SectionKind> section_kinds(const ReferenceData& reference) {
    std::vector<SectionKind> kinds{{"summary", phrase("Executive summary")},
                                   {"glance", phrase("At a glance")},
                                   {"contents", phrase("Title slide and contents")},
                                   {"workload", phrase("The workload")},
                                   {"cost", phrase("Cost and energy")},
                                   {"certainty", phrase("How sure")},
                                   {"advisor", phrase("The Advisor's path")},
                                   {"comparison", phrase("Side by side")},
                                   {"scores", phrase("Scores")},
                                   {"charts", phrase("Charts")},
                                   {"decision", phrase("The decision")},
                                   {"need", phrase("The need")},
                                   {"options", phrase("The options")},
                                   {"why", phrase("Why it wins")},
                                   {"paying", phrase("Buy, rent or API")},
                                   {"changes", phrase("What could change it")},
                                   {"risks", phrase("Risks and evidence")},
                                   {"next", phrase("Next steps")},
                                   {"chart", phrase("A pinned chart")},
                                   {"text", phrase("Your own text")},
                                   {"assumptions", phrase("Appendix: assumptions")},
                                   {"sources", phrase("Appendix: sources")},
                                   {"classes", phrase("The four classes"), true},
                                   {"class-charts", phrase("Efficiency and cost, by class"), true}};
    for (const ClassProfile& profile : reference.primer.profiles) {
        kinds.push_back({profile.id, with_id(reference.catalog.classes, profile.id)->label, true});
    }
    append(kinds, {{"dataflow", phrase("One product, four ways"), true},
                   {"ratings", phrase("Class ratings"), true},
                   {"frameworks", phrase("Framework support"), true},
                   {"formats", phrase("Number formats"), true},
                   {"tradeoff", phrase("Latency and throughput"), true},
                   {"pipelines", phrase("Hybrid pipelines"), true},
                   {"beliefs", phrase("Common beliefs"), true}});
    for (const Essay& essay : reference.primer.essays) {
        kinds.push_back({essay.id, essay.label, true});
    }
    kinds.push_back({"glossary", phrase("Glossary"), true});
    return kinds;
}

std::vector<StartingOutline> starting_outlines() {
    const std::string board = "contents decision need options why paying changes risks next";
    return {
        {"board", phrase("For a board"), outline_of(board)},
        {"board-appendix", phrase("For a board, with an appendix"),
         outline_of(board + " workload cost certainty comparison assumptions sources")},
        {"full", phrase("Full technical report"),
         outline_of(
             "summary contents glance workload cost certainty advisor comparison scores charts assumptions sources")},
        {"brief", phrase("One-page executive brief"), {outline_of("summary glance").sections, true}},
        {"primer", phrase("Architecture primer"),
         outline_of("contents classes gpu tpu npu lpu wafer asic cpu dataflow ratings frameworks formats tradeoff "
                    "pipelines beliefs context lessons trends glossary sources")},
        {"classes", phrase("The classes in five slides"), outline_of("classes gpu tpu npu lpu")},
        {"manager", phrase("The classes, for a manager"), outline_of("contents classes class-charts")}};
}

Outline starting_outline(std::string_view id) {
    const std::vector<StartingOutline> outlines = starting_outlines();
    return with_id(outlines, id)->outline;
}

Result<> Outline::add(const Section& section) {
    if (sections.size() >= most_sections) {
        return fail("A report holds at most {} sections", most_sections);
    }
    auto place = sections.end();
    while (section.id != "sources" && place != sections.begin() &&
           ((place - 1)->id == "assumptions" || (place - 1)->id == "sources")) {
        --place;
    }
    sections.insert(place, section);
    return {};
}

ReportSetup read_report(const Reader& entry, const ReferenceData& reference) {
    entry.allow_keys({"paper", "author", "date", "logo", "one_page", "sections", "slides"});
    ReportSetup report{.author = entry["author"].text_up_to(longest_note),
                       .date = entry["date"].text_up_to(longest_note),
                       .logo = entry["logo"].text_or()};
    report.outline.one_page = entry["one_page"].flag_or();
    if (entry["sections"].present()) {
        report.outline.sections = read_sections(entry["sections"], reference);
    }
    if (entry["slides"].present()) {
        report.deck.sections = read_sections(entry["slides"], reference);
    } else if (report.outline.sections != ReportSetup().outline.sections) {
        // An outline of the user's own, with no slides beside it, makes the slides too.
        report.deck.sections = report.outline.sections;
    }
    return report;
}

Node to_node(const ReportSetup& report) {
    return Node::object({{"author", report.author},
                         {"date", report.date},
                         {"logo", *report.logo},
                         {"one_page", report.outline.one_page},
                         {"sections", mapped(report.outline.sections, section_node)},
                         {"slides", mapped(report.deck.sections, section_node)}});
}

} // namespace ridgepoint
