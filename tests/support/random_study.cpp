#include "tests/support/random_study.h"

#include "core/base/lookup.h"
#include "core/study/study_file.h"
#include "tests/support/fixtures.h"

#include <random>

namespace ridgepoint::test {
namespace {

class Author {
public:
    /// The seeds take the formats in turn.
    explicit Author(unsigned seed) : random_(seed), version_(1 + seed % 3) {}

    Node study() {
        chips_ = {"own-x", "own-y"};
        for (int more = 0; more < 3; ++more) {
            add_once(chips_, one_of(catalog().chips).id);
            add_once(chips_, one_of(Strings{"nvidia-h100-sxm", "nvidia-b200", "amd-mi300x", "google-tpu-v6e",
                                            "nvidia-l4", "hailo-8"}));
        }
        chips_ = some_of(chips_, 0.7);
        Node root = some(
            {{"title", text()},
             {"comparison", some({{"baseline", chips_.empty() ? "" : one_of(chips_)}, {"differences_only", chance()}})},
             {"answers", answers()},
             {"basis", basis()},
             {"weights", weights()},
             {"requirements", requirements()},
             {"also_train", chance()},
             {"costs", costs()},
             {"scenarios", several(3, &Author::scenario)},
             {"chart", chart()},
             {"report", report()}});
        root.add("format", "ridgepoint-study");
        root.add("version", version_);
        add_terms(root);
        root.add("own", own());
        root.add("shortlist", mapped(chips_, [](const std::string& id) { return Node::object({{"chip", id}}); }));
        return root;
    }

private:
    bool chance(double share = 0.5) { return static_cast<double>(random_() % 1000) < share * 1000; }

    template <class List>
    List::value_type one_of(const List& list) {
        return list[random_() % list.size()];
    }

    Strings some_of(Strings list, double share = 0.5) {
        std::erase_if(list, [&](const std::string&) { return !chance(share); });
        return list;
    }

    template <class Enum>
    Node choice() {
        return one_of(all_ids<Enum>());
    }

    /// An object that has each of these members, or leaves it to its default.
    Node some(const std::vector<Member>& members, double share = 0.5) {
        Node node = Node::object();
        for (const Member& member : members) {
            if (chance(share)) {
                node.add(member.key, member.value);
            }
        }
        return node;
    }

    Node several(unsigned most, Node (Author::*make)()) {
        Node list = Node::list();
        for (auto left = random_() % (most + 1); left > 0; --left) {
            list.push((this->*make)());
        }
        return list;
    }

    /// One end of the range, or anywhere in it on a logarithmic scale.
    double number(Range valid, bool whole = false) {
        const double least = std::max(valid.low, std::min(valid.high / 100, 1.0));
        const double inside = least * std::pow(valid.high / least, static_cast<double>(random_() % 1000) / 1000);
        const double value = one_of(std::array{valid.low, valid.high, inside, inside});
        return whole ? std::round(value) : value;
    }

    std::string word() {
        return one_of(
            Strings{"Acme", " ", "<b>&\"'", "=1+1", "a\vb\x01\n|", "Výběr 不同", "{0} %1", std::string(300, 'W')});
    }
    std::string text() { return chance(0.2) ? "" : word(); }

    std::string metric() {
        const Metric picked = one_of(reference()->metrics);
        return picked.quantitative() ? picked.id : "compute";
    }

    Node answers() {
        return some(mapped(reference()->wizard.questions,
                           [&](const auto& question) { return Member{question.id, one_of(question.options).id}; }),
                    0.3);
    }

    Node basis() {
        std::vector<Member> members{{"precision", choice<RateBasis>()},
                                    {"legacy_may_lead", chance()},
                                    {"unavailable_may_lead", chance()},
                                    {"any_supply_in_scores", chance()},
                                    {"ratings", some({{"gpu", some({{"latency", number(rating_scale)}})}})}};
        if (version_ == 1) {
            append(members, {{"segments", Strings{chance() ? "datacenter" : one_of(all_ids<Segment>())}},
                             {"prices", one_of(Strings{"rent", "own"})},
                             {"providers", some_of({"AWS", "RunPod", "Nobody"}, 0.3)},
                             {"marketplaces", chance()}});
        }
        return some(members);
    }

    Node weights() {
        return some(mapped(reference()->scoring.criteria,
                           [&](const Criterion& criterion) { return Member{criterion.id, number(weight_range)}; }),
                    one_of(std::array{0.0, 0.1, 0.9}));
    }

    Node limit() {
        return Node::object({{"metric", metric()}, {chance() ? "at_most" : "at_least", number(limit_values)}});
    }

    Node requirements() {
        return some({{"limits", several(2, &Author::limit)},
                     {"obtain", one_of(Strings{"any", "rent", "buy"})},
                     {"framework", one_of(catalog().frameworks).id},
                     {"country", one_of(Strings{"US", "CN", ""})},
                     {"cloud", one_of(Strings{"AWS", "Google Cloud", "other"})},
                     {"must_train", chance()},
                     {"general_purpose", chance()}},
                    0.25);
    }

    Node workload() {
        Node node = some({{"input_tokens", number({1, 1000}, true)},
                          {"output_tokens", number({1, 1000}, true)},
                          {"requests_per_s", number({1e-4, 1e7})},
                          {"ttft_ms", number({1, 1e8})},
                          {"tpot_ms", number({0.01, 1e6})},
                          {"training_tokens", number({1e3, 1e16})},
                          {"sequence_length", number({1, 2048}, true)},
                          {"deadline_days", number({0.01, 3650})},
                          {"runs_per_year", number({0, 10'000})},
                          {"inferences_per_s", number({1e-3, 1e9})},
                          {"latency_ms", number({0.01, 1e6})},
                          {"headroom", number({0, 10})},
                          {"spares", number({0, 1000}, true)},
                          {"precision", choice<NumberFormat>()},
                          {"kv_precision", choice<NumberFormat>()},
                          {"engine", text()}},
                         0.3);
        const Node shape = Node::object({{"layers", 2},
                                         {"hidden", 128},
                                         {"vocab", 10},
                                         {"heads", 1},
                                         {"kv_heads", 1},
                                         {"head_dim", 128},
                                         {"ffn", 4}});
        const Model model = one_of(reference()->estimator.models.language);
        if (version_ > 1) {
            const Node later = some({{"cached_prefix_share", number({0, 1})},
                                     {"users", chance() ? Node(number({1, 1e8}, true)) : Node()},
                                     {"percentile", number(percentiles)},
                                     {"draft_tokens", number({2, most_drafts}, true)},
                                     {"accepted_tokens", number({1, 3})},
                                     {"speculation", choice<Permission>()},
                                     {"disaggregation", choice<Permission>()},
                                     {"goodput", number(goodputs)},
                                     {"method", choice<Method>()},
                                     {"lora_rank", number(lora_ranks, true)},
                                     {"device", choice<Device>()}});
            for (const Member& member : later.members()) {
                node.add(member.key, member.value);
            }
        }
        node.add("kind", one_of(Strings{"none", "serving", "serving", "training", "vision"}));
        node.add("model",
                 model.shape.max_context < 4096 ? Node::object({{"name", text()}, {"shape", shape}}) : Node(model.id));
        node.add("vision_model", chance(0.2) ? "bert-large" : task_model(WorkKind::vision));
        return node;
    }

    std::string task_model(WorkKind kind) {
        std::vector<TaskModel> models = reference()->estimator.models.tasks;
        std::erase_if(models, [&](const TaskModel& each) { return !each.does(kind); });
        return one_of(models).id;
    }

    Node task(WorkKind kind) {
        std::vector<Member> members = mapped(blank_workload(kind).numbers(), [&](const NumberInput& input) {
            return Member{std::string(input.id), number(input.valid, input.whole)};
        });
        append(members, {{"name", text()}, {"precision", choice<NumberFormat>()}});
        Node node = some(members, 0.3);
        node.add("kind", id_of(kind));
        node.add("model", task_model(kind));
        return node;
    }

    Node quotes() {
        const auto quote = [&](const std::string& id) {
            return Member{id, some({{"count", number({1, 1e6}, true)},
                                    {"purchase_usd", number({0.01, 1e12})},
                                    {"purchase_high_usd", number({0.01, 1e12})},
                                    {"hourly_usd", number({1e-6, 1e6})}})};
        };
        return some(mapped(chips_, quote), 0.3);
    }

    Node costs() {
        const auto input = [&](const CostInput& each) { return Member{each.id, number(each.valid)}; };
        std::vector<Member> members{
            {"present_stack", one_of(catalog().stacks).id}, {"currency", text()}, {"per_usd", number({1e-6, 1e6})}};
        std::vector<Member> inputs = mapped(reference()->costs.inputs, input);
        if (version_ < 3) {
            append(inputs, {{"utilisation_percent", number({1, 100})}, {"peak_to_average", number({1, 20})}});
        }
        if (version_ == 1) {
            append(inputs, {{"years", number(study_years)}, {"rack_kw", number(rack_kilowatts)}});
            append(members, {{"acquire", one_of(Strings{"basis", "rent", "own", "cheapest"})},
                             {"region", one_of(Strings{"", "germany", "ireland"})},
                             {"quotes", quotes()}});
        }
        members.push_back({"inputs", some(inputs, 0.3)});
        return some(members, 0.7);
    }

    Node procurement() {
        const Market& market = reference()->market;
        Strings ways = some_of(all_ids<Way>());
        add_once(ways, one_of(all_ids<Way>()));
        const Node site = some({{"country", one_of(market.countries).id},
                                {"kw", number(limit_values)},
                                {"rack_kw", number(rack_kilowatts)},
                                {"racks", number(limit_values)},
                                {"cooling", choice<Cooling>()}},
                               0.3);
        return some({{"years", number(study_years)},
                     {"ways", ways},
                     {"providers", some_of(market.providers(), 0.2)},
                     {"areas", some_of(market.areas())},
                     {"systems", some_of(market.system_ids())},
                     {"marketplaces", chance()},
                     {"segments", some_of(all_ids<Segment>())},
                     {"upfront_budget_usd", number(limit_values)},
                     {"yearly_budget_usd", number(limit_values)},
                     {"site", site},
                     version_ < 3 ? Member{"quotes", quotes()} : Member{"confidence", number(confidences)}},
                    0.3);
    }

    void add_terms(Node& entry) {
        if (version_ == 1) {
            entry.add("workload", workload());
            return;
        }
        entry.add("procurement", procurement());
        if (version_ > 2) {
            entry.add("offers", several(4, &Author::offer));
            const auto count = [&](const std::string& id) { return Member{id, number(offer_sizes, true)}; };
            entry.add("fleets", some({{"chips", some(mapped(chips_, count), 0.3)}, {"traffic", "consumer"}}, 0.3));
        }
        Node workloads = Node::list();
        for (int left = chance(0.3) ? 3 : 1; left > 0; --left) {
            if (Node each = workload_of_its_kind(); each.kind() == Node::Kind::object) {
                const Node load =
                    some({{"traffic", chance() ? Node("consumer") : Node(std::vector{0.0, number({1, 1e9}), 2.0})},
                          {"growth_per_year", number(growth_factors)}},
                         0.25);
                std::ranges::for_each(load.members(),
                                      [&](const Member& member) { each.add(member.key, member.value); });
                workloads.push(each);
            }
        }
        entry.add("workloads", workloads);
    }

    /// Null for none.
    Node workload_of_its_kind() {
        const Node any_kind = workload();
        const std::optional<WorkKind> kind =
            chance() ? from_id<WorkKind>(any_kind.find("kind")->text()) : one_of(names_of(WorkKind{})).value;
        if (!kind || is_task(*kind)) {
            return kind ? task(*kind) : Node();
        }
        // Format 2 takes only the keys of the workload's own kind.
        const Node allowed = to_node(blank_workload(*kind));
        Node own_keys = Node::object({{"name", text()}, {"kind", id_of(*kind)}});
        for (const Member& member : any_kind.members()) {
            if (member.key != "kind" && allowed.find(member.key) != nullptr) {
                own_keys.add(member.key, member.value);
            }
        }
        return own_keys;
    }

    Node scenario() {
        Node node = Node::object({{"name", text()}, {"costs", costs()}});
        add_terms(node);
        return node;
    }

    Node chart() {
        const double left = one_of(std::array{-1e15, 0.0, 2.0, 2021.0});
        const double bottom = one_of(std::array{-1e15, 0.0, 2.0, 470.0});
        const std::vector zoom{left, left + number({1, 1e14}), bottom, bottom + number({1, 1e14})};
        return some({{"kind", choice<ChartKind>()},
                     {"metric", metric()},
                     {"against", metric()},
                     {"vendor", chance() ? "AMD" : text()},
                     {"all_segments", chance()},
                     {"zoom", zoom},
                     {"zoom_logarithmic", std::vector<Node>{chance(), chance()}}},
                    0.7);
    }

    Node section() {
        Node node = some({{"heading", text()}, {"note", text()}, {"chart", chart()}});
        node.add("section", chance(0.3) ? "chart" : one_of(section_kinds(*reference())).id);
        return node;
    }

    Node report() {
        return some({{"paper", choice<Paper>()},
                     {"author", text()},
                     {"date", text()},
                     {"logo", text()},
                     {"one_page", chance()},
                     {"sections", several(6, &Author::section)}});
    }

    Node price() {
        const Pricing kind = one_of(pricing::listed);
        Node node = some({{"chips", number(offer_sizes, true)},
                          {"with_server", chance()},
                          {"offer", text()},
                          {"region", text()},
                          {"beside", chance()},
                          {"area", text()},
                          {"power_kw", number(system_kilowatts)},
                          {"cooling", choice<Cooling>()}});
        node.add("provider", text());
        node.add("kind", id_of(kind));
        node.add("usd", number(price_range(kind)));
        node.add("as_of", chance() ? "2026-12-01" : text());
        return node;
    }

    Node offer() {
        const Way way = one_of(names_of(Way{})).value;
        Node node = some(
            {{"name", text()}, {"provider", text()}, {"area", text()}, {"max_units", number(offer_supplies, true)}});
        node.add("way", id_of(way));
        if (way == Way::api) {
            node.add("model", one_of(reference()->estimator.models.language).id);
            node.add("usd_input", number(token_prices));
            node.add("usd_output", number(token_prices));
            node.add("tokens_per_s", chance() ? Node(number(api_speeds)) : Node());
            return node;
        }
        node.add("chip", chips_.empty() ? "nvidia-l4" : one_of(chips_));
        node.add("chips", chance() ? Node(number(offer_sizes, true)) : Node());
        node.add("replaces_catalog", chance());
        node.add(way == Way::buy ? "usd" : "usd_per_hour", number(offer_prices));
        if (way == Way::reserved) {
            node.add("term_months", number(term_lengths, true));
        }
        return node;
    }

    Node own_chip(const std::string& id) {
        Node facts = Node::object({{"name", word()}});
        for (const FieldInfo& info : all_fields()) {
            const auto choices = choices_for(catalog(), info.field);
            if (info.field != Field::name && chance(0.3)) {
                const Node value = info.numeric() ? Node(number(info.plausible, info.whole))
                                                  : Node(choices.empty() ? word() : one_of(choices).first);
                facts.add(std::string(info.id),
                          Node::object({{"value", value}, {"note", text()}, {"estimate", chance()}}));
            }
        }
        Node node = some({{"like", one_of(catalog().chips).id}, {"note", text()}, {"link", text()}});
        if (version_ < 3) {
            node.add("prices", several(3, &Author::price));
        }
        node.add("id", id);
        node.add("facts", facts);
        return node;
    }

    Node measurement() {
        const Node cells = Node::object({{"chip_id", chance() ? "own-x" : "nvidia-b200"},
                                         {"chips", "8"},
                                         {"model_id", "llama-3.1-8b"},
                                         {"input_tokens", "100"},
                                         {"output_tokens", "100"},
                                         {"concurrency", "max"},
                                         {"output_tokens_per_s", fmt::format("{}", number({1, 1e6}, true))}});
        return Node::object({{"kind", "inference"}, {"cells", cells}});
    }

    Node own() {
        return Node::object({{"chips", std::vector{own_chip("own-x"), own_chip("own-y")}},
                             {"measurements", several(2, &Author::measurement)},
                             {"correct_estimates", chance()}});
    }

    std::mt19937 random_;
    unsigned version_;
    Strings chips_;
};

} // namespace

Study random_study(unsigned seed) {
    return required(study_from_json(*reference(), to_json(Author(seed).study()), fmt::format("seed {}", seed)));
}

bool has_nan(std::string_view text) {
    return std::ranges::any_of(words_of(text), [](const std::string& word) {
        return word == "nan" || word == "inf" || word == "nant" || word == "inft";
    });
}

} // namespace ridgepoint::test
