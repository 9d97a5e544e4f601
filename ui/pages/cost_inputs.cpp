#include "ui/pages/cost_inputs.h"

#include "core/base/numbers.h"
#include "core/report/dossier.h"

namespace ridgepoint::ui {
namespace {

using Number = std::optional<double>;

void keep_scenario(Study& study) {
    const Strings taken = mapped(study.scenarios, &Scenario::name);
    for (char letter = 'A'; study.scenarios.size() < most_scenarios; ++letter) {
        if (const std::string name = say("Scenario {}", letter); !contains(taken, name)) {
            study.scenarios.push_back({name, study.workload, study.costs});
            return;
        }
    }
}

} // namespace

void CostInputs::add_terms() {
    const Knowledge& knowledge = document_.knowledge();
    inputs_.add_enum({"acquire", tr("Rank by"),
                      tr("The cheapest way is owning, renting on demand or a reservation that fits the period.")},
                     [](auto& study) -> auto& { return study.costs.acquire; });
    form_.add_choice({"presentStack", tr("Present stack"), tr("Moving to another stack adds a one-off cost.")},
                     or_none(tr("None yet"), choices_of(knowledge.catalog.stacks)),
                     inputs_.bind(tr("present stack"), [](auto& study) -> auto& { return study.costs.present_stack; }));
    form_.add_choice({"region", tr("Grid"), tr("For carbon only. Set the price of electricity below.")},
                     choices_of(knowledge.costs.regions),
                     inputs_.bind<std::string>(
                         tr("grid"),
                         [&knowledge](const Study& study) { return region_of(knowledge.costs, study.costs).id; },
                         [](Study& study, const std::string& id) { study.costs.region = id; }));
    form_.add_text({"currency", tr("Another currency, such as EUR")},
                   inputs_.bind(tr("currency"), [](auto& study) -> auto& { return study.costs.currency; }));
    form_.show_when([&document = document_] { return !document.study().costs.currency.empty(); });
    form_.add_number({"perUsd", tr("For one dollar"), tr("Inputs and listed prices stay in dollars.")},
                     {exchange_rates},
                     inputs_.bind<Number>(
                         tr("exchange rate"), [](const Study& study) { return study.costs.per_usd; },
                         [](Study& study, const Number& rate) { study.costs.per_usd = *rate; }));
    form_.show_when(nullptr);
}

void CostInputs::add_group(const std::string& group, const QString& heading) {
    const Knowledge& knowledge = document_.knowledge();
    form_.add_heading(heading);
    for (const CostInput& input : knowledge.costs.inputs) {
        if (input.group != group) {
            continue;
        }
        const Source* source = knowledge.catalog.source(input.source);
        const QString basis = source ? qt(short_citation(*source)) : tr("an assumption");
        form_.add_number({qt(input.id), qt(input.label), qt(input.help)}, {input.valid},
                         inputs_.bind<Number>(
                             qt(input.label),
                             [&](const Study& study) { return input_value(knowledge.costs, study.costs, input.id); },
                             [&input](Study& study, const Number& value) {
                                 study.costs.inputs[input.id] = *value;
                                 std::erase_if(study.costs.inputs, [&](const auto& entry) {
                                     return entry.first == input.id && entry.second == input.usual;
                                 });
                             }));
        QLabel* origin =
            make_label(tr("Default %1: %2").arg(qt(format_exact(input.usual)), basis), Type::tiny, Tone::muted);
        origin->setAlignment(Qt::AlignRight);
        form_.add_widget(origin);
    }
}

void CostInputs::add_quotes() {
    const auto picked = std::make_shared<std::string>();
    const auto chip_of = [picked](const Study& study) {
        return study.has_chip(*picked) || study.shortlist.empty() ? *picked : study.shortlist.front().id;
    };
    form_.show_when([&document = document_] { return !document.study().shortlist.empty(); });
    form_.add_heading(tr("Your fleet or quote"));
    form_.add_choice({"quoteChip", tr("For")},
                     [&document = document_] {
                         return mapped(document.findings().shortlist,
                                       [](const Chip* chip) { return Choice{chip->id, chip->short_name}; });
                     },
                     {[&document = document_, chip_of] { return chip_of(document.study()); },
                      [picked, &form = form_](const std::string& id) {
                          *picked = id;
                          form.refresh();
                      }});
    for (const QuoteField& field : quote_fields) {
        const QString label = qt(std::string(field.label));
        const auto get = [chip_of, &field](const Study& study) {
            const auto found = study.costs.quotes.find(chip_of(study));
            return found == study.costs.quotes.end() ? Number() : found->second.*field.member;
        };
        const auto set = [chip_of, &field](Study& study, const Number& value) {
            study.costs.quotes[chip_of(study)].*field.member = value;
            std::erase_if(study.costs.quotes, [](const auto& entry) { return entry.second == Quote{}; });
        };
        const auto complaint = [&document = document_, chip_of, &field](double /*value*/) -> std::string {
            const Chip* chip = document.findings().catalog().chip(chip_of(document.study()));
            return field.id.starts_with("purchase") && chip && chip->availability() == Availability::rent
                       ? say("{} can only be rented", chip->short_name)
                       : "";
        };
        form_.add_number({"quote:" + qt(std::string(field.id)), label}, {field.valid, field.whole, true, complaint},
                         inputs_.bind<Number>(tr("your quote"), get, set));
    }
    form_.show_when(nullptr);
}

void CostInputs::add_limits() {
    form_.add_heading(tr("Hard limits on the fleet"));
    inputs_.add_limit("annual_cost", true, tr("Budget, $ a year"));
    inputs_.add_limit("fleet_kw", true, tr("Facility kW"));
    inputs_.add_limit("racks", true, tr("Racks"));
}

void CostInputs::add_pipeline() {
    const auto serving = [&document = document_] { return document.study().workload.kind == WorkKind::serving; };
    form_.show_when(serving);
    form_.add_heading(tr("Pipeline"));
    inputs_.add_check({"alsoTrain", tr("Train this model as well")},
                      [](auto& study) -> auto& { return study.also_train; });
    form_.show_when([serving, &document = document_] { return serving() && document.study().also_train; });
    for (const char* id : {"training_tokens", "deadline_days"}) {
        const WorkloadField& field = *with_id(workload_fields(), id);
        const QString label = qt(std::string(field.label));
        form_.add_number({id, label}, {field.valid},
                         inputs_.bind<Number>(
                             label, [&field](const Study& study) { return study.workload.*field.member; },
                             [&field](Study& study, const Number& value) { study.workload.*field.member = *value; }));
    }
    form_.show_when(nullptr);
}

void CostInputs::add_scenarios() {
    const auto add_button = [this](const QString& text, const QString& name,
                                   const std::function<void(Study&)>& change) {
        QPushButton* button = make_button(text, name);
        form_.add_widget(button);
        QObject::connect(button, &QPushButton::clicked, button,
                         [&document = document_, text, change] { document.edit(text, change); });
        return button;
    };
    form_.add_heading(tr("Scenarios"));
    form_.show_when([&document = document_] { return document.study().scenarios.size() < most_scenarios; });
    add_button(tr("Duplicate this scenario"), "keepScenario", keep_scenario)
        ->setToolTip(
            tr("Keeps a copy of the workload and the cost inputs. Change either, and see the two side by side."));
    for (std::size_t index = 0; index < most_scenarios; ++index) {
        form_.show_when([&document = document_, index] { return index < document.study().scenarios.size(); });
        form_.add_text({QString("scenarioName%1").arg(index), tr("The scenario's name")},
                       inputs_.bind<std::string>(
                           tr("scenario"),
                           [index](const Study& study) {
                               return index < study.scenarios.size() ? study.scenarios[index].name : "";
                           },
                           [index](Study& study, const std::string& name) { study.scenarios.at(index).name = name; }));
        add_button(tr("Swap it with the current one"), QString("swapScenario%1").arg(index), [index](Study& study) {
            std::swap(study.workload, study.scenarios.at(index).workload);
            std::swap(study.costs, study.scenarios.at(index).costs);
        });
        add_button(tr("Remove it"), QString("removeScenario%1").arg(index), [index](Study& study) {
            study.scenarios.erase(study.scenarios.begin() + static_cast<std::ptrdiff_t>(index));
        });
    }
    form_.show_when(nullptr);
}

} // namespace ridgepoint::ui
