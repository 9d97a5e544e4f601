#include "ui/present/slide_show.h"

#include "ui/export/progress.h"
#include "ui/export/slides/slide_painter.h"
#include "ui/present/what_if_panel.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/question.h"
#include "ui/widgets/sheet_strip.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScreen>
#include <QShortcut>
#include <QWindow>

namespace ridgepoint::ui {

SlideShow::SlideShow(OpenStudy& document, QWidget& parent)
    : QWidget(&parent, Qt::Window), document_(document), before_(document.study()),
      modified_before_(document.modified()), overview_(new SheetStrip), panel_(new WhatIfPanel(document, before_)),
      hint_(make_label({})) {
    setObjectName("slideShow");
    setWindowTitle(tr("Ridgepoint slides"));
    setWindowModality(Qt::WindowModal);
    setAttribute(Qt::WA_DeleteOnClose);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    overview_->setObjectName("slideOverview");
    overview_->setFocusPolicy(Qt::NoFocus);
    QHBoxLayout* row = make_row(this, 0, 0);
    row->addWidget(overview_, 1);
    row->addWidget(panel_, 0, Qt::AlignRight);
    overview_->hide();
    panel_->hide();
    hint_->setParent(this);
    hint_->setObjectName("hint");
    hint_->setWordWrap(false);

    // As shortcuts, so that a clicker works even while a field of the panel has the focus.
    connect(new QShortcut(Qt::Key_PageDown, this), &QShortcut::activated, this, [this] { step(1); });
    connect(new QShortcut(Qt::Key_PageUp, this), &QShortcut::activated, this, [this] { step(-1); });
    document.end_gesture();
    pause_.setSingleShot(true);
    hint_life_.setSingleShot(true);
    connect(&document, &OpenStudy::changed, &pause_, [this] { pause_.start(std::chrono::milliseconds(80)); });
    connect(&document, &OpenStudy::message, this, &SlideShow::hint);
    connect(&pause_, &QTimer::timeout, this, &SlideShow::rebuild);
    connect(&hint_life_, &QTimer::timeout, hint_, &QWidget::hide);
    connect(overview_, &SheetStrip::clicked, this, [this](std::size_t index) {
        go_to(index);
        show_overview(false);
    });
    show_deck(done_apart([results = document.results()] { return report_of(results); }, keep_painting));
}

void SlideShow::start(QScreen& screen) {
    setScreen(&screen);
    setGeometry(screen.geometry());
    showFullScreen();
    activateWindow();
    setFocus();
    hint(tr("Arrows: slides      O: overview      W: what if      B: blank      S: next screen      Esc: leave"));
}

void SlideShow::hint(const QString& text) {
    hint_->setText(text);
    hint_->adjustSize();
    hint_->move((width() - hint_->width()) / 2, grid);
    hint_->show();
    hint_life_.start(std::chrono::seconds(4));
}

void SlideShow::rebuild() {
    // The last deck stays in view until all the results are in, which is a change of its own.
    if (!document_.results().awaits_background()) {
        worker_.start([results = document_.results()](const std::stop_token&) { return report_of(results); },
                      [this](const Result<Document>& deck) {
                          document_.report(deck.map([this](const Document& made) { show_deck(made); }));
                      });
    }
}

void SlideShow::show_deck(Document deck) {
    // Slides come and go as the study changes, so the place is kept by section.
    const auto start_of = [this](std::size_t section) {
        return static_cast<std::size_t>(std::ranges::find(deck_.slides, section, &Slide::section) -
                                        deck_.slides.begin());
    };
    const bool first_time = deck_.slides.empty();
    const std::size_t section = first_time ? 0 : deck_.slides[current_].section;
    const std::size_t offset = first_time ? 0 : current_ - start_of(section);
    deck_ = std::move(deck);
    first_slides_ = first_time ? deck_.slides : first_slides_;
    for (Slide& slide : deck_.slides) {
        slide.changed = !first_time && std::ranges::none_of(first_slides_, [&](const Slide& first) {
            return first.section == slide.section && first.reads_as(slide);
        });
    }
    const auto in_section = static_cast<std::size_t>(std::ranges::count(deck_.slides, section, &Slide::section));
    overview_->set_sheets(deck_.slides.size(), slide_size, 4, slide_theme(current_theme().dark),
                          [this](Canvas& canvas, std::size_t index) {
                              paint_slide(canvas, QRectF(QPointF(), slide_size), deck_, index);
                          });
    go_to(first_time || in_section == 0 ? current_ : start_of(section) + std::min(offset, in_section - 1));
}

void SlideShow::go_to(std::size_t index) {
    current_ = std::min(index, deck_.slides.size() - 1);
    blanked_ = false;
    picture_ = {};
    setAccessibleName(qt(deck_.slides[current_].headline));
    setAccessibleDescription(qt(deck_.slides[current_].notes));
    overview_->mark(current_);
    update();
}

void SlideShow::step(std::ptrdiff_t by) {
    hint_->hide();
    go_to(static_cast<std::size_t>(std::max<std::ptrdiff_t>(static_cast<std::ptrdiff_t>(current_) + by, 0)));
}

void SlideShow::show_overview(bool shown) {
    hint_->hide();
    overview_->setVisible(shown);
    layout()->activate();
    go_to(current_);
}

void SlideShow::show_panel(bool shown) {
    hint_->hide();
    panel_->setVisible(shown);
    setFocus();
    for (QLineEdit* field : panel_->findChildren<QLineEdit*>()) {
        if (shown && hasFocus() && field->isVisible()) {
            field->setFocus(Qt::TabFocusReason);
        }
    }
    update();
}

void SlideShow::leave() {
    if (overview_->isVisible()) {
        show_overview(false);
    } else if (panel_->isVisible()) {
        show_panel(false);
    } else {
        close();
    }
}

void SlideShow::change_screen() {
    const QList<QScreen*> screens = QGuiApplication::screens();
    showNormal();
    start(*screens.at((screens.indexOf(screen()) + 1) % screens.size()));
}

void SlideShow::keyPressEvent(QKeyEvent* event) {
    const int row = overview_->isVisible() ? overview_->per_row() : 1;
    const auto all = std::ssize(deck_.slides);
    const std::map<int, std::ptrdiff_t> moves{
        {Qt::Key_Right, 1}, {Qt::Key_Space, 1},      {Qt::Key_PageDown, 1}, {Qt::Key_Down, row}, {Qt::Key_End, all},
        {Qt::Key_Left, -1}, {Qt::Key_Backspace, -1}, {Qt::Key_PageUp, -1},  {Qt::Key_Up, -row},  {Qt::Key_Home, -all}};
    const int key = event->key();
    if (moves.contains(key)) {
        step(moves.at(key));
    } else if (key == Qt::Key_Escape) {
        leave();
    } else if (key == Qt::Key_O || (overview_->isVisible() && (key == Qt::Key_Return || key == Qt::Key_Enter))) {
        show_overview(!overview_->isVisible());
    } else if (key == Qt::Key_W) {
        show_panel(!panel_->isVisible());
    } else if (key == Qt::Key_B || key == Qt::Key_Period) {
        blanked_ = !blanked_;
        update();
    } else if (key == Qt::Key_S) {
        change_screen();
    }
}

void SlideShow::mouseReleaseEvent(QMouseEvent* event) {
    if (slide_area().contains(event->position().toPoint()) && !panel_->isVisible() && !overview_->isVisible()) {
        step(event->button() == Qt::LeftButton ? 1 : -1);
    }
}

QRect SlideShow::slide_area() const {
    const QRect room = rect().adjusted(0, 0, panel_->isVisible() ? -panel_->width() : 0, 0);
    QRect area(QPoint(), slide_size.scaled(room.size(), Qt::KeepAspectRatio).toSize());
    area.moveCenter(room.center());
    return area;
}

void SlideShow::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), overview_->isVisible() ? current_theme().window : Qt::black);
    if (blanked_ || overview_->isVisible()) {
        return;
    }
    const QRect area = slide_area();
    if (const QSize pixels = area.size() * devicePixelRatioF(); picture_.size() != pixels) {
        picture_ = QPixmap(pixels);
        picture_.setDevicePixelRatio(devicePixelRatioF());
        Canvas canvas(picture_, slide_theme(current_theme().dark));
        paint_slide(canvas, QRectF(QPointF(), area.size()), deck_, current_);
    }
    painter.drawPixmap(area.topLeft(), picture_);
}

void SlideShow::closeEvent(QCloseEvent* event) {
    document_.end_gesture();
    if (document_.study() != before_) {
        const int choice =
            ask(*this, tr("Keep what you changed while presenting?"), tr("Dropping it puts the study back as it was."),
                {tr("Keep"), tr("Drop"), tr("Go on presenting")});
        if (choice == 1) {
            document_.edit(tr("Drop the changes made on stage"), [this](Study& study) { study = before_; });
            // The file may have gone or changed meanwhile, and then nothing in the history is saved.
            if (!modified_before_ && document_.history().cleanIndex() >= 0) {
                document_.history().setClean();
            }
        }
        event->setAccepted(choice != 2);
    }
}

} // namespace ridgepoint::ui
