// ridgepoint import FILE
#include "app/command.h"
#include "core/base/lookup.h"
#include "core/io/files.h"
#include "core/report/spec/table_text.h"
#include "core/report/views/own_views.h"

namespace ridgepoint::app {
namespace {

constexpr std::size_t most_warnings = 30;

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

std::string run(const Invocation& invocation) {
    if (invocation.has("--template")) {
        return import_template(SheetKind::chips);
    }
    const std::string path = invocation.text("FILE");
    const std::vector<Sheet> sheets = required(read_sheets(required(read_file(path)), path));
    std::optional<std::size_t> sheet;
    if (invocation.has("--sheet")) {
        const Strings names = mapped(sheets, [](const Sheet& each) { return lower(each.name); });
        sheet = std::ranges::find(names, invocation.one_of("--sheet", names)) - names.begin();
    }
    ImportPlan plan = plan_import(sheets, SheetKind::chips, sheet);
    if (invocation.has("--decimal")) {
        plan.decimal = invocation.one_of("--decimal", {"point", "comma"}) == "point" ? Decimal::point : Decimal::comma;
    }
    const Imported imported = run_import(*invocation.reference, sheets, plan);
    if (!imported.errors.empty()) {
        const bool hint = imported.errors.front().ends_with("a point or a comma");
        reject("Nothing was imported from {}:\n  {}{}", path, joined(imported.errors, "\n  "),
               hint ? ", with --decimal" : "");
    }
    Strings messages = imported.warnings;
    if (messages.size() > most_warnings) {
        messages.resize(most_warnings);
        messages.push_back(fmt::format("{} more warnings are not shown", imported.warnings.size() - most_warnings));
    }
    append(messages, imported.unused);
    print_notices(messages);
    return output(invocation, imported.data);
}

} // namespace

Command import_command() {
    using Count = Parameter::Count;
    return {"import",
            "Read chips from a spreadsheet, and print them as the chips command does",
            {{"FILE", "CSV, TSV or XLSX, with a row for each chip", Count::alternative},
             {"--template", "Print a sheet to fill in", Count::alternative_flag},
             {"--sheet", "Which sheet of a workbook"},
             {"--decimal", "How to read a number such as 1,979", Count::optional, {"point", "comma"}}},
            run};
}

} // namespace ridgepoint::app
