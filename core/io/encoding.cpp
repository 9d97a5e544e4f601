#include "core/io/encoding.h"

#include <QStringDecoder>

namespace ridgepoint {
namespace {

QStringConverter::Encoding unicode_form(std::string_view bytes) {
    if (const auto marked = QStringConverter::encodingForData(QByteArrayView(bytes))) {
        return *marked;
    }
    // Without a mark, UTF-16 shows in the zero half of its first, ASCII, character.
    if (bytes.size() >= 2 && (bytes[0] == '\0') != (bytes[1] == '\0')) {
        return bytes[0] == '\0' ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
    }
    return QStringConverter::Utf8;
}

} // namespace

Result<std::string> decode_text(std::string_view bytes, Strings& notices) {
    const QStringConverter::Encoding form = unicode_form(bytes);
    QStringDecoder decoder(form, QStringConverter::Flag::Stateless);
    QString text = decoder(QByteArrayView(bytes));
    if (form != QStringConverter::Utf8 && (decoder.hasError() || bytes.size() % 2 != 0 || !text.isValidUtf16())) {
        return fail("its UTF-16 text is damaged or cut short");
    }
    if (text.contains(QChar::Null)) {
        return fail("it holds binary data, not text");
    }
    if (decoder.hasError()) {
        QStringDecoder western("windows-1252");
        if (!western.isValid()) {
            return fail("it is not UTF-8: save it as UTF-8");
        }
        text = western(QByteArrayView(bytes));
        notices.emplace_back(phrase("It is not valid UTF-8, so it was read as Windows-1252. If any letters look wrong, "
                                    "save it as UTF-8"));
    }
    // A file that went through two programs can carry a mark from each.
    while (text.startsWith(QChar::ByteOrderMark)) {
        text.remove(0, 1);
    }
    return text.toStdString();
}

} // namespace ridgepoint
