// ridgepoint size --model M --precision P ...
#include "app/workload_arguments.h"
#include "core/base/lookup.h"
#include "core/catalog/chip_search.h"
#include "core/report/workload_output.h"

namespace ridgepoint::app {
namespace {

std::string run(const Invocation& invocation) {
    const Catalog& catalog = invocation.knowledge->catalog;
    Study study = empty_study(*invocation.knowledge);
    Workload& workload = study.workload;
    workload = workload_from(invocation, WorkKind::serving,
                             {{"--input-tokens", "input_tokens"},
                              {"--output-tokens", "output_tokens"},
                              {"--rate", "requests_per_s"},
                              {"--ttft-ms", "ttft_ms"},
                              {"--tpot-ms", "tpot_ms"},
                              {"--headroom", "headroom"},
                              {"--spares", "spares"}});
    required(check_context(workload.model, workload.input_tokens + workload.output_tokens,
                           "--input-tokens plus --output-tokens"));
    if (invocation.has("--kv-precision")) {
        workload.kv_precision = invocation.choice_or("--kv-precision", NumberFormat::bf16);
    }
    workload.engine = invocation.text("--engine");
    study.basis.prices.basis = invocation.choice_or("--prices", PriceBasis::rent);

    Chips chips = search_chips(catalog, "");
    if (invocation.has("--chips")) {
        chips.clear();
        for (const std::string& name : split(invocation.text("--chips"), ',')) {
            add_once(chips, required(resolve_chip(catalog, name)));
        }
    }
    return sizes_output(invocation.evaluate(study), chips, invocation.format);
}

} // namespace

Command size_command() {
    using Count = Parameter::Count;
    return {
        "size", "Size and price a serving fleet on each chip",
        with_model_parameters({{"--input-tokens", "Tokens in a prompt", Count::required},
                               {"--output-tokens", "Tokens in an answer", Count::required},
                               {"--rate", "Requests a second, at the peak", Count::required},
                               {"--ttft-ms", "The mean time to the first token, queueing included", Count::required},
                               {"--tpot-ms", "The mean time for each further token", Count::required},
                               {"--chips", "Chips separated by commas (default: the whole catalog)"},
                               {"--headroom", "Capacity beyond the need, as a share of it (default: 0.2)"},
                               {"--spares", "Further replicas (default: 0)"},
                               {"--kv-precision", "The cache's format", Count::optional, all_ids<NumberFormat>()},
                               {"--engine", "The serving engine (default: each chip's best-supported)"},
                               {"--prices", "The price basis", Count::optional, all_ids<PriceBasis>()}}),
        run};
}

} // namespace ridgepoint::app
