#include "core/study/outline.h"

#include "core/base/lookup.h"

namespace ridgepoint {
namespace {

Outline outline_of(std::string_view ids) {
    return {mapped(split(ids, ' '), [](const std::string& id) { return Section{id}; })};
}

std::string read_text(const Reader& entry) {
    std::string text = entry.text_or();
    if (character_count(text) > longest_note) {
        entry.refuse("is longer than the limit of " + counted(longest_note, "character"));
    }
    return text;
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
    return node;
}

} // namespace

std::vector<SectionKind> section_kinds(const Knowledge& knowledge) {
    std::vector<SectionKind> kinds{{"summary", "Recommendation"},
                                   {"glance", "At a glance"},
                                   {"contents", "Title slide and contents"},
                                   {"workload", "The workload"},
                                   {"cost", "Cost and energy"},
                                   {"certainty", "How sure"},
                                   {"advisor", "The Advisor's path"},
                                   {"comparison", "Side by side"},
                                   {"scores", "Scores"},
                                   {"charts", "Charts"},
                                   {"chart", "A pinned chart"},
                                   {"text", "Your own text"},
                                   {"assumptions", "Appendix: assumptions"},
                                   {"sources", "Appendix: sources"},
                                   {"classes", "The four classes", true}};
    for (const ClassProfile& profile : knowledge.primer.profiles) {
        kinds.push_back({profile.id, with_id(knowledge.catalog.classes, profile.id)->label, true});
    }
    append(kinds, {{"dataflow", "One product, four ways", true},
                   {"ratings", "Class ratings", true},
                   {"frameworks", "Framework support", true},
                   {"formats", "Number formats", true},
                   {"tradeoff", "Latency and throughput", true},
                   {"pipelines", "Hybrid pipelines", true},
                   {"beliefs", "Common beliefs", true}});
    for (const Essay& essay : knowledge.primer.essays) {
        kinds.push_back({essay.id, essay.label, true});
    }
    kinds.push_back({"glossary", "Glossary", true});
    return kinds;
}

std::vector<StartingOutline> starting_outlines() {
    return {
        {"full", "Full technical report",
         outline_of(
             "summary contents glance workload cost certainty advisor comparison scores charts assumptions sources")},
        {"brief", "One-page executive brief", {outline_of("summary glance").sections, true}},
        {"primer", "Architecture primer",
         outline_of("contents classes gpu tpu npu lpu wafer asic cpu dataflow ratings frameworks formats tradeoff "
                    "pipelines beliefs context lessons trends glossary sources")},
        {"classes", "The classes in five slides", outline_of("classes gpu tpu npu lpu")}};
}

Result<> ReportSetup::add(const Section& section) {
    std::vector<Section>& sections = outline.sections;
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

ReportSetup read_report(const Reader& entry, const Knowledge& knowledge) {
    entry.allow_keys({"paper", "author", "date", "logo", "one_page", "sections"});
    ReportSetup report{
        .author = read_text(entry["author"]), .date = read_text(entry["date"]), .logo = entry["logo"].text_or()};
    report.outline.one_page = entry["one_page"].flag_or();
    if (entry["sections"].size() > most_sections) {
        entry["sections"].refuse(fmt::format("holds more than {}", most_sections));
    }
    if (entry["sections"].present()) {
        const Strings ids = mapped(section_kinds(knowledge), &SectionKind::id);
        report.outline.sections = mapped(entry["sections"].items(), [&](const Reader& item) {
            item.allow_keys({"section", "heading", "note", "chart"});
            return Section{item["section"].one_of(ids), read_text(item["heading"]), read_text(item["note"]),
                           read_chart(item["chart"], knowledge.metrics)};
        });
    }
    return report;
}

Node to_node(const ReportSetup& report) {
    return Node::object({{"author", report.author},
                         {"date", report.date},
                         {"logo", *report.logo},
                         {"one_page", report.outline.one_page},
                         {"sections", mapped(report.outline.sections, section_node)}});
}

} // namespace ridgepoint
