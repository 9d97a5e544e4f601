// What every benchmark says of its model and its chip.
#pragma once

#include "core/workloads/deployment.h"

namespace ridgepoint {

/// Asks for MODEL, as the launcher loads it. The launcher may be null.
std::string model_comment(const Workload& workload, const Launcher* launcher);
/// Empty for a library model that ships no code. `engine_flag` is the server's, where a command starts one.
std::string remote_code_comment(const Launchers& launchers, const std::string& model_id,
                                const std::string& engine_flag);
/// Empty for a chip that is one device.
std::string devices_comment(const Launchers& launchers, const Chip& chip);
/// The run's `linked_chips`. Empty unless a test on that many is linked otherwise than the chip allows.
std::string linked_cell(const Estimator& estimator, const Chip& chip, UnitShape shape, double chips);
/// What to do with the file of results. Only those of a library model can be imported.
std::string result_comment(const Model& model, const std::string& file);

} // namespace ridgepoint
