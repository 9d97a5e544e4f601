// A least-cost choice in yes-or-no variables under linear bounds, solved by GLPK.
#pragma once

#include "core/base/quantity.h"
#include "core/planning/search/glpk_session.h"

#include <optional>
#include <set>
#include <stop_token>
#include <vector>

struct glp_prob;

namespace ridgepoint {

/// An error inside the solver is rejected.
class IntegerProgram {
public:
    static constexpr int usual_nodes = 2000;

    /// A search that needs more branches than `most_nodes` stops with the best that it has found.
    explicit IntegerProgram(int most_nodes = usual_nodes);
    IntegerProgram(const IntegerProgram&) = delete;
    IntegerProgram& operator=(const IntegerProgram&) = delete;

    /// The search settles the variables in the order in which they are added.
    int add_variable(Usd cost);
    /// A whole number that costs nothing. Returns the sum that it must equal.
    int add_count();
    /// The variables so far are few, and are tried from the start.
    void keep_open();

    int add_sum_at_most(double bound);
    int add_sum_exactly(double bound);
    void add_term(int sum, int variable, double factor);

    /// The variables that are set. Nothing if no choice was found that meets the bounds.
    std::optional<std::set<int>> solve(const std::stop_token& stop);
    /// Whether that search stopped at its limit, so that a cheaper choice, or any at all, may yet exist.
    bool is_cut_short() const { return cut_short_; }

private:
    template <class Function, class... Arguments>
    auto call(Function* function, Arguments... arguments) const {
        return glpk_->call(function, problem_, arguments...);
    }
    int add_row(int kind, double bound);
    bool search(const std::stop_token& stop);
    std::set<int> variables_set() const;

    std::shared_ptr<GlpkSession> glpk_;
    glp_prob* problem_; ///< Freed with the session.
    int most_nodes_;
    int always_open_ = 0;
    bool cut_short_ = false;
    // GLPK counts from 1.
    std::vector<int> rows_{0};
    std::vector<int> columns_{0};
    std::vector<double> factors_{0};
};

} // namespace ridgepoint
