#include "core/io/dates.h"

#include <QDate>

#include <map>

namespace ridgepoint {
namespace {

QDate date_of(const std::string& text) {
    return QDate::fromString(QString::fromStdString(text).append("-01-01").left(10), Qt::ISODate);
}

std::string text_of(QDate date) {
    return date.toString(Qt::ISODate).toStdString();
}

} // namespace

std::string today() {
    return text_of(QDate::currentDate());
}

std::optional<std::string> full_date(const std::string& text) {
    const QDate date = date_of(text);
    return date.isValid() ? std::optional(text_of(date)) : std::nullopt;
}

std::optional<double> decimal_year(const std::string& text) {
    const QDate date = date_of(text);
    const std::map<std::size_t, int> days_to_middle{{4, 182}, {7, 15}};
    const int day = date.dayOfYear() + (days_to_middle.contains(text.size()) ? days_to_middle.at(text.size()) : 0);
    return date.isValid() ? std::optional(date.year() + day / 365.0) : std::nullopt;
}

std::string days_after(const std::string& date, int days) {
    return text_of(date_of(date).addDays(days));
}

bool is_future(const std::string& date) {
    return date_of(date) > QDate::currentDate().addDays(1);
}

bool is_older(const std::string& date, const std::string& reference, int months) {
    const QDate then = date_of(date);
    return then.isValid() && then.addMonths(months) < date_of(reference);
}

} // namespace ridgepoint
