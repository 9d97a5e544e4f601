#include "core/base/files.h"

#include "core/base/encoding.h"
#include "core/base/text.h"
#include "core/base/translation.h"

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

#include <array>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <random>

namespace ridgepoint {
namespace {

namespace fs = std::filesystem;

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

fs::path native(const std::string& utf8) {
    return std::u8string(utf8.begin(), utf8.end());
}

std::string last_failure() {
    // The system's own words follow the locale, whatever language the rest of the message is in.
    switch (errno) {
    case ENOENT:
        return phrase("no such file or folder");
    case EACCES:
        return phrase("permission denied");
    case ENOSPC:
        return phrase("the disk is full");
    default:
        return in_sentence(std::generic_category().message(errno));
    }
}

#ifdef _WIN32
File open_file(const fs::path& path, bool create) {
    return File(_wfopen(path.c_str(), create ? L"wbx" : L"rb"));
}
bool flush_to_disk(std::FILE* file) {
    return _commit(_fileno(file)) == 0;
}
#else
File open_file(const fs::path& path, bool create) {
    return File(std::fopen(path.c_str(), create ? "wbx" : "rb"));
}
bool flush_to_disk(std::FILE* file) {
    return fsync(fileno(file)) == 0;
}
#endif

Result<> write_new(const fs::path& path, std::string_view bytes) {
    const File file = open_file(path, true);
    if (!file) {
        return fail("{}", errno == ENOENT ? phrase("its folder does not exist") : last_failure());
    }
    if (std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size() || std::fflush(file.get()) != 0 ||
        !flush_to_disk(file.get())) {
        return fail("{}", last_failure());
    }
    return {};
}

Result<> replace_file(fs::path target, std::string_view bytes) {
    std::error_code error;
    const fs::file_status earlier = fs::status(target, error);
    if (fs::exists(earlier)) {
        if (!fs::is_regular_file(earlier)) {
            return fail("it is {}", fs::is_directory(earlier) ? phrase("a folder") : phrase("not an ordinary file"));
        }
        if ((earlier.permissions() & fs::perms::owner_write) == fs::perms::none) {
            return fail("it is read-only");
        }
        // Renaming over a symbolic link would replace the link and leave its file stale.
        if (const fs::path real = fs::canonical(target, error); !error) {
            target = real;
        }
    }
    const fs::path draft = target.parent_path() / fmt::format(".ridgepoint-{:08x}.tmp", std::random_device{}());
    Result<> outcome = write_new(draft, bytes);
    if (outcome) {
        if (fs::exists(earlier)) {
            fs::permissions(draft, earlier.permissions(), error);
        }
        fs::rename(draft, target, error);
        if (!error) {
            return {};
        }
        outcome = fail("{}", in_sentence(error.message()));
    }
    fs::remove(draft, error);
    return outcome;
}

} // namespace

Result<std::string> read_file(const std::string& path) {
    std::error_code error;
    if (fs::is_directory(native(path), error)) {
        return fail("Cannot read {}: it is a folder", path);
    }
    const File file = open_file(native(path), false);
    if (!file) {
        return fail("Cannot read {}: {}", path, last_failure());
    }
    std::string bytes;
    std::array<char, 65536> block{};
    while (std::feof(file.get()) == 0) {
        bytes.append(block.data(), std::fread(block.data(), 1, block.size(), file.get()));
        if (std::ferror(file.get()) != 0) {
            return fail("Cannot read {}: {}", path, last_failure());
        }
        if (bytes.size() > largest_file_bytes) {
            return fail("Cannot read {}: it is larger than the limit of {} MB", path, largest_file_bytes / 1'000'000);
        }
    }
    return bytes;
}

bool file_exists(const std::string& path) {
    std::error_code error;
    return fs::exists(native(path), error) || error;
}

Result<std::string> read_text_file(const std::string& path) {
    return read_file(path).and_then([&](const std::string& bytes) {
        return decode_text(bytes).map_error(
            [&](const Error& error) { return Error{say("Cannot read {}: {}", path, error.message)}; });
    });
}

Result<> write_file(const std::string& path, std::string_view bytes) {
    return replace_file(native(path), bytes).map_error([&](const Error& error) {
        return Error{say("Cannot write {}: {}", path, error.message)};
    });
}

std::string extension_of(const std::string& path) {
    const auto dot = path.find_last_of("./\\");
    return dot != std::string::npos && path[dot] == '.' ? lower(path.substr(dot)) : std::string();
}

} // namespace ridgepoint
