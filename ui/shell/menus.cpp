// The main window's menus, and the palette that searches them.
#include "core/base/lookup.h"
#include "core/study/study_file.h"
#include "ui/forms/imports/file_imports.h"
#include "ui/forms/own_actions.h"
#include "ui/shell/about.h"
#include "ui/shell/main_window.h"
#include "ui/shell/matches.h"
#include "ui/shell/shortlist_bar.h"
#include "ui/theme/lettering.h"

#include <QMenuBar>

namespace ridgepoint::ui {

void MainWindow::build_file_menu() {
    QMenu* file = menuBar()->addMenu(tr("&File"));
    file->addAction(tr("&New study"), QKeySequence::New, &files_, &FileCommands::start_new);
    file->addAction(tr("&Open…"), QKeySequence::Open, &files_, &FileCommands::open);
    QMenu* recent = file->addMenu(tr("Open a &recent study"));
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
    file->addAction(tr("&Import a file…"), QKeySequence(tr("Ctrl+I")), this, [this] { import_file({}); });
    file->addAction(tr("&Update prices…"), this, [this] { FileImports(document_, *this).update_prices(); });
    file->addMenu(tr("&Export"))->addActions(share_.exports());
    file->addAction(tr("&Print…"), QKeySequence::Print, &share_, &ShareCommands::print)->setObjectName("print");
    file->addSeparator();
    file->addAction(tr("&Quit"), QKeySequence(tr("Ctrl+Q")), this, &QWidget::close);
}

void MainWindow::build_edit_menu() {
    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    QAction* undo = document_.history().createUndoAction(this);
    QAction* redo = document_.history().createRedoAction(this);
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts(QKeySequence::Redo);
    edit->addActions({undo, redo});
    edit->addSeparator();
    edit->addAction(tr("&Add a chip…"), QKeySequence(tr("Ctrl+L")), shortlist_, &ShortlistBar::pick_chip);
    edit->addAction(tr("Make a &new chip"), this, [this] {
        OwnActions::add_chip(document_);
        go_to("own");
    });
    edit->addAction(tr("&Paste cells from a spreadsheet…"), QKeySequence(tr("Ctrl+Shift+V")), this, [this] {
        if (const std::string page = FileImports(document_, *this).take_clipboard(); !page.empty()) {
            go_to(page);
        }
    });
    edit->addSeparator();
    edit->addAction(tr("&Find anything…"), QKeySequence(tr("Ctrl+K")), this, &MainWindow::open_palette);
}

void MainWindow::build_view_menu() {
    QMenu* view = menuBar()->addMenu(tr("&View"));
    for (const PageEntry& entry : entries_) {
        view->addAction(entry.label, QKeySequence(entry.keys), this, [this, id = entry.id] { go_to(id); });
    }
    view->addSeparator();
    view->addAction(tr("Between the page and its &inputs"), QKeySequence(Qt::Key_F6), this,
                    [this] { pages_.at(page_)->switch_focus(); });
    view->addAction(tr("&Present"), QKeySequence(Qt::Key_F5), this, [this] { share_.present(); });
    QMenu* screens = view->addMenu(tr("Present &on"));
    connect(screens, &QMenu::aboutToShow, this, [this, screens] { share_.list_screens(*screens); });
    view->addSeparator();
    view->addAction(tr("Light or &dark"), QKeySequence(tr("Ctrl+D")), this, &MainWindow::switch_theme);
    view->addAction(tr("Follow the &system's theme"), this, [this] { choose_theme({}); });
}

void MainWindow::build_menus() {
    build_file_menu();
    build_edit_menu();
    build_view_menu();
    QMenu* help = menuBar()->addMenu(tr("&Help"));
    help->addAction(tr("&Glossary"), QKeySequence::HelpContents, this, [this] { go_to("architectures", "glossary"); });
    help->addAction(tr("&About Ridgepoint"), this, [this] { show_about(*this, document_.reference().catalog); });
}

void MainWindow::open_palette() {
    // The other pages with inputs only repeat some of these.
    static constexpr std::array pages_with_inputs{"workload", "constraints", "cost", "scores", "compare", "report"};
    for (const char* id : pages_with_inputs) {
        page_for(*with_id(entries_, id))->refresh_inputs();
    }
    const auto search = [this](const std::string& query) {
        Matches found = matching_actions(*menuBar(), query);
        const Matches topics = matching_topics(document_.reference(), query,
                                               [this](const std::string& id) { go_to("architectures", id); });
        const Matches chips =
            matching_chips(document_.results(), query, [this](const std::string& id) { go_to("catalog", id); });
        append(found, matching_pages(entries_, query, [this](const std::string& id) { go_to(id); }));
        for (const char* id : pages_with_inputs) {
            const PageEntry& entry = *with_id(entries_, id);
            append(found, matching_inputs(*page_for(entry), entry.label, query, [this, id] { go_to(id); }));
        }
        append(found, topics);
        append(found, chips);
        return found;
    };
    if (!palette_) {
        palette_ = new Finder("paletteSearch", tr("Find a chip, an input, a topic or an action"), search, this);
    }
    palette_->open_at(mapToGlobal(QPoint((width() - palette_->width()) / 2, 10 * grid)));
}

} // namespace ridgepoint::ui
