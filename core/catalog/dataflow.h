// One small matrix product, worked step by step in the manner of a GPU, a TPU, an NPU and an LPU.
#pragma once

#include <array>
#include <string>
#include <vector>

namespace ridgepoint {

inline constexpr std::size_t toy_size = 3;
template <class T>
using ToyGrid = std::array<std::array<T, toy_size>, toy_size>;
using ToyMatrix = ToyGrid<int>;

/// A machine after one step.
struct ToyStep {
    ToyMatrix sums{};
    ToyGrid<int> terms{};      ///< How many of each result's products are in its sum.
    ToyGrid<std::string> work; ///< What was added in this step: "2×3".
    std::array<bool, 3> busy{};
    std::string caption;
    bool operator==(const ToyStep&) const = default;
};

struct ToyRun {
    std::string name;
    std::array<std::string, 3> units;
    bool systolic = false;
    std::vector<ToyStep> steps; ///< The first is before any work.
    bool operator==(const ToyRun&) const = default;
};

std::array<ToyRun, 4> toy_runs(const ToyMatrix& a, const ToyMatrix& b);

} // namespace ridgepoint
