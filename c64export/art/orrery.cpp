#include "c64export/art/orrery.hpp"

#include "c64export/art/canvas.hpp"
#include "c64export/art/screens.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace sixiron {
namespace {

using namespace colours;

constexpr int seats = 9;
constexpr int starCount = 30;
constexpr int halfTurn = 256;  ///< Steps. A seat takes one every third frame.
constexpr int ringMiddle = 172;
constexpr int moonLoops = 5;  ///< In a turn of the ring.
constexpr std::size_t longestParade = 99;
constexpr int firstShape = 0x1800 / 64;

enum Style { Mottled, Cloudy, Banded, Rock };
constexpr int sizeCount = 7;
constexpr int moonShape = 4 * sizeCount, starShape = moonShape + 2, highStarShape = starShape + 1;

/// Of pi times `halves` / 512. A series, since a library's cosine may round otherwise on another machine.
double cosine(int halves) {
    const double angle = ((halves % 1024 + 1536) % 1024 - 512) * 3.141592653589793 / 512;
    double sum = 0;
    double term = 1;
    for (int n = 1; n < 16; ++n) {
        sum += term;
        term *= -angle * angle / (2 * n * (2 * n - 1));
    }
    return sum;
}

/// A step of the ring's right half, from far to near. Each x counts from ringMiddle.
struct Step {
    int size = 0;
    int x = 0, y = 0;
    int moonX = 0, moonY = 0;
};

int radiusOf(int size) {
    return 4 + size;
}

Step stepAt(int step) {
    const auto whole = [](double value) { return static_cast<int>(std::lround(value)); };
    const int angle = 2 * step + 1;
    const int size = static_cast<int>(sizeCount * (1 - cosine(step / 8 * 16 + 8)) / 2);
    const double x = 127 * cosine(angle - 256);
    const double y = 107 - 44 * cosine(angle);
    const double orbit = 12.5 - 3 * cosine(angle);
    return {size, whole(x), whole(y) - radiusOf(size), whole(x + orbit * cosine(moonLoops * angle - 256)),
            whole(y + orbit * cosine(moonLoops * angle)) - 2};
}

/// Steps since the first seat was at the far side, counted so that it is never negative.
int travelled(int seat, int frame) {
    return (seats - 1 - seat) * 2 * halfTurn / seats + (frame + 2 - seat % 3) / 3;
}

/// Four lie above the ring and the rest below it, as evenly as the sprites need them to.
Orrery::Body starAt(int star, int frame) {
    constexpr int high = 4;
    constexpr std::array<Colour, 6> shades{lightGrey, lightBlue, darkGrey, blue, grey, darkGrey};
    constexpr std::array<int, 6> periods{4, 4, 8, 8, 8, 8}, firstMoves{0, 2, 1, 3, 5, 7};
    const auto layer = static_cast<std::size_t>(star / 5);
    const int rank = star % 5 * 6 + star / 5;
    const int moves = (frame + periods[layer] - 1 - firstMoves[layer]) / periods[layer];
    const int x = 24 + (rank * 123 + rank * rank * 7 % 41 + moves) % 320;
    if (rank < high)
        return {x, 32 + rank, highStarShape, shades[layer]};
    return {x, std::min(168 + (rank - high) * 17 / 5, 249 - 2 * (starCount - 1 - rank)), starShape,
            shades[layer]};
}

// A multicolour sprite's two bits.
enum Pen { Clear, Black, Own, White };

/// Lit from the top left, as the planet's picture is.
Pen globePixel(int style, int radius, int x, int y) {
    const double u = (2.0 * x + 1 - 12) / radius;
    const double v = (y + 0.5 - radius) / radius;
    const double lumps = style == Rock ? 0.62 + 0.5 * u * v + 0.15 * v : 1.05;
    if (u * u + v * v > lumps)
        return Clear;
    const double light = 0.62 * std::sqrt(std::max(0.0, 1 - (u * u + v * v) / lumps)) - 0.62 * u - 0.48 * v;
    if (!dither(x, y, std::max(5, static_cast<int>(11 + 22 * light))))
        return Black;
    const auto near = [&](double spotU, double spotV, double reach) {
        return (u - spotU) * (u - spotU) + (v - spotV) * (v - spotV) < reach * reach;
    };
    if (style == Banded)
        return static_cast<int>((v + u / 6 + 2) * 3.2) % 3 == 2 ? White : Own;
    if (style == Cloudy)
        return cosine(static_cast<int>(620 * v + 200 * u * u + 2150)) > 0.72 && u * v > -0.2 ? White : Own;
    if (near(0.15, -0.25, 0.16) || near(-0.35, 0.3, 0.14))
        return Black;
    return style == Mottled && near(-0.4, -0.5, 0.24) ? White : Own;
}

Pen shapePixel(int shape, int x, int y) {
    if (shape < moonShape)
        return globePixel(shape / sizeCount, radiusOf(shape % sizeCount), x, y);
    if (shape >= starShape)
        return x == 0 && y == (shape == starShape ? 0 : 20) ? Own : Clear;
    if (x < 5 || x > 6)
        return Clear;
    if (shape == moonShape)
        return x == 5 && (y == 1 || y == 2) ? Own : Clear;
    return y >= 4 ? Clear : x == 5 && y == 1 ? White : Own;
}

}  // namespace

Orrery::Orrery(const Project& project) {
    std::vector<Look> planets;
    for (const Planet& planet : project.planets) {
        if (planet.holes.empty() || planets.size() == longestParade)
            continue;
        const Globe globe = globeOf(planet);
        // A sprite has white anyway, and one more colour, which had better not be a grey.
        const auto dull = [](Colour colour) { return c64Palette[colour].r == c64Palette[colour].b; };
        const bool patchy =
            globe.clouds || globe.ground == white || (dull(globe.ground) && !dull(globe.patches));
        planets.push_back({globe.bands    ? Banded
                           : globe.clouds ? Cloudy
                                          : Mottled,
                           patchy ? globe.patches : globe.ground});
    }
    // Rocks take the seats that are left over, between the planets.
    constexpr std::array<Colour, 3> rocks{orange, grey, purple};
    for (std::size_t seat = 0; seat < std::max<std::size_t>(seats, planets.size()); ++seat)
        parade_.push_back({Rock, rocks[seat % rocks.size()]});
    for (std::size_t planet = 0; planet < planets.size(); ++planet)
        parade_[planet * parade_.size() / planets.size()] = planets[planet];
}

std::vector<Orrery::Body> Orrery::bodiesAt(int frame) const {
    constexpr std::array<Colour, 4> moonShades{lightGrey, cyan, grey, yellow};
    std::vector<Body> bodies(2 * seats);
    for (int seat = 0; seat < seats; ++seat) {
        const int steps = travelled(seat, frame);
        const bool left = steps / halfTurn % 2 == 1;
        const Step step = stepAt(left ? halfTurn - 1 - steps % halfTurn : steps % halfTurn);
        const auto across = [&](int x) { return left ? ringMiddle - 1 - x : ringMiddle + x; };
        const Look look =
            parade_[static_cast<std::size_t>(steps / (2 * halfTurn) * seats + seat) % parade_.size()];
        const auto index = static_cast<std::size_t>(seat);
        bodies[index] = {across(step.x), step.y, look.style * sizeCount + step.size, look.colour};
        bodies[seats + index] = {across(step.moonX), step.moonY, moonShape + step.size / 4,
                                 moonShades[index % moonShades.size()]};
    }
    for (int star = 0; star < starCount; ++star)
        bodies.push_back(starAt(star, frame));
    return bodies;
}

std::vector<std::uint8_t> Orrery::tables() const {
    const std::vector<Body> bodies = bodiesAt(0);
    const auto body = [&](int number) { return bodies[static_cast<std::size_t>(number)]; };
    std::vector<int> byHeight(bodies.size());
    std::iota(byHeight.begin(), byHeight.end(), 0);
    std::ranges::stable_sort(byHeight, {}, [&](int number) { return body(number).y; });

    std::vector<std::uint8_t> bytes;
    const auto table = [&](std::size_t size, const auto& entry) {
        for (int i = 0; i < static_cast<int>(size); ++i)
            bytes.push_back(static_cast<std::uint8_t>(entry(i)));
    };
    table(bodies.size(), [&](int i) { return body(i).x; });
    table(bodies.size(), [&](int i) { return body(i).y; });
    table(bodies.size(), [&](int i) { return firstShape + body(i).shape; });
    table(bodies.size(), [&](int i) { return body(i).x / 256 * 128 + body(i).colour; });
    table(bodies.size(), [&](int i) { return byHeight[static_cast<std::size_t>(i)]; });
    table(bodies.size(), [&](int i) { return std::ranges::find(byHeight, i) - byHeight.begin(); });
    table(seats, [](int seat) { return travelled(seat, 0) % halfTurn; });
    table(seats, [](int seat) { return travelled(seat, 0) < halfTurn ? 0 : 255; });
    table(seats, [&](int seat) { return firstShape + body(seat).shape / sizeCount * sizeCount; });
    for (const auto field : {&Step::x, &Step::y, &Step::moonX, &Step::moonY})
        table(halfTurn, [&](int step) { return stepAt(step).*field; });
    table(halfTurn / 8, [](int eighth) { return stepAt(8 * eighth).size; });
    table(1, [&](int) { return seats % parade_.size(); });
    table(1, [&](int) { return parade_.size(); });
    table(longestParade, [&](int i) {
        const auto index = static_cast<std::size_t>(i);
        return index < parade_.size() ? parade_[index].style * 16 + parade_[index].colour : 0;
    });
    table(2, [](int) { return 0; });
    return bytes;
}

std::vector<std::uint8_t> Orrery::shapes() {
    std::vector<std::uint8_t> bytes;
    for (int shape = 0; shape <= highStarShape; ++shape) {
        for (int at = 0; at < 63; ++at) {
            int bits = 0;
            for (int pixel = 0; pixel < 4; ++pixel)
                bits = bits << 2 | shapePixel(shape, at % 3 * 4 + pixel, at / 3);
            bytes.push_back(static_cast<std::uint8_t>(bits));
        }
        bytes.push_back(0);
    }
    return bytes;
}

}  // namespace sixiron
