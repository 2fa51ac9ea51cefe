#include "c64export/pack/page_preview.hpp"

#include "c64export/art/font.hpp"
#include "c64export/art/screens.hpp"
#include "c64export/media/petscii.hpp"
#include "c64export/pack/locks.hpp"
#include "c64export/pack/pages.hpp"

#include <algorithm>

namespace sixiron {
namespace {

ColourImage imageOf(const TextLines& lines, int rows, const Font& font) {
    ColourImage image{screenWidth, rows * cellSize};
    image.pixels.resize(static_cast<std::size_t>(image.width) * static_cast<std::size_t>(image.height),
                        colours::black);
    for (const TextLine& line : lines)
        for (int x = 0; x < cellSize * std::ssize(line.text); ++x)
            for (int y = 0; const int bits : font.glyph(line.text[static_cast<std::size_t>(x / cellSize)])) {
                const int at = (line.row * cellSize + y++) * image.width + line.column * cellSize + x;
                image.pixels.at(static_cast<std::size_t>(at)) =
                    (bits << x % cellSize & 0x80) != 0 ? line.colour : colours::black;
            }
    return image;
}

ColourImage planetScreen(const Project& project, std::size_t index, const Artwork& artwork) {
    constexpr int pictureRow = 2;
    const Planet& planet = project.planets[index];
    TextLines lines = planetLines(project, index);
    lines.push_back(centred(0, colours::lightBlue, titleText(project.title)));
    lines.push_back(centred(pictureRow + planetRows + 1, colours::yellow,
                            toPetscii(planet.name).text.substr(0, planetNameLetters)));
    if (const Lock lock = lockOf(project, index); lock.score > 0 || lock.coins > 0)
        std::ranges::move(lockLines(project, index), std::back_inserter(lines));
    ColourImage image = imageOf(lines, pageRows, Font(artwork));
    std::ranges::copy(pixelsOf(drawPlanet(planet, artwork).picture).pixels,
                      image.pixels.begin() + std::ptrdiff_t{pictureRow} * cellSize * screenWidth);
    return image;
}

}  // namespace

PagePreview previewPage(const Project& project, HoleRef ref, OwnText which, const Artwork& artwork) {
    const std::string& text = textIn(project, ref, which);
    if (which == OwnText::Blurb)
        return {planetScreen(project, ref.planet, artwork), blurbWords(text).fault};
    if (which == OwnText::Hint) {
        const Words words = hintWords(text);
        TextLines lines;
        for (const std::string& line : words.lines)
            lines.push_back(centred(static_cast<int>(lines.size()), colours::lightGreen, line));
        return {imageOf(lines, 2, Font(artwork)), words.fault};
    }
    const bool credits = which == OwnText::Credits;
    const Page page =
        gamePages(project).at(static_cast<std::size_t>(credits ? PageNumber::Credits : PageNumber::Closing));
    return {imageOf(page.lines, pageRows, Font(artwork)),
            (credits ? creditsWords(text) : endingWords(text)).fault};
}

}  // namespace sixiron
