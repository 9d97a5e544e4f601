// Runs the program, and poppler's tools, as a user would.
#pragma once

#include "core/io/reader.h"

namespace ridgepoint::test {

struct Outcome {
    int status = -1; ///< Stays -1 after a crash.
    std::string out;
    std::string err;
};

/// With no display in the environment.
Outcome run(const std::string& program, const Strings& arguments);
Outcome ridgepoint(const Strings& arguments);
/// The JSON that a successful command prints.
Reader json_of(Strings arguments);
/// The text of each page, laid out as it is printed.
Strings pdf_pages(const std::string& path);

} // namespace ridgepoint::test
