#include "core/io/decimal_mark.h"

#include "core/base/numbers.h"
#include "core/base/text.h"

namespace ridgepoint {
namespace {

Result<double> read_with(const std::string& number, Decimal mark) {
    const std::string spaced = replaced(number, "\u2009", " ");
    return parse_number(mark == Decimal::point ? spaced : replaced(replaced(spaced, ".", " "), ",", "."));
}

Decimal other_than(Decimal mark) {
    return mark == Decimal::point ? Decimal::comma : Decimal::point;
}

bool has_mark(const std::string& number) {
    return number.find_first_of(".,") != std::string::npos;
}

} // namespace

bool reads_two_ways(const std::string& number) {
    // In one of the two readings the last mark separates thousands, which is quick to rule out.
    const std::size_t mark = number.find_last_of(".,");
    return mark != std::string::npos &&
           std::min(number.find_first_not_of("0123456789", mark + 1), number.size()) == mark + 4 &&
           read_with(number, Decimal::point) && read_with(number, Decimal::comma);
}

std::string with_plain_decimals(std::string number) {
    if (number.size() > 4 && number.find('.') == number.size() - 4 && reads_two_ways(number)) {
        number += '0';
    }
    return number;
}

Result<double> read_number(const std::string& number, Decimal mark) {
    if (Result<double> value = read_with(number, mark)) {
        return value;
    }
    const Result<double> otherwise = read_with(number, other_than(mark));
    return otherwise ? otherwise : read_with(number, Decimal::point);
}

bool is_doubtful_count(const std::string& number, Decimal mark) {
    return number.size() > 4 && number[number.size() - 4] == (mark == Decimal::point ? '.' : ',') &&
           number.find_first_of("kKMBTeE") == std::string::npos && reads_two_ways(number);
}

void DecimalClues::see(const std::string& number) {
    const bool nothing_new = seen_.contains(Decimal::point) && number.find(',') == std::string::npos;
    if (nothing_new || number.find_first_of("0123456789") > 1 || !has_mark(number)) {
        return;
    }
    const bool point = read_with(number, Decimal::point).has_value();
    const bool comma = read_with(number, Decimal::comma).has_value();
    if (comma && !point) {
        seen_.insert(Decimal::comma);
    } else if (point && !comma && separator_ != 0) {
        seen_.insert(Decimal::point);
    }
}

std::optional<Decimal> DecimalClues::proved() const {
    return seen_.size() == 1 ? std::optional(*seen_.begin()) : std::nullopt;
}

std::optional<Decimal> DecimalClues::settle(const std::function<Faults(Decimal)>& faults_with) const {
    if (proved()) {
        return proved();
    }
    const Faults point = faults_with(Decimal::point);
    if (separator_ == ',' && seen_.empty() && point.first == 0) {
        return Decimal::point;
    }
    const Faults comma = faults_with(Decimal::comma);
    if (point == comma && point.first == 0) {
        return std::nullopt;
    }
    return comma < point && (comma.first == 0 || separator_ != ',') ? Decimal::comma : Decimal::point;
}

} // namespace ridgepoint
