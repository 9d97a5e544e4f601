#include "ui/shell/main_window.h"

#include "core/base/files.h"
#include "core/study/study_file.h"
#include "ui/pages/own_actions.h"
#include "ui/pages/workload_inputs.h"
#include "ui/shell/about.h"
#include "ui/shell/banner.h"
#include "ui/shell/shortlist_bar.h"
#include "ui/theme/icons.h"

#include <QCloseEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>

namespace ridgepoint::ui {

MainWindow::MainWindow(OpenStudy& document, Profile& profile)
    : document_(document), profile_(profile), files_(document, profile, *this), stack_(new QStackedWidget),
      shortlist_(new ShortlistBar(document)) {
    setWindowIcon(themed_icon("ridgepoint"));
    auto* banner = new Banner;
    stack_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    QVBoxLayout* right = make_column(nullptr, 0, 0);
    right->addWidget(build_top_bar());
    right->addWidget(banner);
    right->addWidget(stack_, 1);
    QHBoxLayout* row = make_row(new QWidget, 0, 0);
    row->addWidget(build_navigation());
    row->addLayout(right, 1);
    setCentralWidget(row->parentWidget());
    setMinimumSize(1100, 620);
    setAcceptDrops(true);
    build_menus();

    connect(&document, &OpenStudy::message, banner, &Banner::show_message);
    connect(&document, &OpenStudy::replaced, banner, &QWidget::hide);
    connect(&document, &OpenStudy::replaced, this, [this] { document_.report(show_page(entries_.front().id)); });
    connect(&document, &OpenStudy::changed, this, &MainWindow::show_title);
    connect(&document.history(), &QUndoStack::cleanChanged, this, &MainWindow::show_title);
    show_title();
    document.report(show_page(entries_.front().id));
}

void MainWindow::restore() {
    const QSettings& settings = profile_.settings();
    if (!restoreGeometry(settings.value("geometry").toByteArray())) {
        resize(QSize(1440, 900).boundedTo(screen()->availableSize()));
    }
    // What has changed since a study was saved is on the Overview, and comes first.
    if (const std::string page = settings.value("page").toString().toStdString();
        with_id(entries_, page) != nullptr && !document_.drift().any()) {
        document_.report(show_page(page));
    }
}

QWidget* MainWindow::build_navigation() {
    auto* panel = new QFrame;
    panel->setObjectName("navigation");
    panel->setFixedWidth(20 * grid);
    auto* logo = new QLabel;
    logo->setPixmap(themed_icon("ridgepoint").pixmap({24, 24}, 2));
    QHBoxLayout* brand = make_row(nullptr, 0, grid);
    brand->setContentsMargins(grid, grid / 2, 0, 2 * grid);
    brand->addWidget(logo);
    brand->addWidget(make_label("Ridgepoint", Type::heading), 1);
    QVBoxLayout* column = make_column(panel, grid, 2);
    column->addLayout(brand);

    const auto add_button = [&](const QString& label, const QString& name, const QString& icon) {
        QPushButton* button = make_button(label, name, Look::item);
        button->setIcon(themed_icon(icon));
        button->setIconSize({24, 18});
        column->addWidget(button);
        return button;
    };
    for (const PageEntry& entry : entries_) {
        QPushButton* button = page_buttons_[entry.id] = add_button(entry.label, "page:" + qt(entry.id), qt(entry.id));
        button->setCheckable(true);
        connect(button, &QPushButton::clicked, this, [this, id = entry.id] { document_.report(show_page(id)); });
    }
    column->addStretch();
    connect(add_button(tr("Light or dark"), "theme", "theme"), &QPushButton::clicked, this, &MainWindow::switch_theme);
    return panel;
}

QWidget* MainWindow::build_top_bar() {
    auto* bar = new QFrame;
    bar->setObjectName("topBar");
    QPushButton* export_button = make_button(tr("Export"), "export", Look::primary);
    export_button->setIcon(themed_icon("export", &Theme::on_accent));
    export_button->setIconSize({20, 16});
    export_button->setMenu(new QMenu(export_button));
    add_export_actions(*export_button->menu());
    QHBoxLayout* row = make_row(bar, 0, 2 * grid);
    row->setContentsMargins(3 * grid, grid, 2 * grid, grid);
    row->addWidget(shortlist_, 1);
    row->addWidget(export_button, 0, Qt::AlignTop);
    return bar;
}

void MainWindow::add_export_actions(QMenu& menu) {
    for (const auto& paper : names_of(Paper{})) {
        menu.addAction(tr("PDF report, %1…").arg(qt(label_of(paper.value))), this,
                       [this, size = paper.value] { files_.export_pdf(size); })
            ->setObjectName("pdf:" + qt(id_of(paper.value)));
    }
}

void MainWindow::build_menus() {
    QMenu* file = menuBar()->addMenu(tr("&File"));
    file->addAction(tr("&New study"), QKeySequence::New, &files_, &FileCommands::start_new);
    file->addAction(tr("&Open…"), QKeySequence::Open, &files_, &FileCommands::open);
    QMenu* recent = file->addMenu(tr("Open a &recent study"));
    recent->setObjectName("recent");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { files_.list_recent(*recent); });
    QMenu* examples = file->addMenu(tr("Open an e&xample"));
    for (const Example& example : list_examples()) {
        examples->addAction(qt(example.title), this,
                            [this, id = example.id] { files_.open_location(std::string(example_prefix) + id); });
    }
    file->addSeparator();
    file->addAction(tr("&Save"), QKeySequence::Save, &files_, &FileCommands::save);
    file->addAction(tr("Save &as…"), QKeySequence(tr("Ctrl+Shift+S")), &files_, &FileCommands::save_as);
    file->addAction(tr("Re&load"), &files_, &FileCommands::reload);
    file->addSeparator();
    file->addAction(tr("&Import a spreadsheet…"), QKeySequence(tr("Ctrl+I")), this, [this] {
        if (OwnActions::import_file(document_, *this)) {
            document_.report(show_page("own"));
        }
    });
    file->addAction(tr("&Export the report…"), QKeySequence(tr("Ctrl+E")), this,
                    [this] { files_.export_pdf(document_.study().paper); });
    file->addSeparator();
    file->addAction(tr("&Quit"), QKeySequence(tr("Ctrl+Q")), this, &QWidget::close);

    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    QAction* undo = document_.history().createUndoAction(this);
    QAction* redo = document_.history().createRedoAction(this);
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts(QKeySequence::Redo);
    edit->addActions({undo, redo});
    edit->addSeparator();
    edit->addAction(tr("&Add a chip…"), QKeySequence(tr("Ctrl+L")), shortlist_, &ShortlistBar::pick_chip);

    QMenu* view = menuBar()->addMenu(tr("&View"));
    for (const PageEntry& entry : entries_) {
        view->addAction(entry.label, QKeySequence(tr("Ctrl+%1").arg((view->actions().size() + 1) % 10)),
                        page_buttons_.at(entry.id), &QPushButton::click);
    }
    view->addSeparator();
    view->addAction(tr("Light or &dark"), QKeySequence(tr("Ctrl+D")), this, &MainWindow::switch_theme);

    menuBar()->addMenu(tr("&Help"))->addAction(tr("&About Ridgepoint"), this, [this] {
        show_about(*this, document_.knowledge().catalog);
    });
}

Result<> MainWindow::show_page(const std::string& id) {
    const PageEntry* entry = with_id(entries_, id);
    if (!entry) {
        return fail("Unknown page {}. The pages are {}", in_quotes(id), listed(mapped(entries_, &PageEntry::id)));
    }
    Page*& page = pages_[id];
    if (!page) {
        page = entry->make(document_, profile_);
        stack_->addWidget(page);
        connect(page, &Page::page_requested, this,
                [this](const QString& other) { document_.report(show_page(other.toStdString())); });
    }
    page_ = id;
    stack_->setCurrentWidget(page);
    page->setFocus();
    for (const auto& [each, button] : page_buttons_) {
        button->setChecked(each == id);
    }
    return {};
}

void MainWindow::switch_theme() {
    const bool dark = !current_theme().dark;
    apply_theme(dark ? dark_theme() : light_theme());
    for (const auto& [id, page] : pages_) {
        page->refresh();
    }
    profile_.settings().setValue("theme", dark ? "dark" : "light");
}

void MainWindow::show_title() {
    setWindowTitle(qt(shortened(document_.study().title, 80)).replace("[*]", "[*][*]") + "[*] – Ridgepoint");
    setWindowModified(document_.modified());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    profile_.settings().setValue("geometry", saveGeometry());
    profile_.settings().setValue("page", qt(page_));
    event->setAccepted(files_.may_discard());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    const QList<QUrl> urls = event->mimeData()->urls();
    event->setAccepted(urls.size() == 1 && urls.front().isLocalFile());
}

void MainWindow::dropEvent(QDropEvent* event) {
    const std::string path = event->mimeData()->urls().value(0).toLocalFile().toStdString();
    // Later, so that the program that the file came from is not kept waiting on a dialog.
    QTimer::singleShot(0, this, [this, path] {
        if (extension_of(path) == study_extension) {
            files_.open_location(path);
        } else if (extension_of(path) == ".json") {
            WorkloadInputs::load_config(document_, path);
            document_.report(show_page("workload"));
        } else if (OwnActions::import_file(document_, *this, path)) {
            document_.report(show_page("own"));
        }
    });
}

} // namespace ridgepoint::ui
