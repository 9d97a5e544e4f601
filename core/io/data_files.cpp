#include "core/io/data_files.h"

#include "core/base/lookup.h"
#include "core/base/result.h"

namespace ridgepoint {

const DataFile& DataFiles::at(std::string_view path) const {
    const DataFile* found = first_where(files, [path](const DataFile& file) { return file.path == path; });
    if (!found) {
        reject("data/{} is missing", path);
    }
    return *found;
}

std::vector<DataFile> DataFiles::under(std::string_view folder) const {
    std::vector<DataFile> found = files;
    std::erase_if(found, [folder](const DataFile& file) { return !file.path.starts_with(folder); });
    return found;
}

} // namespace ridgepoint
