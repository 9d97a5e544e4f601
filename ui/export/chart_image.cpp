#include "ui/export/chart_image.h"

#include "core/io/files.h"
#include "core/io/markup.h"

#include <QBuffer>
#include <QSvgGenerator>

namespace ridgepoint::ui {
namespace {

constexpr int image_width = 880;
constexpr int margin = 3 * grid;

QSize size_of(const ChartPicture& picture) {
    const double height = preferred_height(picture.theme, picture.chart, image_width - 2 * margin);
    return {image_width, static_cast<int>(height * 1.3) + 2 * margin};
}

void paint(QPaintDevice& device, const ChartPicture& picture) {
    const QRectF whole(QPointF(), size_of(picture));
    Canvas canvas(device, picture.theme);
    canvas.painter().fillRect(whole, picture.theme.card);
    paint_chart(canvas, whole.adjusted(margin, margin, -margin, -margin), picture.chart, picture.zoom);
}

} // namespace

QImage chart_image(const ChartPicture& picture) {
    QImage image(size_of(picture) * 3, QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(3);
    paint(image, picture);
    return image;
}

std::string chart_svg(const ChartPicture& picture) {
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(96);
    generator.setSize(size_of(picture));
    generator.setViewBox(QRect(QPoint(), size_of(picture)));
    // Qt 6.4 writes the title into the file unescaped.
    generator.setTitle(qt(picture.chart.title).remove('<').remove('>').replace('&', "and"));
    generator.setDescription("Made with Ridgepoint");
    paint(generator, picture);
    return printable(buffer.data().toStdString());
}

std::string png_bytes(const QImage& image) {
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data().toStdString();
}

Result<> save_chart(const ChartPicture& picture, const std::string& path) {
    const std::string extension = extension_of(path);
    if (extension != ".svg" && extension != ".png") {
        return fail("Cannot write {}: a chart is saved as .svg or .png", path);
    }
    return write_file(path, extension == ".svg" ? chart_svg(picture) : png_bytes(chart_image(picture)));
}

} // namespace ridgepoint::ui
