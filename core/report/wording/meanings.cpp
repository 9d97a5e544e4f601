#include "core/report/wording/meanings.h"

namespace ridgepoint {

std::string meaning_of(const StudyResults& results, ChartKind kind) {
    using enum ChartKind;
    switch (kind) {
    case ways:
        return phrase("Choose the chip and the way of paying together: the cheapest chip to buy need not be the "
                      "cheapest to rent.");
    case totals:
        return phrase("The longest part of a bar is where a discount would count most.");
    case fleet_cost:
    case chance:
        return results.ranking->too_close
                   ? phrase("The leaders are too close to call, so benchmark both and get quotes for both.")
                   : phrase("An option whose range reaches the leader's cost is worth a quote too.");
    case cumulative:
        return phrase("Buying makes sense only if the work will outlast the point at which the lines cross.");
    case cost_speed:
    case trade:
        return phrase("If your users can accept slower answers, a looser target cuts the cost.");
    case efficiency:
        return phrase("Where the site's power is the limit, energy can matter more than cost.");
    case memory:
        return phrase("A chip that is nearly full has little room for longer inputs or a larger model.");
    case leaders:
        return phrase("If your prompts or targets may move into another colour, weigh that option as well.");
    case flips:
    case tornado:
        return phrase("The inputs at the top are the ones to pin down before you commit.");
    case by_traffic:
    case by_prompt:
    case by_utilisation:
        return phrase("Check that the same line is the lowest over the whole range that you expect.");
    case score:
    case contributions:
    case radar:
        return results.ranked() ? phrase("Scores describe each chip's merits, and do not decide the recommendation.")
                                : phrase("Scores follow the weights, so agree on those first.");
    case roofline:
        return phrase("Work to the left of a ridge gains from more bandwidth, and none from more compute.");
    case scatter:
    case bars:
    case generations:
        return results.on_device()
                   ? phrase("A device's own cooling and memory can move these figures, so test the one that you mean.")
                   : phrase("These figures are for one chip. What you pay also depends on how many the work needs.");
    case cash:
        return phrase("Only the first year's orders need placing now.");
    case rivals:
        return phrase(
            "A mix of chips and ways of paying is worth its trouble only by the gap to the simpler policies.");
    case capacity:
        return phrase("What is bought or reserved is paid for whether or not the demand comes.");
    case day:
        return phrase("Hours that are busy every day are cheapest on the base, and short peaks are cheapest by use.");
    case site_power:
        return phrase("Work that the site cannot hold is rented, so more power can be worth more than a discount.");
    case flowchart:
    case pipeline:
        return phrase("This is a rule of thumb. Where costed figures differ, follow the figures.");
    case serving_accuracy:
    case training_accuracy:
    case vision_accuracy:
    case embedding_accuracy:
    case speech_accuracy:
    case image_accuracy:
    case video_accuracy:
    case recommendation_accuracy:
        break;
    }
    return phrase("Two options that differ by less than this error need a benchmark to separate them.");
}

} // namespace ridgepoint
