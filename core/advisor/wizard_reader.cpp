// Builds the Wizard from data/wizard.toml.
#include "core/advisor/wizard.h"
#include "core/base/lookup.h"
#include "core/base/translation.h"

namespace ridgepoint {
namespace {

class WizardReader {
public:
    WizardReader(const Catalog& catalog, const Market& market, const Metrics& metrics, const ScoringRules& scoring)
        : catalog_(catalog), market_(market), metrics_(metrics), scoring_(scoring) {}

    Wizard read(const Reader& root) {
        for (const Reader& entry : root["question"].items()) {
            wizard_.questions.push_back(question(entry));
        }
        const auto each = [&](const char* key, auto read_one) {
            return mapped(root[key].items(), [&](const Reader& entry) { return (this->*read_one)(entry); });
        };
        wizard_.rules = each("rule", &WizardReader::rule);
        wizard_.why_not = each("why_not", &WizardReader::remark);
        wizard_.conflicts = each("conflict", &WizardReader::remark);
        wizard_.effects = each("effect", &WizardReader::effect);
        if (wizard_.rules.empty() || !contains(wizard_.rules.back().when.clauses, Condition::Clause{})) {
            root["rule"].refuse(phrase("must end with a rule that always holds"));
        }
        wizard_.serving_only = clause(root["serving_only"]);
        for (const Rule& each_rule : wizard_.rules) {
            wizard_.handover[each_rule.class_id] = root["handover"][each_rule.class_id].text();
        }
        wizard_.checklist = root["checklist"].texts();
        wizard_.shortlist_size = root["shortlist_size"].integer({2, 5});
        wizard_.most_from_one_vendor = root["most_from_one_vendor"].integer({1, 5});
        return std::move(wizard_);
    }

private:
    /// A condition can name only the questions read so far, so a question depends on earlier ones alone.
    Condition::Clause clause(const Reader& entry) const {
        entry.allow_keys(mapped(wizard_.questions, &Question::id));
        Condition::Clause result;
        for (const Reader& term : entry.members()) {
            const Strings allowed = mapped(with_id(wizard_.questions, term.key())->options, &Answer::id);
            result[term.key()] = mapped(term.items(), [&](const Reader& value) { return value.one_of(allowed); });
        }
        return result;
    }

    Condition condition(const Reader& entry) const {
        return {mapped(entry.one_or_many(), [&](const Reader& each) { return clause(each); })};
    }

    std::string class_id(const Reader& entry) const {
        return entry.present() ? entry.one_of(mapped(catalog_.classes, &ChipClass::id)) : "";
    }

    Question question(const Reader& entry) const {
        entry.allow_keys({"key", "topic", "text", "why", "options", "ask_when"});
        const auto options = mapped(entry["options"].items(), [](const Reader& option) {
            return Answer{option["value"].text(), option["label"].text(), option["detail"].text_or()};
        });
        if (options.size() < 2) {
            entry["options"].refuse(phrase("must offer at least two answers"));
        }
        return {entry["key"].text(),
                entry["topic"].text(),
                entry["text"].text(),
                entry["why"].text(),
                options,
                entry["ask_when"].present() ? condition(entry["ask_when"]) : Condition{{Condition::Clause{}}}};
    }

    Rule rule(const Reader& entry) const {
        entry.allow_keys({"test", "when", "unless", "class", "vendor", "outcome", "reason", "runner_up"});
        const std::string id = entry["class"].one_of(mapped(catalog_.classes, &ChipClass::id));
        return {.test = entry["test"].text(),
                .when = condition(entry["when"]),
                .unless = condition(entry["unless"]),
                .class_id = id,
                .vendor = entry["vendor"].text_or(),
                .outcome = entry["outcome"].text_or(with_id(catalog_.classes, id)->label),
                .reason = entry["reason"].text(),
                .runner_up = class_id(entry["runner_up"]["class"]),
                .runner_up_when = condition(entry["runner_up"]["when"])};
    }

    Remark remark(const Reader& entry) const {
        return {condition(entry["when"]), entry["text"].text(), class_id(entry["class"])};
    }

    Effect effect(const Reader& entry) const {
        entry.allow_keys({"when", "preset", "precision", "ways", "providers", "other_clouds", "segments", "require",
                          "boost", "warning"});
        Effect result{.when = condition(entry["when"]),
                      .require = read_requirements(entry["require"], catalog_, metrics_),
                      .boost = read_weights(entry["boost"], scoring_),
                      .warning = entry["warning"].text_or()};
        if (entry["preset"].present()) {
            result.preset = entry["preset"].one_of(mapped(scoring_.presets, &Preset::id));
        }
        if (entry["precision"].present()) {
            result.precision = entry["precision"].choice<RateBasis>();
        }
        if (entry["ways"].present()) {
            result.ways = read_ways(entry["ways"]);
        }
        result.providers = entry["other_clouds"].flag_or()
                               ? market_.providers_but_home_clouds(catalog_)
                               : mapped(entry["providers"].items(),
                                        [&](const Reader& name) { return name.one_of(market_.providers()); });
        if (entry["segments"].present()) {
            result.segments = read_segments(entry["segments"]);
        }
        return result;
    }

    const Catalog& catalog_;
    const Market& market_;
    const Metrics& metrics_;
    const ScoringRules& scoring_;
    Wizard wizard_;
};

} // namespace

Result<Wizard> load_wizard(const DataFiles& files, const Catalog& catalog, const Market& market, const Metrics& metrics,
                           const ScoringRules& scoring) {
    return guarded(
        [&] { return WizardReader(catalog, market, metrics, scoring).read(Reader::toml(files.at("wizard.toml"))); });
}

} // namespace ridgepoint
