// What a PowerPoint deck's slides rest on: its theme, masters and layouts.
#pragma once

#include "ui/export/slides/office_package.h"

namespace ridgepoint::ui {

inline constexpr const char* presentation = "ppt/presentation.xml";
inline constexpr const char* master = "ppt/slideMasters/slideMaster1.xml";
inline constexpr const char* notes_master = "ppt/notesMasters/notesMaster1.xml";
inline constexpr const char* title_holder = R"(type="title")";
inline constexpr const char* body_holder = R"(type="body" idx="1")";

std::string part_type(const char* kind);
std::string layout_part(bool with_points);
std::string notes_xml(const std::string& text);
void add_masters(OfficePackage& package);

} // namespace ridgepoint::ui
