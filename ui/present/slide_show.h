// The outline as full-screen slides, which follow the study as the presenter changes it.
#pragma once

#include "core/report/document/document.h"
#include "ui/document/open_study.h"

#include <QWidget>

class QLabel;

namespace ridgepoint::ui {

class SheetStrip;
class WhatIfPanel;

class SlideShow : public QWidget {
    Q_OBJECT
public:
    /// It deletes itself when it is closed.
    SlideShow(OpenStudy& document, QWidget& parent);

    void start(QScreen& screen);
    const Document& deck() const { return deck_; }
    std::size_t current() const { return current_; }
    void go_to(std::size_t index);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    /// Asks whether to keep what was changed on stage.
    void closeEvent(QCloseEvent* event) override;

private:
    void rebuild();
    void show_deck(Document deck);
    void step(std::ptrdiff_t by);
    void show_overview(bool shown);
    void show_panel(bool shown);
    void leave();
    void change_screen();
    void hint(const QString& text);
    QRect slide_area() const;

    OpenStudy& document_;
    Study before_;
    bool modified_before_;
    Document deck_;
    std::vector<Slide> first_slides_; ///< Before any what-if.
    std::size_t current_ = 0;
    bool blanked_ = false;
    QPixmap picture_;
    QTimer pause_;
    QTimer hint_life_;
    SheetStrip* overview_;
    WhatIfPanel* panel_;
    QLabel* hint_;
    Worker worker_;
};

} // namespace ridgepoint::ui
