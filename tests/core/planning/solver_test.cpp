#include "core/planning/plan/programme.h"
#include "tests/support/fixtures.h"

namespace ridgepoint::test {

TEST_CASE("An error inside the solver is an ordinary one, and the next problem is solved") {
    const auto cheaper_of_two = [](int terms_of_first) {
        return guarded([&] {
            const Programme also_open;
            Programme programme;
            const int one = programme.add_sum_exactly(1);
            const int first = programme.add_variable(5 * unit::usd);
            programme.add_term(one, programme.add_variable(3 * unit::usd), 1);
            for (int term = 0; term < terms_of_first; ++term) {
                programme.add_term(one, first, 1);
            }
            return programme.solve({});
        });
    };
    CHECK_THAT(error_of(cheaper_of_two(2)), has_text("GLPK, failed") && has_text("duplicate"));
    CHECK(required(cheaper_of_two(1)) == std::set{2});
}

} // namespace ridgepoint::test
