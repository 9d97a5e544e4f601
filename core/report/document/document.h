// A report and its slides, described for any medium.
#pragma once

#include "core/report/document/cost_sheet.h"
#include "core/report/spec/chart_spec.h"
#include "core/report/spec/key_figure.h"
#include "core/report/spec/table_spec.h"
#include "core/study/study_results.h"

#include <variant>

namespace ridgepoint {

struct Heading {
    std::string text;
    bool major = true; ///< It starts a section, and is listed in the contents.
};

struct Paragraph {
    std::string text;
    bool annotation = false; ///< The author's own words, set apart from the program's.
};

/// The finding itself, set apart.
struct Callout {
    std::string kicker;
    std::string headline;
    std::string text;
};

struct Bullets {
    std::vector<Reason> items; ///< A title, where there is one, is set in bold before the text.
};

/// A few short items side by side.
struct Tiles {
    std::vector<Reason> items;
};

struct Contents {};
struct SourceList {};

using Block =
    std::variant<Heading, Paragraph, Callout, Bullets, Tiles, KeyFigures, TableSpec, ChartSpec, Contents, SourceList>;

/// One finding. A slide with no exhibit and no points is a title.
struct Slide {
    std::string headline;
    std::string line;
    std::variant<std::monostate, ChartSpec, TableSpec, KeyFigures> exhibit;
    std::vector<Reason> points; ///< Beside a chart or a table, or beneath figures.
    std::string footnote;
    std::string notes;       ///< For the speaker.
    std::string kicker;      ///< Its section's heading.
    std::string annotation;  ///< The author's note, on its section's first slide.
    std::size_t section = 0; ///< Its place in the deck's outline.
    bool changed = false;    ///< By a what-if on stage.

    /// Whether the audience would read the same on both.
    bool reads_as(const Slide& other) const;
    bool is_title() const { return std::holds_alternative<std::monostate>(exhibit) && points.empty(); }
};

struct Document {
    std::string title;
    std::string subtitle;
    std::string exchange_rate; ///< A sentence. Empty where costs are in dollars.
    std::string author;
    std::string date;
    Shared<std::string> logo;
    Paper paper = Paper::a4;
    bool one_page = false;
    std::vector<Block> blocks;
    std::vector<std::size_t> section_starts; ///< For each section of the pages' outline, its place among the blocks.
    std::vector<Slide> slides;
    CostSheet cost_sheet;
    /// In order of first use. A source's number is its place here, from 1.
    std::vector<Source> sources;

    std::string byline() const { return author.empty() ? date : author + "  ·  " + date; }
    /// The subtitle, and any exchange rate.
    std::string basis() const { return std::string(trimmed(subtitle + " " + exchange_rate)); }
    /// "Figure 3" or "Table 2", for one of its blocks. Empty for one that has no number.
    std::string number_of(const ChartSpec& chart) const;
    std::string number_of(const TableSpec& table) const;
    bool lists_sources() const;
    /// Zero for one that is not cited, or where the document does not list them.
    std::size_t source_number(std::string_view id) const;
};

/// Follows the study's outlines, for the pages and for the slides. A section with nothing to say is left out.
Document report_of(const StudyResults& results);
/// One section's blocks, without its heading.
std::vector<Block> blocks_of(const StudyResults& results, const Section& section);
std::vector<Slide> slides_of(const StudyResults& results, const Section& section);
/// What the section is called in the outline.
std::string heading_of(const ReferenceData& reference, const Section& section);

/// For a medium with no large type.
std::vector<Reason> as_points(const KeyFigures& figures);

/// "Epoch AI: Data on machine learning hardware. 2026-07-18; CC BY 4.0."
std::string full_citation(const Source& source);

} // namespace ridgepoint
