// The .ridgepoint file format: versioned JSON, described in docs/formats.md.
#pragma once

#include "core/study/file_format.h"
#include "core/study/snapshot.h"
#include "core/study/study.h"

namespace ridgepoint {

inline constexpr FileFormat study_format{"ridgepoint-study", "study", 1};
inline constexpr std::string_view study_extension = ".ridgepoint";
inline constexpr std::string_view example_prefix = "example:";

/// A study with what it remembers of the day on which it was saved.
struct SavedStudy {
    Study study;
    Snapshot snapshot;
};

std::string study_to_json(const Study& study, const Snapshot& snapshot = {});
/// `name` is how an error refers to the text.
Result<SavedStudy> saved_from_json(const Knowledge& shipped, std::string_view text, const std::string& name);
Result<Study> study_from_json(const Knowledge& shipped, std::string_view text, const std::string& name);

/// The text at `location`, which is a path or "example:NAME".
Result<std::string> study_text(const std::string& location);
Result<Study> open_study(const Knowledge& shipped, const std::string& location);
/// With a snapshot of the findings.
Result<> save_study(const Findings& findings, const std::string& path);

struct Example {
    std::string id;
    std::string title;
};

/// The first is the one that the window opens on.
std::vector<Example> list_examples();

} // namespace ridgepoint
