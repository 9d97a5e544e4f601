#include "core/io/zip.h"

#include "core/io/files.h"

#include <zip.h>

#include <array>

namespace ridgepoint {
namespace {

using Zip = std::unique_ptr<zip_t, decltype(&zip_discard)>;
using ZipSource = std::unique_ptr<zip_source_t, decltype(&zip_source_free)>;

/// Both the archive and the caller hold the source.
Zip open_archive(const ZipSource& source, int flags) {
    Zip zip(source ? zip_open_from_source(source.get(), flags, nullptr) : nullptr, zip_discard);
    if (!zip) {
        reject("it is damaged or cut short");
    }
    zip_source_keep(source.get());
    return zip;
}

ZipSource source_of(std::string_view bytes) {
    return {zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr), zip_source_free};
}

} // namespace

struct ZipReader::Archive {
    Zip zip;
};

ZipReader::ZipReader(std::string_view bytes)
    : archive_(std::make_unique<Archive>(Archive{open_archive(source_of(bytes), ZIP_RDONLY)})) {}

ZipReader::~ZipReader() = default;

std::vector<std::string> ZipReader::names() const {
    std::vector<std::string> found;
    for (zip_int64_t index = 0; index < zip_get_num_entries(archive_->zip.get(), 0); ++index) {
        const char* name = zip_get_name(archive_->zip.get(), index, 0);
        found.emplace_back(name ? name : "");
    }
    return found;
}

std::optional<std::string> ZipReader::read(const std::string& name) {
    const zip_int64_t index = zip_name_locate(archive_->zip.get(), name.c_str(), ZIP_FL_NOCASE);
    if (index < 0) {
        return std::nullopt;
    }
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(archive_->zip.get(), index, 0),
                                                                  zip_fclose);
    std::string bytes;
    std::array<char, 65536> block{};
    // The sizes that an archive states can lie, so the limit is held to what really comes out.
    for (zip_int64_t size = 1; size > 0;) {
        size = file ? zip_fread(file.get(), block.data(), block.size()) : -1;
        if (size < 0) {
            reject("its part {} is damaged or encrypted", name);
        }
        unpacked_ += size;
        if (unpacked_ > largest_file_bytes) {
            reject("it unpacks to more than the limit of {} MB", largest_file_bytes / 1'000'000);
        }
        bytes.append(block.data(), size);
    }
    return bytes;
}

std::string zipped(const ZipParts& parts) {
    const ZipSource target = source_of({});
    Zip zip = open_archive(target, ZIP_TRUNCATE);
    for (const auto& [name, bytes] : parts) {
        const ZipSource part = source_of(bytes);
        if (zip_file_add(zip.get(), name.c_str(), part.get(), 0) < 0) {
            reject("Cannot pack {}: {}", name, zip_strerror(zip.get()));
        }
        zip_source_keep(part.get());
    }
    zip_t* open = zip.release();
    if (zip_close(open) != 0) {
        zip.reset(open);
        reject("Cannot pack the file: {}", zip_strerror(open));
    }
    zip_stat_t stat{};
    if (zip_source_stat(target.get(), &stat) != 0 || zip_source_open(target.get()) != 0) {
        reject("Cannot pack the file");
    }
    std::string bytes(stat.size, '\0');
    zip_source_read(target.get(), bytes.data(), bytes.size());
    zip_source_close(target.get());
    return bytes;
}

} // namespace ridgepoint
