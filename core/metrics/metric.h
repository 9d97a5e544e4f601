// Everything by which chips can be compared, each defined once for tables, charts, scores, limits and exports.
#pragma once

#include "core/base/numbers.h"
#include "core/metrics/basis.h"
#include "core/planning/result/workload_plan.h"

#include <functional>

namespace ridgepoint {

struct MetricContext;

enum class Better { higher, lower, neither };
enum class Notation { figure, count, year, money, words };

struct Metric {
    using Measure = std::function<Figure(const MetricContext&, const Chip&, Explanation*)>;

    std::string id;
    std::string label; ///< May hold "{precision}".
    std::string unit;  ///< May hold "{rate}", for TFLOPS or TOPS, or be "{speed}", for a task's own unit.
    std::string group;
    std::string help;
    Better better = Better::higher;
    Notation notation = Notation::figure;
    bool in_comparison = true;
    bool adds_up = false; ///< Several chips together have the sum.
    bool needs_workload = false;
    std::optional<Rating> rating; ///< Set for a class rating, which users may change.
    /// Fills the explanation only when given one, because most callers need just the number.
    Measure measure;

    std::string term; ///< Its entry in the glossary.

    std::string tooltip() const { return help + "\n" + term; }
    bool follows_precision() const { return label.find("{precision}") != std::string::npos; }
    /// Whether it can stand on a chart's axis or in a limit.
    bool quantitative() const { return notation != Notation::words; }
};

using Metrics = std::vector<Metric>;

/// In the order of the comparison table.
Metrics make_metrics(const Catalog& catalog);

/// What a metric needs to measure a chip, and to name and print the result.
struct MetricContext {
    const Catalog& catalog;
    const Metrics& metrics;
    const Basis& basis;
    const CostModel& costs;
    const WorkloadPlan* plan = nullptr;   ///< Of the workload that is shown. Null where there are no fleets.
    const WorkloadPlan* market = nullptr; ///< For the chips that `plan` lacks, once it is in.
    const Option* only = nullptr;         ///< Stands for its chip, in place of the chip's best option.
    bool has_workload = false;

    /// The option by which the chip is measured. Null if it has none.
    const Option* option_of(const Chip& chip) const;

    /// The id must be known: readers check ids as they load them.
    const Metric& metric(std::string_view id) const;
    Figure measure(const Metric& metric, const Chip& chip, Explanation* why = nullptr) const;

    std::string label(const Metric& metric) const;
    std::string unit(const Metric& metric) const;
    /// "Memory (GB)".
    std::string heading(const Metric& metric) const;
    /// "80 GB", "$2.99 an hour".
    std::string with_unit(const Metric& metric, double value) const;
    /// As `with_unit`, or the figure's words, or "unknown".
    std::string describe(const Metric& metric, const Figure& figure) const;
};

inline constexpr std::string_view estimate_mark = "≈";
inline constexpr std::string_view incomparable_mark = "†";

/// The number alone.
std::string format_value(const Metric& metric, double value);
/// For a table's cell: a dash for unknown, and marks on estimates and on figures that are not comparable.
std::string format_cell(const Metric& metric, const Figure& figure);

} // namespace ridgepoint
