// A fitted estimator: parameters by chip family and software, and how wide its ranges are.
#pragma once

#include "core/base/data_files.h"
#include "core/base/named.h"
#include "core/base/text.h"
#include "core/base/translation.h"
#include "core/performance/tuning.h"

#include <map>

namespace ridgepoint {

/// How directly measurements back an estimate. Each step down has a wider range.
enum class Backing { measured, validated, related, unrelated };
constexpr auto names_of(Backing /*tag*/) {
    return std::to_array<Named<Backing>>({{Backing::measured, "measured", Phrase("Measured")},
                                          {Backing::validated, "validated", Phrase("Validated")},
                                          {Backing::related, "related", Phrase("Not validated")},
                                          {Backing::unrelated, "unrelated", Phrase("Not validated")}});
}

/// What an estimate is about, in the terms by which parameters are shared.
struct Subject {
    std::string chip;
    std::string family; ///< May be empty.
    std::string vendor;
    std::string class_id;
    std::string software; ///< The engine or framework; for vision, the network.

    /// The groups whose offsets add up for it.
    Strings groups() const;
    std::string pair() const { return chip + "/" + squashed(software); }
};

struct Calibration {
    /// By group, one offset for each parameter.
    std::map<std::string, std::vector<double>> offsets;
    /// Half the width of the 80% range, as a logarithm.
    std::map<Backing, double> spread;
    /// The largest batch in a scored measurement, by chip and software, and by family.
    std::map<std::string, double> largest_batch;

    std::vector<double> values_for(std::span<const Parameter> parameters, const Strings& groups) const;
    template <class Tuning>
    Tuning tuning_for(const Subject& subject) const {
        return tuning_from<Tuning>(values_for(parameters_of<Tuning>(), subject.groups()));
    }
    /// `batch` is the smallest measured batch that would vouch for the estimate.
    Backing backing_for(const Subject& subject, double batch = 1) const;
};

std::string to_csv(const Calibration& calibration, std::span<const Parameter> parameters);
/// Inside `guarded`.
Calibration read_calibration(const DataFile& file, std::span<const Parameter> parameters);

} // namespace ridgepoint
