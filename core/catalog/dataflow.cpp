#include "core/catalog/dataflow.h"

#include "core/base/translation.h"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

namespace ridgepoint {
namespace {

constexpr std::size_t n = toy_size;

ToyRun started(std::string name, std::array<std::string, 3> units, std::string caption) {
    return {.name = std::move(name), .units = std::move(units), .steps = {{.caption = std::move(caption)}}};
}

ToyStep& next_step(ToyRun& run, std::array<bool, 3> busy, std::string caption) {
    run.steps.push_back({run.steps.back().sums, run.steps.back().terms, {}, busy, std::move(caption)});
    return run.steps.back();
}

void multiply_add(ToyStep& step, std::size_t row, std::size_t column, int left, int right) {
    step.sums.at(row).at(column) += left * right;
    ++step.terms.at(row).at(column);
    std::string& work = step.work.at(row).at(column);
    work = fmt::format("{}×{}", left, right);
}

void whole_sum(ToyStep& step, std::size_t row, std::size_t column, const ToyMatrix& a, const ToyMatrix& b) {
    std::string products;
    for (std::size_t k = 0; k < n; ++k) {
        multiply_add(step, row, column, a.at(row).at(k), b.at(k).at(column));
        products += fmt::format("{}{}", k == 0 ? "" : "+", a.at(row).at(k) * b.at(k).at(column));
    }
    step.work.at(row).at(column) = products;
}

ToyRun on_threads(const ToyMatrix& a, const ToyMatrix& b) {
    ToyRun run = started("GPU", {phrase("Memory"), phrase("Cache"), phrase("Threads")},
                         phrase("Nine threads, one for each result."));
    for (std::size_t k = 0; k < n; ++k) {
        next_step(run, {true, true, false},
                  say("The threads wait while column {0} of A and row {0} of B reach the cache.", k + 1));
        ToyStep& step =
            next_step(run, {false, true, true}, phrase("All nine threads read the cache, and multiply at once."));
        for (std::size_t thread = 0; thread < n * n; ++thread) {
            multiply_add(step, thread / n, thread % n, a.at(thread / n).at(k), b.at(k).at(thread % n));
        }
    }
    return run;
}

ToyRun on_systolic_array(const ToyMatrix& a, const ToyMatrix& b) {
    ToyRun run = started("TPU", {phrase("A in"), phrase("B in"), phrase("Array")},
                         phrase("Nine cells, each wired to its neighbours."));
    run.systolic = true;
    // A's numbers move right along each row, and B's down each column. Each lane is fed one beat after the last.
    ToyGrid<std::optional<int>> along_rows;
    ToyGrid<std::optional<int>> down_columns;
    for (std::size_t beat = 0; beat < 3 * n - 2; ++beat) {
        for (std::size_t lane = 0; lane < n; ++lane) {
            const bool fed = beat >= lane && beat - lane < n;
            std::shift_right(along_rows.at(lane).begin(), along_rows.at(lane).end(), 1);
            std::shift_right(down_columns.at(lane).begin(), down_columns.at(lane).end(), 1);
            along_rows.at(lane)[0] = fed ? std::optional(a.at(lane).at(beat - lane)) : std::nullopt;
            down_columns.at(lane)[0] = fed ? std::optional(b.at(beat - lane).at(lane)) : std::nullopt;
        }
        const bool feeding = beat < 2 * n - 1;
        ToyStep& step = next_step(run, {feeding, feeding, true},
                                  feeding ? phrase("Each number enters once, and moves on by one cell a beat.")
                                          : phrase("The wave runs out through the far corner."));
        for (std::size_t cell = 0; cell < n * n; ++cell) {
            const std::optional<int>& left = along_rows.at(cell / n).at(cell % n);
            const std::optional<int>& top = down_columns.at(cell % n).at(cell / n);
            if (left && top) {
                multiply_add(step, cell / n, cell % n, *left, *top);
            }
        }
    }
    return run;
}

ToyRun on_mac_array(const ToyMatrix& a, const ToyMatrix& b) {
    ToyRun run = started("NPU", {"SRAM", "3 MACs", phrase("Adder")}, phrase("Only three multipliers, to save power."));
    for (std::size_t cell = 0; cell < n * n; ++cell) {
        const std::size_t column = cell / n;
        ToyStep& step =
            next_step(run, {cell % n == 0, true, true},
                      say("Column {} of B stays in the MACs as row {} of A goes by.", column + 1, cell % n + 1));
        whole_sum(step, cell % n, column, a, b);
    }
    return run;
}

ToyRun on_pipeline(const ToyMatrix& a, const ToyMatrix& b) {
    ToyRun run = started("LPU", {phrase("Stage 1"), phrase("Stage 2"), phrase("Stage 3")},
                         phrase("Each stage holds one row of B, for good."));
    for (std::size_t cycle = 0; cycle < 2 * n - 1; ++cycle) {
        ToyStep& step =
            next_step(run, {},
                      cycle < n ? say("Row {} of A enters on time, and the others move up a stage.", cycle + 1)
                                : phrase("The last rows finish on the cycles planned for them."));
        for (std::size_t stage = cycle < n ? 0 : cycle - n + 1; stage <= std::min(cycle, n - 1); ++stage) {
            step.busy.at(stage) = true;
            for (std::size_t column = 0; column < n; ++column) {
                multiply_add(step, cycle - stage, column, a.at(cycle - stage).at(stage), b.at(stage).at(column));
            }
        }
    }
    return run;
}

} // namespace

std::array<ToyRun, 4> toy_runs(const ToyMatrix& a, const ToyMatrix& b) {
    return {on_threads(a, b), on_systolic_array(a, b), on_mac_array(a, b), on_pipeline(a, b)};
}

} // namespace ridgepoint
