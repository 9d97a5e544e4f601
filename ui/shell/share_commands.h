// Export, print and present, with the dialogs that they need.
#pragma once

#include "ui/document/open_study.h"
#include "ui/export/progress.h"

class QAction;
class QMenu;
class QScreen;
class QWidget;

namespace ridgepoint::ui {

class ShareCommands : public QObject {
    Q_OBJECT
public:
    ShareCommands(OpenStudy& document, QWidget& window);

    const QList<QAction*>& exports() const { return exports_; }
    void print();
    /// With no screen, on the window's own.
    void present(QScreen* screen = nullptr);
    void list_screens(QMenu& menu);

private:
    void export_as(const QString& kind, const QString& extension, bool slides);
    /// Shows progress, with a way to cancel, once the work has taken more than a moment.
    Result<> with_progress(const std::function<Result<>(const Progress&)>& work);

    OpenStudy& document_;
    QWidget& window_;
    QList<QAction*> exports_;
};

} // namespace ridgepoint::ui
