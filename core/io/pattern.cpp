#include "core/io/pattern.h"

#include "core/base/text.h"

#include <QRegularExpression>

namespace ridgepoint {
namespace {

/// The limit keeps an expression that backtracks without end from hanging the program.
constexpr QLatin1StringView pattern_start("(*LIMIT_MATCH=50000)\\A(?:");

} // namespace

Result<Pattern> Pattern::regular(std::string_view expression) {
    Pattern pattern;
    pattern.expression_ =
        std::make_shared<QRegularExpression>(pattern_start + QString::fromUtf8(QByteArrayView(expression)) + ")");
    if (!pattern.expression_->isValid()) {
        return tl::unexpected(Error{pattern.expression_->errorString().toStdString()});
    }
    return pattern;
}

Result<Pattern> Pattern::wildcard(std::string_view glob) {
    return regular(
        QRegularExpression::wildcardToRegularExpression(QString::fromUtf8(QByteArrayView(glob))).toStdString());
}

bool Pattern::matches(std::string_view text) const {
    const QRegularExpressionMatch match = expression_->match(QString::fromUtf8(QByteArrayView(text)));
    if (!match.isValid()) {
        reject("The pattern {} takes too long to match",
               in_quotes(expression_->pattern().sliced(pattern_start.size()).chopped(1).toStdString()));
    }
    return match.hasMatch();
}

} // namespace ridgepoint
