// Gathers one section's content, for paper and for slides at once.
#pragma once

#include "core/report/document/document.h"

namespace ridgepoint {

enum class Media { paper, slides, both };

class SectionWriter {
public:
    /// Does nothing for a chart with nothing to draw, as the others do for an empty table or list.
    void chart(ChartSpec spec, Media media = Media::both);
    /// Its slide has this headline in place of the chart's title.
    void chart_under(const std::string& headline, ChartSpec spec);
    /// `finding` is its slide's headline, and its title if it has none. A long table takes several slides.
    void table(TableSpec spec, const std::string& finding, Media media = Media::both);
    void list(const std::string& title, const std::vector<Reason>& items, Media media = Media::both);
    void list(const std::string& title, const Strings& items, Media media = Media::both);
    /// Under a heading of its own.
    void in_appendix(const std::string& title, TableSpec spec);
    void paper(Block block) { blocks.push_back(std::move(block)); }

    std::vector<Block> blocks;
    std::vector<Block> appendix; ///< Set after the last section that is not one.
    std::vector<Slide> slides;
    std::string heading; ///< In place of the usual one.
    bool headed = true;
};

TableSpec with_meaning(TableSpec table, std::string sentence);

/// Each does nothing for a section of the others'.
void write_board_section(SectionWriter& out, const StudyResults& results, const std::string& id);
void write_study_section(SectionWriter& out, const StudyResults& results, const Section& section);
void write_primer_section(SectionWriter& out, const StudyResults& results, const std::string& id);

} // namespace ridgepoint
