// A report described for any medium.
#pragma once

#include "core/report/chart_spec.h"
#include "core/report/table_spec.h"
#include "core/study/findings.h"

namespace ridgepoint {

struct Heading {
    std::string text;
    bool major = true;
};

struct Paragraph {
    std::string text;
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

struct SourceList {};

using Block = std::variant<Heading, Paragraph, Callout, Bullets, Tiles, TableSpec, ChartSpec, SourceList>;

struct Document {
    std::string title;
    std::string subtitle;
    Paper paper = Paper::a4;
    std::vector<Block> blocks;
    /// In order of first use. A source's number is its place here, from 1.
    std::vector<Source> sources;

    /// Zero for one that is not cited.
    std::size_t source_number(std::string_view id) const;
};

Document report_of(const Findings& findings);

} // namespace ridgepoint
