// Keeps a copy of unsaved changes, and finds the copies that a crash left behind.
#pragma once

#include "ui/document/open_study.h"

#include <QLockFile>
#include <QThreadPool>
#include <QTimer>

#include <atomic>

namespace ridgepoint::ui {

class Autosave : public QObject {
    Q_OBJECT
public:
    Autosave(OpenStudy& document, const QString& folder);
    /// An orderly end leaves no copy.
    ~Autosave() override;

    /// Writes any copy that is due, and waits for it.
    void flush();

    /// The copies whose programs are no longer running, newest first.
    QStringList abandoned() const;
    Result<Study> read(const QString& copy);
    /// Opens one as unsaved changes to the file that it came from, and takes over its keeping.
    void recover(const QString& copy, const Study& study);
    static void discard(const QString& copy);

private:
    void schedule();
    void write();

    OpenStudy& document_;
    QString copy_;
    QLockFile lock_;
    QTimer timer_;
    QThreadPool writer_;
    std::atomic<bool> failed_ = false;
};

} // namespace ridgepoint::ui
