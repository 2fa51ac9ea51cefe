#include "c64export/art/font.hpp"

#include "c64export/art/tones.hpp"
#include "c64export/media/petscii.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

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
    0x70D870000000, 0x781818181878, 0x183C7EFF1818, 0x2060FEFE6020,  // degrees ] up left
    0x080CFEFE0C08, 0x1818FF7E3C18, 0x387CFEFE7C38};                 // right down coin

constexpr int sheetColumns = 16;
constexpr int sheetLetters = 80;

using Glyph = std::array<std::uint8_t, 8>;

/// The sheet's letters, row by row. Its commonest colour is the paper.
std::vector<Glyph> cutGlyphs(const ToneImage& sheet) {
    std::array<int, colourCount + 1> counts{};
    for (const Tone& tone : sheet.tones)
        ++counts[tone.colour];
    const auto paper =
        counts[transparent] > 0 ? transparent : std::ranges::max_element(counts) - counts.begin();
    const int columns = sheet.width / 8;
    std::vector<Glyph> cut(sheet.tones.size() / 64);
    for (int y = 0; y < sheet.height; ++y)
        for (int x = 0; x < sheet.width; ++x)
            if (sheet.at(x, y).colour != paper)
                cut[static_cast<std::size_t>(y / 8 * columns + x / 8)][static_cast<std::size_t>(y % 8)] |=
                    static_cast<std::uint8_t>(0x80 >> x % 8);
    // A C64 character set's second half is its first in reverse, which leaves the commonest colour to chance.
    if (cut.size() > ' ' && std::ranges::count(cut[' '], 0xFF) == 8)
        for (Glyph& rows : cut)
            std::ranges::transform(rows, rows.begin(), std::bit_not());
    return cut;
}

}  // namespace

std::array<std::uint8_t, 8> glyph(char letter) {
    const std::uint64_t bits = glyphs.at(static_cast<std::size_t>(letter - firstGlyph));
    std::array<std::uint8_t, 8> rows{};
    for (std::size_t row = 1; row <= 6; ++row)
        rows[row] = static_cast<std::uint8_t>(bits >> (48 - 8 * row));
    return rows;
}

Font::Font(const Artwork& artwork) {
    constexpr int widestSheet = 256 * 8;
    constexpr int sheetHeight = 5 * 8;
    const RgbaImage* own = artwork.image(artwork.font);
    if (own == nullptr)
        return;
    const RgbaImage small = unframed(*own, widestSheet, sheetHeight);
    const RgbaImage& image = small.width % 8 == 0 && small.height % 8 == 0 ? small : *own;
    if (image.width % 8 != 0 || image.height % 8 != 0) {
        fault_ =
            fmt::format("it is {}x{} pixels, which is no sheet of 8x8 letters, so the built-in font is used",
                        image.width, image.height);
        return;
    }
    const std::vector<Glyph> cut = cutGlyphs(tonesOf(image));
    const auto at = [&](int index) {
        return index < std::ssize(cut) ? cut[static_cast<std::size_t>(index)] : Glyph{};
    };
    // The sheet starts with the space, with ASCII's blank control codes, or with the C64's @.
    const bool fromSpace = at(0) == Glyph{} && (at(' ') != Glyph{} || cut.size() < 128);
    const bool screenCodes = at(0) != Glyph{};
    std::string tall;
    for (char letter = firstGlyph + 1; letter <= lastGlyph; ++letter) {
        // Past the Z, other fonts have other signs than the game's.
        if (letter > 'Z' && (!fromSpace || cut.size() > sheetLetters))
            break;
        Glyph rows = at(fromSpace ? letter - firstGlyph : screenCodes ? letter & 63 : letter);
        if (rows == Glyph{})
            continue;
        if (rows.back() != 0 && rows.front() == 0)
            std::ranges::rotate(rows, rows.begin() + 1);
        if (std::exchange(rows.back(), 0) != 0 && letter <= 'Z')
            tall += letter;
        own_[letter] = rows;
    }
    if (own_.empty())
        fault_ = "it is blank, so the built-in font is used";
    else if (!tall.empty())
        fault_ = "a letter is at most 7 pixels high, so these lose their last row: " + tall;
}

Glyph Font::glyph(char letter) const {
    const auto found = own_.find(letter);
    return found != own_.end() ? found->second : sixiron::glyph(letter);
}

ColourImage Font::sheet() const {
    ColourImage image{8 * sheetColumns, 8 * sheetLetters / sheetColumns};
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            const int letter = firstGlyph + y / 8 * sheetColumns + x / 8;
            const bool lit =
                letter <= lastGlyph &&
                (glyph(static_cast<char>(letter))[static_cast<std::size_t>(y % 8)] << x % 8 & 0x80) != 0;
            image.pixels.push_back(lit ? colours::white : colours::black);
        }
    }
    return image;
}

std::string titleText(std::string_view title) {
    const std::string text = toPetscii(title).text;
    return text.find_first_not_of(" ?") == std::string::npos ? "GOLF" : text;
}

std::string windText(double wind) {
    if (wind == 0)
        return "NONE";
    const double size = std::abs(wind);
    return std::string{wind < 0 ? arrowLeft : arrowRight, ' '} +
           (size >= 9.95    ? fmt::format("{:.0f}", size)
            : size >= 0.095 ? fmt::format("{:.1f}", size)
                            : fmt::format("{:.2f}", std::max(size, 0.01)).substr(1));
}

}  // namespace sixiron
