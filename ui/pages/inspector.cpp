#include "ui/pages/inspector.h"

#include "ui/forms/override_form.h"
#include "ui/forms/own_actions.h"
#include "ui/theme/icons.h"
#include "ui/widgets/details_view.h"
#include "ui/widgets/form.h"

#include <QScrollArea>

namespace ridgepoint::ui {

Inspector::Inspector(OpenStudy& document)
    : document_(document), subject_(make_label({}, Type::small, Tone::muted)), view_(new DetailsView),
      rating_(new Form), shortlist_(make_button({}, "toggleShortlist")),
      clone_(make_button(tr("Clone as a what-if"), "cloneInspected", Look::quiet)),
      override_(new OverrideForm(document)) {
    setObjectName("inspector");
    QPushButton* close = make_button({}, "closeInspector", Look::quiet);
    close->setIcon(themed_icon("close"));
    close->setAccessibleName(tr("Close the inspector"));
    QHBoxLayout* top = make_row(nullptr, 0, 0);
    top->addWidget(subject_, 1);
    top->addWidget(close);

    const Choices ratings = plain_choices({"0", "1", "2", "3", "4", "5"});
    rating_->add_choice({"ownRating", tr("Your rating")}, or_none(tr("The catalog's"), ratings),
                        {[this] {
                             const auto [class_id, rating] = *selected_rating();
                             auto own = document_.study().basis.ratings;
                             return own[class_id].contains(rating) ? fmt::format("{}", own[class_id][rating]) : "";
                         },
                         [this](const std::string& id) {
                             set_rating(id.empty() ? std::nullopt : std::optional<double>(qt(id).toDouble()));
                         }});

    QVBoxLayout* column = make_column(this, 0, grid / 2);
    column->setContentsMargins(2 * grid, grid, 2 * grid, 2 * grid);
    column->addLayout(top);
    column->addWidget(view_, 1);
    column->addWidget(rating_);
    column->addWidget(override_);
    column->addWidget(shortlist_);
    column->addWidget(clone_);
    hide();

    connect(&document, &OpenStudy::replaced, this, [this] { ref_ = {}; });
    connect(clone_, &QPushButton::clicked, this, [this] {
        OwnActions::add_chip(document_, ref_.chip);
        emit page_requested("own");
    });
    connect(close, &QPushButton::clicked, this, [this] { inspect({}); });
    connect(shortlist_, &QPushButton::clicked, this, [this] { document_.toggle_chip(ref_.chip); });
}

void Inspector::inspect(const FigureRef& ref) {
    ref_ = ref;
    refresh();
}

void Inspector::refresh() {
    const std::optional<FigureDetails> details = explainer_ ? explainer_(ref_) : explain(document_.results(), ref_);
    setVisible(details.has_value());
    const QWidget* inputs = inputs_->widget();
    inputs_->setVisible(!details || inputs->findChild<QLabel*>() != nullptr);
    inputs_->setMaximumHeight(
        details ? std::max(inputs->sizeHint().height(), inputs->heightForWidth(parentWidget()->width() - 1))
                : QWIDGETSIZE_MAX);
    if (!details) {
        return;
    }
    subject_->setText(qt(details->subject));
    view_->show_details(*details, document_.results().catalog());
    override_->show_for(ref_);
    clone_->setVisible(ref_.kind == FigureRef::Kind::chip);
    shortlist_->setVisible(ref_.kind == FigureRef::Kind::chip);
    shortlist_->setText(document_.study().has_chip(ref_.chip) ? tr("Remove from the shortlist")
                                                              : tr("Add to the shortlist"));
    rating_->setVisible(selected_rating().has_value());
    if (selected_rating()) {
        rating_->refresh();
    }
}

std::optional<std::pair<std::string, Rating>> Inspector::selected_rating() const {
    const StudyResults& results = document_.results();
    const auto rating = ref_.kind == FigureRef::Kind::metric ? results.context().metric(ref_.id).rating : std::nullopt;
    return rating ? std::optional(std::pair(results.catalog().chip(ref_.chip)->class_id(), *rating)) : std::nullopt;
}

void Inspector::set_rating(std::optional<double> value) {
    document_.edit(tr("Change a rating"), [value, selected = *selected_rating()](Study& study) {
        auto& own = study.basis.ratings[selected.first];
        own.erase(selected.second);
        if (value) {
            own[selected.second] = *value;
        } else if (own.empty()) {
            study.basis.ratings.erase(selected.first);
        }
    });
}

} // namespace ridgepoint::ui
