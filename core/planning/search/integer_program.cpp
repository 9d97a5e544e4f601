#include "core/planning/search/integer_program.h"

#include "core/base/cancellation.h"

#include <glpk.h>

#include <algorithm>
#include <limits>

namespace ridgepoint {
namespace {

/// The search tries this many variables first, and more until the rest cannot matter.
constexpr std::size_t first_core = 48;
/// A harder choice than these allow gets the best plan found within them.
constexpr std::size_t largest_core = 768;

} // namespace

IntegerProgram::IntegerProgram(int most_nodes)
    : glpk_(GlpkSession::current()), problem_(glpk_->call(glp_create_prob)), most_nodes_(most_nodes) {}

int IntegerProgram::add_row(int kind, double bound) {
    const int row = call(glp_add_rows, 1);
    call(glp_set_row_bnds, row, kind, bound, bound);
    return row;
}

int IntegerProgram::add_variable(Usd cost) {
    const int column = call(glp_add_cols, 1);
    call(glp_set_col_kind, column, GLP_BV);
    call(glp_set_obj_coef, column, cost / unit::usd);
    return column;
}

int IntegerProgram::add_count() {
    const int column = call(glp_add_cols, 1);
    call(glp_set_col_kind, column, GLP_IV);
    call(glp_set_col_bnds, column, GLP_LO, 0, 0);
    const int sum = add_sum_exactly(0);
    add_term(sum, column, -1);
    return sum;
}

void IntegerProgram::keep_open() {
    always_open_ = call(glp_get_num_cols);
}

int IntegerProgram::add_sum_at_most(double bound) {
    return add_row(GLP_UP, bound);
}

int IntegerProgram::add_sum_exactly(double bound) {
    return add_row(GLP_FX, bound);
}

void IntegerProgram::add_term(int sum, int variable, double factor) {
    rows_.push_back(sum);
    columns_.push_back(variable);
    factors_.push_back(factor);
}

std::optional<std::set<int>> IntegerProgram::solve(const std::stop_token& stop) {
    call(glp_load_matrix, static_cast<int>(rows_.size()) - 1, rows_.data(), columns_.data(), factors_.data());
    glp_smcp settings;
    glp_init_smcp(&settings);
    settings.msg_lev = GLP_MSG_OFF;
    settings.presolve = GLP_ON;
    if (call(glp_simplex, &settings) != 0 || call(glp_get_status) != GLP_OPT) {
        return std::nullopt;
    }
    // With fractions allowed the cost is a floor, and setting a variable adds at least its reduced cost to that.
    const double floor = call(glp_get_obj_val);
    std::vector<std::pair<double, int>> waiting;
    for (int variable = 1; variable <= call(glp_get_num_cols); ++variable) {
        if (const double extra = call(glp_get_col_dual, variable); extra > 0 && variable > always_open_) {
            waiting.emplace_back(extra, variable);
            call(glp_set_col_bnds, variable, GLP_FX, 0, 0);
        }
    }
    std::ranges::sort(waiting);
    std::optional<std::set<int>> best;
    double gap = std::numeric_limits<double>::infinity();
    std::size_t opened = 0;
    for (std::size_t core = first_core;; core *= 4) {
        for (; opened < std::min(core, waiting.size()) && waiting[opened].first < gap; ++opened) {
            call(glp_set_col_bnds, waiting[opened].second, GLP_DB, 0, 1);
        }
        if (search(stop) && call(glp_mip_obj_val) - floor < gap) {
            gap = call(glp_mip_obj_val) - floor;
            best = variables_set();
        }
        if (opened == waiting.size() || waiting[opened].first >= gap) {
            return best;
        }
        if (best && core >= largest_core) {
            cut_short_ = true;
            return best;
        }
    }
}

bool IntegerProgram::search(const std::stop_token& stop) {
    glp_iocp settings;
    glp_init_iocp(&settings);
    settings.msg_lev = GLP_MSG_OFF;
    settings.presolve = GLP_ON;
    settings.br_tech = GLP_BR_FFV;
    settings.tol_obj = 1e-10;
    settings.tol_int = 1e-8;
    std::pair limits(stop, most_nodes_);
    settings.cb_info = &limits;
    settings.cb_func = [](glp_tree* tree, void* given) {
        const auto& [token, most_nodes] = *static_cast<const decltype(limits)*>(given);
        int nodes = 0;
        glp_ios_tree_size(tree, nullptr, nullptr, &nodes);
        const bool has_one = glp_mip_status(glp_ios_get_prob(tree)) == GLP_FEAS;
        if (token.stop_requested() || nodes > most_nodes * (has_one ? 1 : 20)) {
            glp_ios_terminate(tree);
        }
    };
    cut_short_ = call(glp_intopt, &settings) == GLP_ESTOP;
    check_not_cancelled(stop);
    return call(glp_mip_status) == GLP_OPT || call(glp_mip_status) == GLP_FEAS;
}

std::set<int> IntegerProgram::variables_set() const {
    std::set<int> set;
    for (int variable = 1; variable <= call(glp_get_num_cols); ++variable) {
        if (call(glp_mip_col_val, variable) > 0.5) {
            set.insert(variable);
        }
    }
    return set;
}

} // namespace ridgepoint
