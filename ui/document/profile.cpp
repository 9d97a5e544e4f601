#include "ui/document/profile.h"

#include <QDir>
#include <QStandardPaths>

namespace ridgepoint::ui {

Profile::Profile()
    : settings_("ridgepoint", "ridgepoint"),
      data_folder_(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/ridgepoint") {}

Profile::Profile(const QString& folder)
    : settings_(folder + "/ridgepoint.conf", QSettings::IniFormat), data_folder_(folder) {}

QStringList Profile::recent_files() const {
    return settings_.value("recent").toStringList();
}

void Profile::remember_file(const std::string& path) {
    constexpr qsizetype most = 10;
    QStringList files = recent_files();
    files.prepend(QFileInfo(QString::fromStdString(path)).absoluteFilePath());
    files.removeDuplicates();
    settings_.setValue("recent", files.mid(0, most));
}

std::string Profile::library_path() const {
    QDir().mkpath(data_folder_);
    return (data_folder_ + "/library.json").toStdString();
}

std::string Profile::prices_path() const {
    QDir().mkpath(data_folder_);
    return (data_folder_ + "/prices.json").toStdString();
}

QString Profile::recovery_folder() const {
    QDir().mkpath(data_folder_ + "/recovery");
    return data_folder_ + "/recovery";
}

} // namespace ridgepoint::ui
