#include "ui/forms/imports/runs_dialog.h"

#include "core/catalog/chip_search.h"
#include "core/report/views/imports/benchmark_views.h"
#include "ui/forms/study_inputs.h"

namespace ridgepoint::ui {

RunsDialog::RunsDialog(SharedReference reference, const Chips& shortlist, BenchmarkResults results, QWidget& parent)
    : PreviewDialog(parent, tr("Import benchmark results"), tr("Import")), reference_(std::move(reference)),
      results_(std::move(results)), setup_(setup_of(*reference_, run_to_ask_about(*reference_, results_))),
      form_(new Form) {
    QVBoxLayout& side = add_side(tr("What was measured"), 42 * grid).column();
    side.addWidget(form_);
    side.addStretch();
    set_line(tr("These are results of %1. They will correct the chip's estimates, most of all for work like theirs.")
                 .arg(qt(results_.runs.front().tool)));
    add_inputs(shortlist);
    read();
}

template <class Value>
Binding<Value> RunsDialog::bind(Value& value) {
    return {[&value] { return value; },
            [this, &value](const Value& next) {
                value = next;
                read();
            }};
}

Binding<std::optional<double>> RunsDialog::bind(double& count) {
    return {[&count] { return count > 0 ? std::optional(count) : std::nullopt; },
            [this, &count](const std::optional<double>& next) {
                count = next.value_or(0);
                read();
            }};
}

void RunsDialog::add_inputs(const Chips& shortlist) {
    static constexpr std::size_t most_listed = 300;
    const Catalog& catalog = reference_->catalog;
    const Estimator& estimator = reference_->estimator;
    const auto chips = [this, &catalog, shortlist] {
        Chips listed = shortlist;
        for (const Chip& chip : std::span(catalog.chips).first(std::min(catalog.chips.size(), most_listed))) {
            add_once(listed, &chip);
        }
        if (const Chip* chosen = catalog.chip(setup_.chip_id)) {
            add_once(listed, chosen);
        }
        return chip_choices(listed);
    };
    const BenchmarkRun& asked = run_to_ask_about(*reference_, results_);
    const auto choose_chip = [this, &asked](const std::string& id) {
        setup_ = with_chip(*reference_, asked, setup_, id);
        read();
    };
    form_->add_searchable_choice({"runChip", tr("Chip")}, chips, {[this] { return setup_.chip_id; }, choose_chip},
                                 [&catalog](const std::string& name) {
                                     return resolve_chip(catalog, name).map([](const Chip* chip) { return chip->id; });
                                 });
    form_->add_number(
        {"runChips", tr("Chips in all"), tr("Behind the address that was tested."), [] { return tr("Needed"); }},
        {offer_sizes, true, true}, bind(setup_.chips));
    form_->add_number(
        {"runReplica", tr("Tensor parallel"), tr("The chips in one replica."), [] { return tr("The fastest"); }},
        {offer_sizes, true, true}, bind(setup_.replica_chips));
    add_questions(asked);
    form_->add_searchable_choice(
        {"runModel", tr("Model")}, [&estimator] { return choices_of(estimator.models.language); },
        bind(setup_.model_id),
        [&estimator](const std::string& name) {
            return estimator.models.find(name).map([](const Model* model) { return model->id; });
        });
    form_->add_choice({"runPrecision", tr("Precision")},
                      or_none(tr("As the model was released"), choices_of<NumberFormat>()), bind(setup_.precision));
    form_->add_choice({"runCache", tr("KV cache")}, or_none(tr("As estimates assume"), choices_of<NumberFormat>()),
                      bind(setup_.kv_precision));
    Strings engines = mapped(estimator.engines.all, &Engine::name);
    add_once(engines, setup_.engine);
    std::erase(engines, "");
    form_->add_choice({"runEngine", tr("Engine")}, or_none(tr("The chip's best-supported"), plain_choices(engines)),
                      bind(setup_.engine));
}

void RunsDialog::add_questions(const BenchmarkRun& asked) {
    const auto needed = [] { return tr("Needed"); };
    if (asked.separate_pools) {
        form_->add_number({"runPrefill", tr("Prefill chips"), tr("Those of the chips that only prefill."), needed},
                          {offer_sizes, true, true}, bind(setup_.prefill_chips));
    }
    if (!asked.states_load()) {
        form_->add_number({"runConcurrency", tr("Concurrency"), tr("The requests in flight at once."), needed},
                          {{1, 1e6}, true, true}, bind(setup_.concurrency));
    }
    if (asked.shares_prefixes) {
        form_->add_number({"runCached", tr("Cached share"), tr("Of the prompts' tokens, from 0 to 1."), needed},
                          {{0, 1}, false, true}, bind(setup_.cached_share));
    }
}

void RunsDialog::read() {
    imported_ = as_measurements(*reference_, results_, setup_);
    form_->refresh();
    Strings messages = imported_.errors;
    append(messages, imported_.unused);
    append(messages, imported_.warnings);
    if (!imported_.errors.empty()) {
        show_failure(messages, benchmark_table(results_));
        return;
    }
    show_preview(tr("Ready to import %1").arg(qt(counted(static_cast<double>(imported_.rows), "measurement"))), true,
                 measurements_table(reference_->catalog, imported_), messages);
}

} // namespace ridgepoint::ui
