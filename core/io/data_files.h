// The files under data/, as compiled into the program.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ridgepoint {

struct DataFile {
    std::string_view path; ///< Relative to data/.
    std::string_view text;

    /// How messages refer to the file.
    std::string name() const { return "data/" + std::string(path); }
};

struct DataFiles {
    std::vector<DataFile> files;

    /// Rejects a path that is not there.
    const DataFile& at(std::string_view path) const;
    std::vector<DataFile> under(std::string_view folder) const;
};

/// Defined in a source file that data/embed.cmake writes.
DataFiles shipped_data();

} // namespace ridgepoint
