#include "core/io/files.h"

#include "core/io/encoding.h"

#include <QDir>
#include <QFileInfo>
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

} // namespace

Result<std::string> read_file(const std::string& path) {
    QFile file(QString::fromStdString(path));
    if (!file.exists()) {
        return fail("Cannot read {}: no such file or folder", path);
    }
    if (QFileInfo(file).isDir()) {
        return fail("Cannot read {}: it is a folder", path);
    }
    // Reading one byte past the limit also works for a pipe, which has no size.
    const qint64 most = largest_file_bytes + 1;
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.read(most) : QByteArray();
    if (file.error() != QFile::NoError) {
        return fail("Cannot read {}: {}", path, in_sentence(file.errorString().toStdString()));
    }
    if (bytes.size() == most) {
        return fail("Cannot read {}: it is larger than the limit of {} MB", path, largest_file_bytes / 1'000'000);
    }
    return bytes.toStdString();
}

bool file_exists(const std::string& path) {
    return QFileInfo::exists(QString::fromStdString(path));
}

Result<std::string> read_text_file(const std::string& path, Strings& notices) {
    Strings own;
    Result<std::string> text = read_file(path).and_then([&](const std::string& bytes) {
        return decode_text(bytes, own).map_error([&](const Error& error) {
            return Error{say("Cannot read {}: {}", path, error.message)};
        });
    });
    for (const std::string& notice : own) {
        notices.push_back(fmt::format("{}: {}", path, notice));
    }
    return text;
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
