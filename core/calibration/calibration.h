// A fitted estimator: parameters by chip family and software, and how wide its ranges are.
#pragma once

#include "core/calibration/evidence.h"
#include "core/calibration/tuning.h"
#include "core/io/data_files.h"

#include <map>

namespace ridgepoint {

/// What an estimate is about, in the terms by which parameters are shared.
struct Subject {
    std::string family; ///< May be empty.
    std::string vendor;
    std::string class_id;
    std::string software; ///< The engine or framework.
    bool sram = false;
    Strings further; ///< For a task: the groups of its chip, its kind and its model.

    /// The groups whose offsets add up for it.
    Strings groups() const;
};

struct Calibration {
    /// By group, one offset for each parameter.
    std::map<std::string, std::vector<double>> offsets;
    /// Half the width of the 80% range, as a logarithm.
    std::map<EvidenceLevel, double> spread;
    double power_spread = 0; ///< The same, of the power at load.
    /// The scored runs that it was fitted to, for judging the evidence.
    RunsOnRecord runs;

    std::vector<double> values_for(std::span<const Parameter> parameters, const Strings& groups) const;
    template <class Tuning>
    Tuning tuning_for(const Subject& subject) const {
        return tuning_from<Tuning>(values_for(parameters_of<Tuning>(), subject.groups()));
    }
};

/// Without its runs, which have a file of their own.
std::string to_csv(const Calibration& calibration, std::span<const Parameter> parameters);
/// Inside `guarded`.
Calibration read_calibration(const DataFiles& files, std::string_view work, std::span<const Parameter> parameters);

} // namespace ridgepoint
