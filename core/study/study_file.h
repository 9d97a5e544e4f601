// The .ridgepoint file format: versioned JSON, described in docs/formats.md.
#pragma once

#include "core/study/study.h"

namespace ridgepoint {

inline constexpr int study_format_version = 1;
inline constexpr std::string_view study_extension = ".ridgepoint";
inline constexpr std::string_view example_prefix = "example:";

std::string study_to_json(const Study& study);
/// `name` is how an error refers to the text.
Result<Study> study_from_json(const Knowledge& knowledge, std::string_view text, const std::string& name);

/// `location` is a path or "example:NAME".
Result<Study> open_study(const Knowledge& knowledge, const std::string& location);
Result<> save_study(const Study& study, const std::string& path);

struct Example {
    std::string id;
    std::string title;
};

/// The first is the one that the window opens on.
std::vector<Example> list_examples();

} // namespace ridgepoint
