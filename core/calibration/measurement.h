// A measured run, with the question that it puts to an estimator.
#pragma once

#include "core/base/result.h"
#include "core/calibration/calibration.h"
#include "core/catalog/chip.h"

namespace ridgepoint {

/// What a run can show. Each id but the rate's is a column of a table of runs, and gives its unit.
enum class Reading { rate, time_per_token, time_per_token_p99, first_token, first_token_p99, power, memory };
constexpr auto names_of(Reading /*tag*/) {
    using enum Reading;
    return std::to_array<Named<Reading>>({{rate, "rate", Phrase("Rate")},
                                          {time_per_token, "tpot_ms", Phrase("Time per token")},
                                          {time_per_token_p99, "tpot_p99_ms", Phrase("Time per token, P99")},
                                          {first_token, "ttft_ms", Phrase("Time to first token")},
                                          {first_token_p99, "ttft_p99_ms", Phrase("Time to first token, P99")},
                                          {power, "power_w", Phrase("Power at load")},
                                          {memory, "peak_memory_gb", Phrase("Memory in fine-tuning")}});
}

/// Zero for one that a run does not give.
struct Readings {
    std::array<double, names_of(Reading{}).size()> values{};

    double& operator[](Reading reading) { return values.at(static_cast<std::size_t>(reading)); }
    double operator[](Reading reading) const { return values.at(static_cast<std::size_t>(reading)); }
    double rate() const { return (*this)[Reading::rate]; }
};

struct Case {
    const Chip* chip = nullptr;
    std::optional<WorkKind> kind; ///< Where its table holds several.
    std::string model;
    std::string summary; ///< "8 chips, FP8, 1,000 in and 1,000 out, 64 at once".
    Subject subject;
    RunTraits traits;
    Strings assumptions;
    /// Under some values of the parameters. An error says why it cannot run.
    std::function<Result<Readings>(std::span<const double>)> predict;

    double chips_in_rate = 1; ///< How many the rate is for.
    bool paced = false;       ///< Requests came at a set rate, so its own rate shows nothing below capacity.
    bool fine_tune = false;
    std::optional<double> max_requests;
    Strings notes;
};

struct Measurement {
    enum class Use {
        scored,   ///< It counts towards accuracy.
        unscored, ///< Untuned or incomplete.
        prefill,  ///< Of that phase only.
        per_user, ///< One user's speed on a service or a device, which is all that some chips have.
        unpadded, ///< Of texts whose length is only inferred.
        borrowed  ///< Of another kind of task. It shows what the chip and its software reach.
    };

    std::string id;
    std::string source;
    std::string publisher;
    std::string note;
    Use use = Use::unscored;
    Readings measured;
    std::string test; ///< Runs of one source that share this differ only in their chip and software.
    const Chip* chip = nullptr;
    Result<Case> run; ///< An error says why the row cannot be modelled.

    bool scored() const { return use == Use::scored; }
    /// Whether it can vouch for an estimate.
    bool is_evidence() const { return scored() || use == Use::per_user || use == Use::unpadded; }
    /// Its case must exist.
    RunOnRecord on_record() const {
        return {id, chip->id, source, run->model, run->summary, measured.rate() / run->chips_in_rate, run->traits};
    }
};

} // namespace ridgepoint
