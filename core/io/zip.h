// ZIP archives in memory, which is what XLSX and PPTX files are. Use them inside `guarded`.
#pragma once

#include "core/base/result.h"

#include <map>
#include <memory>
#include <optional>

namespace ridgepoint {

class ZipReader {
public:
    /// `bytes` must outlive the reader.
    explicit ZipReader(std::string_view bytes);
    ZipReader(const ZipReader&) = delete;
    ZipReader& operator=(const ZipReader&) = delete;
    ~ZipReader();

    std::vector<std::string> names() const;
    /// Nothing if there is no such part. All the parts read may unpack to no more than the limit on a file.
    std::optional<std::string> read(const std::string& name);

private:
    struct Archive;
    std::unique_ptr<Archive> archive_;
    std::size_t unpacked_ = 0;
};

/// Names and contents, in the order in which they are stored.
using ZipParts = std::vector<std::pair<std::string, std::string>>;
std::string zipped(const ZipParts& parts);

} // namespace ridgepoint
