#include "ui/export/logo.h"

#include "core/io/files.h"
#include "ui/export/chart_image.h"

#include <QBuffer>
#include <QImageReader>

namespace ridgepoint::ui {

Result<std::string> load_logo(const std::string& path) {
    return read_file(path).and_then([&](const std::string& bytes) -> Result<std::string> {
        constexpr QSize largest(720, 240);
        QByteArray data = QByteArray::fromStdString(bytes);
        QBuffer buffer(&data);
        QImageReader reader(&buffer);
        reader.setAutoTransform(true);
        QImage image = reader.read();
        if (image.isNull()) {
            return fail("Cannot use {} as a logo: it is not a picture that can be read. Use PNG, JPEG or SVG", path);
        }
        if (image.size().boundedTo(largest) != image.size()) {
            image = image.scaled(image.size().scaled(largest, Qt::KeepAspectRatio).expandedTo({1, 1}),
                                 Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        }
        return QByteArray::fromStdString(png_bytes(image)).toBase64().toStdString();
    });
}

QImage logo_image(const std::string& encoded) {
    return QImage::fromData(QByteArray::fromBase64(QByteArray::fromStdString(encoded)), "PNG");
}

QRectF logo_place(const QImage& logo, const QRectF& box) {
    const QSizeF size = QSizeF(logo.size()).scaled(box.size(), Qt::KeepAspectRatio);
    return {box.topRight() - QPointF(size.width(), 0), size};
}

} // namespace ridgepoint::ui
