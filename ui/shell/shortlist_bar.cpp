#include "ui/shell/shortlist_bar.h"

#include "core/base/lookup.h"
#include "ui/shell/matches.h"
#include "ui/theme/icons.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/flow_layout.h"

#include <QPainter>

namespace ridgepoint::ui {
namespace {

constexpr int pill_height = 28;

class Pill final : public QWidget {
public:
    Pill(const Chip& chip, int colour, QPushButton* remove) : colour_(colour) {
        QLabel* name = make_label(qt(shortened(chip.short_name, 28) +
                                     std::string(chip.own && character_count(chip.short_name) > 28 ? own_mark : "")),
                                  Type::small, Tone::plain, true);
        name->setWordWrap(false);
        remove->setIcon(themed_icon("close"));
        remove->setIconSize({14, 14});
        remove->setFixedSize(20, 20);
        QHBoxLayout* row = make_row(this, 0, 2);
        row->setContentsMargins(24, 0, 5, 0);
        row->addWidget(name);
        row->addWidget(remove);
        setFixedHeight(pill_height);
        setToolTip(tooltip_html(chip.name()));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme& theme = current_theme();
        const QColor colour = theme.colour(Ink::chip(colour_));
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(theme.tint(colour, 0.35F));
        painter.setBrush(theme.tint(colour, 0.08F));
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), pill_height / 2.0, pill_height / 2.0);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawEllipse(QPointF(14, pill_height / 2.0), 4.5, 4.5);
    }

private:
    int colour_;
};

} // namespace

ShortlistBar::ShortlistBar(OpenStudy& document)
    : document_(document), add_(make_button(tr("Add chip"), "addChip", Look::quiet)) {
    add_->setIcon(themed_icon("plus", &Theme::accent));
    add_->setFixedHeight(pill_height);
    (new FlowLayout(this, 6))->addWidget(add_);
    connect(add_, &QPushButton::clicked, this, &ShortlistBar::pick_chip);
    connect(&document, &OpenStudy::changed, this, &ShortlistBar::refresh);
    refresh();
}

void ShortlistBar::pick_chip() {
    if (!picker_) {
        const auto add = [this](const std::string& id) {
            if (!document_.study().has_chip(id)) {
                document_.toggle_chip(id);
            }
        };
        picker_ = new Finder(
            "chipSearch", tr("Find a chip by name, vendor or class"),
            [this, add](const std::string& query) { return matching_chips(document_.results(), query, add); }, this);
    }
    const QWidget& anchor = add_->isVisible() ? *static_cast<QWidget*>(add_) : *this;
    picker_->open_at(anchor.mapToGlobal(anchor.rect().bottomLeft()));
}

void ShortlistBar::refresh() {
    const StudyResults& results = document_.results();
    if (!keep_if_new(shown_, std::pair(results.study.shortlist, short_names(results.shortlist)))) {
        return;
    }
    layout()->removeWidget(add_);
    clear(*layout());
    for (const Chip* chip : results.shortlist) {
        QPushButton* remove = make_button({}, "remove:" + qt(chip->id), Look::quiet);
        remove->setAccessibleName(tr("Remove %1").arg(qt(chip->short_name)));
        connect(remove, &QPushButton::clicked, this, [this, id = chip->id] { document_.toggle_chip(id); });
        auto* pill = new Pill(*chip, *results.colour_of(*chip), remove);
        layout()->addWidget(pill);
        pill->show();
    }
    layout()->addWidget(add_);
    add_->setVisible(results.shortlist.size() < largest_shortlist);
}

} // namespace ridgepoint::ui
