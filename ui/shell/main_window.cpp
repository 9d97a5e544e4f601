#include "ui/shell/main_window.h"

#include "core/base/lookup.h"
#include "core/io/files.h"
#include "core/study/study_file.h"
#include "ui/forms/imports/file_imports.h"
#include "ui/shell/banner.h"
#include "ui/shell/shortlist_bar.h"
#include "ui/theme/icons.h"

#include <QApplication>
#include <QCloseEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QScrollArea>
#include <QStackedWidget>
#include <QStyleHints>

namespace ridgepoint::ui {

MainWindow::MainWindow(OpenStudy& document, Profile& profile)
    : document_(document), profile_(profile), files_(document, profile, *this), share_(document, *this),
      stack_(new QStackedWidget), shortlist_(new ShortlistBar(document)),
      example_(make_label(tr("This is an example. Save it to make it your own."), Type::small, Tone::plain, true)) {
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
    setMinimumSize(940, 480); // A 1080p screen at 200%, less its bars.
    setAcceptDrops(true);
    build_menus();
    example_->setObjectName("exampleMark");
    example_->setWordWrap(false);
    example_->setMinimumWidth(0);
    menuBar()->setCornerWidget(example_);

    connect(&document, &OpenStudy::message, banner, &Banner::show_message);
    connect(&document, &OpenStudy::replaced, banner, &QWidget::hide);
    connect(&document, &OpenStudy::replaced, this, [this] { go_to(entries_.front().id); });
    connect(&document, &OpenStudy::changed, this, &MainWindow::show_title);
    connect(&document.history(), &QUndoStack::cleanChanged, this, &MainWindow::show_title);
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this,
            [this] { choose_theme(profile_.settings().value("theme").toString()); });
#endif
    document.report(document.kept_prices().follow(document.reference().catalog, profile));
    show_title();
    go_to(entries_.front().id);
}

void MainWindow::restore(bool has_own_study) {
    const QSettings& settings = profile_.settings();
    if (!restoreGeometry(settings.value("geometry").toByteArray())) {
        resize(QSize(1440, 900).boundedTo(screen()->availableSize() - QSize(16, 48)));
    }
    // What has changed since a study was saved is on the Overview, and comes first.
    if (const std::string page = settings.value("page", "welcome").toString().toStdString();
        with_id(entries_, page) != nullptr && !document_.drift().any() && !document_.awaits_drift() &&
        (page != "welcome" || !has_own_study)) {
        go_to(page);
    }
}

QWidget* MainWindow::build_navigation() {
    navigation_ = new QFrame;
    navigation_->setObjectName("navigation");
    navigation_->setFixedWidth(20 * grid);
    auto* logo = new QLabel;
    logo->setPixmap(themed_icon("ridgepoint").pixmap({24, 24}, 2));
    QHBoxLayout* brand = make_row(nullptr, 0, grid);
    brand->setContentsMargins(grid, grid / 2, 0, grid);
    brand->addWidget(logo);
    brand->addWidget(make_label("Ridgepoint", Type::heading), 1);
    QVBoxLayout* column = make_column(new QWidget, grid, 1);
    column->addLayout(brand);

    const auto add_button = [&](const QString& label, const QString& name, const QString& icon) {
        QPushButton* button = make_button(label, name, Look::item);
        button->setIcon(themed_icon(icon));
        button->setIconSize({24, 18});
        button->setAccessibleName(label);
        column->addWidget(button);
        return button;
    };
    QString group;
    for (const PageEntry& entry : entries_) {
        if (!entry.group) {
            continue;
        }
        if (keep_if_new(group, *entry.group)) {
            QLabel* heading = make_label(group.toUpper(), Type::tiny, Tone::muted, true);
            heading->setContentsMargins(12, grid, 0, 1);
            column->addWidget(heading);
        }
        QPushButton* button = page_buttons_[entry.id] = add_button(entry.label, "page:" + qt(entry.id), qt(entry.id));
        button->setCheckable(true);
        connect(button, &QPushButton::clicked, this, [this, id = entry.id] { go_to(id); });
    }
    column->addStretch();
    connect(add_button(tr("Find"), "find", "search"), &QPushButton::clicked, this, &MainWindow::open_palette);
    connect(add_button(tr("Light or dark"), "theme", "theme"), &QPushButton::clicked, this, &MainWindow::switch_theme);
    make_column(navigation_, 0, 0)->addWidget(make_scrolling(column->parentWidget()));
    return navigation_;
}

QWidget* MainWindow::build_top_bar() {
    auto* bar = new QFrame;
    bar->setObjectName("topBar");
    QPushButton* export_button = make_button(tr("Export"), "export", Look::primary);
    export_button->setIcon(themed_icon("export", &Theme::on_accent));
    export_button->setIconSize({20, 16});
    export_button->setMenu(new QMenu(export_button));
    export_button->menu()->addActions(share_.exports());
    QPushButton* present = make_button(tr("Present"), "present");
    present->setIcon(themed_icon("present"));
    present->setIconSize({20, 16});
    connect(present, &QPushButton::clicked, this, [this, present] {
        if (QGuiApplication::screens().size() == 1) {
            share_.present();
            return;
        }
        QMenu screens;
        share_.list_screens(screens);
        screens.exec(present->mapToGlobal(present->rect().bottomLeft()));
    });
    QHBoxLayout* row = make_row(bar, 0, grid);
    row->setContentsMargins(3 * grid, grid, 2 * grid, grid);
    row->addWidget(shortlist_, 1);
    row->addWidget(present, 0, Qt::AlignTop);
    row->addWidget(export_button, 0, Qt::AlignTop);
    return bar;
}

void MainWindow::go_to(const std::string& page, const std::string& subject) {
    if (document_.report(show_page(page)) && !subject.empty()) {
        pages_.at(page)->reveal(subject);
    }
}

Page* MainWindow::page_for(const PageEntry& entry) {
    Page*& page = pages_[entry.id];
    if (!page) {
        page = entry.make(document_, profile_);
        stack_->addWidget(page);
        connect(page, &Page::page_requested, this, [this](const QString& other) { go_to(other.toStdString()); });
        connect(page, &Page::study_requested, this, [this](const QString& location) {
            if (!location.isEmpty()) {
                files_.open_location(location.toStdString());
            } else if (files_.start_new()) {
                go_to("advisor");
            }
        });
    }
    return page;
}

void MainWindow::prepare_pages() {
    if (const PageEntry* next =
            first_where(entries_, [this](const PageEntry& entry) { return !pages_.contains(entry.id); })) {
        QTimer::singleShot(std::chrono::milliseconds(60), this, [this, next] {
            page_for(*next)->ensurePolished();
            prepare_pages();
        });
    }
}

Result<> MainWindow::show_page(const std::string& id) {
    const PageEntry* entry = with_id(entries_, id);
    if (!entry) {
        return fail("Unknown page {}. The pages are {}", in_quotes(id), listed(mapped(entries_, &PageEntry::id)));
    }
    Page* page = page_for(*entry);
    page_ = id;
    stack_->setCurrentWidget(page);
    page->setFocus();
    for (const auto& [each, button] : page_buttons_) {
        button->setChecked(each == (id == "rules" ? "advisor" : id));
    }
    show_title();
    return {};
}

void MainWindow::switch_theme() {
    choose_theme(current_theme().dark ? "light" : "dark");
}

void MainWindow::choose_theme(const QString& name) {
    profile_.settings().setValue("theme", name);
    apply_theme(theme_named(name));
    for (const auto& [id, page] : pages_) {
        page->refresh();
    }
}

void MainWindow::show_title() {
    setWindowTitle(qt(shortened(document_.study().title, 80)).replace("[*]", "[*][*]") + "[*] – Ridgepoint");
    setWindowModified(document_.modified());
    example_->setVisible(document_.is_example() && page_ != "welcome");
    shortlist_->parentWidget()->setVisible(page_ != "welcome");
}

void MainWindow::resizeEvent(QResizeEvent* event) {
    QMainWindow::resizeEvent(event);
    const bool narrow = width() < 1100;
    navigation_->setFixedWidth((narrow ? 9 : 20) * grid);
    for (QPushButton* button : navigation_->findChildren<QPushButton*>()) {
        button->setText(narrow ? "" : button->accessibleName());
        button->setToolTip(narrow ? button->accessibleName() : "");
    }
    for (QLabel* label : navigation_->findChildren<QLabel*>()) {
        label->setVisible(!narrow);
    }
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

void MainWindow::import_file(const std::string& path) {
    if (const std::string page = FileImports(document_, *this).take_file(path); !page.empty()) {
        go_to(page);
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    const std::string path = event->mimeData()->urls().value(0).toLocalFile().toStdString();
    // Later, so that the program that the file came from is not kept waiting on a dialog.
    QTimer::singleShot(0, this, [this, path] {
        if (extension_of(path) == study_extension) {
            files_.open_location(path);
        } else {
            import_file(path);
        }
    });
}

} // namespace ridgepoint::ui
