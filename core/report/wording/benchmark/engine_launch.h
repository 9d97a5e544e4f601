// The commands that start an engine for a benchmark, on port 8000, from its launcher's templates.
#pragma once

#include "core/report/wording/benchmark/serving_trial.h"

namespace ridgepoint {

/// Empty where there is no launcher, or it lacks something that the trial needs.
std::string launch_commands(const ServingTrial& trial);
/// The same settings as comments, for the user to start the engine with.
std::string launch_in_words(const ServingTrial& trial);

/// For an embedding or reranking model on one chip. Empty where the launcher has no such command.
std::string pooling_command(const Launcher& launcher, const Task& work, double batch, int devices);

} // namespace ridgepoint
