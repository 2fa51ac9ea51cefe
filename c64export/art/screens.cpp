#include "c64export/art/screens.hpp"

#include "c64export/art/brush.hpp"
#include "c64export/art/font.hpp"
#include "c64export/art/looks.hpp"
#include "c64export/art/sprites.hpp"

#include <cmath>
#include <sstream>

// Only sums, products, quotients and square roots are used here, which round alike on every machine.

namespace sixiron {
namespace {

using namespace colours;

/// Smooth hills and hollows from 0 to 1, about a unit apart.
double noise(double x, double y, int seed) {
    const double left = std::floor(x);
    const double top = std::floor(y);
    const auto corner = [&](int dx, int dy) {
        return scatter(static_cast<int>(left) + dx + 64 * seed, static_cast<int>(top) + dy) % 256 / 255.0;
    };
    const auto blend = [](double a, double b, double t) { return a + (b - a) * t * t * (3 - 2 * t); };
    return blend(blend(corner(0, 0), corner(1, 0), x - left), blend(corner(0, 1), corner(1, 1), x - left),
                 y - top);
}

void drawPageStars(InkCanvas& canvas, int seed) {
    constexpr std::array<Colour, 4> shades{white, darkGrey, lightBlue, grey};
    for (int left = 0; left < canvas.width(); left += cellWidth) {
        for (int top = 0; top < canvas.height(); top += cellSize) {
            const std::uint32_t chance = scatter(seed + left, top) % 44;
            const auto kind = static_cast<int>(chance);
            if (chance < shades.size())
                canvas.set(left + kind, top + kind * 5 % cellSize, {shades[chance], black, Rank::Speck});
        }
    }
}

/// A gas giant at a place on its disc, from -1 to 1 each way.
Colour giantColour(const Globe& globe, double u, double v) {
    // From pole to pole: dark belts, pale zones, and bright ones.
    constexpr std::string_view bands = "##.#..oo###ooo###o..#.##";
    const double spot = (u + 0.25) * (u + 0.25) / 0.062 + (v - 0.42) * (v - 0.42) / 0.02;
    if (spot < 1.6)
        return spot > 1 ? white : globe.patches == orange ? (spot < 0.35 ? pink : red) : blue;
    const double stirred = v + 0.07 * (noise(u * 7, v * 9, globe.seed) - 0.5);
    const char band =
        bands[static_cast<std::size_t>(std::clamp((stirred + 1) / 2, 0.0, 0.999) * bands.size())];
    const bool streak = noise(u * 3, v * 26, globe.seed + 1) > 0.68;
    if (band == '#')
        return streak ? lighter(globe.patches) : globe.patches;
    return band == 'o' && !streak ? lighter(globe.ground) : globe.ground;
}

/// The centre and radius are in px.
void drawGlobe(InkCanvas& canvas, const Globe& globe, int centreX, int centreY, int radius) {
    for (int y = 0; y < canvas.height(); ++y) {
        for (int x = 0; x < canvas.width(); ++x) {
            const double u = (2.0 * x + 1 - centreX) / radius;
            const double v = (y + 0.5 - centreY) / radius;
            if (u * u + v * v >= 1)
                continue;
            const double w = std::sqrt(1 - u * u - v * v);
            const double light =
                globe.bands ? 0.85 * w - 0.45 * u - 0.15 * v : 0.62 * w - 0.62 * u - 0.48 * v;
            const double across = u / (1 + w);
            const double down = (v + u / 6) / (1 + w);
            const double land = 0.7 * noise(across * 4, down * 4, globe.seed) +
                                0.3 * noise(across * 11, down * 11, globe.seed + 1);
            Colour colour = globe.bands   ? giantColour(globe, u, v)
                            : land > 0.52 ? globe.ground
                                          : globe.patches;
            if (globe.clouds && noise(across * 4, down * 13, globe.seed + 2) > 0.74)
                colour = white;
            const bool lit = dither(x, y, std::max(2, static_cast<int>(6 + 26 * light)));
            canvas.set(x, y, Ink::of(lit ? colour : black));
        }
    }
}

std::vector<std::string> wrapped(const std::string& text, std::size_t width) {
    std::vector<std::string> lines;
    std::istringstream words(text);
    for (std::string word; words >> word;) {
        if (!lines.empty() && lines.back().size() + 1 + word.size() <= width)
            lines.back() += ' ' + word;
        else
            lines.push_back(word);
    }
    return lines;
}

/// Letters whose pixels are `wide` by `tall` of the canvas's, in sunset colours over a shadow.
void drawHeadline(InkCanvas& canvas, const Font& font, const std::string& line, int top, int wide, int tall) {
    constexpr std::array<Colour, 8> shades{black, white, yellow, yellow, yellow, pink, pink, black};
    const int left = (canvas.width() - static_cast<int>(line.size()) * 8 * wide + wide) / 2;
    for (const int shadow : {1, 0}) {
        for (int y = 0; y < 8 * tall; ++y) {
            const auto row = static_cast<std::size_t>(y / tall);
            for (int x = 0; x < static_cast<int>(line.size()) * 8 * wide; ++x)
                if ((font.glyph(line[static_cast<std::size_t>(x / wide / 8)])[row] << x / wide % 8 & 0x80) !=
                    0)
                    canvas.set(left + x + shadow * (wide - 1), top + y + 2 * shadow,
                               shadow == 1 ? Ink{red, black, Rank::Peg} : Ink::of(shades[row], Rank::Hazard));
        }
    }
}

void drawName(InkCanvas& canvas, const Font& font, const std::string& name) {
    constexpr std::size_t largeLetters = 9;
    constexpr std::size_t smallLetters = 20;
    constexpr std::size_t smallLines = 3;
    const std::vector<std::string> large = wrapped(name, largeLetters);
    const bool fits =
        large.size() <= 2 && large.front().size() <= largeLetters && large.back().size() <= largeLetters;
    std::vector<std::string> lines;
    for (const std::string& line : fits ? large : wrapped(name, smallLetters))
        for (std::size_t from = 0; from < line.size() && lines.size() < smallLines; from += smallLetters)
            lines.push_back(line.substr(from, smallLetters));
    const int tall = fits ? 4 : 3;
    int top = 40 - static_cast<int>(lines.size()) * 4 * tall;
    for (const std::string& line : lines) {
        drawHeadline(canvas, font, line, top, fits ? 2 : 1, tall);
        top += 8 * tall;
    }
}

/// Stands a sprite's frame, at twice its size, on the canvas pixel (left, foot).
void drawFigure(InkCanvas& canvas, const ColourImage& frame, int left, int foot) {
    for (int y = 0; y < 2 * frame.height; ++y)
        for (int x = 0; x < frame.width; ++x)
            if (const Colour colour = frame.at(x, y / 2); colour != transparent)
                canvas.set(left + x, foot - 2 * frame.height + y, Ink::of(colour, Rank::Peg));
}

}  // namespace

Globe globeOf(const Planet& planet) {
    constexpr double giantGravity = 15;
    const PlanetLook look = resolveLook(planet);
    std::map<std::string, double> areas;
    for (const Hole& hole : planet.holes) {
        for (const Shape& shape : hole.shapes) {
            double area = 0;
            for (std::size_t i = 0; i < shape.points.size(); ++i) {
                const Point a = shape.points[i];
                const Point b = shape.points[(i + 1) % shape.points.size()];
                area += a.x * b.y - b.x * a.y;
            }
            if (look.materials.contains(shape.material))
                areas[shape.material] += std::abs(area);
        }
    }
    const auto most = std::max_element(areas.begin(), areas.end(),
                                       [](const auto& a, const auto& b) { return a.second < b.second; });
    const MaterialLook& main = look.materials.at(most == areas.end() ? "rock" : most->first);
    Globe globe{static_cast<Colour>(*main.colour), static_cast<Colour>(*main.accent), false, false,
                colourCount * *look.sky + *main.colour};
    if (planet.gravity > giantGravity && planet.drag > 0) {
        const bool icy = planet.look.sky == blue || planet.look.sky == lightBlue || planet.look.sky == cyan;
        return {icy ? lightBlue : lightGrey, icy ? blue : orange, false, true, globe.seed};
    }
    if (areas.contains("water")) {
        globe.patches = static_cast<Colour>(*look.materials.at("water").colour);
        globe.clouds = planet.drag > 0;
    } else if (look.sky != black && look.sky != globe.ground) {
        globe.patches = static_cast<Colour>(*look.sky);
    }
    // Space is black, so neither is, and one of them is bright.
    constexpr int bright = 1000;
    if (globe.patches == black)
        globe.patches = darkGrey;
    while (globe.ground == black || std::max(brightness(globe.ground), brightness(globe.patches)) < bright)
        globe.ground = lighter(globe.ground);
    if (globe.patches == globe.ground)
        globe.patches = brightness(globe.ground) > 2 * bright ? darker(globe.ground) : lighter(globe.ground);
    return globe;
}

Converted drawTitle(const Project& project, const Artwork& artwork) {
    if (!artwork.titlePicture.empty())
        return {readKoala(artwork.titlePicture)};
    if (const RgbaImage* own = artwork.image(project.game.titlePicture)) {
        const bool overText = unframed(*own, screenWidth, screenHeight).height == titleRows * cellSize;
        return convertPicture(
            *own, {.rows = overText ? titleRows : screenHeight / cellSize, .dither = artwork.dither});
    }
    const SpriteSet sprites(artwork);
    InkCanvas canvas(screenColumns, titleRows, black);
    drawPageStars(canvas, 1);
    drawGlobe(canvas, {.ground = green, .patches = blue, .clouds = true, .seed = 5}, 176, 132, 36);

    const auto horizon = [&](int x) { return 140 + (x - 80) * (x - 80) / 700; };
    const Brush dust({grey, lightGrey, "craters"}, false);
    for (int x = 0; x < canvas.width(); ++x)
        for (int y = horizon(x); y < canvas.height(); ++y)
            canvas.set(x, y,
                       dither(x, y, 2 * (canvas.height() - y)) ? dust.ground(x, y, y - horizon(x))
                                                               : Ink::of(black));
    drawFigure(canvas, shownFrame(sprites.golfer(), 3), 14, horizon(20) + 1);
    drawFigure(canvas, shownFrame(sprites.flag(black), 0), 126, horizon(138) + 1);
    // The game flies a ball along these. Twin: fly_title_ball in runtime/system/title.s.
    for (int x = 41; x <= 131; x += 5)
        canvas.set(x, 84 + (x - 86) * (x - 86) / 44, Ink::of(lightGrey, Rank::Peg));
    drawName(canvas, Font(artwork), titleText(project.title));
    return {canvas.toPicture()};
}

Converted drawPlanet(const Planet& planet, const Artwork& artwork) {
    if (const RgbaImage* own = artwork.image(planet.look.picture)) {
        // The rest of its screen is black.
        Converted onBlack =
            convertPicture(*own, {.rows = planetRows, .background = black, .dither = artwork.dither});
        return onBlack.losses.empty() ? onBlack
                                      : convertPicture(*own, {.rows = planetRows, .dither = artwork.dither});
    }
    InkCanvas canvas(screenColumns, planetRows, black);
    const Globe globe = globeOf(planet);
    drawPageStars(canvas, globe.seed);
    const int radius = std::clamp(static_cast<int>(22 + 7 * std::sqrt(planet.gravity)), 26, 46);
    drawGlobe(canvas, globe, screenWidth / 2, canvas.height() / 2, radius);
    return {canvas.toPicture()};
}

}  // namespace sixiron
