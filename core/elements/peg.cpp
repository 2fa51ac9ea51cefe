#include "core/elements/look_field.hpp"
#include "core/terrain/baking.hpp"

namespace sixiron {
namespace {

std::vector<Field> fields(Peg& peg) {
    return {{"at", &peg.at, {}, "Its centre", true},
            {"radius", &peg.radius, "Radius", "Its size", false, radiusRange, "px"},
            lookField(peg.look)};
}

void bakePeg(const Peg& peg, Baking& baking) {
    if (baking.isInPicture("at", peg.at))
        baking.addBreakableBody(nearestCorner(Vertex::from(peg.at)), peg.radius);
}

}  // namespace

template <>
ElementTable<Peg> elementTable() {
    return {"peg", "pegs", maxPegs, fields, bakePeg};
}

}  // namespace sixiron
