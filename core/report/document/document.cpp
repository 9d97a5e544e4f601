#include "core/report/document/document.h"

#include "core/base/lookup.h"
#include "core/base/translation.h"
#include "core/io/dates.h"
#include "core/report/document/section_writer.h"
#include "core/report/spec/chart_table.h"
#include "core/report/spec/table_text.h"
#include "core/report/views/costs/cost_views.h"
#include "core/report/views/tables.h"

namespace ridgepoint {
namespace {

/// The sources of the shortlist's figures, then those of the other chips in the charts and tables.
std::vector<Source> sources_of(const StudyResults& results, const std::vector<Block>& blocks, bool about_shortlist) {
    Strings ids;
    for (const Metric& metric : results.reference->metrics) {
        Explanation why;
        for (const Chip* chip : about_shortlist ? results.shortlist : Chips()) {
            results.context().measure(metric, *chip, &why);
        }
        for (const Citation& input : why.inputs) {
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
    return mapped(ids, [&](const std::string& id) { return *results.catalog().source(id); });
}

/// A slide holds only so much, so a long note is cut at spaces.
Strings slide_sized(std::string_view note) {
    constexpr std::size_t most = 220;
    Strings parts;
    for (const std::string& line : split(note, '\n')) {
        parts.emplace_back();
        for (const std::string& word : split(line, ' ')) {
            if (parts.back().size() + word.size() > most) {
                parts.emplace_back();
            }
            parts.back() += (parts.back().empty() ? "" : " ") + word;
        }
    }
    std::erase(parts, "");
    return parts;
}

SectionWriter written(const StudyResults& results, const Section& section) {
    SectionWriter out;
    write_study_section(out, results, section);
    write_board_section(out, results, section.id);
    write_primer_section(out, results, section.id);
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

std::string heading_for(const StudyResults& results, const Section& section, const SectionWriter& out) {
    return section.heading.empty() && !out.heading.empty() ? out.heading : heading_of(*results.reference, section);
}

void add_pages(Document& document, const StudyResults& results) {
    std::vector<Block>& blocks = document.blocks;
    std::vector<Block> appendix;
    for (const Section& section : results.study.report.outline.sections) {
        if (section.id == "assumptions" || section.id == "sources") {
            append(blocks, std::exchange(appendix, {}));
        }
        document.section_starts.push_back(blocks.size());
        SectionWriter out = written(results, section);
        if (out.blocks.empty() && section.note.empty()) {
            continue;
        }
        if (out.headed || !section.heading.empty()) {
            blocks.emplace_back(Heading{heading_for(results, section, out)});
        }
        if (!section.note.empty()) {
            blocks.emplace_back(Paragraph{section.note, section.id != "text"});
        }
        std::ranges::move(out.blocks, std::back_inserter(blocks));
        std::ranges::move(out.appendix, std::back_inserter(appendix));
    }
    std::ranges::move(appendix, std::back_inserter(blocks));
}

Slide sources_slide(const std::vector<Source>& sources) {
    Strings publishers;
    for (const Source& source : sources) {
        add_once(publishers, source.publisher);
    }
    return {.headline = say("The figures come from {}", counted(static_cast<double>(sources.size()), "source")),
            .points = {{phrase("Publishers"), listed(publishers, "and", 24) + "."},
                       {phrase("In full"), phrase("The report gives each source's title, date and link.")}}};
}

bool is_about_shortlist(const StudyResults& results, const std::vector<Section>& sections) {
    const std::vector<SectionKind> kinds = section_kinds(*results.reference);
    return !results.is_blank() && std::ranges::any_of(sections, [&](const Section& section) {
        return !with_id(kinds, section.id)->explains &&
               !contains(std::array{"contents", "sources", "text"}, section.id);
    });
}

/// A title that the user did not write is made to name the model, and is never "Untitled study".
std::string title_of(const StudyResults& results, bool about_shortlist) {
    const Study& study = results.study;
    const WorkloadPreset* preset = study.preset_in_title(*results.reference);
    if (preset != nullptr && study.workloads.size() == 1) {
        return title_for(
            {.label = say("{} with {}", preset->label, study.workload()->model_name()), .workload = preset->workload});
    }
    if (results.study.title != empty_study(*results.reference).title) {
        return results.study.title;
    }
    return about_shortlist ? phrase("Choosing an AI accelerator") : phrase("GPU, TPU, NPU and LPU, explained");
}

std::string subtitle_of(const StudyResults& results, bool about_shortlist) {
    if (!about_shortlist) {
        return say("How AI accelerators work. Data as of {}.", results.catalog().as_of);
    }
    const bool whole_market = results.shortlist.empty() && results.market() != nullptr;
    const std::size_t chips = whole_market ? results.catalog().chips.size() : results.shortlist.size();
    return say("{} compared{}. {}", counted(static_cast<double>(chips), "accelerator"),
               results.study.workloads.size() == 1 ? " " + say("for {}", results.study.workload()->model_name()) : "",
               results.ranked() ? say("Data as of {}.", results.catalog().as_of) : basis_line(results));
}

void add_slides(Document& document, const StudyResults& results, std::size_t place) {
    const Section& section = results.study.report.deck.sections[place];
    SectionWriter out = written(results, section);
    if (section.id == "contents") {
        const bool about_shortlist = is_about_shortlist(results, results.study.report.deck.sections);
        document.slides.insert(document.slides.begin(), {.headline = title_of(results, about_shortlist),
                                                         .line = document.byline(),
                                                         .footnote = subtitle_of(results, about_shortlist),
                                                         .notes = section.note,
                                                         .section = place});
    } else if (section.id == "sources" && !document.sources.empty()) {
        out.slides.push_back(sources_slide(document.sources));
    } else if (out.slides.empty() && !section.note.empty()) {
        // The author's note stands, though its section has nothing to say.
        out.slides.push_back({.headline = heading_for(results, section, out)});
    }
    if (const auto only = static_cast<std::size_t>(section.slide); only > 0) {
        out.slides = only <= out.slides.size() ? std::vector{out.slides[only - 1]} : std::vector<Slide>();
    }
    if (!out.slides.empty() && section.id != "text") {
        out.slides.front().annotation = section.note;
    }
    const bool untitled = (section.id == "chart" && section.heading.empty()) || section.id == "text";
    for (Slide& slide : out.slides) {
        slide.kicker = untitled ? "" : heading_for(results, section, out);
        slide.section = place;
        document.slides.push_back(std::move(slide));
    }
}

template <class Spec>
std::string number_in(const Document& document, const Spec& wanted, const char* kind) {
    int number = 0;
    for (const Block& block : document.blocks) {
        if (const auto* each = std::get_if<Spec>(&block); each && !each->title.empty() && !document.one_page) {
            ++number;
            if (each == &wanted) {
                return fmt::format("{} {}", kind, number);
            }
        }
    }
    return {};
}

Strings texts_of(const Slide& slide) {
    Strings texts{slide.headline, slide.line};
    append(texts, mapped(slide.points, &Reason::text));
    const auto* figures = std::get_if<KeyFigures>(&slide.exhibit);
    const auto* table = std::get_if<TableSpec>(&slide.exhibit);
    const auto* chart = std::get_if<ChartSpec>(&slide.exhibit);
    for (const Reason& point : figures ? as_points(*figures) : std::vector<Reason>()) {
        append(texts, {point.title, point.text});
    }
    if (table || chart) {
        texts.push_back(to_plain_text(table ? *table : table_of(*chart)));
    }
    return texts;
}

} // namespace

bool Slide::reads_as(const Slide& other) const {
    return texts_of(*this) == texts_of(other);
}

std::string Document::number_of(const ChartSpec& chart) const {
    return number_in(*this, chart, phrase("Figure"));
}

std::string Document::number_of(const TableSpec& table) const {
    return number_in(*this, table, phrase("Table"));
}

std::vector<Reason> as_points(const KeyFigures& figures) {
    return mapped(figures,
                  [](const KeyFigure& figure) { return Reason{figure.value + " " + figure.caption, figure.detail}; });
}

bool Document::lists_sources() const {
    return std::ranges::any_of(blocks, [](const Block& block) { return std::holds_alternative<SourceList>(block); });
}

std::size_t Document::source_number(std::string_view id) const {
    const Source* found = lists_sources() ? with_id(sources, id) : nullptr;
    return found ? static_cast<std::size_t>(found - sources.data()) + 1 : 0;
}

std::string heading_of(const ReferenceData& reference, const Section& section) {
    const std::vector<SectionKind> kinds = section_kinds(reference);
    if (!section.heading.empty()) {
        return section.heading;
    }
    return section.id == "chart" ? say("Chart: {}", in_sentence(label_of(section.chart.kind)))
                                 : with_id(kinds, section.id)->label;
}

std::string full_citation(const Source& source) {
    return fmt::format("{}: {}. {}{}.", source.publisher, source.title,
                       source.as_of.empty() ? phrase("Undated") : source.as_of,
                       source.licence.empty() ? "" : "; " + source.licence);
}

std::vector<Block> blocks_of(const StudyResults& results, const Section& section) {
    return written(results, section).blocks;
}

std::vector<Slide> slides_of(const StudyResults& results, const Section& section) {
    return written(results, section).slides;
}

Document report_of(const StudyResults& results) {
    const ReportSetup& setup = results.study.report;
    const bool about_shortlist = is_about_shortlist(results, setup.outline.sections);
    Document document{.title = title_of(results, about_shortlist),
                      .subtitle = subtitle_of(results, about_shortlist),
                      .exchange_rate = results.study.costs.rate_sentence(),
                      .author = setup.author,
                      .date = setup.date.empty() ? today() : setup.date,
                      .logo = setup.logo,
                      .paper = results.study.paper,
                      .one_page = setup.outline.one_page,
                      .cost_sheet = cost_sheet_of(results)};
    add_pages(document, results);
    document.sources = sources_of(results, document.blocks, about_shortlist);
    if (document.sources.empty() && !document.blocks.empty() &&
        std::holds_alternative<SourceList>(document.blocks.back())) {
        document.blocks.pop_back();
        // Its heading stays only over a note of the author's.
        if (std::holds_alternative<Heading>(document.blocks.back())) {
            document.blocks.pop_back();
        }
    }
    for (std::size_t place = 0; place < setup.deck.sections.size(); ++place) {
        add_slides(document, results, place);
    }
    if (document.slides.empty()) {
        document.slides.push_back({.headline = document.title, .line = document.byline()});
    }
    std::string& first_footnote = document.slides.front().footnote;
    first_footnote = std::string(trimmed(document.exchange_rate + " " + first_footnote));
    for (Slide& slide : document.slides) {
        Strings notes{slide.annotation, slide.line, slide.notes, slide.footnote};
        std::erase(notes, "");
        slide.notes = notes.empty() ? slide.headline : joined(notes, "\n");
    }
    return document;
}

} // namespace ridgepoint
