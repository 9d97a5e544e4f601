// The one rule for whether a table's decimals take a point or a comma.
#pragma once

#include "core/base/result.h"

#include <functional>
#include <optional>
#include <set>

namespace ridgepoint {

enum class Decimal { point, comma };

/// "1,979" and "1.979" are the only forms that can be read two ways.
bool reads_two_ways(const std::string& number);
/// For a number that is known to take a point: with a fourth decimal, "1.979" cannot be taken for thousands.
std::string with_plain_decimals(std::string number);

/// `mark` settles only a number that reads two ways.
Result<double> read_number(const std::string& number, Decimal mark);
/// Whether `mark` gives a count, such as of chips or tokens, three decimals. Its writer probably meant thousands.
bool is_doubtful_count(const std::string& number, Decimal mark);

/// What a table's numbers say about its decimal mark.
class DecimalClues {
public:
    /// Errors, then warnings.
    using Faults = std::pair<std::size_t, std::size_t>;

    /// `separator` is zero for a workbook, whose stored numbers have a point whatever its author types.
    explicit DecimalClues(char separator) : separator_(separator) {}

    void see(const std::string& number);
    /// The mark of the numbers that read only one way, if they agree.
    std::optional<Decimal> proved() const;
    /// The mark that is proved; else the point, between commas; else the one with fewer faults. Nothing if both serve.
    std::optional<Decimal> settle(const std::function<Faults(Decimal)>& faults_with) const;

private:
    char separator_;
    std::set<Decimal> seen_;
};

} // namespace ridgepoint
