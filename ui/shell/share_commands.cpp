#include "ui/shell/share_commands.h"

#include "ui/export/export_study.h"
#include "ui/export/paged_report.h"
#include "ui/present/slide_show.h"
#include "ui/widgets/file_dialogs.h"

#include <QApplication>
#include <QMenu>
#include <QPrintDialog>
#include <QPrinter>
#include <QProgressDialog>
#include <QScreen>

namespace ridgepoint::ui {

ShareCommands::ShareCommands(OpenStudy& document, QWidget& window) : document_(document), window_(window) {
    const auto add = [this](const char* name, const QString& kind, const QString& extension, bool slides = false) {
        QAction* action = exports_.emplace_back(new QAction(kind + "…", &window_));
        action->setObjectName(name);
        connect(action, &QAction::triggered, this, [=, this] { export_as(kind, extension, slides); });
        return action;
    };
    add("exportPdf", tr("PDF report"), "pdf")->setShortcut(QKeySequence(tr("Ctrl+E")));
    add("exportPptx", tr("PowerPoint slides"), "pptx", true);
    add("exportSlides", tr("PDF slides"), "pdf", true);
    add("exportXlsx", tr("Excel workbook"), "xlsx");
    add("exportCsv", tr("CSV tables"), "csv");
    add("exportMarkdown", tr("Markdown report"), "md");
}

Result<> ShareCommands::with_progress(const std::function<Result<>(const Progress&)>& work) {
    QProgressDialog dialog(tr("Drawing the pages…"), tr("Cancel"), 0, 100, &window_);
    dialog.setWindowModality(Qt::WindowModal);
    dialog.setMinimumDuration(400);
    return document_.finish_evaluating().and_then([&] {
        return work([&](double share) {
            dialog.setValue(static_cast<int>(share * 99));
            keep_painting();
            return !dialog.wasCanceled();
        });
    });
}

void ShareCommands::export_as(const QString& kind, const QString& extension, bool slides) {
    if (const auto path =
            ask_save_path(&window_, kind, extension, document_.study().title + (slides ? " slides" : ""))) {
        const auto write = [&](const Progress& progress) {
            return export_study(StudyResults(document_.results()), *path, {slides, progress});
        };
        document_.report(with_progress(write), tr("Exported %1").arg(qt(*path)));
    }
}

void ShareCommands::print() {
    QPrinter printer;
    printer.setResolution(96);
    printer.setPageSize(QPageSize(document_.study().paper == Paper::a4 ? QPageSize::A4 : QPageSize::Letter));
    printer.setFullPage(true);
    printer.setDocName(qt(document_.study().title));
    if (QPrintDialog(&printer, &window_).exec() != QDialog::Accepted) {
        return;
    }
    const auto send = [&](const Progress& progress) {
        // With no range chosen both ends are 0, and the last page is then the largest number that there is.
        const auto last = static_cast<std::size_t>(printer.toPage()) - 1;
        return guarded([&] {
            PagedReport(done_apart([results = document_.results()] { return report_of(results); }, keep_painting))
                .print(printer, progress, std::max(printer.fromPage(), 1) - 1, last);
        });
    };
    document_.report(with_progress(send), tr("The report was sent to the printer."));
}

void ShareCommands::present(QScreen* screen) {
    if (window_.findChild<SlideShow*>() == nullptr) {
        (new SlideShow(document_, window_))->start(screen ? *screen : *window_.screen());
    }
}

void ShareCommands::list_screens(QMenu& menu) {
    menu.clear();
    for (QScreen* screen : QGuiApplication::screens()) {
        const QString name = screen->name().isEmpty() ? tr("Screen") : screen->name();
        const QAction* action =
            menu.addAction(tr("%1, %2 × %3").arg(name).arg(screen->size().width()).arg(screen->size().height()));
        connect(action, &QAction::triggered, screen, [this, screen] { present(screen); });
    }
}

} // namespace ridgepoint::ui
