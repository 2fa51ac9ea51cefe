#include "core/course/solid_materials.hpp"

#include "core/course/materials.hpp"

#include <set>
#include <span>

namespace sixiron {
namespace {

std::vector<std::string> solidIn(std::span<const Hole> holes) {
    std::set<std::string> names;
    for (const Hole& hole : holes)
        for (const Shape& shape : hole.shapes)
            if (!shape.decor && shape.material != airName)
                names.insert(shape.material);
    return {names.begin(), names.end()};
}

}  // namespace

std::vector<std::string> solidMaterials(const Hole& hole) {
    return solidIn({&hole, 1});
}

std::vector<std::string> solidMaterials(const Planet& planet) {
    return solidIn(planet.holes);
}

}  // namespace sixiron
