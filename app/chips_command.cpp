// ridgepoint chips [WORD...]
#include "app/command.h"
#include "core/catalog/chip_search.h"
#include "core/report/cli/catalog_output.h"

namespace ridgepoint::app {
namespace {

std::string run_chips(const Invocation& invocation) {
    const Catalog& catalog = invocation.reference->catalog;
    const std::string query = joined(invocation.all("WORD"), " ");
    Chips chips = search_chips(catalog, query);
    if (chips.empty()) {
        chips = {required(resolve_chip(catalog, query))};
    }
    return chips_output(invocation.evaluate(empty_study(*invocation.reference)), chips, invocation.format);
}

} // namespace

Command chips_command() {
    return {"chips",
            "List the catalog; as JSON, with every fact and its source",
            {{"WORD", "Only chips whose name, vendor or class has every word", Parameter::Count::any}},
            run_chips};
}

} // namespace ridgepoint::app
