// The one document: a plain value that saving, undo and export all use.
#pragma once

#include "core/advisor/advice.h"
#include "core/base/shared.h"
#include "core/base/translation.h"
#include "core/planning/result/plan_inputs.h"
#include "core/reference/reference_data.h"
#include "core/reference/user_data.h"
#include "core/study/chart_request.h"
#include "core/study/outline.h"

namespace ridgepoint {

inline constexpr std::size_t largest_shortlist = 8;

struct Shortlisted {
    std::string id;
    /// Which of the eight chip colours it has. It keeps it when other chips come and go.
    int colour = 0;

    bool operator==(const Shortlisted&) const = default;
};

enum class Paper { a4, letter };
constexpr auto names_of(Paper /*tag*/) {
    return std::to_array<Named<Paper>>({{Paper::a4, "a4", "A4"}, {Paper::letter, "letter", Phrase("Letter")}});
}

/// A kept copy of the workloads, the procurement, the offers and the cost inputs, shown beside the current ones.
struct Scenario {
    std::string name;
    std::vector<Workload> workloads;
    TypedFleets fleets;
    Procurement procurement;
    CostSettings costs;
    Shared<std::vector<Offer>> offers;

    bool operator==(const Scenario&) const = default;
};
inline constexpr std::size_t most_scenarios = 3;

/// All of a study that its plan depends on, beside the reference data: a weight or a title is no part of it.
struct PlanTerms {
    std::vector<Workload> workloads;
    TypedFleets fleets;
    Procurement procurement;
    CostSettings costs;
    Strings chips;
    Basis basis;
    Requirements requirements;

    /// They point into `reference`.
    PlanInputs inputs(const ReferenceData& reference) const;

    bool operator==(const PlanTerms&) const = default;
};

struct Study {
    std::string title;
    std::vector<Shortlisted> shortlist;
    std::string baseline; ///< The shortlisted chip to which ratios refer; empty for none.
    bool differences_only = false;
    Answers answers;
    Basis basis;
    Priorities priorities;
    std::vector<Workload> workloads;
    std::size_t shown = 0; ///< The workload that the pages edit, and compare the chips on.
    TypedFleets fleets;
    Procurement procurement;
    CostSettings costs;
    std::vector<Scenario> scenarios;
    ChartRequest chart;
    Paper paper = Paper::a4;
    ReportSetup report;
    Shared<UserData> own;
    Shared<PriceUpdates> prices; ///< Saved with it, so that whoever opens it sees the same result.

    /// The one that is shown. Null where there are none.
    const Workload* workload() const { return shown < workloads.size() ? &workloads[shown] : nullptr; }
    Workload* workload() { return shown < workloads.size() ? &workloads[shown] : nullptr; }
    void set_workloads(std::vector<Workload> all);
    /// A copy of its inputs as they are now.
    Scenario as_scenario(std::string name) const;
    /// The shown workload's, or without one the typed fleets'.
    const Load& load() const { return workload() ? workload()->load : fleets.load; }
    Load& load() { return workload() ? workload()->load : fleets.load; }
    /// This study, with the scenario's workloads and costs. The currency stays, so that amounts compare.
    Study in(const Scenario& scenario) const;
    /// Whether there are fleets to cost: sized for a workload, or typed in.
    bool has_fleets() const;
    /// Whether the plan gives its recommendation: by the fleets' costs, or by speed for work on a device.
    bool is_ranked() const { return !workloads.empty() || has_fleets(); }
    PlanTerms terms() const;
    /// Null unless the workload is of that kind.
    template <class Work>
    const Work* work() const {
        return workload() ? workload()->template as<Work>() : nullptr;
    }

    bool has_chip(std::string_view id) const;
    /// Adding a chip that is there already changes nothing. A full shortlist is an error.
    Result<> add_chip(const std::string& id);
    void remove_chip(std::string_view id);
    /// In that order. Those that were there keep their colours.
    void shortlist_only(const Chips& chips);
    void apply(const Preset& preset);
    /// The one whose title the Advisor gave it. Null once the user has written their own.
    const WorkloadPreset* preset_in_title(const ReferenceData& reference) const;
    /// Beside those that it has, with the traffic of the one that is shown.
    void add_workload(const WorkloadPreset& preset, const ReferenceData& reference);
    /// In place of the workload that is shown. In a study of one, moving between data-centre work and that of cameras
    /// or devices also changes whose chips are eligible, and how they may be paid for.
    void take_on(const std::optional<Workload>& next, const ScoringRules& scoring);
    /// Takes the advice's shortlist, starting weights and constraints.
    void adopt(const Advice& advice);

    bool operator==(const Study&) const = default;
};

/// The title of a study of that work alone, until the user gives one.
std::string title_for(const WorkloadPreset& preset);

Study empty_study(const ReferenceData& reference);

} // namespace ridgepoint
