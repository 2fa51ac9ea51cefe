#include "core/course/materials.hpp"
#include "core/course/project_file.hpp"
#include "core/course/words.hpp"
#include "core/terrain/baking.hpp"

#include <fmt/format.h>

namespace sixiron {
namespace {

std::vector<Field> fields(Shape& shape) {
    return {{"material",
             &shape.material,
             "Material",
             "A built-in material, one of the planet's, or air, which cuts",
             true,
             {},
             {},
             {},
             Names::Material},
            {"smooth", &shape.smooth, "Smooth", "A curve through the points"},
            {"corners",
             &shape.corners,
             {},
             "The points, counted from 0, at which a smooth outline turns sharply"},
            {"decor", &shape.decor, "Scenery", "Drawn but never hit"},
            {.key = "opened_by",
             .value = &shape.openedBy,
             .label = "Opened by",
             .help = "The switch that takes it away, as a door",
             .names = Names::Switch},
            {.key = "closed_by",
             .value = &shape.closedBy,
             .label = "Closed by",
             .help = "The switch without which it is not there, as a bridge",
             .names = Names::Switch},
            {"breakable", &shape.breakable, "Breakable",
             "It bounces the ball once, and is gone until the hole restarts"},
            {"points", &shape.points, {}, "A closed outline. Later shapes cover earlier ones", true, {3}}};
}

void bakeShape(const Shape& shape, Baking& baking) {
    Polygon outline = flatten(shape, baking.width());
    if (const auto last = std::ranges::max_element(shape.corners);
        last != shape.corners.end() && *last >= std::ssize(shape.points) && !shape.points.empty())
        baking.warn("corners",
                    fmt::format("there is no point {}; the shape's points are 0 to {}", *last,
                                shape.points.size() - 1),
                    shape.points.front());
    if (shape.points.empty() || (shape.openedBy.empty() && shape.closedBy.empty() && !shape.breakable))
        return baking.addSurface(std::move(outline), shape.material, shape.decor);
    const Point at = shape.points.front();
    if (shape.decor || shape.material == airName)
        return baking.fail(shape.decor ? "decor" : "material",
                           "only solid ground can open, close or break; air and scenery cannot", at);
    const auto bitOf = [&](std::string_view key, const std::string& name) -> HoleState {
        const auto named = [&](const Switch& one) { return foldName(one.name) == foldName(name); };
        if (name.empty())
            return 0;
        if (std::ranges::none_of(baking.hole().switches, named))
            baking.fail(key, fmt::format("the hole has no switch called {}", quote(name)), at);
        return baking.switchBit(name);
    };
    const HoleState opens = bitOf("opened_by", shape.openedBy);
    const HoleState closes = bitOf("closed_by", shape.closedBy);
    if (opens != 0 && opens == closes)
        return baking.fail("closed_by", "one switch both opens and closes the shape, so it is never there",
                           at);
    baking.addGate(std::move(outline), shape.material, opens, closes, shape.breakable);
}

}  // namespace

template <>
ElementTable<Shape> elementTable() {
    return {"shape", "shapes", maxShapesInHole, fields, bakeShape};
}

}  // namespace sixiron
