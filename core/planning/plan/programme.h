// A least-cost choice in yes-or-no variables under linear bounds, solved by GLPK.
#pragma once

#include "core/base/quantity.h"

#include <optional>
#include <set>
#include <stop_token>
#include <vector>

struct glp_prob;

namespace ridgepoint {

class Programme {
public:
    Programme();
    Programme(const Programme&) = delete;
    Programme& operator=(const Programme&) = delete;
    ~Programme();

    /// The search settles the variables in the order in which they are added.
    int add_variable(Usd cost);
    /// A whole number that costs nothing. Returns the sum that it must equal.
    int add_count();
    /// The variables so far are few, and are tried from the start.
    void keep_open();

    int add_sum_at_most(double bound);
    int add_sum_exactly(double bound);
    void add_term(int sum, int variable, double factor);

    /// The variables that are set. Nothing if no choice meets the bounds.
    std::optional<std::set<int>> solve(const std::stop_token& stop);

private:
    bool search(std::stop_token stop);
    std::set<int> variables_set() const;

    glp_prob* problem_;
    int always_open_ = 0;
    // GLPK counts from 1.
    std::vector<int> rows_{0};
    std::vector<int> columns_{0};
    std::vector<double> factors_{0};
};

} // namespace ridgepoint
