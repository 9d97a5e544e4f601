#include "tests/support/sheets.h"

#include "core/import/file_kind.h"
#include "core/io/zip.h"

namespace ridgepoint::test {

std::string text_cell(std::string_view text) {
    return fmt::format(R"(<c t="inlineStr"><is><t>{}</t></is></c>)", text);
}

std::string workbook(const std::vector<std::pair<std::string, std::string>>& sheets, const std::string& strings) {
    ZipParts parts{
        {"xl/sharedStrings.xml", "<sst>" + strings + "</sst>"},
        {"xl/styles.xml",
         R"(<styleSheet><numFmts><numFmt numFmtId="164" formatCode="0.00&quot; TB/s&quot;"/>)"
         R"(<numFmt numFmtId="165" formatCode="\$#,##0,\K"/><numFmt numFmtId="166" formatCode="0.0,&quot;k&quot;\ [$€-407]"/>)"
         R"(<numFmt numFmtId="167" formatCode="d\ mmm"/></numFmts>)"
         R"(<cellXfs><xf numFmtId="0"/><xf numFmtId="14"/><xf numFmtId="164"/><xf numFmtId="165"/>)"
         R"(<xf numFmtId="166"/><xf numFmtId="167"/><xf numFmtId="31"/></cellXfs></styleSheet>)"}};
    std::string index;
    std::string links;
    for (const auto& [name, rows] : sheets) {
        index += fmt::format(R"(<sheet name="{0}" r:id="r{0}"/>)", name);
        links += fmt::format(R"(<Relationship Id="r{0}" Target="worksheets/{0}.xml"/>)", name);
        const std::size_t merges = std::min(rows.find("<mergeCell "), rows.size());
        parts.emplace_back("xl/worksheets/" + name + ".xml",
                           fmt::format("<worksheet><sheetData>{}</sheetData><mergeCells>{}</mergeCells></worksheet>",
                                       rows.substr(0, merges), rows.substr(merges)));
    }
    parts.emplace_back("xl/workbook.xml", "<workbook><sheets>" + index + "</sheets></workbook>");
    parts.emplace_back("xl/_rels/workbook.xml.rels", "<Relationships>" + links + "</Relationships>");
    return zipped(parts);
}

Imported imported(std::string_view bytes) {
    static const SharedReference shipped = required(load_reference_data());
    const Result<std::vector<Sheet>> sheets = contents_of(bytes, "sheet").and_then([](const std::string& contents) {
        return read_sheets(contents, "sheet");
    });
    return sheets ? run_import(*shipped, *sheets, plan_import(*sheets)) : Imported{.errors = {sheets.error().message}};
}

std::string errors_in(std::string_view bytes) {
    const Imported result = imported(bytes);
    if (result.data.empty() == result.errors.empty()) {
        reject("a sheet must give either errors or data");
    }
    return joined(result.errors, "\n");
}

std::string many_chips(std::size_t count) {
    std::string text =
        "name,vendor,class,availability,release_year,peak_bf16,memory_gb,memory_bandwidth_gbs,tdp_w,list_price_usd\n";
    for (std::size_t n = 0; n < count; ++n) {
        text += fmt::format("Part {},Maker {},gpu,buy,2026,{},{},{},{},{}\n", n, n % 40, 100 + n * 37 % 1900,
                            24 + n % 200, 900 + n * 13 % 7000, 200 + n * 7 % 900, 4000 + n * 101 % 40'000);
    }
    return text;
}

} // namespace ridgepoint::test
