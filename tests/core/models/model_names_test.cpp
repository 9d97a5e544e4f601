#include "core/base/spelling.h"
#include "core/catalog/chip_search.h"
#include "tests/support/fixtures.h"

namespace ridgepoint::test {

TEST_CASE("The edit distance counts insertions, deletions and substitutions") {
    // k to s, e to i, and a g added.
    CHECK(Spelling("kitten").edit_distance("sitting") == 3);
    CHECK(Spelling("sitting").edit_distance("kitten") == 3);
    CHECK(Spelling("h100").edit_distance("h100") == 0);
    CHECK(Spelling("h100").edit_distance("gh1000") == 2);
    CHECK(Spelling("").edit_distance("h100") == 4);
    CHECK(Spelling("h100").edit_distance("") == 4);
    CHECK(Spelling(std::string(63, 'a') + "b").edit_distance("b" + std::string(63, 'a')) == 2);
    CHECK(Spelling(std::string(100, 'a')).edit_distance(std::string(64, 'a')) == 0);
}

TEST_CASE("An unknown name suggests the nearest of its own kind") {
    const ModelLibrary& models = estimator().models;
    CHECK_THAT(error_of(models.find("llama-3.3-70bb")), has_text("Did you mean llama-3.3-70b,"));
    CHECK_THAT(error_of(models.find_task("bert-lurge")), has_text("Did you mean bert-large,"));
    CHECK_THAT(error_of(models.find_task("bert-lurge", WorkKind::vision)), !has_text("bert-large"));
    CHECK_THAT(error_of(models.find_task("Llama 3.1 8B")), has_text("is a language model"));
    CHECK_THAT(error_of(resolve_chip(catalog(), "h100-sxn")), has_text("Did you mean nvidia-h100-sxm,"));
}

} // namespace ridgepoint::test
