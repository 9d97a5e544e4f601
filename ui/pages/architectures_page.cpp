#include "ui/pages/architectures_page.h"

#include "core/report/document/primer_views.h"
#include "ui/pages/chart_card.h"
#include "ui/theme/lettering.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/table_view.h"

namespace ridgepoint::ui {

ArchitecturesPage::ArchitecturesPage(OpenStudy& document)
    : Page(document, Body::scrolls), blocks_(make_column(nullptr, 0, 2 * grid)) {
    body().addLayout(blocks_);
    body().addWidget(build_stepper());
    body().addStretch(1);

    std::vector<SectionKind> topics = section_kinds(document.reference());
    std::erase_if(topics, [](const SectionKind& kind) { return !kind.explains; });
    QPushButton* add = make_button(tr("Add this to the report"), "addTopic");
    connect(add, &QPushButton::clicked, this, [this] { this->document().add_section({topic_}); });
    form().add_widget(add);
    form().add_list("topic", choices_of(topics),
                    {[this] { return topic_; }, [this](const std::string& id) { reveal(id); }});
}

void ArchitecturesPage::reveal(const std::string& id) {
    topic_ = id;
    inspect({});
    refresh();
    scroll_to_top();
}

QWidget* ArchitecturesPage::build_stepper() {
    animation_ = make_chart_card("dataflowChart");
    animation_->view().hide_title();
    QHBoxLayout* buttons = make_row(nullptr, 0, grid);
    const auto add = [&](const QString& text, const QString& name, Look look, const std::function<void()>& act) {
        QPushButton* button = make_button(text, name, look);
        connect(button, &QPushButton::clicked, this, act);
        buttons->addWidget(button);
        return button;
    };
    const auto step_to = [this](std::size_t step) {
        beat_.stop();
        show_step(step);
    };
    play_ = add(tr("Play"), "play", Look::primary, [this] {
        if (beat_.isActive()) {
            beat_.stop();
        } else {
            beat_.start(std::chrono::milliseconds(1200));
        }
        show_step(beat_.isActive() && step_ == dataflow_steps() ? 0 : step_);
    });
    play_->setFixedWidth(10 * grid);
    add(tr("Back"), "stepBack", Look::plain, [this, step_to] { step_to(std::max<std::size_t>(step_, 1) - 1); });
    add(tr("Next step"), "stepOn", Look::plain, [this, step_to] { step_to(step_ + 1); });
    add(tr("Start again"), "restart", Look::quiet, [step_to] { step_to(0); });
    buttons->addStretch();
    connect(&beat_, &QTimer::timeout, this, [this] { show_step(step_ + 1); });
    QVBoxLayout* column = make_column(stepper_ = new QWidget, 0, 2 * grid);
    column->addLayout(buttons);
    column->addWidget(animation_);
    return stepper_;
}

void ArchitecturesPage::show_step(std::size_t step) {
    step_ = std::min(step, dataflow_steps());
    if (step_ == dataflow_steps()) {
        beat_.stop();
    }
    play_->setText(beat_.isActive() ? tr("Pause") : tr("Play"));
    ChartSpec chart = dataflow_chart(step_);
    set_headline(chart.title,
                 tr("Each one really does the arithmetic, in the order that its hardware would.").toStdString());
    animation_->set_chart(std::move(chart));
}

QWidget* ArchitecturesPage::widget_for(const Block& block) {
    if (const auto* chart = std::get_if<ChartSpec>(&block)) {
        ChartCard* card = make_chart_card("topicChart");
        card->set_chart(*chart);
        return card;
    }
    if (const auto* table = std::get_if<TableSpec>(&block)) {
        TableCard* card = make_table_card("topicTable");
        card->set_table(*table);
        return card;
    }
    if (const auto* tiles = std::get_if<Tiles>(&block)) {
        auto* row = new TileRow;
        row->setParent(this);
        row->set_items(tiles->items);
        return row;
    }
    auto* list = new ListCard({});
    list->setParent(this);
    list->set_items(std::get<Bullets>(block).items);
    return list;
}

void ArchitecturesPage::show_results(const StudyResults& results) {
    clear(*blocks_);
    stepper_->setVisible(topic_ == "dataflow");
    if (topic_ == "dataflow") {
        show_step(step_);
        return;
    }
    beat_.stop();
    set_headline(heading_of(*results.reference, {topic_}), "");
    for (const Block& block : blocks_of(results, {topic_})) {
        if (const auto* lead = std::get_if<Callout>(&block)) {
            set_headline(lead->headline, lead->text);
        } else {
            QWidget* widget = widget_for(block);
            blocks_->addWidget(widget);
            widget->show();
        }
    }
}

void ArchitecturesPage::hideEvent(QHideEvent* /*event*/) {
    beat_.stop();
    play_->setText(tr("Play"));
}

} // namespace ridgepoint::ui
