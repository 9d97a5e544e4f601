// libFuzzer targets for the project's readers. The environment variable TARGET chooses one.
#include "core/base/numbers.h"
#include "core/import/file_kind.h"
#include "core/import/runs/benchmark_evidence.h"
#include "core/io/encoding.h"
#include "core/models/config/config_reader.h"
#include "core/models/config/encoder_config.h"
#include "core/report/document/document.h"
#include "core/report/views/imports/benchmark_views.h"
#include "core/report/views/imports/import_views.h"
#include "core/report/views/own_views.h"
#include "core/study/evaluator.h"
#include "core/study/prices_file.h"
#include "core/study/study_file.h"
#include "core/study/user_file.h"
#include "tests/support/sheets.h"

#include <cstdlib>

namespace ridgepoint::test {
namespace {

const SharedReference& shipped() {
    static const SharedReference loaded = required(load_reference_data());
    return loaded;
}

/// Whatever opens must save, open again the same, and evaluate.
void check_study(const Study& study) {
    if (required(study_from_json(*shipped(), study_to_json(study), "again")) != study) {
        std::abort();
    }
    snapshot_of(Evaluator(shipped()).evaluate_quickly(study));
}

void fuzz_study(std::string_view bytes) {
    study_from_json(*shipped(), bytes, "study").map(check_study);
}

void fuzz_sheet(std::string_view bytes) {
    const Imported result = imported(bytes);
    import_preview(shipped()->catalog, result.data);
    if (required(guarded([&] { return read_user_data(Reader(to_node(result.data), "again"), shipped()->catalog); })) !=
        result.data) {
        std::abort();
    }
}

/// The bytes are a sheet's XML, because few mutations of a whole archive get past its checksums.
void fuzz_workbook(std::string_view bytes) {
    imported(workbook({{"S", std::string(bytes)}}, "<si><t>name</t></si>" + std::string(bytes)));
}

void fuzz_config(std::string_view bytes) {
    Strings notices;
    shape_from_config(*shipped()->estimator.models.families, bytes, "config", notices, bytes)
        .map([](const ModelShape& shape) { weight_sizes(shape, shape.released()); });
    encoder_from_config(*shipped()->estimator.models.families, bytes, "config", "config", notices)
        .map([](const TaskModel& model) { work_for(model, {}); });
}

void fuzz_runs(std::string_view bytes) {
    for (const Record& row : read_records(bytes, "runs", "chip_id").value_or(std::vector<Record>())) {
        for (const auto& kind : names_of(WorkKind{})) {
            predict_row(shipped()->catalog, shipped()->estimator, kind.value, row);
        }
    }
}

/// Whatever would be applied must save, and open again the same.
void fuzz_prices(std::string_view bytes) {
    const FileKind kind = kind_of(bytes);
    const Result<PriceList> list =
        is_price_feed(kind) ? read_price_feed(*shipped(), kind, bytes, "feed", {"", "2026-12-01"}) : fail("");
    if (list) {
        const PriceRevision revision = revise(shipped()->market, {*list});
        changes_table(shipped()->catalog, revision);
        if (read_price_updates(Reader(to_node(revision.updates), "again"), shipped()->catalog) != revision.updates) {
            std::abort();
        }
    }
}

void fuzz_benchmark(std::string_view bytes) {
    if (const Result<BenchmarkResults> results = read_benchmark_results(bytes, "results")) {
        benchmark_table(*results);
        const Imported taken = as_measurements(*shipped(), *results, {"nvidia-h200-sxm", "qwen3-8b", 2});
        measurements_table(shipped()->catalog, taken);
        read_user_data(Reader(to_node(taken.data), "again"), shipped()->catalog);
    }
}

void fuzz_log(std::string_view bytes) {
    parse_request_log(bytes, "log")
        .and_then([](const SharedLog& log) { return traffic_in(log); })
        .map([](const LoggedTraffic& traffic) {
            traffic_notes(traffic);
            filled_in(shipped()->workloads.front().workload, traffic).map([](const Workload& workload) {
                read_workload(Reader(to_node(workload), "again"), shipped()->estimator.models);
            });
        });
}

void fuzz(std::string_view bytes) {
    static const std::map<std::string, void (*)(std::string_view)> targets{
        {"study", fuzz_study}, {"sheet", fuzz_sheet},   {"workbook", fuzz_workbook},   {"config", fuzz_config},
        {"runs", fuzz_runs},   {"prices", fuzz_prices}, {"benchmark", fuzz_benchmark}, {"log", fuzz_log}};
    static const char* const chosen = std::getenv("TARGET");
    const auto target = targets.at(chosen ? chosen : "study");
    if (target == fuzz_sheet || target == fuzz_workbook) {
        target(bytes);
    } else {
        decode_text(bytes).map(target);
    }
}

} // namespace

} // namespace ridgepoint::test

// NOLINTNEXTLINE(readability-identifier-naming): the name is libFuzzer's.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    ridgepoint::test::fuzz({data, size});
    return 0;
}
