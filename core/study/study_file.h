// The .ridgepoint file format: versioned JSON, described in docs/formats.md.
#pragma once

#include "core/study/file_format.h"
#include "core/study/snapshot.h"
#include "core/study/study.h"

namespace ridgepoint {

inline constexpr FileFormat study_format{"ridgepoint-study", "study", 3};
inline constexpr std::string_view study_extension = ".ridgepoint";
inline constexpr std::string_view example_prefix = "example:";

/// A study with what it remembers of the day on which it was saved.
struct SavedStudy {
    Study study;
    Snapshot snapshot;
    Strings notices; ///< About how its file was read.
};

std::string study_to_json(const Study& study, const Snapshot& snapshot = {});
/// `name` is how an error refers to the text.
Result<SavedStudy> saved_from_json(const ReferenceData& shipped, std::string_view text, const std::string& name);
Result<Study> study_from_json(const ReferenceData& shipped, std::string_view text, const std::string& name);

/// `location` is a path or "example:NAME".
Result<SavedStudy> open_saved(const ReferenceData& shipped, const std::string& location);
Result<Study> open_study(const ReferenceData& shipped, const std::string& location);
/// With a snapshot of the results.
Result<> save_study(const StudyResults& results, const std::string& path);

struct Example {
    std::string id;
    std::string title;
    std::string detail;
};

std::vector<Example> list_examples();

} // namespace ridgepoint
