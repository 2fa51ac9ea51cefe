#include "core/course/project_file.hpp"
#include "core/terrain/baking.hpp"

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
            {"decor", &shape.decor, "Scenery", "Drawn but never hit"},
            {"points", &shape.points, {}, "A closed outline. Later shapes cover earlier ones", true, {3}}};
}

void bakeShape(const Shape& shape, Baking& baking) {
    baking.addSurface(flatten(shape, baking.width()), shape.material, shape.decor);
}

}  // namespace

template <>
ElementTable<Shape> elementTable() {
    return {"shape", "shapes", maxShapesInHole, fields, bakeShape};
}

}  // namespace sixiron
