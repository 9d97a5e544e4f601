#include "core/report/wording/what_if_words.h"

#include "core/base/numbers.h"
#include "core/report/wording/finding_words.h"
#include "core/report/wording/option_words.h"

#include <cmath>

namespace ridgepoint {
namespace {

std::string price_label(const Lever& lever) {
    if (!lever.chip) {
        return lever.provider.empty() ? phrase("Your API's price") : say("{}'s price", lever.provider);
    }
    return lever.way == Way::buy ? say("{}'s system price", lever.chip->short_name)
                                 : say("{}'s hourly price", lever.chip->short_name);
}

} // namespace

std::string sentence_for(const Crossover& crossover) {
    const Lever& lever = crossover.lever;
    const double change = crossover.change();
    const std::string subject =
        crossover.winner && lever.is_price_of(*crossover.winner) ? phrase("its price") : subject_of(lever);
    const std::string value = format_value(lever, crossover.to);
    if (crossover.winner && crossover.back_at) {
        const auto [low, high] = std::minmax(crossover.to, *crossover.back_at);
        return say("{} is cheaper while {} is between {} and {}.", option_name(*crossover.winner), subject,
                   format_value(lever, low), format_value(lever, high));
    }
    const std::string size = (change < 0 ? "−" : "+") + format_percent(std::max(std::abs(change), 0.01));
    const std::string condition = change < 0 ? say("{} falls to {} ({})", subject, value, size)
                                             : say("{} rises to {} ({})", subject, value, size);
    return crossover.winner ? say("{} becomes the cheapest if {}.", option_name(*crossover.winner), condition)
                            : say("No option is eligible if {}.", condition);
}

std::string subject_of(const Lever& lever) {
    return lever.kind == Lever::Kind::price ? label_of(lever) : in_sentence(label_of(lever));
}

DemandWords demand_words(const Lever& lever) {
    if (lever.input == "users") {
        return {phrase("The number of users"), phrase("at once"), phrase("Users at once")};
    }
    if (lever.input == "streams") {
        return {phrase("The number of streams"), phrase("at once"), phrase("Streams")};
    }
    if (lever.input == "audio_hours_per_day") {
        return {phrase("The amount of audio"), phrase("hours a day"), phrase("Audio hours a day")};
    }
    return lever.input == "requests_per_day"
               ? DemandWords{phrase("Daily traffic"), phrase("a day"), phrase("Requests a day")}
               : DemandWords{phrase("Peak traffic"), phrase("a second"), phrase("Peak requests a second")};
}

std::string label_of(const Lever& lever) {
    switch (lever.kind) {
    case Lever::Kind::price:
        return price_label(lever);
    case Lever::Kind::average_load:
        return phrase("The average load");
    case Lever::Kind::electricity:
        return phrase("The price of electricity");
    case Lever::Kind::demand:
        return demand_words(lever).subject;
    case Lever::Kind::prompt:
        return phrase("Prompt length");
    case Lever::Kind::answer:
        return phrase("Answer length");
    case Lever::Kind::token_target:
        return phrase("The time allowed for each token");
    case Lever::Kind::deadline:
        return phrase("The deadline");
    case Lever::Kind::runs:
        return phrase("The number of runs");
    case Lever::Kind::latency:
        break;
    }
    return phrase("The latency target");
}

std::string format_value(const Lever& lever, double value) {
    const std::string figure = format_figure(value);
    switch (lever.kind) {
    case Lever::Kind::price:
        if (lever.way == Way::buy) {
            return say("{} a system", format_usd(value));
        }
        return lever.chip ? say("{} a chip-hour", format_usd(value)) : say("{} a year", format_usd(value));
    case Lever::Kind::average_load:
        return say("{}% of the peak", figure);
    case Lever::Kind::electricity:
        return say("{} a kWh", format_usd(value));
    case Lever::Kind::demand:
        return fmt::format("{} {}", figure, demand_words(lever).unit);
    case Lever::Kind::prompt:
    case Lever::Kind::answer:
        return say("{} tokens", figure);
    case Lever::Kind::deadline:
        return say("{} days", figure);
    case Lever::Kind::runs:
        return say("{} a year", figure);
    case Lever::Kind::token_target:
    case Lever::Kind::latency:
        break;
    }
    return say("{} ms", figure);
}

Strings crossover_sentences(const StudyResults& results) {
    if (!results.ranked()) {
        const auto crossover = weight_flip(results.context(), results.reference->scoring,
                                           results.study.priorities.weights, results.scores);
        return crossover ? Strings{say("{} scores highest if the weight of {} goes from {} to {}.",
                                       crossover->winner->short_name, lower(crossover->criterion->label),
                                       crossover->from, crossover->to)}
                         : Strings();
    }
    if (!results.what_ifs()) {
        return {};
    }
    const Sensitivity& sensitivity = results.what_ifs()->sensitivity;
    Strings sentences = mapped(sensitivity.crossovers, [](const Crossover& each) { return sentence_for(each); });
    if (!sensitivity.steady.empty()) {
        sentences.push_back(say("No change within a factor of {} in {} puts another option first.", farthest_change,
                                listed(mapped(sensitivity.steady, subject_of), "or")));
    }
    for (std::string& sentence : sentences) {
        sentence = results.has_several_workloads() ? fmt::format("{}: {}", results.shown().name, sentence) : sentence;
    }
    return sentences;
}

Strings leading_crossover_sentences(const StudyResults& results) {
    constexpr std::size_t most = 3;
    Strings sentences = crossover_sentences(results);
    if (results.what_ifs()) {
        // The nearest step keeps a place, because a few per cent more load can be enough for it.
        const std::vector<Crossover>& crossovers = results.what_ifs()->sensitivity.crossovers;
        if (const Crossover* step =
                first_where(crossovers, [](const Crossover& crossover) { return crossover.back_at.has_value(); });
            step && static_cast<std::size_t>(step - crossovers.data()) >= most) {
            sentences[most - 1] = sentences[static_cast<std::size_t>(step - crossovers.data())];
        }
    }
    sentences.resize(std::min(sentences.size(), most));
    return sentences;
}

} // namespace ridgepoint
