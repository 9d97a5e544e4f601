// The estimators' accuracy as tables, for the Evidence page, reports and the calibrate command.
#pragma once

#include "core/calibration/validation.h"
#include "core/report/spec/table_spec.h"

namespace ridgepoint {

struct AccuracyRow {
    std::string id;
    std::string label;
    Accuracy accuracy;
};

/// Of serving runs: the rate where techniques were used, and then each reading but the rate. Of training runs:
/// fine-tuning and pre-training apart.
std::vector<AccuracyRow> further_accuracies(const std::vector<const Measurement*>& measurements,
                                            const HeldOutById& held_out);

TableSpec accuracy_table(const std::string& corner, const std::vector<AccuracyRow>& rows);

/// Empty where no two chips were measured alike.
std::string ordering_sentence(const Ordering& ordering);

} // namespace ridgepoint
