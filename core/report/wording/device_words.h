// The comparison of phones' or laptops' chips, in words. Each needs a study of work on a device.
#pragma once

#include "core/report/spec/key_figure.h"
#include "core/report/wording/recommendation.h"

namespace ridgepoint {

Recommendation device_recommendation(const StudyResults& results);

/// The leader's speed, first token and energy. None without a leader.
KeyFigures device_figures(const StudyResults& results);

KeyFigures device_steps(const StudyResults& results);

} // namespace ridgepoint
