// The shapes of one PowerPoint slide, as XML. Boxes are in points.
#pragma once

#include "ui/export/slides/slide_layout.h"

namespace ridgepoint::ui {

class Shapes {
public:
    /// `placeholder` holds the attributes of the layout's placeholder that it fills, if it fills one.
    void add_text(const std::string& name, const SlideText& text, const std::string& placeholder = {});
    void add_points(const SlideLayout& layout);
    void add_table(const TableSpec& table, const QRectF& box);
    /// `link` is the id of the slide's relationship to the part.
    void add_chart(const std::string& link, const std::string& description, const QRectF& box);
    void add_picture(const std::string& link, const std::string& description, const QRectF& box);
    /// `paragraphs` is XML, and `look` more of the shape's properties.
    void add_shape(const std::string& name, const QRectF& box, const std::string& placeholder,
                   const std::string& paragraphs, const std::string& look = {});

    /// The slide's common data.
    std::string xml(const std::string& attributes = {}) const;

private:
    std::string identity(const std::string& name, const std::string& description = {});
    void add_frame(const std::string& name, const char* schema, const std::string& description, const QRectF& box,
                   const std::string& content);

    std::string shapes_;
    int next_id_ = 2;
};

/// A paragraph for each line. `style` is from `run_style`, and `layout` is the paragraph's properties.
std::string paragraphs_of(const std::string& text, const std::string& style, const std::string& layout = {});

} // namespace ridgepoint::ui
