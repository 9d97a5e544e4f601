#include "ui/pages/define/own_page.h"

#include "core/catalog/proportions.h"
#include "core/io/files.h"
#include "core/report/views/own_views.h"
#include "core/study/user_edits.h"
#include "ui/forms/imports/file_imports.h"
#include "ui/forms/imports/prices_card.h"
#include "ui/forms/override_form.h"
#include "ui/forms/own_actions.h"
#include "ui/forms/study_inputs.h"
#include "ui/theme/lettering.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/table_view.h"

#include <QMenu>

namespace ridgepoint::ui {

OwnPage::OwnPage(OpenStudy& document, const Profile& profile)
    : Page(document, Body::scrolls), library_(document, *this, profile.library_path()),
      own_(new TableCard("ownTable", tr("In this study"))), doubts_(new ListCard(tr("Check these"))),
      offers_(new OffersCard(document)), kept_(new TableCard("libraryTable", tr("In your library, for any study"))) {
    for (TableCard* card : {own_, kept_}) {
        card->view().fit_rows(40 * grid);
        card->view().setSelectionBehavior(QAbstractItemView::SelectRows);
    }
    connect(&own_->view(), &TableView::figure_selected, this, [this](const FigureRef& ref) {
        edited_ = ref.chip;
        refresh();
    });
    for (QWidget* part :
         std::initializer_list<QWidget*>{build_actions(), doubts_, own_, offers_, new PricesCard(document), kept_}) {
        body().addWidget(part);
    }
    body().addStretch(1);
    add_row_actions();
    add_editor();
    show_library();
}

QWidget* OwnPage::build_actions() {
    auto* row = new FlowLayout(new QWidget, grid);
    const auto add = [&](const QString& text, const QString& name, Look look, const std::function<void()>& act) {
        QPushButton* button = make_button(text, name, look);
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, act);
        return button;
    };
    add(tr("Import a file…"), "importFile", Look::primary, [this] {
        if (const std::string page = FileImports(document(), *this).take_file(); !page.empty()) {
            emit page_requested(qt(page));
        }
    });
    add(tr("Paste cells"), "importPaste", Look::plain, [this] { FileImports(document(), *this).take_clipboard(); });
    add(tr("New chip"), "newChip", Look::plain, [this] {
        OwnActions::add_chip(document());
        findChild<QWidget*>("own:name")->setFocus();
    });
    QPushButton* templates = add(tr("Save a template"), "templates", Look::quiet, [] {});
    templates->setMenu(new QMenu(templates));
    for (const auto& kind : names_of(SheetKind{})) {
        templates->menu()->addAction(qt(label_of(kind.value)) + "…", this, [this, which = kind.value] {
            if (const auto path = ask_save_path(this, tr("CSV template"), "csv", id_of(which) + " template")) {
                document().report(write_file(*path, import_template(which)), tr("Saved %1").arg(qt(*path)));
            }
        });
    }
    return row->parentWidget();
}

void OwnPage::add_row_actions() {
    const auto add = [this](TableCard* card, const QString& text, const QString& name,
                            const std::function<void(const std::string&)>& act) {
        QPushButton* button = (card == own_ ? need_own_ : need_kept_).emplace_back(card->add_action(text, name));
        connect(button, &QPushButton::clicked, this, [this, card, act] {
            act(card->view().selected_figure().chip);
            show_library();
        });
    };
    add(own_, tr("Keep in the library"), "keep",
        [this](const std::string& id) { library_.keep(part_about(*document().study().own, id)); });
    add(own_, tr("Keep all"), "keepAll", [this](const std::string&) { library_.keep(*document().study().own); });
    add(own_, tr("Remove"), "removeOwn", [this](const std::string& id) {
        document().edit(tr("Remove your own figures"),
                        [&](Study& study) { remove_own(study, document().reference().catalog, id); });
    });
    add(kept_, tr("Use in this study"), "use",
        [this](const std::string& id) { library_.use(part_about(library_.contents(), id)); });
    add(kept_, tr("Use all"), "useAll", [this](const std::string&) { library_.use(library_.contents()); });
    add(kept_, tr("Remove…"), "removeKept", [this](const std::string& id) { library_.remove(id); });
}

void OwnPage::add_editor() {
    const auto chips = [this] {
        Chips listed = document().results().shortlist;
        if (const Chip* chip = document().results().catalog().chip(edited_)) {
            add_once(listed, chip);
        }
        return chip_choices(listed);
    };
    form().show_when([this] { return !edited_.empty(); });
    form().add_heading(tr("Your figures for"));
    form().add_choice({"editedChip", tr("Chip")}, chips,
                      {[this] { return edited_; },
                       [this](const std::string& id) {
                           edited_ = id;
                           refresh();
                       }});
    QPushButton* clone = make_button(tr("Clone it as a what-if"), "cloneChip");
    connect(clone, &QPushButton::clicked, this, [this] { OwnActions::add_chip(document(), edited_); });
    form().add_widget(clone);
    const std::map<Field, QString> headings{{Field::name, tr("About")},
                                            {Field::peak_fp64, tr("Dense peak rates")},
                                            {Field::memory_gb, tr("Memory")},
                                            {Field::interconnect, tr("Links")},
                                            {Field::tdp_w, tr("Power and price")}};
    for (const FieldInfo& info : all_fields()) {
        if (headings.contains(info.field)) {
            form().add_heading(headings.at(info.field));
        }
        const bool bare = !info.numeric() || info.whole;
        OwnInputs(
            document(), [this] { return edited_; }, info.field)
            .add_value(form(), "own:" + qt(std::string(info.id)),
                       qt(bare ? std::string(info.label) : fmt::format("{}, {}", info.label, info.unit)));
    }
}

void OwnPage::show_library() {
    kept_->set_table(own_table(document().reference().catalog, library_.contents()),
                     tr("Nothing yet. What you keep here can be used in every study."));
    if (kept_->view().selected_figure().chip.empty()) {
        kept_->view().select_first();
    }
    for (QPushButton* button : need_kept_) {
        button->setVisible(!library_.contents().empty());
    }
}

void OwnPage::show_results(const StudyResults& results) {
    const UserData& own = *results.study.own;
    const bool one_more = own.chips.size() > chips_seen_;
    chips_seen_ = own.chips.size();
    if (one_more || !results.catalog().chip(edited_)) {
        const std::string fallback = results.shortlist.empty() ? "" : results.shortlist.front()->id;
        edited_ = own.chips.empty() ? fallback : own.chips.back().id;
        form().refresh();
    }
    set_headline(
        (own.empty() ? tr("Add your own chips, offers and measurements")
                     : tr("This study holds your figures for %1").arg(qt(describe(own))))
            .toStdString(),
        tr("They travel inside the study, count in every result, and are marked * wherever their chip appears.")
            .toStdString());
    own_->set_table(own_table(document().reference().catalog, own),
                    tr("Drop a spec sheet, quotes, a price feed, benchmark results or a traffic log on the window, or "
                       "type over any figure on the right."));
    own_->view().select({FigureRef::Kind::chip, edited_});
    for (QPushButton* button : need_own_) {
        button->setVisible(!own.empty());
        button->setEnabled(button->objectName() == "keepAll" || !own_->view().selected_figure().chip.empty());
    }
    Strings doubts;
    if (const Chip* chip = results.catalog().chip(edited_); chip && chip->own) {
        doubts = mapped(disproportions(*chip), [&](const Disproportion& odd) {
            return fmt::format("{}: {} {}.", chip->short_name, in_sentence(std::string(info_of(odd.field).label)),
                               odd.cause);
        });
    }
    if (const std::size_t lost = own.runs.size() - results.reference->own_runs.size(); lost > 0) {
        doubts.push_back(tr("Left out because the chip's figures no longer allow the run: %1.")
                             .arg(qt(counted(static_cast<double>(lost), "measurement")))
                             .toStdString());
    }
    doubts_->set_items(doubts);
    offers_->refresh();
}

} // namespace ridgepoint::ui
