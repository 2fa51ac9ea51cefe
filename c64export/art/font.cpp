#include "c64export/art/font.hpp"

#include "c64export/media/petscii.hpp"

#include <fmt/format.h>

#include <cmath>

namespace sixiron {
namespace {

/// Six rows each. Uprights are two pixels wide, so that they keep their colour on a television.
constexpr std::array<std::uint64_t, lastGlyph - firstGlyph + 1> glyphs{
    0x000000000000, 0x383838300030, 0x6C6C24000000, 0x6CFE6C6CFE6C,  // space ! " #
    0x7ED07C16FC10, 0xC6CC183066C6, 0x70D872DECC76, 0x181830000000,  // $ % & '
    0x1C303030301C, 0x701818181870, 0x006C38FE386C, 0x0018187E1818,  // ( ) * +
    0x000000303060, 0x0000007C0000, 0x000000003030, 0x060C183060C0,  // , - . /
    0x7CC6D6D6C67C, 0x38781818187E, 0xFC063C60C0FE, 0xFC063C0606FC,  // 0 1 2 3
    0xCCCCCCFE0C0C, 0xFEC0FC0606FC, 0x7CC0FCC6C67C, 0xFE060C183030,  // 4 5 6 7
    0x7CC67CC6C67C, 0x7CC6C67E067C, 0x003030003030, 0x303000303060,  // 8 9 : ;
    0x0C183030180C, 0x007C00007C00, 0x603018183060, 0xFC063C300030,  // < = > ?
    0x7CC6DEDCC07C, 0x7CC6C6FEC6C6, 0xFCC6FCC6C6FC, 0x7EC0C0C0C07E,  // @ A B C
    0xFCC6C6C6C6FC, 0xFEC0F8C0C0FE, 0xFEC0C0F8C0C0, 0x7EC0C0CEC67E,  // D E F G
    0xC6C6FEC6C6C6, 0x7E181818187E, 0x0E060606C67C, 0xC6CCF8CCC6C6,  // H I J K
    0xC0C0C0C0C0FE, 0xC6EEFED6C6C6, 0xC6E6F6DECEC6, 0x7CC6C6C6C67C,  // L M N O
    0xFCC6C6FCC0C0, 0x7CC6C6D6CC76, 0xFCC6C6FCCCC6, 0x7EC07C0606FC,  // P Q R S
    0x7E1818181818, 0xC6C6C6C6C67C, 0xC6C6C66C3810, 0xC6C6D6FEEEC6,  // T U V W
    0xC66C38386CC6, 0x6666663C1818, 0xFE0C183060FE, 0x3C303030303C,  // X Y Z [
    0xE03060F00000, 0x781818181878, 0x183C7EFF1818, 0x0C3CFCFC3C0C,  // squared ] up left
    0x60787E7E7860, 0x1818FF7E3C18, 0x3C6E5E5E7E3C};                 // right down coin

}  // namespace

std::array<std::uint8_t, 8> glyph(char letter) {
    const std::uint64_t bits = glyphs.at(static_cast<std::size_t>(letter - firstGlyph));
    std::array<std::uint8_t, 8> rows{};
    for (std::size_t row = 1; row <= 6; ++row)
        rows[row] = static_cast<std::uint8_t>(bits >> (48 - 8 * row));
    return rows;
}

std::string titleText(std::string_view title) {
    const std::string text = toPetscii(title).text;
    return text.find_first_not_of(" ?") == std::string::npos ? "GOLF" : text;
}

std::string windText(double wind) {
    if (wind == 0)
        return "NONE";
    const double size = std::abs(wind);
    return (wind < 0 ? arrowLeft : arrowRight) +
           (size >= 9.95    ? fmt::format("{:.0f}", size)
            : size >= 0.095 ? fmt::format("{:.1f}", size)
                            : fmt::format("{:.2f}", std::max(size, 0.01)).substr(1));
}

}  // namespace sixiron
