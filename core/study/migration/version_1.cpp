#include "core/study/migration/version_1.h"

#include "core/base/numbers.h"
#include "core/study/migration/version_2.h"

namespace ridgepoint {
namespace {

/// Format 1 stored the inputs of every kind in each workload, though only its own kind's were shown or used.
Strings keys_of_every_kind() {
    Strings keys{"model", "vision_model", "kv_precision", "engine"};
    for (const WorkKind kind : {WorkKind::serving, WorkKind::training, WorkKind::vision}) {
        append(keys,
               mapped(blank_workload(kind).numbers(), [](const NumberInput& input) { return std::string(input.id); }));
    }
    return keys;
}

Reader with_its_own_keys(const Reader& entry) {
    const Workload blank = blank_workload(entry["kind"].choice<WorkKind>());
    return entry.edited([&](Node& workload) {
        update_workload(workload, true);
        for (const std::string& key : keys_of_every_kind()) {
            if (!contains(keys_of(blank), key)) {
                workload.remove(key);
            }
        }
    });
}

/// Format 1 counted BERT-large as a vision model, and sized it as MLPerf runs it.
Workload bert_as_embedding(const Reader& entry, const ModelLibrary& models) {
    Strings keys = keys_of_every_kind();
    append(keys, {"name", "kind", "precision"});
    entry.allow_keys(keys);
    Workload stated = blank_workload(WorkKind::vision);
    for (const NumberInput& input : stated.numbers()) {
        stated.set_number(input.id, entry[input.id].number_or(*stated.number(input.id), input.valid, input.whole));
    }
    Task& work = *stated.as<Task>();
    work.kind = WorkKind::embedding;
    work.model = *required(models.find_task("bert-large"));
    work.tokens = unpadded_bert_tokens;
    return stated;
}

/// One uninterrupted run of the served model.
Workload training_beside(const Workload& serving, const Reader& entry) {
    Workload run{Training{.model = *serving.language_model(), .goodput = 1}, serving.margin};
    for (const NumberInput& input : run.numbers()) {
        if (contains(std::array{"training_tokens", "sequence_length", "deadline_days"}, input.id)) {
            run.set_number(input.id, entry[input.id].number_or(*run.number(input.id), input.valid, input.whole));
        }
    }
    Training& work = *run.as<Training>();
    if (const auto longest = static_cast<double>(work.model.shape.max_context); longest > 0) {
        work.sequence_length = std::min(work.sequence_length, longest);
    }
    return run;
}

std::string choice_in(const Reader& entry, const Strings& allowed) {
    return entry.present() ? entry.one_of(allowed) : allowed.front();
}

void lower_to(std::optional<double>& limit, double value) {
    limit = std::min(limit.value_or(value), value);
}

} // namespace

std::vector<Workload> Version1::workloads(const Reader& entry) const {
    if (!entry.present() || entry["kind"].text() == "none") {
        return {};
    }
    const ModelLibrary& models = reference_.estimator.models;
    const bool is_bert = entry["kind"].text() == "vision" && entry["vision_model"].text_or() == "bert-large";
    Workload workload = is_bert ? bert_as_embedding(entry, models) : read_workload(with_its_own_keys(entry), models);
    workload.set_precision(entry["precision"].choice_or(NumberFormat::fp8));
    if (workload.as<Serving>() != nullptr && root_["also_train"].flag_or()) {
        add_once(notices_, phrase("Training the model as well is now a second workload, planned with the first."));
        return {workload, training_beside(workload, entry)};
    }
    if (auto* training = workload.as<Training>()) {
        // Its deadline was for uninterrupted running.
        training->goodput = 1;
    }
    return {workload};
}

bool Version1::names_a_home_cloud() const {
    const std::string cloud = root_["requirements"]["cloud"].text_or();
    return std::ranges::any_of(catalog_.policy.home_clouds, [&](const auto& home) { return home.second == cloud; });
}

void Version1::migrate_ways(const Reader& costs, Procurement& procurement) const {
    const Reader prices = root_["basis"]["prices"];
    std::string acquire = choice_in(costs["acquire"], {"basis", "rent", "own", "cheapest"});
    const std::string by_prices = choice_in(prices, {"rent", "own"});
    if (is_version_1_ || prices.present() || acquire != "basis") {
        acquire = acquire == "basis" ? by_prices : acquire;
        const std::map<std::string, std::set<Way>> ways{
            {"rent", {Way::on_demand}}, {"own", {Way::buy}}, {"cheapest", {Way::buy, Way::reserved, Way::on_demand}}};
        procurement.ways = ways.at(acquire);
    }
    const std::string obtain = choice_in(root_["requirements"]["obtain"], {"any", "rent", "buy"});
    if (obtain == "buy") {
        procurement.ways = {Way::buy};
    } else if (obtain == "rent" || names_a_home_cloud()) {
        procurement.ways.erase(Way::buy);
        if (procurement.ways.empty()) {
            procurement.ways = {Way::on_demand};
        }
    }
}

void Version1::migrate_providers(Procurement& procurement) const {
    const Market& market = reference_.market;
    const Strings known = market.providers();
    for (const std::string& name : root_["basis"]["providers"].texts()) {
        if (contains(known, name)) {
            add_once(procurement.providers, name);
        } else {
            add_once(notices_, say("The provider {} is not one of the market's, and is left out of the study's "
                                   "providers. Your own prices count whatever the providers.",
                                   in_quotes(name)));
        }
    }
    const std::string cloud = root_["requirements"]["cloud"].text_or();
    if (contains(known, cloud)) {
        procurement.providers = {cloud};
    } else if (!cloud.empty()) {
        // Any other name meant a cloud that makes no chips of its own.
        const Strings others = market.providers_but_home_clouds(catalog_);
        std::erase_if(procurement.providers, [&](const std::string& name) { return !contains(others, name); });
        procurement.providers = procurement.providers.empty() ? others : procurement.providers;
    }
    procurement.marketplaces = root_["basis"]["marketplaces"].flag_or(procurement.marketplaces);
}

void Version1::migrate(const Reader& entry, Scenario& scenario) const {
    if (scenario.workloads.empty()) {
        scenario.workloads = workloads(entry["workload"]);
    } else if (entry["workload"].present()) {
        entry["workload"].refuse(phrase("cannot stand beside workloads: keep one of them"));
    }
    const Reader costs = entry["costs"];
    Procurement& procurement = scenario.procurement;
    migrate_ways(costs, procurement);
    migrate_providers(procurement);
    if (const Reader segments = root_["basis"]["segments"]; segments.present()) {
        procurement.segments = read_segments(segments);
    } else if (is_version_1_ && root_["shortlist"].size() > 0) {
        procurement.segments = {Segment::datacenter};
    }
    procurement.years = costs["inputs"]["years"].not_null().number_or(procurement.years, study_years);
    if (const auto rack_kw = costs["inputs"]["rack_kw"].optional_number(rack_kilowatts)) {
        procurement.site.rack_kw = rack_kw;
        add_once(notices_, say("The study's {} kW a rack is now a limit: a system that draws more is not eligible.",
                               format_exact(*rack_kw)));
    }
    if (!costs["region"].text_or().empty()) {
        procurement.site.country = costs["region"].one_of(mapped(reference_.market.countries, &Country::id));
    }
}

void Version1::migrate(Study& study) const {
    // Format 1 kept a chip from leading the scores by its supply only when asked to.
    const Reader requirements = root_["requirements"];
    study.basis.any_supply_in_scores = root_["basis"]["any_supply_in_scores"].flag_or(
        is_version_1_ && requirements["obtain"].text_or("any") == "any" && requirements["cloud"].text_or().empty());
    std::vector all{&study.procurement};
    for (Scenario& scenario : study.scenarios) {
        all.push_back(&scenario.procurement);
    }
    std::erase_if(study.priorities.requirements.limits, [&](const Limit& limit) {
        if (!limit.at_most || !contains(std::array{"annual_cost", "fleet_kw", "racks"}, limit.metric)) {
            return false;
        }
        for (Procurement* procurement : all) {
            if (limit.metric == "annual_cost") {
                lower_to(procurement->yearly_budget_usd, limit.value);
            } else {
                lower_to(limit.metric == "racks" ? procurement->site.racks : procurement->site.kw, limit.value);
            }
        }
        return true;
    });
}

} // namespace ridgepoint
