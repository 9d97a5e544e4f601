// The window: navigation, the shortlist bar and the current page.
#pragma once

#include "ui/shell/file_commands.h"
#include "ui/shell/page_list.h"
#include "ui/shell/share_commands.h"

#include <QMainWindow>

class QStackedWidget;

namespace ridgepoint::ui {

class Finder;
class ShortlistBar;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(OpenStudy& document, Profile& profile);

    /// Takes the size, place and page that it had when it was last closed. The first time, and with no study of the
    /// user's choosing, that page is the welcome.
    void restore(bool has_own_study);
    /// Builds the other pages one by one, in idle moments, so that a first visit is as quick as a later one.
    void prepare_pages();
    FileCommands& files() { return files_; }

    /// An error lists the pages.
    Result<> show_page(const std::string& id);

protected:
    /// On a narrow screen the navigation keeps only its icons.
    void resizeEvent(QResizeEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    /// Opens a study, or imports any other file.
    void dropEvent(QDropEvent* event) override;

private:
    Page* page_for(const PageEntry& entry);
    QWidget* build_navigation();
    QWidget* build_top_bar();
    void build_menus();
    void build_file_menu();
    void build_edit_menu();
    void build_view_menu();
    void open_palette();
    /// An empty path asks for one.
    void import_file(const std::string& path);
    /// `subject` is something for the page to bring into view.
    void go_to(const std::string& page, const std::string& subject = {});
    /// "light", "dark", or nothing to follow the system.
    void choose_theme(const QString& name);

    void switch_theme();
    void show_title();

    OpenStudy& document_;
    Profile& profile_;
    std::string page_;
    FileCommands files_;
    ShareCommands share_;
    std::vector<PageEntry> entries_ = page_list();
    /// Each is built when first needed, which keeps the start quick.
    std::map<std::string, Page*> pages_;
    std::map<std::string, QPushButton*> page_buttons_;
    QWidget* navigation_ = nullptr;
    QStackedWidget* stack_;
    ShortlistBar* shortlist_;
    QLabel* example_;
    Finder* palette_ = nullptr;
};

} // namespace ridgepoint::ui
