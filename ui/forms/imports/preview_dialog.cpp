#include "ui/forms/imports/preview_dialog.h"

#include "core/io/encoding.h"
#include "core/report/wording/change_effect.h"
#include "core/study/evaluator.h"

#include <QProgressBar>
#include <QScrollArea>

namespace ridgepoint::ui {

PreviewDialog::PreviewDialog(QWidget& parent, const QString& title, const QString& accept)
    : QDialog(&parent), top_(make_row(nullptr, 0, grid)), headline_(make_label({}, Type::title)),
      line_(make_label({}, Type::body)), effect_(make_label({}, Type::body)), progress_(new QProgressBar),
      middle_(make_row(nullptr, 0, 2 * grid)), preview_(new TableCard("importPreview")), messages_(new ListCard({})),
      notes_(make_scrolling(new QWidget)), result_(make_column(nullptr, 0, 2 * grid)),
      accept_(make_button(accept, "acceptImport", Look::primary)) {
    setWindowTitle(title);
    headline_->setObjectName("importHeadline");
    line_->setObjectName("importLine");
    line_->hide();
    effect_->setObjectName("importEffect");
    effect_->hide();
    progress_->setObjectName("importProgress");
    progress_->setAccessibleName(tr("Progress"));
    progress_->setTextVisible(false);
    progress_->setFixedHeight(grid / 2);
    messages_->setObjectName("importMessages");
    messages_->setAccessibleName(tr("Messages"));
    QVBoxLayout* notes = make_column(static_cast<QScrollArea*>(notes_)->widget(), 0, 0);
    notes->addWidget(messages_);
    notes->addStretch();
    result_->addWidget(preview_, 3);
    result_->addWidget(notes_, 1);
    middle_->addLayout(result_, 1);

    QPushButton* cancel = make_button(tr("Cancel"), "cancelImport");
    top_->addWidget(headline_, 1);
    top_->addWidget(cancel);
    top_->addWidget(accept_);
    accept_->setDefault(true);
    accept_->setEnabled(false);
    QVBoxLayout* column = make_column(this, 3 * grid, 2 * grid);
    column->addLayout(top_);
    column->addWidget(line_);
    column->addWidget(effect_);
    column->addWidget(progress_);
    column->addLayout(middle_, 1);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(accept_, &QPushButton::clicked, this, &QDialog::accept);
    resize(parent.window()->size().shrunkBy({40, 30, 40, 30}));
}

void PreviewDialog::offer_encodings(std::string& name) {
    const auto choices = [&name] {
        Choices usual{{"UTF-8", "UTF-8"}};
        for (const auto& [id, script] : {std::pair("windows-1252", tr("Western")),
                                         {"windows-1250", tr("Central European")},
                                         {"windows-1251", tr("Cyrillic")},
                                         {"windows-1253", tr("Greek")},
                                         {"windows-1254", tr("Turkish")},
                                         {"GB18030", tr("Simplified Chinese")},
                                         {"Big5", tr("Traditional Chinese")},
                                         {"Shift_JIS", tr("Japanese")},
                                         {"windows-949", tr("Korean")},
                                         {"UTF-16LE", tr("Unicode")}}) {
            usual.push_back({id, QString("%1 (%2)").arg(script, id).toStdString()});
        }
        append(usual, with_id(usual, name) ? Choices() : plain_choices({name}));
        return usual;
    };
    const auto choose = [this, &name](const std::string& chosen) {
        if (keep_if_new(name, chosen)) {
            done(encoding_changed);
        }
    };
    auto* form = new Form;
    form->add_searchable_choice(
        {"importEncoding", tr("Text encoding"), tr("Pick one or type its name. A byte-order mark overrides it.")},
        choices, {[&name] { return name; }, choose}, [](const std::string& typed) {
            return is_known_encoding(typed) ? Result<std::string>(typed)
                                            : fail("{} is not the name of an encoding", in_quotes(typed));
        });
    form->setFixedWidth(42 * grid);
    form->refresh();
    top_->insertWidget(1, form, 0, Qt::AlignVCenter);
}

Card& PreviewDialog::add_side(const QString& title, int width) {
    auto* card = new Card(title);
    card->setFixedWidth(width);
    middle_->insertWidget(0, card);
    return *card;
}

void PreviewDialog::show_progress(const QString& headline, double share) {
    show_preview(headline, false, {}, {});
    progress_->setRange(0, share < 0 ? 0 : 100);
    progress_->setValue(qRound(100 * share));
    progress_->show();
}

void PreviewDialog::show_preview(const QString& headline, bool can_accept, TableSpec table, Strings messages) {
    constexpr std::size_t most_messages = 30;
    headline_->setText(headline);
    accept_->setEnabled(can_accept);
    progress_->hide();
    if (messages.size() > most_messages) {
        messages.at(most_messages) = tr("%1 more").arg(messages.size() - most_messages).toStdString();
        messages.resize(most_messages + 1);
    }
    messages_->set_items(messages);
    // What stands in the way comes first.
    result_->removeWidget(notes_);
    result_->insertWidget(can_accept ? 1 : 0, notes_, 1);
    preview_->show_if_any(std::move(table));
    show_effect();
}

void PreviewDialog::follow_effect(const OpenStudy& document, std::function<Change()> current) {
    followed_ = &document;
    current_change_ = std::move(current);
    show_effect();
}

void PreviewDialog::show_effect() {
    effect_worker_.cancel();
    const bool has_answer =
        followed_ != nullptr && (followed_->results().ranked() || !followed_->study().shortlist.empty());
    const Change change = has_answer && accept_->isEnabled() ? current_change_() : nullptr;
    effect_->setVisible(change != nullptr);
    if (!change) {
        return;
    }
    effect_->setText(tr("Working out whether the recommendation moves…"));
    effect_worker_.start(
        [shipped = followed_->shipped(), before = followed_->study(), change](const std::stop_token& stop) {
            Study after = before;
            change(after);
            return change_effect(Evaluator(shipped).evaluate(before, Readiness::plan, stop),
                                 Evaluator(shipped).evaluate(after, Readiness::plan, stop));
        },
        [this](const Result<std::string>& effect) { effect_->setText(qt(effect ? *effect : effect.error().message)); });
}

void PreviewDialog::show_failure(const Strings& errors, TableSpec table) {
    show_preview(tr("Nothing can be imported yet"), false, std::move(table), errors);
}

void PreviewDialog::set_line(const QString& text) {
    line_->setText(text);
    line_->setVisible(!text.isEmpty());
}

} // namespace ridgepoint::ui
