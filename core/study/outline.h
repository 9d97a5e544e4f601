// What a study's report and slides hold, and in what order.
#pragma once

#include "core/base/shared.h"
#include "core/io/reader.h"
#include "core/reference/reference_data.h"
#include "core/study/chart_request.h"

namespace ridgepoint {

inline constexpr std::size_t most_sections = 100;
inline constexpr std::size_t longest_note = 20'000;

struct Section {
    std::string id;      ///< One of `section_kinds`.
    std::string heading; ///< Empty for the usual one.
    std::string note;
    ChartRequest chart; ///< For a pinned chart.
    int slide = 0;      ///< Unless zero, it stands for only that one of its slides, counting from 1.

    bool operator==(const Section&) const = default;
};

struct SectionKind {
    std::string id;
    std::string label;
    bool explains = false; ///< It is about architectures, and not about the study.
};
std::vector<SectionKind> section_kinds(const ReferenceData& reference);

struct Outline {
    std::vector<Section> sections;
    bool one_page = false; ///< Shrink the PDF, within reason, until it fits one.

    /// Before the appendix, if it ends with one.
    Result<> add(const Section& section);
    bool operator==(const Outline&) const = default;
};

struct StartingOutline {
    std::string id;
    std::string label;
    Outline outline;
};
std::vector<StartingOutline> starting_outlines();
/// `id` must be one of theirs.
Outline starting_outline(std::string_view id);

struct ReportSetup {
    Outline outline = starting_outline("full");
    Outline deck = starting_outline("board"); ///< Of the slides.
    std::string author;
    std::string date;         ///< As it is to be printed. Empty for the day of the export.
    Shared<std::string> logo; ///< A PNG in base64.

    bool operator==(const ReportSetup&) const = default;
};

/// Inside `guarded`.
ReportSetup read_report(const Reader& entry, const ReferenceData& reference);
Node to_node(const ReportSetup& report);

} // namespace ridgepoint
