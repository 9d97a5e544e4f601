#include "core/advisor/wizard.h"

#include "core/base/lookup.h"

namespace ridgepoint {

const Condition::Clause* Condition::first_that_holds(const Answers& answers) const {
    return first_where(clauses, [&](const Clause& clause) {
        return std::ranges::all_of(clause,
                                   [&](const auto& term) { return contains(term.second, answers.at(term.first)); });
    });
}

Answers Wizard::completed(const Answers& answers) const {
    Answers all;
    for (const Question& question : questions) {
        const auto given = answers.find(question.id);
        all[question.id] =
            given == answers.end() || given->second == not_sure ? question.options.front().id : given->second;
    }
    return all;
}

std::vector<const Question*> Wizard::questions_for(const Answers& answers) const {
    const Answers all = completed(answers);
    std::vector<const Question*> asked;
    for (const Question& question : questions) {
        // An answer that arrived in a file stays in view, so that it can be changed.
        if (question.ask_when.holds(all) || all.at(question.id) != question.options.front().id) {
            asked.push_back(&question);
        }
    }
    return asked;
}

Answers Wizard::pruned(Answers answers) const {
    for (const Question& question : questions) {
        if (!question.ask_when.holds(completed(answers))) {
            answers.erase(question.id);
        }
    }
    return answers;
}

Result<> Wizard::check(const std::string& key, const std::string& value) const {
    const Question* question = with_id(questions, key);
    if (!question) {
        return fail("Unknown question {}. The questions are {}", in_quotes(key),
                    listed(mapped(questions, &Question::id)));
    }
    if (value != not_sure && !with_id(question->options, value)) {
        return fail("Unknown answer {} for {}. It may be {}", in_quotes(value), key,
                    listed(mapped(question->options, &Answer::id), "or"));
    }
    return {};
}

} // namespace ridgepoint
