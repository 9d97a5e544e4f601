#include "ui/pages/welcome_page.h"

#include "core/study/study_file.h"

#include <QGridLayout>

namespace ridgepoint::ui {

WelcomePage::WelcomePage(OpenStudy& document) : Page(document, Body::scrolls) {
    hide_side();
    const Catalog& catalog = document.reference().catalog;
    set_headline(tr("Which accelerator, how many, and at what cost?").toStdString(),
                 tr("Ridgepoint sizes your work on %1, prices every way of paying, and shows the source of each "
                    "figure. Data as of %2.")
                     .arg(qt(counted(static_cast<double>(catalog.chips.size()), "chip")), qt(catalog.as_of))
                     .toStdString());
    auto* own = new Card(tr("Your own study"));
    QPushButton* start = make_button(tr("Start your own"), "startOwn", Look::primary);
    connect(start, &QPushButton::clicked, this, [this] { emit study_requested({}); });
    own->column().addWidget(make_label(
        tr("Four short steps lead from the work to what to buy or rent, and to slides that make the case.")));
    own->column().addWidget(start, 0, Qt::AlignLeft);
    body().addWidget(own);
    body().addWidget(make_label(tr("Or explore an example"), Type::heading));

    constexpr int per_row = 3;
    auto* gallery = new QGridLayout;
    gallery->setSpacing(2 * grid);
    for (const Example& example : list_examples()) {
        auto* card = new Card(qt(example.title));
        QPushButton* open = make_button(tr("Open"), "example:" + qt(example.id));
        open->setAccessibleDescription(qt(example.title));
        connect(open, &QPushButton::clicked, this,
                [this, id = example.id] { emit study_requested(qt(std::string(example_prefix) + id)); });
        card->column().addWidget(make_label(qt(example.detail), Type::body, Tone::muted));
        card->column().addStretch();
        card->column().addWidget(open, 0, Qt::AlignLeft);
        gallery->setColumnStretch(gallery->count() % per_row, 1);
        gallery->addWidget(card, gallery->count() / per_row, gallery->count() % per_row);
    }
    body().addLayout(gallery);
    body().addStretch(1);
}

} // namespace ridgepoint::ui
