#include "core/io/currency_codes.h"

#include <QLocale>

#include <set>
#include <string>

namespace ridgepoint {

bool is_currency_code(std::string_view code) {
    static const auto codes = [] {
        std::set<std::string, std::less<>> all;
        for (const QLocale& locale :
             QLocale::matchingLocales(QLocale::AnyLanguage, QLocale::AnyScript, QLocale::AnyTerritory)) {
            all.insert(locale.currencySymbol(QLocale::CurrencyIsoCode).toStdString());
        }
        return all;
    }();
    return codes.contains(code);
}

} // namespace ridgepoint
