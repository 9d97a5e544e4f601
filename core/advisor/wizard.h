// The Advisor's questions and rules, as data/wizard.toml gives them.
#pragma once

#include "core/scoring/scoring.h"

namespace ridgepoint {

/// Values by question key. A question that is absent is unanswered; that and `not_sure` count as its default.
using Answers = std::map<std::string, std::string>;
inline constexpr std::string_view not_sure = "unsure";

/// Holds when any one clause does. A clause lists, for each key, the values that will do.
struct Condition {
    using Clause = std::map<std::string, Strings>;
    std::vector<Clause> clauses;

    /// `answers` must be complete.
    const Clause* first_that_holds(const Answers& answers) const;
    bool holds(const Answers& answers) const { return first_that_holds(answers) != nullptr; }
};

struct Answer {
    std::string id;
    std::string label;
    std::string detail;
};

struct Question {
    std::string id;
    std::string topic;
    std::string text;
    std::string why;
    std::vector<Answer> options; ///< The first is the default.
    Condition ask_when;
};

struct Rule {
    std::string test;
    Condition when;
    Condition unless;
    std::string class_id;
    std::string vendor;  ///< Narrows the class, if not empty.
    std::string outcome; ///< What the flowchart calls the result.
    std::string reason;
    std::string runner_up;
    Condition runner_up_when;
};

/// Text that applies under a condition.
struct Remark {
    Condition when;
    std::string text;
    std::string class_id;
};

struct Effect {
    Condition when;
    std::string preset;
    std::optional<RateBasis> precision;
    std::set<Way> ways; ///< Empty, here and in the next two, for no change.
    Strings providers;
    std::vector<Segment> segments;
    Requirements require;
    Weights boost;
    std::string warning;
};

struct Wizard {
    std::vector<Question> questions;
    std::vector<Rule> rules;
    std::vector<Remark> why_not;
    std::vector<Effect> effects;
    std::vector<Remark> conflicts;
    Condition::Clause serving_only;
    std::map<std::string, std::string> handover;
    Strings checklist;
    std::size_t shortlist_size = 0;
    std::size_t most_from_one_vendor = 0;

    /// Every question answered, with defaults where `answers` has none.
    Answers completed(const Answers& answers) const;
    /// The questions that can still change the advice.
    std::vector<const Question*> questions_for(const Answers& answers) const;
    /// Without the answers to questions that are no longer asked.
    Answers pruned(Answers answers) const;
    /// An error lists the valid keys or values.
    Result<> check(const std::string& key, const std::string& value) const;
};

Result<Wizard> load_wizard(const DataFiles& files, const Catalog& catalog, const Market& market, const Metrics& metrics,
                           const ScoringRules& scoring);

} // namespace ridgepoint
