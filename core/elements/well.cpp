#include "core/elements/look_field.hpp"
#include "core/terrain/baking.hpp"

namespace sixiron {
namespace {

std::vector<Field> fields(Well& well) {
    return {{"at", &well.at, {}, "Its centre", true},
            {"radius", &well.radius, "Radius", "How far it reaches", false, {8, maxWellRadius}, "px"},
            {"pull", &well.pull, "Pull", "Towards the centre, the same all through; negative pushes", false,
             windRange, "m/s²"},
            {"hazard", &well.hazard, "Black hole", "Reaching the centre costs a stroke"},
            lookField(well.look)};
}

void bakeWell(const Well& well, Baking& baking) {
    if (!baking.isInPicture("at", well.at))
        return;
    const Pixel centre = nearestCorner(Vertex::from(well.at));
    if (baking.addWell(centre, well.radius, well.pull) && well.hazard)
        baking.addTrigger({.centre = centre, .effect = Trigger::Effect::Swallows}, coreRadius);
}

}  // namespace

template <>
ElementTable<Well> elementTable() {
    return {"well", "wells", maxWells, fields, bakeWell};
}

}  // namespace sixiron
