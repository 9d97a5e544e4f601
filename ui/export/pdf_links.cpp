#include "ui/export/pdf_links.h"

#include "core/io/markup.h"

#include <QUrl>

#include <qpdf/Buffer.hh>
#include <qpdf/QPDF.hh>
#include <qpdf/QPDFWriter.hh>

namespace ridgepoint::ui {
namespace {

using Object = QPDFObjectHandle;
constexpr double points_per_pixel = 0.75;

class Navigation {
public:
    explicit Navigation(QPDF& pdf)
        : pdf_(pdf), pages_(pdf.getAllPages()), height_(pages_.front().getKey("/MediaBox").getArrayAsRectangle().ury) {}

    void add_bookmarks(const std::vector<PageAnchor>& anchors) {
        Object root = pdf_.makeIndirectObject(Object::parse("<< /Type /Outlines >>"));
        Object section = root;
        for (const PageAnchor& each : anchors) {
            places_[each.anchor.id] =
                Object::newArray({pages_.at(each.page), Object::newName("/XYZ"), Object::newNull(),
                                  Object::newReal(up_from_foot(each.top - 12), 1), Object::newNull()});
            if (!each.anchor.title.empty()) {
                const Object item = append(each.anchor.major ? root : section, each.anchor);
                section = each.anchor.major ? item : section;
            }
        }
        pdf_.getRoot().replaceKey("/Outlines", root);
    }

    void add_link(const PageLink& each) {
        const Link& link = each.link;
        Object annotation = Object::parse("<< /Type /Annot /Subtype /Link /Border [0 0 0] >>");
        annotation.replaceKey(
            "/Rect", Object::newFromRectangle({link.area.left() * points_per_pixel, up_from_foot(link.area.bottom()),
                                               link.area.right() * points_per_pixel, up_from_foot(link.area.top())}));
        if (link.url.empty()) {
            annotation.replaceKey("/Dest", places_.at(link.anchor).shallowCopy());
        } else {
            annotation.replaceKey(
                "/A",
                Object::newDictionary({{"/S", Object::newName("/URI")},
                                       {"/URI", Object::newString(QUrl(qt(link.url)).toEncoded().toStdString())}}));
        }
        Object& page = pages_.at(each.page);
        if (!page.getKey("/Annots").isArray()) {
            page.replaceKey("/Annots", Object::newArray());
        }
        page.getKey("/Annots").appendItem(pdf_.makeIndirectObject(annotation));
    }

private:
    double up_from_foot(double pixels_down) const { return height_ - pixels_down * points_per_pixel; }

    Object append(Object parent, const Anchor& anchor) {
        Object item = pdf_.makeIndirectObject(
            Object::newDictionary({{"/Title", Object::newUnicodeString(shortened(anchor.title, 120))},
                                   {"/Parent", parent},
                                   {"/Dest", places_.at(anchor.id).shallowCopy()}}));
        if (parent.hasKey("/Last")) {
            parent.getKey("/Last").replaceKey("/Next", item);
            item.replaceKey("/Prev", parent.getKey("/Last"));
        } else {
            parent.replaceKey("/First", item);
        }
        parent.replaceKey("/Last", item);
        // A negative count leaves a section folded.
        const long long count = parent.hasKey("/Count") ? parent.getKey("/Count").getIntValue() : 0;
        parent.replaceKey("/Count", Object::newInteger(count + (parent.hasKey("/Parent") ? -1 : 1)));
        return item;
    }

    QPDF& pdf_;
    std::vector<Object> pages_;
    double height_;
    std::map<std::string, Object> places_;
};

} // namespace

std::string with_navigation(const std::string& pdf, const PdfProperties& properties,
                            const std::vector<PageAnchor>& anchors, const std::vector<PageLink>& links) {
    try {
        QPDF file;
        file.setSuppressWarnings(true);
        file.processMemoryFile("the report", pdf.data(), pdf.size());
        Navigation navigation(file);
        navigation.add_bookmarks(anchors);
        for (const PageLink& link : links) {
            navigation.add_link(link);
        }
        // Qt leaves unescaped the half of a letter, such as č, that reads as a carriage return.
        Object info = file.getTrailer().getKey("/Info");
        info.replaceKey("/Title", Object::newUnicodeString(printable(properties.title)));
        info.replaceKey("/Author", Object::newUnicodeString(printable(properties.author)));
        QPDFWriter writer(file);
        writer.setOutputMemory();
        writer.setObjectStreamMode(qpdf_o_generate);
        writer.setDecodeLevel(qpdf_dl_none);
        writer.write();
        const std::unique_ptr<Buffer> bytes(writer.getBuffer());
        return {bytes->getBuffer(), bytes->getBuffer() + bytes->getSize()};
    } catch (const std::runtime_error& error) {
        reject("The PDF could not be finished: {}", error.what());
    }
}

} // namespace ridgepoint::ui
