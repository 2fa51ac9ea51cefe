#include "app/import/colours.hpp"

#include "app/import/messages.hpp"

#include <algorithm>

namespace sixiron {

std::string materialOfColour(const QColor& colour) {
    const int hue = colour.hsvHue();
    const int saturation = colour.hsvSaturation();
    const int value = colour.value();
    const bool green = hue >= 68 && hue < 168;
    if (saturation < 40)
        return value > 215 ? "ice" : "rock";
    if (value < 48 || (value < 100 && saturation < 128) || (value <= 200 && saturation < (green ? 56 : 100)))
        return "rock";  // Nearly black, or a grey with a tint.
    if (green)
        return "grass";
    if (hue >= 345 || hue < 68) {
        const bool red = hue >= 345 || hue < 26;
        if (value < (hue >= 345 || hue < 12 ? 128 : 176))
            return "rock";  // Brown.
        if (red && saturation < 110)
            return hue >= 345 || hue < 12 ? "rubber" : "sand";  // Pink, and tan.
        return red ? "lava" : "sand";
    }
    if (hue < 262)
        return value > 200 && (hue < 190 || saturation < 100) ? "ice" : "water";
    return "rubber";
}

std::vector<std::string> ColourNotes::notes() const {
    std::vector<std::string> notes;
    for (const auto& [material, uses] : uses_) {
        std::vector<std::pair<QRgb, int>> ranked(uses.begin(), uses.end());
        std::ranges::stable_sort(ranked, std::greater(), &std::pair<QRgb, int>::second);
        std::vector<std::string> names;
        for (const auto& [colour, count] : ranked)
            names.push_back(QColor(colour).name().toStdString());
        notes.push_back(firstFew(names) + " became " + material + '.');
    }
    return notes;
}

}  // namespace sixiron
