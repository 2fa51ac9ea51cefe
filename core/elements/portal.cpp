#include "core/elements/look_field.hpp"
#include "core/terrain/baking.hpp"

namespace sixiron {
namespace {

std::vector<Field> fields(Portal& portal) {
    return {{"from", &portal.from, {}, "The centre of the way in", true},
            {"to", &portal.to, {}, "The centre of the way out", true},
            {"radius", &portal.radius, "Radius", "The size of each end", false, {2, 20}, "px"},
            {"turn",
             &portal.turn,
             "Turn",
             "Turns the ball anticlockwise, and the other way on the way back",
             false,
             {},
             "degrees",
             {-360, -315, -270, -225, -180, -135, -90, -45, 0, 45, 90, 135, 180, 225, 270, 315, 360}},
            {"both_ways", &portal.bothWays, "Both ways", "The way out is a way in too"},
            lookField(portal.look)};
}

void bakePortal(const Portal& portal, Baking& baking) {
    if (!baking.isInPicture("from", portal.from) || !baking.isInPicture("to", portal.to))
        return;
    const Pixel from = nearestCorner(Vertex::from(portal.from));
    const Pixel to = nearestCorner(Vertex::from(portal.to));
    const auto add = [&](Pixel entry, Pixel exit, int degrees, std::string_view exitKey) {
        baking.addTrigger({.centre = entry,
                           .effect = Trigger::Effect::Moves,
                           .exit = exit,
                           .turn = degrees / 45 * normalCount / 8 & (normalCount - 1)},
                          portal.radius);
        baking.expectRoom(exitKey, exit,
                          "the portal ends in the ground: there is no room for the ball there");
    };
    add(from, to, portal.turn, "to");
    if (portal.bothWays)
        add(to, from, -portal.turn, "from");
}

}  // namespace

template <>
ElementTable<Portal> elementTable() {
    return {"portal", "portals", maxPortals, fields, bakePortal};
}

}  // namespace sixiron
