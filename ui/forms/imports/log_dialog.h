// Reads a traffic log off the window's thread, and shows what it would put into a workload.
#pragma once

#include "core/import/traces/logged_traffic.h"
#include "ui/document/worker.h"
#include "ui/forms/imports/preview_dialog.h"

namespace ridgepoint::ui {

class LogDialog : public PreviewDialog {
    Q_OBJECT
public:
    /// `serving` is the workload to fill in, and `line` says which that is.
    LogDialog(const std::string& path, const Encoding& encoding, Workload serving, const QString& line,
              QWidget& parent);

    /// Once it has been accepted.
    const Workload& filled() const { return filled_; }

signals:
    void progressed(double share);

private:
    void take(const Result<SharedLog>& log);
    void read();

    Workload serving_;
    Workload filled_;
    SharedLog log_;
    TimeUnit unit_ = TimeUnit::seconds;
    Worker worker_;
};

} // namespace ridgepoint::ui
