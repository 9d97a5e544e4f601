// ridgepoint import FILE
#include "app/command.h"
#include "core/base/lookup.h"
#include "core/base/numbers.h"
#include "core/import/cells/currencies.h"
#include "core/import/file_kind.h"
#include "core/io/dates.h"
#include "core/io/files.h"
#include "core/report/cli/catalog_output.h"
#include "core/report/cli/import_output.h"
#include "core/report/cli/runs_output.h"
#include "core/report/spec/table_text.h"
#include "core/report/views/own_views.h"

namespace ridgepoint::app {
namespace {

constexpr std::size_t most_warnings = 30;

Strings readings() {
    return {"chips", "prices", "runs", "trace"};
}

const char* flag_for(Imported::Remedy remedy) {
    switch (remedy) {
    case Imported::Remedy::decimal_mark:
        return ", with --decimal";
    case Imported::Remedy::rate:
        return "\nGive the dollars for one of a currency with --rate";
    case Imported::Remedy::as_prices:
        return ", with --as prices";
    case Imported::Remedy::none:
        break;
    }
    return "";
}

std::string output(const Invocation& invocation, const UserData& data) {
    if (invocation.format == Format::text) {
        return to_plain_text(import_preview(invocation.reference->catalog, data, most_own_chips));
    }
    // Against an empty catalog, a chip holds what the file says and nothing else.
    Catalog catalog{.year = invocation.reference->catalog.year, .policy = invocation.reference->catalog.policy};
    const std::vector<Chip> chips = mapped(data.chips, [&](const OwnChip& own) {
        add_own_source(catalog, own);
        return described_chip(catalog, own);
    });
    return chip_records(catalog, {}, mapped(chips, [](const Chip& chip) { return &chip; }), invocation.format);
}

/// Each is a code and its rate, or a rate alone for the first currency that has none.
std::map<std::string, double> rates_for(const Invocation& invocation, const Strings& currencies) {
    std::map<std::string, double> rates;
    std::optional<double> alone;
    for (const std::string& given : invocation.all("--rate")) {
        const Strings parts = split(given, '=');
        const Result<double> rate = parse_number_in(parts.back(), currency_rates);
        if (!rate) {
            reject("--rate: {}", rate.error().message);
        }
        if (parts.size() > 1) {
            rates[currency_called(parts.front())] = *rate;
        } else {
            alone = *rate;
        }
    }
    const std::string* lacking =
        first_where(currencies, [&](const std::string& code) { return !rates.contains(code); });
    if (alone && lacking != nullptr) {
        rates[*lacking] = *alone;
    }
    return rates;
}

UserData read_sheet(const Invocation& invocation, std::string_view contents, SheetKind kind) {
    const std::string path = invocation.text("FILE");
    const std::vector<Sheet> sheets = required(read_sheets(contents, path));
    std::optional<std::size_t> sheet;
    if (invocation.has("--sheet")) {
        const Strings names = mapped(sheets, [](const Sheet& each) { return lower(each.name); });
        sheet = std::ranges::find(names, invocation.one_of("--sheet", names)) - names.begin();
    }
    const bool is_of_training =
        kind == SheetKind::serving && plan_import(sheets, {}, sheet).kind == SheetKind::training;
    ImportPlan plan = plan_import(sheets, is_of_training ? SheetKind::training : kind, sheet);
    if (invocation.has("--decimal")) {
        plan.decimal = invocation.one_of("--decimal", {"point", "comma"}) == "point" ? Decimal::point : Decimal::comma;
    }
    plan.skip_bad_rows = invocation.has("--skip-bad-rows");
    plan.provider = invocation.text("--provider", plan.provider);
    plan.date = invocation.text("--date");
    if (kind == SheetKind::quotes && !plan.date.empty() && !full_date(plan.date)) {
        reject("--date: {} is not a date. Write it as 2026-11-27", in_quotes(plan.date));
    }
    if (invocation.has("--rate")) {
        plan.usd_rates = rates_for(invocation, run_import(*invocation.reference, sheets, plan).currencies);
    }
    const Imported imported = run_import(*invocation.reference, sheets, plan);
    Strings messages = first_of(imported.warnings, most_warnings);
    if (imported.warnings.size() > most_warnings) {
        messages.push_back(fmt::format("{} more warnings are not shown", imported.warnings.size() - most_warnings));
    }
    append(messages, imported.unused);
    print_notices(messages);
    if (!imported.errors.empty()) {
        reject("Nothing was imported from {}:\n  {}{}", path, joined(imported.errors, "\n  "),
               flag_for(imported.remedy));
    }
    return imported.data;
}

std::string import_prices(const Invocation& invocation, const std::string& contents) {
    const FileKind kind = kind_of(contents);
    if (!is_price_feed(kind)) {
        return offers_output(read_sheet(invocation, contents, SheetKind::quotes).offers, invocation.format);
    }
    const PriceList list =
        required(read_price_feed(*invocation.reference, kind, contents, invocation.text("FILE"),
                                 {invocation.text("--provider"), invocation.text("--date", today())}));
    print_notices(list.left_out.sentences());
    if (list.prices.empty()) {
        reject("{} has no price that can be used", invocation.text("FILE"));
    }
    return prices_output(list.prices, invocation.format);
}

std::string import_runs(const Invocation& invocation, const std::string& contents) {
    if (kind_of(contents) == FileKind::sheet) {
        return runs_output(*invocation.reference, read_sheet(invocation, contents, SheetKind::serving),
                           invocation.format);
    }
    const BenchmarkResults results = required(read_benchmark_results(contents, invocation.text("FILE")));
    print_notices(results.left_out);
    return runs_output(*invocation.reference, results, invocation.format);
}

std::string import_trace(const Invocation& invocation) {
    const SharedLog log = required(read_request_log(invocation.text("FILE"), invocation.encoding()));
    const LoggedTraffic traffic = required(traffic_in(log, invocation.choice_or("--time-unit", log->unit)));
    print_notices(traffic_notes(traffic));
    return traffic_output(traffic, invocation.format);
}

/// Empty for a kind that the command does not read.
std::string reading_for(FileKind kind) {
    if (kind == FileKind::benchmark || kind == FileKind::traffic_log) {
        return kind == FileKind::benchmark ? "runs" : "trace";
    }
    return is_price_feed(kind) ? "prices" : "";
}

std::string run_import(const Invocation& invocation) {
    const std::string reading = invocation.has("--as") ? invocation.one_of("--as", readings()) : "chips";
    if (invocation.has("--template")) {
        return import_template(reading == "prices" ? SheetKind::quotes : SheetKind::chips);
    }
    if (reading == "trace") {
        return import_trace(invocation);
    }
    const std::string path = invocation.text("FILE");
    const Result<std::string> bytes = read_file(path);
    // A file that is too large to read whole may be a log.
    const std::string contents = required(bytes ? contents_of(*bytes, path, invocation.encoding())
                                                : first_contents_of(path, invocation.encoding()));
    if (const std::string fitting = reading_for(kind_of(contents)); !fitting.empty() && fitting != reading) {
        reject("{} is {}. Read it with --as {}", path, noun_for_file(contents), fitting);
    }
    required(bytes);
    if (reading == "runs") {
        return import_runs(invocation, contents);
    }
    return reading == "prices" ? import_prices(invocation, contents)
                               : output(invocation, read_sheet(invocation, contents, SheetKind::chips));
}

} // namespace

Command import_command() {
    using Count = Parameter::Count;
    return {
        "import",
        "Read chips, prices, benchmark results or a traffic log, and print what was found",
        {{"FILE", "A spreadsheet, a price feed, a benchmark's JSON or a log of requests", Count::alternative},
         {"--template", "Print a sheet of chips, or with --as prices of quotes, to fill in", Count::alternative_flag},
         {"--as", "What it holds (default: chips)", Count::optional, readings()},
         {"--sheet", "Which sheet of a workbook"},
         encoding_parameter(),
         {"--decimal", "How to read a number such as 1,979", Count::optional, {"point", "comma"}},
         {"--rate", "Dollars for one of another currency, as 1.1 or EUR=1.1", Count::any},
         {"--skip-bad-rows", "Leave out a sheet's rows that have errors", Count::flag},
         {"--provider", "Whose prices they are, where the file does not say"},
         {"--date", "Their date, where the file has none (default for a feed: today)"},
         {"--time-unit", "Of a log's times, where it does not say", Count::optional, all_ids<TimeUnit>()}},
        run_import};
}

} // namespace ridgepoint::app
