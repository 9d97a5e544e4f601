#include "ui/theme/theme.h"

#include <array>
#include <cmath>

namespace ridgepoint::ui {
namespace {

double luminance(const QColor& colour) {
    const auto linear = [](double channel) {
        return channel <= 0.04045 ? channel / 12.92 : std::pow((channel + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) + 0.0722 * linear(colour.blueF());
}

} // namespace

QColor Theme::colour(Ink ink) const {
    const auto from = [&](const std::vector<QColor>& colours) {
        return colours[static_cast<std::size_t>(ink.index) % colours.size()];
    };
    switch (ink.kind) {
    case Ink::Kind::clear:
        return Qt::transparent;
    case Ink::Kind::empty:
        return border;
    case Ink::Kind::accent:
        return accent;
    case Ink::Kind::chip:
        return from(chips);
    case Ink::Kind::other_chip:
        return tint(outline, 0.8F);
    case Ink::Kind::series:
        return from(series);
    case Ink::Kind::neutral:
        break;
    }
    return muted;
}

QFont Theme::font(Type type, bool strong) const {
    constexpr std::array screen_pixels{11, 12, 13, 15, 22};
    constexpr std::array print_pixels{9, 11, 12, 15, 22};
    QFont result(QStringList{"Roboto", "DejaVu Sans"});
    result.setPixelSize((print ? print_pixels : screen_pixels).at(static_cast<std::size_t>(type)));
    result.setWeight(strong || type >= Type::heading ? QFont::Medium : QFont::Normal);
    // Unhinted text has the same width on every device, so one layout serves screen, SVG and PDF.
    result.setHintingPreference(QFont::PreferNoHinting);
    if (print || type < Type::heading) {
        // Ligatures would come out of the PDF as single characters, which searches miss. On screen, kerning small text
        // is a third of the time of a repaint.
        result.setStyleStrategy(QFont::PreferNoShaping);
    }
    return result;
}

QColor Theme::tint(const QColor& colour, float strength) const {
    const auto mix = [strength](float under, float over) { return under + (over - under) * strength; };
    return QColor::fromRgbF(mix(card.redF(), colour.redF()), mix(card.greenF(), colour.greenF()),
                            mix(card.blueF(), colour.blueF()));
}

// The chip colours follow Okabe and Ito's colour-blind-safe hues, and the series Paul Tol's, shifted for contrast.
const Theme& light_theme() {
    static const Theme theme{
        .window = 0xF4F5F8,
        .card = 0xFFFFFF,
        .wash = 0xF2F4F7,
        .border = 0xE2E5EB,
        .control = 0xCDD2DB,
        .outline = 0x868F9F,
        .text = 0x1A1F29,
        .muted = 0x596273,
        .accent = 0x2457D6,
        .accent_soft = 0xE9EFFD,
        .on_accent = 0xFFFFFF,
        .good = 0x14733C,
        .danger = 0xB3261E,
        .danger_soft = 0xFCECEA,
        .chips = {0x0072B2, 0xD55E00, 0x009E73, 0xC4629A, 0xBF8400, 0x3A9BD5, 0x5E3FA8, 0x4A5361},
        .series = {0x3F3494, 0x6FB7DF, 0x3B9C8C, 0x1B6E3A, 0x96962F, 0xDDC874, 0xCC6677, 0x882255, 0xB163A5, 0x4A5361}};
    return theme;
}

const Theme& dark_theme() {
    static const Theme theme{
        .dark = true,
        .window = 0x11141A,
        .card = 0x1A1E26,
        .wash = 0x232833,
        .border = 0x2C323E,
        .control = 0x3E4656,
        .outline = 0x737D90,
        .text = 0xE8EBF0,
        .muted = 0xA0A9B9,
        .accent = 0x86ABFF,
        .accent_soft = 0x222E49,
        .on_accent = 0x0E1424,
        .good = 0x62CF90,
        .danger = 0xFF9A90,
        .danger_soft = 0x3D2223,
        .chips = {0x3D96DB, 0xF07E32, 0x25BD92, 0xDE8BBA, 0xE9B030, 0x8AD0F5, 0xA186EA, 0xB9C1CE},
        .series = {0x7C70DB, 0x88CCEE, 0x44AA99, 0x2F8F52, 0xA9A93F, 0xDDCC77, 0xD87888, 0xAD4279, 0xC67DBB, 0xB9C1CE}};
    return theme;
}

const Theme& print_theme() {
    return slide_theme(false);
}

const Theme& slide_theme(bool dark) {
    const auto printed = [](Theme theme) {
        theme.print = true;
        return theme;
    };
    static const std::array themes{printed(light_theme()), printed(dark_theme())};
    return themes.at(dark ? 1 : 0);
}

double contrast_ratio(const QColor& a, const QColor& b) {
    const double ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
    return std::max(ratio, 1 / ratio);
}

QColor readable_on(const QColor& background) {
    return contrast_ratio(background, Qt::white) >= contrast_ratio(background, Qt::black) ? Qt::white : Qt::black;
}

} // namespace ridgepoint::ui
