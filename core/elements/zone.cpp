#include "core/terrain/baking.hpp"

namespace sixiron {
namespace {

std::vector<Field> fields(Zone& zone) {
    return {{"force", &zone.force, "Force", "Added to gravity and wind; y is down", false, windRange, "m/s²"},
            {"drag", &zone.drag, "Drag", "Added to the planet's", false, {0, 25}, "1/s"},
            {"points",
             &zone.points,
             {},
             "A closed outline. If it passes the top it carries on upward",
             true,
             {3}}};
}

void bakeZone(const Zone& zone, Baking& baking) {
    if (zone.force == Force{} && zone.drag == 0 && !zone.points.empty())
        baking.warn("force", "the zone has neither a force nor a drag, and so does nothing",
                    zone.points.front());
    baking.addZone(flatten(Shape{.points = zone.points}, baking.width()), zone.force, zone.drag);
}

}  // namespace

template <>
ElementTable<Zone> elementTable() {
    return {"zone", "zones", maxZones, fields, bakeZone};
}

}  // namespace sixiron
