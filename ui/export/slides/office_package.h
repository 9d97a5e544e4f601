// The parts of an Office file, with the content types and relationships that tie them together.
#pragma once

#include "core/base/text.h"
#include "core/io/zip.h"

#include <QColor>

#include <map>

namespace ridgepoint::ui {

class OfficePackage {
public:
    /// `type` follows "application/vnd.openxmlformats-". Without one, the part's extension gives it.
    void add(const std::string& name, std::string bytes, const std::string& type = {});
    /// Returns the relationship's id. An empty `from` is the package itself.
    std::string relate(const std::string& from, const std::string& kind, const std::string& to);
    /// Inside `guarded`.
    std::string bytes() const;

private:
    ZipParts parts_;
    std::string overrides_;
    std::map<std::string, Strings> relationships_;
};

/// An XML part whose root has the usual prefixes for drawings, charts, presentations and relationships.
std::string xml_part(std::string_view root, std::string_view content, std::string_view attributes = {});
std::string solid_fill(const QColor& colour);
/// The attributes and content of a run's properties, after the element's name and up to its closing tag.
std::string run_style(double points, const QColor& colour, bool bold = false);

/// In the units that Office files measure in.
long emu(double points);
} // namespace ridgepoint::ui
