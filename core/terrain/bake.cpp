#include "core/terrain/bake.hpp"

#include "core/course/materials.hpp"
#include "core/course/solid_materials.hpp"
#include "core/math/angles.hpp"
#include "core/terrain/baking.hpp"
#include "core/terrain/bodies.hpp"
#include "core/terrain/constants.hpp"
#include "core/terrain/features.hpp"
#include "core/terrain/surfaces.hpp"

#include <cmath>
#include <fmt/format.h>

namespace sixiron {
namespace {

constexpr Material bumper{0.8, 0, false};
constexpr int highestStart = -1000;  // px; with this the ball's height always fits its 16 bits

constexpr std::int64_t units(int pixels) {
    return std::int64_t{pixels} * unitsPerPixel;
}

class Baker {
public:
    Baker(const Hole& hole, const Planet& planet, double strength)
        : hole_(hole), planet_(planet), width_(std::clamp(hole.screens, 1, maxScreens) * screenWidth),
          ground_(width_) {
        baked_.width = width_;
        baked_.walls = hole.edges == Edges::Wall;
        baked_.constants = bakeConstants({.gravity = planet.gravity,
                                          .drag = planet.drag,
                                          .wind = hole.wind.value_or(planet.wind),
                                          .strength = planet.strength},
                                         strength);
    }

    Bake run() {
        bakeMaterials();
        Baking elements(hole_, planet_, baked_);
        layers_ = std::move(elements.layers);
        ground_.add(layers_);
        const bool teeHasGround = landing("tee", hole_.tee).has_value();
        const std::optional<Pixel> cup = cutCup();
        Outline outline = ground_.outline();
        baked_.grid = bakeSurfaces(outline, width_, baked_.walls, cup);
        baked_.cup = cup.value_or(Pixel{});
        std::vector<GateShape> gates;
        for (std::size_t i = 0; i < baked_.gates.size(); ++i)
            gates.push_back(shapeGate(baked_.gates[i], elements.gateLayers[i], outline));
        baked_.features = mapFeatures(baked_, elements.zoneOutlines);
        for (auto& [at, problem] : elements.roomNeeded)
            if (baked_.grid.at(at.x, at.y).solid())
                elements.problems.push_back(std::move(problem));
        if (teeHasGround)
            placeTee();
        problems_.insert(problems_.end(), elements.problems.begin(), elements.problems.end());
        return {std::move(baked_),    std::move(outline), paint(layers_),
                std::move(problems_), std::move(gates),   std::move(elements.zoneOutlines)};
    }

private:
    void fail(std::string path, std::string message, std::optional<Point> at = {}) {
        problems_.push_back({Severity::Error, std::move(path), std::move(message), at});
    }

    void bakeMaterials() {
        const std::vector<std::string> solid = solidMaterials(hole_);
        std::vector<std::string> names = materialsInUse(hole_);
        for (const std::string& name : names)
            if (!findMaterial(planet_, name))
                fail("shapes", fmt::format("the planet has no material called \"{}\"", name));
        // Scenery has slots only while there are enough.
        if (names.size() > maxMaterials)
            names = solid;
        if (names.size() > maxMaterials) {
            fail("shapes", fmt::format("the hole uses {} materials, and the C64's limit is {}; do without {}",
                                       names.size(), maxMaterials, names.size() - maxMaterials));
            names.resize(maxMaterials);
        }
        const auto set = [&](std::size_t slot, const std::string& name, const Material& material) {
            baked_.materials[slot] = bakeMaterial(name, material, planet_.friction, baked_.constants);
        };
        for (std::size_t i = 0; i < names.size(); ++i) {
            const std::optional<Material> material = findMaterial(planet_, names[i]);
            if (material && material->friction * planet_.friction > frictionRange.max &&
                std::ranges::binary_search(solid, names[i]))
                fail(
                    "shapes",
                    fmt::format("the friction of \"{}\" times the planet's is {:g}; the engine holds 0 to {}",
                                names[i], material->friction * planet_.friction, frictionRange.max));
            set(i, names[i], material.value_or(Material{}));
        }
        set(wallMaterial, "wall", *builtInMaterial("rock"));
        set(bumperMaterial, "bumper", bumper);
        baked_.materials[bumperMaterial].gripCount = 0;
        baked_.materials[cupMaterial] = {.name = "cup", .ending = Ending::Holed};
        baked_.materials[outMaterial] = {.name = "out", .ending = Ending::Out};
    }

    /// Where a tee or cup lands when it is dropped; nothing, and a problem, if it cannot.
    std::optional<Vertex> landing(const std::string& what, Point point) {
        const auto refuse = [&](const std::string& cause) {
            fail(what, fmt::format("the {} {}", what, cause), point);
            return std::nullopt;
        };
        if (!Range{sideMargin, double(width_ - sideMargin)}.contains(point.x))
            return refuse(fmt::format("is within {} px of a side; keep its x from {} to {}", sideMargin,
                                      sideMargin, width_ - sideMargin));
        const Vertex from = Vertex::from(point);
        const std::vector<std::int64_t> heights = ground_.crossings(from.x);
        for (std::size_t i = 0; i + 1 < heights.size(); i += 2) {
            if (heights[i] == 0 && heights[i + 1] > from.y)
                return refuse("is buried: the ground there reaches the top, and so carries on upward");
            // A point typed on a slope may be a little way in.
            if (heights[i] + unitsPerPixel > from.y) {
                const Vertex surface{from.x, heights[i]};
                const BakedMaterial& material =
                    baked_.materials[static_cast<std::size_t>(materialUnder(surface))];
                if (material.ending == Ending::Hazard)
                    return refuse(fmt::format("is on a hazard ({})", material.name));
                return surface;
            }
            if (heights[i + 1] > from.y)
                return refuse(fmt::format("is buried; the surface above it is at y = {:g}",
                                          std::floor(Vertex{0, heights[i]}.toPoint().y)));
        }
        return refuse("has no ground under it");
    }

    int materialUnder(Vertex surface) const {
        return std::max(ground_.materialAt({surface.x, surface.y + 8}), 0);
    }

    /// The top of the ground at x that is nearest to `height`, or `height` itself at a cliff.
    std::int64_t surfaceNear(std::int64_t x, std::int64_t height) const {
        std::int64_t nearest = height;
        std::int64_t gap = units(cupSize);
        const std::vector<std::int64_t> heights = ground_.crossings(x);
        for (std::size_t i = 0; i < heights.size(); i += 2)
            if (std::abs(heights[i] - height) <= gap) {
                gap = std::abs(heights[i] - height);
                nearest = heights[i];
            }
        return nearest;
    }

    std::optional<Pixel> cutCup() {
        const std::optional<Vertex> centre = landing("cup", hole_.cup);
        if (!centre)
            return std::nullopt;
        const auto x = static_cast<int>((centre->x + unitsPerPixel / 2) / unitsPerPixel);
        const auto lipAt = [&](int lipX) { return Vertex{units(lipX), surfaceNear(units(lipX), centre->y)}; };
        const Vertex left = lipAt(x - cupSize / 2);
        const Vertex right = lipAt(x + cupSize / 2);
        const std::int64_t lowerLip = std::max(left.y, right.y);
        const auto holedRow =
            static_cast<int>((lowerLip + units(cupSize / 2) + unitsPerPixel - 1) / unitsPerPixel);
        if (holedRow >= screenHeight) {
            fail("cup",
                 fmt::format("the cup is too near the bottom of the picture; its lips must be above y = {}",
                             screenHeight - cupSize / 2),
                 hole_.cup);
            return std::nullopt;
        }

        // The lining is 2 px thick, and follows ground that falls away so that it does not stick out.
        const std::int64_t lining = units(2);
        const auto beside = [&](Vertex lip, std::int64_t outerX) {
            return Vertex{outerX, std::max(lip.y, surfaceNear(outerX, lip.y))};
        };
        const std::int64_t floor = lowerLip + units(cupSize);
        const std::int64_t top = std::min({left.y, right.y, centre->y}) - lining;
        layers_.push_back({{beside(left, left.x - lining),
                            left,
                            right,
                            beside(right, right.x + lining),
                            {right.x + lining, floor + lining},
                            {left.x - lining, floor + lining}},
                           materialUnder(*centre)});
        layers_.push_back({{{left.x, top}, {right.x, top}, {right.x, floor}, {left.x, floor}}, Layer::air});
        ground_.add(std::span(layers_).last(2));
        return Pixel{x, holedRow};
    }

    void placeTee() {
        const std::optional<Pixel> start =
            placeBall(baked_, {hole_.tee.x, std::max<double>(hole_.tee.y, highestStart)});
        if (!start)
            return fail("tee", "the tee is buried: there is no room for the ball there", hole_.tee);
        baked_.tee = dropBall(baked_, *start);
        const Surface under = baked_.grid.at(baked_.tee.x, baked_.tee.y + 1);
        const BakedMaterial& material = baked_.materials[static_cast<std::size_t>(under.material())];
        if (material.ending == Ending::Holed)
            return fail("tee", "the tee is over the cup", hole_.tee);
        if (material.ending != Ending::None)
            return fail("tee", fmt::format("the tee is on a hazard ({})", material.name), hole_.tee);
        if (isCovered(baked_, baked_.tee, firstClearClock(baked_, baked_.tee, 0)))
            return fail("tee", "a mover is always over the tee", hole_.tee);
        if (material.grips(under.normal()))
            return;

        const int slope = std::abs(under.normal() - normalCount / 4);
        const int steepest = normalOf(256, -material.friction);
        if (slope > steepest)
            fail("tee",
                 fmt::format("the tee is too steep to hold the ball: it slopes {:.0f}°, and {} holds {:.0f}°",
                             slope * 360.0 / normalCount, material.name, steepest * 360.0 / normalCount),
                 hole_.tee);
        else if (baked_.constants.wind != Fixed{})
            problems_.push_back({Severity::Warning, "tee",
                                 fmt::format("the wind would blow a ball off the tee's {}", material.name),
                                 hole_.tee});
    }

    GateShape shapeGate(Gate& gate, std::span<const Layer> layers, const Outline& fixed) const {
        Ground ground(width_);
        ground.add(layers);
        GateShape shape{ground.outline()};
        bakeGate(gate, shape.outline, fixed, width_);
        const Paint own = paint(layers);
        for (std::size_t i = 0; i < own.pixels.size(); ++i)
            if (own.pixels[i] != Paint::air)
                shape.pixels.emplace_back(i, own.pixels[i]);
        return shape;
    }

    Paint paint(std::span<const Layer> layers) const {
        const auto size = static_cast<std::size_t>(width_ * screenHeight);
        Paint paint{width_, std::vector<std::uint8_t>(size, Paint::air)};
        // Scenery made of air cuts only scenery, and shows this again.
        std::vector<std::uint8_t> solid(size, Paint::air);
        for (const Layer& layer : layers)
            fillPolygons({&layer.polygon, 1}, width_, [&](int y, int from, int to) {
                const auto row = paint.pixels.begin() + y * width_;
                const auto solidRow = solid.begin() + y * width_;
                const auto value =
                    layer.material == Layer::air ? Paint::air : static_cast<std::uint8_t>(layer.material);
                if (!layer.decor)
                    std::fill(solidRow + from, solidRow + to, value);
                if (layer.decor && layer.material != Layer::air)
                    std::fill(row + from, row + to, value | Paint::decorBit);
                else
                    std::copy(solidRow + from, solidRow + to, row + from);
            });
        return paint;
    }

    const Hole& hole_;
    const Planet& planet_;
    int width_;
    Ground ground_;
    std::vector<Layer> layers_;
    BakedHole baked_;
    std::vector<Problem> problems_;
};

}  // namespace

Bake bake(const Hole& hole, const Planet& planet, double strength) {
    return Baker(hole, planet, strength).run();
}

Bake bake(const Project& project, HoleRef ref) {
    const Planet& planet = project.planets.at(ref.planet);
    return bake(planet.holes.at(ref.hole), planet, project.strength);
}

Paint paintIn(const Bake& bake, HoleState state) {
    Paint paint = bake.paint;
    for (std::size_t i = 0; i < bake.gates.size(); ++i)
        if (bake.hole.gates[i].isThere(state))
            for (const auto& [index, material] : bake.gates[i].pixels)
                paint.pixels[index] = material;
    return paint;
}

std::optional<Pixel> placeBall(const BakedHole& hole, Point point) {
    if (!(point.x >= 0 && point.x < hole.width && point.y >= highestStart && point.y < screenHeight))
        return std::nullopt;
    const Pixel pixel{static_cast<int>(point.x), static_cast<int>(std::floor(point.y))};
    for (int lift = 0; lift <= 4; ++lift)
        if (!hole.grid.at(pixel.x, pixel.y - lift).solid())
            return Pixel{pixel.x, pixel.y - lift};
    return std::nullopt;
}

Pixel dropBall(const BakedHole& hole, Pixel from) {
    while (!hole.grid.at(from.x, from.y + 1).solid())
        ++from.y;
    return from;
}

}  // namespace sixiron
