// The window: navigation, the shortlist bar and the current page.
#pragma once

#include "ui/shell/file_commands.h"
#include "ui/shell/page_list.h"

#include <QMainWindow>

class QStackedWidget;

namespace ridgepoint::ui {

class ShortlistBar;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(OpenStudy& document);

    /// An error lists the pages.
    Result<> show_page(const std::string& id);

signals:
    void theme_chosen(bool dark);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    /// Opens a study, or takes any other file for a model's config.
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* build_navigation();
    QWidget* build_top_bar();
    void build_menus();
    void add_export_actions(QMenu& menu);
    void switch_theme();
    void show_title();

    OpenStudy& document_;
    FileCommands files_;
    std::vector<PageEntry> entries_ = page_list();
    /// Each is built when first shown, which keeps the start quick.
    std::map<std::string, Page*> pages_;
    std::map<std::string, QPushButton*> page_buttons_;
    QStackedWidget* stack_;
    ShortlistBar* shortlist_;
};

} // namespace ridgepoint::ui
