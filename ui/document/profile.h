// What is kept for the user between runs: preferences, recent files, the personal library, prices and recovery copies.
#pragma once

#include <QSettings>
#include <QStringList>

#include <string>

namespace ridgepoint::ui {

class Profile {
public:
    /// In the system's usual places.
    Profile();
    /// All in one folder.
    explicit Profile(const QString& folder);

    QSettings& settings() { return settings_; }
    /// Newest first.
    QStringList recent_files() const;
    void remember_file(const std::string& path);

    /// These three make their folder, where they can.
    std::string library_path() const;
    std::string prices_path() const;
    QString recovery_folder() const;

private:
    QSettings settings_;
    QString data_folder_;
};

} // namespace ridgepoint::ui
