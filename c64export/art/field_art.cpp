#include "c64export/art/easel.hpp"
#include "core/math/angles.hpp"

namespace sixiron {
namespace {

using namespace colours;

constexpr int halfTurnOfNormals = normalCount / 2;

/// The corner of the hole's pixels that is `distance` px from another, the way of a normal.
Pixel cornerFrom(Pixel corner, int normal, int distance) {
    const Direction way = normalDirections[static_cast<std::size_t>(normal & (normalCount - 1))];
    return {corner.x + ((way.cos * distance + 128) >> 8), corner.y - ((way.sin * distance + 128) >> 8)};
}

/// The pixels of an arrow with its middle at a corner of the hole's pixels.
std::vector<Pixel> arrowAt(Pixel middle, int normal, int length) {
    const int barb = std::min(length / 2, 6);
    const Pixel tip = cornerFrom(middle, normal, length / 2);
    std::vector<Pixel> pixels;
    for (const int spread : {0, -normalCount / 8, normalCount / 8})
        for (int way = 0; way <= (spread == 0 ? length : barb); ++way)
            pixels.push_back(pixelFrom({tip.x | 1, tip.y}, normal + halfTurnOfNormals + spread, way));
    return pixels;
}

/// A pair of specks that drifts through a corner of the hole's pixels, and then starts again.
void addSpeck(Easel& easel, Pixel through, int normal, Colour colour, int lead,
              const std::function<bool(Pixel)>& inside) {
    constexpr int stride = 4;  // px a phase
    for (int step = 0; step < phaseCount; ++step) {
        Phases inks{};
        for (const int phase : {step + lead, step + lead + 1})
            inks[static_cast<std::size_t>(phase % phaseCount)] = {colour, easel.sky, Rank::Mark};
        if (const Pixel at = pixelFrom(through, normal, stride * (2 * step + 1 - phaseCount) / 2);
            easel.isOpen(at) && inside(at))
            easel.overlays.add(at, inks);
    }
}

class ZoneArt {
public:
    ZoneArt(Easel& easel, std::size_t number)
        : easel_(easel), zone_(easel.bake.hole.zones[number]), bit_(1U << number) {
        for (int y = statusHeight; y < screenHeight; ++y) {
            for (int x = 0; x < easel.canvas.width(); ++x) {
                if (!inside({x, y}) || !easel.isOpen({x, y}))
                    continue;
                pixels_.push_back({x, y});
                least_ = {std::min(least_.x, 2 * x), std::min(least_.y, y)};
                end_ = {std::max(end_.x, 2 * x + 2), y + 1};
            }
        }
    }

    /// Ripples, the closer the thicker it is.
    void drawDrag() {
        constexpr int thick = 4000;  // About 3/s.
        constexpr std::array<int, 8> ripple{0, 0, 1, 2, 3, 3, 2, 1};
        if (zone_.drag == 0)
            return;
        const Colour colour = standingOutFirst({orange, brown, yellow}, easel_.sky).front();
        for (const Pixel at : pixels_)
            if (onEdge(at) ||
                (at.y + ripple[static_cast<std::size_t>(at.x & 7)]) % (zone_.drag >= thick ? 4 : 8) < 2)
                easel_.mark(at, colour);
    }

    /// A dotted edge, and arrows with specks between them.
    void drawForce() {
        constexpr int spacing = 32;     // px
        constexpr int mostSpecks = 16;  // On a screen: each costs the game time.
        if (pixels_.empty() || (zone_.ax == Fixed{} && zone_.ay == Fixed{}))
            return;
        const Colour colour = standingOutFirst({cyan, blue}, easel_.sky).front();
        const int normal = normalOf(zone_.ax.raw(), zone_.ay.raw());
        const Pixel size{end_.x - least_.x, end_.y - least_.y};
        const Pixel count{std::max(size.x / spacing, 1), std::max(size.y / spacing, 1)};
        const auto place = [&](int quartersAcross, int quartersDown) {
            return Pixel{least_.x + size.x * quartersAcross / (4 * count.x),
                         least_.y + size.y * quartersDown / (4 * count.y)};
        };
        const auto within = [this](Pixel at) { return inside(at) && easel_.isOpen(at); };
        const int thinning = 1 + 2 * std::min(count.x, screenWidth / spacing) * count.y / mostSpecks;
        bool pointed = false;
        for (int cell = 0, speck = 0; cell < count.x * count.y; ++cell) {
            const Pixel at{cell % count.x * 4, cell / count.x * 4};
            const std::vector<Pixel> arrow = arrowAt(place(at.x + 2, at.y + 2), normal, arrowLength());
            if (std::ranges::all_of(arrow, within)) {
                draw(arrow, colour);
                pointed = true;
            }
            for (const int quarter : {1, 3})
                if (speck++ % thinning == 0)
                    addSpeck(easel_, place(at.x + quarter, at.y + quarter), normal, colour,
                             static_cast<int>(scatter(cell, quarter) % phaseCount), within);
        }
        if (const Pixel middle = pixels_[pixels_.size() / 2]; !pointed)
            draw(arrowAt({middleOfRun(middle), middle.y}, normal, 8), colour);
        for (const Pixel at : pixels_)
            if (onEdge(at) && (at.x + at.y / 2) % 3 == 0)
                easel_.mark(at, colour);
    }

private:
    bool inside(Pixel at) const {
        return !easel_.canvas.contains(at.x, at.y) ||
               (easel_.bake.hole.featuresAt({2 * at.x, at.y}) & bit_) != 0;
    }
    bool onEdge(Pixel at) const {
        return !inside({at.x - 1, at.y}) || !inside({at.x + 1, at.y}) || !inside({at.x, at.y - 1}) ||
               !inside({at.x, at.y + 1});
    }
    /// The x, in px, half way between the zone's sides in this pixel's row.
    int middleOfRun(Pixel at) const {
        const auto end = [&](int step) {
            int x = at.x;
            while (easel_.isOpen({x + step, at.y}) && inside({x + step, at.y}))
                x += step;
            return x;
        };
        return end(-1) + end(1) + 1;
    }
    /// Longer for a force that beats gravity.
    int arrowLength() const {
        const std::int64_t force = std::abs(zone_.ax.raw()) + std::abs(zone_.ay.raw());
        return force > easel_.bake.hole.constants.gravity.raw() ? 16 : 10;
    }
    void draw(std::span<const Pixel> pixels, Colour colour) {
        for (const Pixel at : pixels)
            easel_.mark(at, colour);
    }

    Easel& easel_;
    const BakedZone& zone_;
    unsigned bit_;
    std::vector<Pixel> pixels_;                            ///< Those that can be seen.
    Pixel least_{maxScreens * screenWidth, screenHeight};  ///< Their bounds, in px.
    Pixel end_{};
};

/// A dotted rim, and arrows and specks that go to the centre or away from it.
void drawWell(Easel& easel, const BakedWell& well) {
    constexpr int spokes = 8;
    constexpr int smallWell = 24;  // px
    const Colour colour = standingOutFirst({pink, white, purple}, easel.sky).front();
    const int dots = 4 * (well.radius / 4 + 1);
    for (int dot = 0; dot < dots; ++dot)
        easel.mark(pixelFrom(well.centre, dot * normalCount / dots, well.radius), colour);
    if (const Frames own = lookFrames(easel, lookOf(easel.hole.wells, well.origin)); !own.empty())
        drawLook(easel, own, well.centre, Rank::Token);
    else
        forDisc(well.centre, 5, [&](Pixel at, Pixel) { easel.mark(at, colour); });
    if (well.pull == Fixed{})
        return;
    const int turn = well.pull.raw() > 0 ? halfTurnOfNormals : 0;
    for (int spoke = 0; spoke < spokes; ++spoke) {
        const int normal = spoke * normalCount / spokes;
        const int nearest = std::min(well.radius * 2 / 3, smallWell);
        if (spoke % 2 != 0) {
            addSpeck(easel, cornerFrom(well.centre, normal, nearest), normal + turn, colour, 0,
                     [](Pixel) { return true; });
            if (well.radius < 2 * smallWell)
                continue;
        }
        const int distance = std::max(well.radius - 12, nearest);
        for (const Pixel at : arrowAt(cornerFrom(well.centre, normal, distance), normal + turn,
                                      well.radius < smallWell ? 8 : 12))
            easel.mark(at, colour);
    }
}

}  // namespace

void drawFields(Easel& easel) {
    std::vector<ZoneArt> zones;
    for (std::size_t i = 0; i < easel.bake.hole.zones.size(); ++i)
        zones.emplace_back(easel, i).drawDrag();
    for (ZoneArt& zone : zones)
        zone.drawForce();
    for (const BakedWell& well : easel.bake.hole.wells)
        drawWell(easel, well);
}

}  // namespace sixiron
