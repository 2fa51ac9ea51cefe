#pragma once

#include "c64export/art/palette.hpp"
#include "c64export/pack/item.hpp"
#include "core/course/problem.hpp"

// The game's pages of text, which are laid out here. Twin: runtime/menu/pages.s.

namespace sixiron {

inline constexpr int pageColumns = 40;
inline constexpr int pageRows = 25;
inline constexpr std::size_t planetNameLetters = 19;
inline constexpr std::size_t holeNameLetters = 32;

/// The first of the game's pages, by their numbers.
enum class PageNumber { Menu, Closing, Credits, Extras };

struct TextLine {
    int column = 0;
    int row = 0;
    Colour colour = colours::white;
    std::string text{};  ///< In the font's letters.
};

using TextLines = std::vector<TextLine>;

struct Choice {
    std::string text{};
    std::string routine{};  ///< A label of the program.
    int argument = 0;
};

struct Page {
    TextLines lines{};
    std::vector<Choice> choices{};  ///< They are listed from row 7 down: at most eight.
};

/// A designer's text as it is laid out in its room.
struct Words {
    std::vector<std::string> lines{};
    std::string fault{};  ///< Why some of it is not shown, if so.
};

Words blurbWords(std::string_view text);
Words hintWords(std::string_view text);
Words creditsWords(std::string_view text);
Words endingWords(std::string_view text);

TextLine centred(int row, Colour colour, std::string text);

/// What stands below a title that leaves room.
TextLines titleLines(const Project& project);

/// In the order of PageNumber. The game has the first `films` of the project's.
std::vector<Page> gamePages(const Project& project, std::size_t films = 0);

/// What the planet screen says of a planet, whatever the scores; and what it says while that is locked.
TextLines planetLines(const Project& project, std::size_t planet);
TextLines lockLines(const Project& project, std::size_t planet);

ByteString encodeLines(const TextLines& lines);
ByteString encodePage(const Page& page);

/// A warning for each name or text that does not fit, or that has letters which the C64 lacks.
std::vector<Problem> checkWords(const Project& project);

}  // namespace sixiron
