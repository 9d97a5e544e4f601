#include "ui/forms/claim_checker.h"

#include "ui/widgets/table_view.h"

namespace ridgepoint::ui {

template <class T, class Get, class Set>
Binding<T> ClaimChecker::bind(const Get& get, const Set& set) {
    return {get, [this, set](const T& value) {
                set(value);
                claim_.text.clear();
                emit changed();
            }};
}

template <class Enum>
Binding<std::string> ClaimChecker::bind_enum(Enum Claim::* member) {
    return bind<std::string>([this, member] { return id_of(claim_.*member); },
                             [this, member](const std::string& id) { claim_.*member = *from_id<Enum>(id); });
}

Binding<std::optional<double>> ClaimChecker::bind_number(double Claim::* member) {
    return bind<std::optional<double>>([this, member] { return claim_.*member; },
                                       [this, member](const std::optional<double>& value) { claim_.*member = *value; });
}

ClaimChecker::ClaimChecker(SharedReference reference)
    : reference_(std::move(reference)),
      examples_(example_claims(shipped_data(), reference_->catalog, reference_->estimator.models)),
      claim_(examples_.front()), reasons_(new ListCard(tr("The arithmetic"))), list_(new TableCard("claimExamples")) {
    TableView& view = list_->view();
    view.fit_rows();
    view.setSelectionBehavior(QAbstractItemView::SelectRows);
    connect(&view, &TableView::figure_selected, this, [this, &view] {
        claim_ = examples_.at(static_cast<std::size_t>(view.currentIndex().row()));
        emit changed();
    });
    QVBoxLayout* column = make_column(this, 0, 2 * grid);
    column->addWidget(reasons_);
    column->addWidget(list_);
}

void ClaimChecker::add_inputs(Form& form, const std::function<bool()>& active) {
    const Catalog& catalog = reference_->catalog;
    const ModelLibrary& models = reference_->estimator.models;
    const auto show_for = [&](const std::vector<ClaimKind>& kinds) {
        form.show_when([this, active, kinds] { return active() && contains(kinds, claim_.kind); });
    };
    form.show_when(active);
    form.add_heading(tr("The claim"));
    form.add_choice({"claimKind", tr("About")}, choices_of<ClaimKind>(), bind_enum(&Claim::kind));
    form.add_choice({"claimChip", tr("Chip")},
                    mapped(catalog.chips, [](const Chip& chip) { return Choice{chip.id, chip.short_name}; }),
                    bind<std::string>([this] { return claim_.chip->id; },
                                      [this, &catalog](const std::string& id) { claim_.chip = catalog.chip(id); }));
    form.add_number({"claimCount", tr("How many")}, {claimed_counts, true}, bind_number(&Claim::count));

    show_for({ClaimKind::throughput, ClaimKind::training});
    std::vector<Model> listed = models.language;
    std::erase_if(listed, [](const Model& model) { return !model.listed; });
    form.add_choice(
        {"claimModel", tr("Model")}, choices_of(listed),
        bind<std::string>([this] { return claim_.model.id; },
                          [this, &models](const std::string& id) { claim_.model = *with_id(models.language, id); }));
    form.add_choice({"claimPrecision", tr("Precision")}, choices_of<NumberFormat>(), bind_enum(&Claim::precision));
    show_for({ClaimKind::training});
    form.add_number({"claimTokens", tr("Training tokens")}, {claimed_values}, bind_number(&Claim::tokens));
    show_for({ClaimKind::price});
    form.add_choice({"claimPer", tr("For")}, choices_of<PricedPer>(), bind_enum(&Claim::per));
    show_for({ClaimKind::spec});
    const auto field_of = [](const std::string& id) {
        const auto fields = all_fields();
        return *with_id(fields, id);
    };
    form.add_choice({"claimField", tr("Figure")},
                    mapped(claimable_fields(),
                           [&](const std::string& id) {
                               return Choice{id, fmt::format("{}, {}", field_of(id).label, field_of(id).unit)};
                           }),
                    bind<std::string>([this] { return std::string(info_of(claim_.field).id); },
                                      [this, field_of](const std::string& id) { claim_.field = field_of(id).field; }));

    const std::array labels{tr("Tokens/s in all"), tr("Days"), tr("Dollars in all"), tr("Value in all")};
    for (const auto& kind : names_of(ClaimKind{})) {
        show_for({kind.value});
        form.add_number({"claimValue", labels.at(static_cast<std::size_t>(kind.value))}, {claimed_values},
                        bind_number(&Claim::value));
    }
    form.show_when(nullptr);
}

void ClaimChecker::judge_examples() {
    TableSpec table{.corner = tr("Claims in circulation").toStdString(),
                    .columns = {{.title = tr("Kind").toStdString(), .words = true},
                                {.title = tr("Verdict").toStdString(), .words = true}}};
    for (const Claim& example : examples_) {
        table.rows.push_back(
            {.label = example.text,
             .cells = {
                 {label_of(example.kind)},
                 {label_of(judge(reference_->catalog, reference_->market, reference_->estimator, example).verdict)}}});
    }
    list_->set_table(table);
}

std::string ClaimChecker::refresh() {
    // Not before they are first shown, because the page opens on the measurements.
    if (list_->view().table().rows.empty()) {
        judge_examples();
    }
    const Judgement judgement = judge(reference_->catalog, reference_->market, reference_->estimator, claim_);
    reasons_->set_items(judgement.reasons);
    const std::string subject =
        claim_.text.empty()
            ? say("this {} claim for {}", ridgepoint::lower(label_of(claim_.kind)), claim_.chip->short_name)
            : "“" + claim_.text + "”";
    return fmt::format("{}: {}", label_of(judgement.verdict), subject);
}

} // namespace ridgepoint::ui
