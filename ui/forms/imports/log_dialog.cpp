#include "ui/forms/imports/log_dialog.h"

#include "core/report/views/imports/import_views.h"

namespace ridgepoint::ui {

LogDialog::LogDialog(const std::string& path, const Encoding& encoding, Workload serving, const QString& line,
                     QWidget& parent)
    : PreviewDialog(parent, tr("Import a traffic log"), tr("Fill in the workload")), serving_(std::move(serving)) {
    set_line(line);
    const auto show_share = [this](double share) { show_progress(tr("Reading the log…"), share); };
    show_share(0);
    connect(this, &LogDialog::progressed, this, show_share);
    connect(this, &QDialog::finished, this, [this] { worker_.cancel(); });
    worker_.start(
        [this, path, encoding](const std::stop_token& stop) {
            return required(read_request_log(path, encoding, stop, [this](double share) { emit progressed(share); }));
        },
        [this](const Result<SharedLog>& log) { take(log); });
}

void LogDialog::take(const Result<SharedLog>& log) {
    if (!log) {
        show_failure({log.error().message});
        return;
    }
    log_ = *log;
    unit_ = log_->unit;
    if (log_->unit_assumed) {
        auto* form = new Form;
        form->add_choice({"timeUnit", tr("Times are in")}, choices_of<TimeUnit>(),
                         {[this] { return id_of(unit_); },
                          [this](const std::string& id) {
                              unit_ = *from_id<TimeUnit>(id);
                              read();
                          }});
        form->refresh();
        QVBoxLayout& side = add_side(tr("What the log does not say"), 36 * grid).column();
        side.addWidget(form);
        side.addStretch();
    }
    read();
}

void LogDialog::read() {
    const Result<LoggedTraffic> traffic = traffic_in(log_, unit_);
    const Result<Workload> filled =
        traffic.and_then([this](const LoggedTraffic& found) { return filled_in(serving_, found); });
    if (!filled) {
        show_failure({filled.error().message}, traffic ? traffic_table(*traffic) : TableSpec{});
        return;
    }
    filled_ = *filled;
    show_preview(tr("The log has %1").arg(qt(counted(static_cast<double>(log_->times.size()), "request"))), true,
                 traffic_table(*traffic, &serving_), traffic_notes(*traffic));
}

} // namespace ridgepoint::ui
