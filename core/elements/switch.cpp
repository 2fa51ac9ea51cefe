#include "core/course/words.hpp"
#include "core/elements/look_field.hpp"
#include "core/terrain/baking.hpp"

#include <fmt/format.h>

namespace sixiron {
namespace {

std::vector<Field> fields(Switch& lever) {
    return {{"at", &lever.at, {}, "Its centre", true},
            {"name", &lever.name, "Name", "What shapes call it, in opened_by and closed_by", true},
            {"radius", &lever.radius, "Radius", "Its size", false, radiusRange, "px"},
            lookField(lever.look)};
}

void bakeSwitch(const Switch& lever, Baking& baking) {
    const std::string name = foldName(lever.name);
    const auto uses = [&](const Shape& shape) {
        return foldName(shape.openedBy) == name || foldName(shape.closedBy) == name;
    };
    if (name.empty())
        return baking.fail("name", "the switch needs a name", lever.at);
    if (std::ranges::none_of(baking.hole().shapes, uses))
        baking.warn("name", fmt::format("no shape is opened or closed by the switch {}", quote(lever.name)),
                    lever.at);
    if (baking.isInPicture("at", lever.at))
        baking.addTrigger({.centre = nearestCorner(Vertex::from(lever.at)), .sets = baking.switchBit(name)},
                          lever.radius + ballRadius);
}

}  // namespace

template <>
ElementTable<Switch> elementTable() {
    return {"switch", "switches", maxSwitches, fields, bakeSwitch};
}

}  // namespace sixiron
