#include "ui/export/slides/office_package.h"

#include "core/base/lookup.h"

#include <cmath>
#include <filesystem>

namespace ridgepoint::ui {
namespace {

constexpr std::string_view declaration = "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n";
constexpr std::string_view schemas = "http://schemas.openxmlformats.org";

} // namespace

void OfficePackage::add(const std::string& name, std::string bytes, const std::string& type) {
    parts_.emplace_back(name, std::move(bytes));
    if (!type.empty()) {
        overrides_ += fmt::format(R"(<Override PartName="/{}" ContentType="application/vnd.openxmlformats-{}+xml"/>)",
                                  name, type);
    }
}

std::string OfficePackage::relate(const std::string& from, const std::string& kind, const std::string& to) {
    Strings& list = relationships_[from];
    std::string id = fmt::format("rId{}", list.size() + 1);
    const char* family =
        kind == "core-properties" ? "package/2006/relationships/metadata" : "officeDocument/2006/relationships";
    list.push_back(fmt::format(R"(<Relationship Id="{}" Type="{}/{}/{}" Target="{}"/>)", id, schemas, family, kind,
                               std::filesystem::path("/" + to)
                                   .lexically_relative(std::filesystem::path("/" + from).parent_path())
                                   .generic_string()));
    return id;
}

std::string OfficePackage::bytes() const {
    ZipParts all{
        {"[Content_Types].xml",
         fmt::format(
             R"({}<Types xmlns="{}/package/2006/content-types"><Default Extension="xml" ContentType="application/xml"/>)"
             R"(<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>)"
             R"(<Default Extension="png" ContentType="image/png"/>)"
             R"(<Default Extension="xlsx" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"/>{}</Types>)",
             declaration, schemas, overrides_)}};
    for (const auto& [from, list] : relationships_) {
        const std::size_t name_at = from.rfind('/') + 1;
        all.emplace_back(fmt::format("{}_rels/{}.rels", from.substr(0, name_at), from.substr(name_at)),
                         fmt::format(R"({}<Relationships xmlns="{}/package/2006/relationships">{}</Relationships>)",
                                     declaration, schemas, joined(list, "")));
    }
    append(all, parts_);
    return zipped(all);
}

std::string xml_part(std::string_view root, std::string_view content, std::string_view attributes) {
    return fmt::format(
        R"({0}<{1} xmlns:a="{2}/drawingml/2006/main" xmlns:c="{2}/drawingml/2006/chart" )"
        R"(xmlns:p="{2}/presentationml/2006/main" xmlns:r="{2}/officeDocument/2006/relationships" {3}>{4}</{1}>)",
        declaration, root, schemas, attributes, content);
}

std::string solid_fill(const QColor& colour) {
    return colour.alpha() == 0
               ? "<a:noFill/>"
               : fmt::format(R"(<a:solidFill><a:srgbClr val="{:06X}"/></a:solidFill>)", colour.rgb() & 0xFFFFFFU);
}

std::string run_style(double points, const QColor& colour, bool bold) {
    return fmt::format(R"( lang="en-GB" sz="{}" b="{:d}">{}<a:latin typeface="+mn-lt"/>)", std::lround(points * 100),
                       bold, solid_fill(colour));
}

long emu(double points) {
    return std::lround(points * 12700);
}

} // namespace ridgepoint::ui
