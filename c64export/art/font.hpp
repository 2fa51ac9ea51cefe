#pragma once

#include "c64export/art/artwork.hpp"

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace sixiron {

// The game's font has what toPetscii gives, and some signs of its own. Twin: runtime/system/text.s.
inline constexpr char firstGlyph = ' ';
inline constexpr char arrowUp = 0x5E;
inline constexpr char arrowLeft = 0x5F;
inline constexpr char arrowRight = 0x60;
inline constexpr char arrowDown = 0x61;
inline constexpr char coinSign = 0x62;
inline constexpr char lastGlyph = coinSign;

/// Eight rows from the top, with the leftmost pixel in the high bit. The last row is blank.
std::array<std::uint8_t, 8> glyph(char letter);

/// The game's font, with the letters of a project's own in place of those above.
class Font {
public:
    /// The PNG is a sheet of 8x8 letters in ASCII's order, or the C64's; blank ones stay built in.
    explicit Font(const Artwork& artwork = {});

    std::array<std::uint8_t, 8> glyph(char letter) const;

    /// What is wrong with the PNG, if anything.
    const std::string& fault() const { return fault_; }

    /// A sheet to paint over: 16 letters a row from the space on, white on black.
    ColourImage sheet() const;

private:
    std::map<char, std::array<std::uint8_t, 8>> own_;
    std::string fault_;
};

/// A project's title as the game shows it, in the font's letters; never empty.
std::string titleText(std::string_view title);

/// A wind in m/s²: an arrow, a space and three characters, or NONE.
std::string windText(double wind);

}  // namespace sixiron
