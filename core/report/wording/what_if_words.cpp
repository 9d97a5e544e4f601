#include "core/report/wording/what_if_words.h"

#include "core/base/numbers.h"
#include "core/report/wording/option_words.h"
#include "core/report/wording/plan/plan_limits.h"

#include <cmath>

namespace ridgepoint {
namespace {

std::string price_label(const Repricing& priced) {
    if (!priced.contender) {
        return say("{}'s price", priced.provider);
    }
    return priced.way == Way::buy ? say("{}'s system price", priced.contender->short_name)
                                  : say("{}'s rent", priced.contender->short_name);
}

/// For the middle of a sentence.
std::string sentence_for(const Flip& flip) {
    const double change = flip.to / flip.lever.value - 1;
    const std::string size = (change < 0 ? "−" : "+") + format_percent(std::max(std::abs(change), 0.01));
    const std::string subject =
        flip.winner && flip.lever.is_price_of(*flip.winner) ? phrase("its price") : subject_of(flip.lever);
    const std::string value = format_value(flip.lever, flip.to);
    const std::string condition = change < 0 ? say("{} falls to {} ({})", subject, value, size)
                                             : say("{} rises to {} ({})", subject, value, size);
    if (!flip.winner) {
        return say("No option is eligible if {}.", condition);
    }
    const std::string winner = option_name(*flip.winner);
    if (!flip.back_at) {
        return say("{} takes the lead if {}.", winner, condition);
    }
    const std::string back = format_value(flip.lever, *flip.back_at);
    return flip.rounding ? say("{} leads if {}, but only because servers come whole, and no longer at {}.", winner,
                               condition, back)
                         : say("{} leads if {}, but no longer at {}.", winner, condition, back);
}

} // namespace

std::string subject_of(const Lever& lever) {
    return lever.kind == Lever::Kind::price ? label_of(lever) : in_sentence(label_of(lever));
}

std::string label_of(const Lever& lever) {
    switch (lever.kind) {
    case Lever::Kind::price:
        return price_label(lever.priced);
    case Lever::Kind::utilisation:
        return phrase("Utilisation");
    case Lever::Kind::electricity:
        return phrase("The price of electricity");
    case Lever::Kind::traffic:
        return phrase("Peak traffic");
    case Lever::Kind::users:
        return phrase("The number of users");
    case Lever::Kind::streams:
        return phrase("The number of streams");
    case Lever::Kind::audio_hours:
        return phrase("The amount of audio");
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
        if (lever.priced.way == Way::buy) {
            return say("{} for the fleet", format_usd(value));
        }
        return lever.priced.contender ? say("{} a chip-hour", format_usd(value)) : say("{} a year", format_usd(value));
    case Lever::Kind::utilisation:
        return figure + "%";
    case Lever::Kind::electricity:
        return say("{} a kWh", format_usd(value));
    case Lever::Kind::traffic:
        return say("{} a second", figure);
    case Lever::Kind::users:
    case Lever::Kind::streams:
        return say("{} at once", figure);
    case Lever::Kind::audio_hours:
        return say("{} hours a day", figure);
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

Strings flip_sentences(const StudyResults& results) {
    if (!results.ranked()) {
        const auto flip = weight_flip(results.context(), results.reference->scoring, results.study.priorities.weights,
                                      results.scores);
        return flip ? Strings{say("{} takes the lead if the weight of {} goes from {} to {}.", flip->winner->short_name,
                                  lower(flip->criterion->label), flip->from, flip->to)}
                    : Strings();
    }
    if (results.plan()) {
        return mapped(results.plan()->binds, [&](const Bind& bind) { return bind_sentence(results, bind); });
    }
    if (!results.what_ifs()) {
        return {};
    }
    const Sensitivity& sensitivity = results.what_ifs()->sensitivity;
    Strings sentences = mapped(sensitivity.flips, sentence_for);
    if (!sensitivity.steady.empty()) {
        sentences.push_back(say("No change within a factor of {} in {} puts another option first.", farthest_change,
                                listed(mapped(sensitivity.steady, subject_of), "or")));
    }
    return sentences;
}

Strings leading_flip_sentences(const StudyResults& results) {
    constexpr std::size_t most = 3;
    Strings sentences = flip_sentences(results);
    if (results.plan() != nullptr && !sentences.empty()) {
        // The recommendation has the first.
        sentences.erase(sentences.begin());
    } else if (results.what_ifs()) {
        // The nearest step keeps a place, because a few per cent more load can be enough for it.
        const std::vector<Flip>& flips = results.what_ifs()->sensitivity.flips;
        if (const Flip* step = first_where(flips, [](const Flip& flip) { return flip.back_at.has_value(); });
            step && static_cast<std::size_t>(step - flips.data()) >= most) {
            sentences[most - 1] = sentence_for(*step);
        }
    }
    sentences.resize(std::min(sentences.size(), most));
    return sentences;
}

} // namespace ridgepoint
