#include "c64export/art/scenery.hpp"

#include "core/course/materials.hpp"
#include "core/terrain/ground.hpp"

#include <algorithm>

namespace sixiron {

SceneryMap::SceneryMap(const Hole& hole, int width)
    : width_(width), owners_(indexOf(0, screenHeight)), solid_(owners_.size()) {
    if (std::ranges::none_of(hole.shapes, &Shape::decor))
        return;
    for (const Shape& shape : hole.shapes) {
        const bool air = shape.material == airName;
        if (!shape.openedBy.empty() || !shape.closedBy.empty() || shape.breakable || (shape.decor && air))
            continue;
        if (shape.decor)
            materials_.push_back(shape.material);
        const Polygon outline = flatten(shape, width);
        fillPolygons({&outline, 1}, width, [&](int y, int from, int to) {
            const auto start = static_cast<std::ptrdiff_t>(indexOf(from, y));
            if (shape.decor)
                std::fill_n(owners_.begin() + start, to - from,
                            static_cast<std::uint16_t>(materials_.size() - 1));
            else
                std::fill_n(solid_.begin() + start, to - from, air ? 0 : 1);
        });
    }
}

}  // namespace sixiron
