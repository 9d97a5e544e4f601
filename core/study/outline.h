// What a study's report and slides hold, and in what order.
#pragma once

#include "core/base/reader.h"
#include "core/base/shared.h"
#include "core/decision/knowledge.h"
#include "core/study/chart_request.h"

namespace ridgepoint {

inline constexpr std::size_t most_sections = 100;
inline constexpr std::size_t longest_note = 20'000;

struct Section {
    std::string id;      ///< One of `section_kinds`.
    std::string heading; ///< Empty for the usual one.
    std::string note;
    ChartRequest chart; ///< For a pinned chart.

    bool operator==(const Section&) const = default;
};

struct SectionKind {
    std::string id;
    std::string label;
    bool explains = false; ///< It is about architectures, and not about the study.
};
std::vector<SectionKind> section_kinds(const Knowledge& knowledge);

struct Outline {
    std::vector<Section> sections;
    bool one_page = false; ///< Shrink the PDF, within reason, until it fits one.

    bool operator==(const Outline&) const = default;
};

struct StartingOutline {
    std::string id;
    std::string label;
    Outline outline;
};
/// The first is a new study's.
std::vector<StartingOutline> starting_outlines();

struct ReportSetup {
    Outline outline = starting_outlines().front().outline;
    std::string author;
    std::string date;         ///< As it is to be printed. Empty for the day of the export.
    Shared<std::string> logo; ///< A PNG in base64.

    /// Before the appendix, if the outline ends with one.
    Result<> add(const Section& section);
    bool operator==(const ReportSetup&) const = default;
};

/// Inside `guarded`.
ReportSetup read_report(const Reader& entry, const Knowledge& knowledge);
Node to_node(const ReportSetup& report);

} // namespace ridgepoint
