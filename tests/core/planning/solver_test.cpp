#include "core/planning/search/integer_program.h"
#include "tests/support/fixtures.h"

namespace ridgepoint::test {

TEST_CASE("An error inside the solver is an ordinary one, and the next problem is solved") {
    const auto cheaper_of_two = [](int terms_of_first) {
        return guarded([&] {
            const IntegerProgram also_open;
            IntegerProgram program;
            const int one = program.add_sum_exactly(1);
            const int first = program.add_variable(5 * unit::usd);
            program.add_term(one, program.add_variable(3 * unit::usd), 1);
            for (int term = 0; term < terms_of_first; ++term) {
                program.add_term(one, first, 1);
            }
            return program.solve({});
        });
    };
    CHECK_THAT(error_of(cheaper_of_two(2)), has_text("GLPK, failed") && has_text("duplicate"));
    CHECK(required(cheaper_of_two(1)) == std::set{2});
}

} // namespace ridgepoint::test
