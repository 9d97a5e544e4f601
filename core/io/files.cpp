#include "core/io/files.h"

#include <QDir>
#include <QFileInfo>
#include <QMimeDatabase>
#include <QSaveFile>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace ridgepoint {
namespace {

/// The new file belongs to whoever saves it. In that person's group, it would lock out the others who share it.
bool keep_ownership([[maybe_unused]] const QFileInfo& earlier, [[maybe_unused]] const QSaveFile& file) {
#ifdef Q_OS_UNIX
    // Only an administrator can keep the owner too, and only a member of the group can keep that.
    return fchown(file.handle(), earlier.ownerId(), earlier.groupId()) == 0 ||
           fchown(file.handle(), static_cast<uid_t>(-1), earlier.groupId()) == 0 ||
           earlier.permission(QFile::ReadGroup) == earlier.permission(QFile::ReadOther);
#else
    return true;
#endif
}

Result<> replace_file(const QFileInfo& target, std::string_view bytes) {
    const bool replacing = target.exists();
    if (replacing && !target.isFile()) {
        return target.isDir() ? fail("it is a folder") : fail("it is not an ordinary file");
    }
    if (replacing && !target.permission(QFile::WriteOwner)) {
        return fail("it is read-only");
    }
    if (!target.dir().exists()) {
        return fail("its folder does not exist");
    }
    QSaveFile file(target.filePath());
    const auto failure = [&] { return fail("{}", in_sentence(file.errorString().toStdString())); };
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered)) {
        return failure();
    }
    if (replacing && !keep_ownership(target, file)) {
        return fail("you are not in its group, which would lose access to it: save a copy");
    }
    // A write that is cut short gives no cause; the next one does.
    while (!bytes.empty()) {
        const qint64 written = file.write(QByteArrayView(bytes).toByteArray());
        if (written <= 0) {
            return failure();
        }
        bytes.remove_prefix(written);
    }
    if (!file.commit()) {
        return failure();
    }
    return {};
}

Result<> check_read(const QFile& file) {
    return file.error() == QFile::NoError ? Result<>()
                                          : fail("Cannot read {}: {}", file.fileName().toStdString(),
                                                 in_sentence(file.errorString().toStdString()));
}

Result<> open_to_read(QFile& file) {
    const std::string path = file.fileName().toStdString();
    if (!file.exists()) {
        return fail("Cannot read {}: no such file or folder", path);
    }
    if (QFileInfo(file).isDir()) {
        return fail("Cannot read {}: it is a folder", path);
    }
    return file.open(QIODevice::ReadOnly) ? Result<>() : check_read(file);
}

} // namespace

Result<std::string> read_start(const std::string& path, std::size_t most) {
    QFile file(QString::fromStdString(path));
    return open_to_read(file).and_then([&] {
        const QByteArray bytes = file.read(static_cast<qint64>(most));
        return check_read(file).map([&] { return bytes.toStdString(); });
    });
}

Result<std::string> read_file(const std::string& path) {
    // Reading one byte past the limit also works for a pipe, which has no size.
    Result<std::string> bytes = read_start(path, largest_file_bytes + 1);
    if (bytes && bytes->size() > largest_file_bytes) {
        return fail("Cannot read {}: it is larger than the limit of {} MB", path, largest_file_bytes / 1'000'000);
    }
    return bytes;
}

void stream_text_file(const std::string& path, const Encoding& encoding, const TextTaker& take,
                      const Progress& progress) {
    constexpr qint64 piece = 1 << 20;
    constexpr std::size_t longest_record = 16'000'000;
    QFile file(QString::fromStdString(path));
    required(open_to_read(file));
    PieceDecoder decode;
    std::string text;
    for (bool last = false; !last;) {
        const std::string bytes = file.read(piece).toStdString();
        required(check_read(file));
        last = std::ssize(bytes) < piece;
        decode = decode ? decode : piece_decoder(bytes, encoding);
        text += required(decode(bytes).map_error(std::bind_front(unreadable, path)));
        text.erase(0, take(text, last));
        if (text.size() > longest_record) {
            reject("Cannot read {}: one of its rows is longer than the limit of {} MB, or has a quotation mark that is "
                   "never closed",
                   path, longest_record / 1'000'000);
        }
        if (progress && file.size() > 0) {
            progress(static_cast<double>(file.pos()) / static_cast<double>(file.size()));
        }
    }
}

std::string foreign_kind_of(std::string_view bytes) {
    const QMimeType type = QMimeDatabase().mimeTypeForData(QByteArrayView(bytes.substr(0, 4096)).toByteArray());
    const bool markup = type.inherits("text/html") || type.inherits("application/xml");
    const bool plain =
        bytes.empty() || type.isDefault() || type.inherits("text/plain") || type.inherits("application/zip");
    return markup || !plain ? type.comment().toStdString() : "";
}

bool file_exists(const std::string& path) {
    return QFileInfo::exists(QString::fromStdString(path));
}

Result<std::string> read_text_file(const std::string& path, const Encoding& encoding) {
    return read_file(path).and_then([&](const std::string& bytes) {
        return decode_text(bytes, encoding).map_error(std::bind_front(unreadable, path));
    });
}

Error unreadable(const std::string& name, const Error& cause) {
    return {say("Cannot read {}: {}", name, cause.message)};
}

Result<> write_file(const std::string& path, std::string_view bytes) {
    return replace_file(QFileInfo(QString::fromStdString(path)), bytes).map_error([&](const Error& error) {
        return Error{say("Cannot write {}: {}", path, error.message)};
    });
}

std::string extension_of(const std::string& path) {
    const QString suffix = QFileInfo(QString::fromStdString(path)).suffix();
    return suffix.isEmpty() ? "" : "." + suffix.toLower().toStdString();
}

} // namespace ridgepoint
