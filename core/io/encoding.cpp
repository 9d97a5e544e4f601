#include "core/io/encoding.h"

#include "core/base/text.h"

#include <QStringConverter>

namespace ridgepoint {
namespace {

class Transcoder {
public:
    Transcoder(std::string_view start, Encoding encoding, QStringConverter::Flag flag)
        : encoding_(std::move(encoding)), encoder_(QStringConverter::Utf8, flag) {
        if (const auto marked = QStringConverter::encodingForData(QByteArrayView(start))) {
            encoding_ = {QStringConverter::nameForEncoding(*marked)};
        }
        decoder_ = QStringDecoder(encoding_.name.c_str(), flag);
    }

    Result<std::string> operator()(std::string_view bytes) {
        if (!decoder_.isValid()) {
            return fail("{} is not the name of an encoding", in_quotes(encoding_.name));
        }
        const QString text = decoder_(QByteArrayView(bytes));
        const QByteArray utf8 = encoder_(text);
        const std::string advice = encoding_.advice.empty() ? "" : ". " + encoding_.advice;
        if (utf8.contains('\0')) {
            return fail("it holds zero bytes, so it is binary data, or UTF-16 with no byte-order mark. If it is text, "
                        "save it as UTF-8{}",
                        advice);
        }
        const auto first_mark = [&text] {
            return std::max(text.indexOf(QChar::ReplacementCharacter), text.indexOf(u'\x1A'));
        };
        // In a code page, Qt marks a bad byte in the text but does not count it.
        if (decoder_.hasError() || encoder_.hasError() ||
            (!QStringConverter::encodingForName(encoding_.name.c_str()) && first_mark() >= 0)) {
            return fail("line {} is not valid {}. Save the file as UTF-8{}",
                        line_ + text.left(first_mark()).count('\n'), encoding_.name, advice);
        }
        for (qsizetype at = utf8.indexOf('\n'); at >= 0; at = utf8.indexOf('\n', at + 1)) {
            ++line_;
        }
        return utf8.toStdString();
    }

private:
    Encoding encoding_;
    QStringDecoder decoder_;
    QStringEncoder encoder_;
    qsizetype line_ = 1;
};

} // namespace

bool is_known_encoding(const std::string& name) {
    return !name.empty() && QStringDecoder(name.c_str()).isValid();
}

Result<std::string> decode_text(std::string_view bytes, const Encoding& encoding) {
    return Transcoder(bytes, encoding, QStringConverter::Flag::Stateless)(bytes);
}

PieceDecoder piece_decoder(std::string_view first_piece, const Encoding& encoding) {
    return [transcode = std::make_shared<Transcoder>(first_piece, encoding, QStringConverter::Flag::Default)](
               std::string_view piece) { return (*transcode)(piece); };
}

} // namespace ridgepoint
