#include "core/report/document.h"

#include "core/base/lookup.h"
#include "core/base/translation.h"
#include "core/report/cost_views.h"
#include "core/report/section_writer.h"
#include "core/report/tables.h"

#include <fmt/chrono.h>

#include <ctime>

namespace ridgepoint {
namespace {

/// The sources of the shortlist's figures, then those of the other chips in the charts and tables.
std::vector<Source> sources_of(const Findings& findings, const std::vector<Block>& blocks, bool about_shortlist) {
    Strings ids;
    for (const Metric& metric : findings.knowledge->metrics) {
        Explanation why;
        for (const Chip* chip : about_shortlist ? findings.shortlist : Chips()) {
            findings.context().measure(metric, *chip, &why);
        }
        for (const Evidence& input : why.inputs) {
            add_once(ids, input.source);
        }
    }
    for (const Block& block : blocks) {
        if (const auto* chart = std::get_if<ChartSpec>(&block)) {
            std::ranges::for_each(chart->sources, [&](const std::string& id) { add_once(ids, id); });
        } else if (const auto* table = std::get_if<TableSpec>(&block)) {
            for (const Row& row : table->rows) {
                std::ranges::for_each(row.cells, [&](const Cell& cell) { add_once(ids, cell.source); });
            }
        }
    }
    std::erase(ids, "");
    return mapped(ids, [&](const std::string& id) { return *findings.catalog().source(id); });
}

/// A slide holds only so much, so a long note is cut at spaces.
Strings slide_sized(std::string_view note) {
    constexpr std::size_t most = 220;
    Strings parts;
    for (const std::string& line : split(note, '\n')) {
        parts.emplace_back();
        for (const std::string& word : split(line, ' ')) {
            parts.resize(parts.size() + (parts.back().size() + word.size() > most ? 1 : 0));
            parts.back() += (parts.back().empty() ? "" : " ") + word;
        }
    }
    std::erase(parts, "");
    return parts;
}

SectionWriter written(const Findings& findings, const Section& section) {
    SectionWriter out;
    write_study_section(out, findings, section);
    write_primer_section(out, findings, section.id);
    if (section.id == "contents") {
        out.headed = false;
        out.paper(Contents{});
    } else if (section.id == "sources") {
        out.heading = phrase("Sources");
        out.paper(SourceList{});
    } else if (section.id == "text") {
        out.headed = false;
        out.list(section.heading.empty() ? phrase("Note") : section.heading, slide_sized(section.note), Media::slides);
    }
    return out;
}

void add_section(Document& document, const Findings& findings, std::size_t place) {
    const Section& section = findings.study.report.outline.sections[place];
    SectionWriter out = written(findings, section);
    if (out.blocks.empty() && section.note.empty()) {
        return;
    }
    const std::string heading =
        section.heading.empty() && !out.heading.empty() ? out.heading : heading_of(*findings.knowledge, section);
    if (out.headed || !section.heading.empty()) {
        document.blocks.emplace_back(Heading{heading});
    }
    if (!section.note.empty()) {
        document.blocks.emplace_back(Paragraph{section.note, section.id != "text"});
    }
    std::ranges::move(out.blocks, std::back_inserter(document.blocks));
    if (section.id == "contents") {
        document.slides.insert(document.slides.begin(), {.headline = document.title,
                                                         .line = document.byline(),
                                                         .footnote = document.subtitle,
                                                         .notes = section.note,
                                                         .section = place});
    }
    if (!out.slides.empty() && section.id != "text") {
        out.slides.front().annotation = section.note;
    }
    for (Slide& slide : out.slides) {
        slide.kicker = (section.id == "chart" && section.heading.empty()) || section.id == "text" ? "" : heading;
        slide.section = place;
        document.slides.push_back(std::move(slide));
    }
}

} // namespace

bool Document::lists_sources() const {
    return std::ranges::any_of(blocks, [](const Block& block) { return std::holds_alternative<SourceList>(block); });
}

std::size_t Document::source_number(std::string_view id) const {
    const Source* found = lists_sources() ? with_id(sources, id) : nullptr;
    return found ? static_cast<std::size_t>(found - sources.data()) + 1 : 0;
}

std::string heading_of(const Knowledge& knowledge, const Section& section) {
    const std::vector<SectionKind> kinds = section_kinds(knowledge);
    if (!section.heading.empty()) {
        return section.heading;
    }
    return section.id == "chart" ? phrase("Chart: ") + in_sentence(label_of(section.chart.kind))
                                 : with_id(kinds, section.id)->label;
}

std::string full_citation(const Source& source) {
    return fmt::format("{}: {}. {}{}.", source.publisher, source.title,
                       source.as_of.empty() ? phrase("Undated") : source.as_of,
                       source.licence.empty() ? "" : "; " + source.licence);
}

std::vector<Block> blocks_of(const Findings& findings, const Section& section) {
    return written(findings, section).blocks;
}

Document report_of(const Findings& findings) {
    const ReportSetup& setup = findings.study.report;
    const std::vector<SectionKind> kinds = section_kinds(*findings.knowledge);
    const bool about_shortlist = std::ranges::any_of(setup.outline.sections, [&](const Section& section) {
        return !with_id(kinds, section.id)->explains &&
               !contains(std::array{"contents", "sources", "text"}, section.id);
    });
    Document document{
        .title = findings.study.title,
        .subtitle = about_shortlist
                        ? say("{} compared. {}", counted(static_cast<double>(findings.shortlist.size()), "accelerator"),
                              basis_line(findings))
                        : say("How AI accelerators work. Data as of {}.", findings.catalog().as_of),
        .author = setup.author,
        .date = setup.date.empty() ? fmt::format("{:%F}", fmt::localtime(std::time(nullptr))) : setup.date,
        .logo = setup.logo,
        .paper = findings.study.paper,
        .one_page = setup.outline.one_page,
        .ledger = ledger_of(findings)};
    for (std::size_t place = 0; place < setup.outline.sections.size(); ++place) {
        add_section(document, findings, place);
    }
    document.sources = sources_of(findings, document.blocks, about_shortlist);
    if (document.sources.empty() && !document.blocks.empty() &&
        std::holds_alternative<SourceList>(document.blocks.back())) {
        document.blocks.resize(document.blocks.size() - 2);
    }
    if (document.slides.empty()) {
        document.slides.push_back({.headline = document.title, .line = document.byline()});
    }
    for (Slide& slide : document.slides) {
        Strings notes{slide.annotation, slide.line, slide.notes, slide.footnote};
        std::erase(notes, "");
        slide.notes = notes.empty() ? slide.headline : joined(notes, "\n");
    }
    return document;
}

} // namespace ridgepoint
