#include "core/cache/hole_record.hpp"

namespace sixiron::cache {

void fieldsOf(Record& record, Pixel& pixel) {
    auto& [x, y] = pixel;
    record(x, y);
}

void fieldsOf(Record& record, Shot& shot) {
    auto& [angle, power, clock] = shot;
    record(angle, power, clock);
}

void fieldsOf(Record& record, Lie& lie) {
    auto& [at, state] = lie;
    record(at, state);
}

// The rest are only ever written.

static void fieldsOf(Record& record, Fixed& number) {
    std::int64_t raw = number.raw();
    record(raw);
}

static void fieldsOf(Record& record, Origin& origin) {
    auto& [kind, index] = origin;
    std::string name(kind);
    record(name, index);
}

static void fieldsOf(Record& record, Surface& surface) {
    auto& [bits] = surface;
    record(bits);
}

static void fieldsOf(Record& record, SurfaceGrid& grid) {
    auto& [columns, cells] = grid;
    record(columns);
    record.raw(cells.data(), cells.size() * sizeof(Surface));
}

static void fieldsOf(Record& record, BakedMaterial& material) {
    auto& [name, ending, restitution, friction, softLimit, gripFrom, gripCount, belt, kick] = material;
    record(name, ending, restitution, friction, softLimit, gripFrom, gripCount, belt, kick);
}

static void fieldsOf(Record& record, Constants& constants) {
    auto& [gravity, wind, drag, powerStep, upNormal, pitSpeed, stillFrames, reboundLimits] = constants;
    record(gravity, wind, drag, powerStep, upNormal, pitSpeed, stillFrames, reboundLimits);
}

static void fieldsOf(Record& record, Disc& disc) {
    auto& [radius, reach] = disc;
    record(radius, reach);
}

static void fieldsOf(Record& record, Pose& pose) {
    auto& [centre, vx, vy, angle] = pose;
    record(centre, vx, vy, angle);
}

static void fieldsOf(Record& record, Body& body) {
    auto& [origin, disc, knots, knotShift, breaks, look, hazard, length, angle, turnRate] = body;
    record(origin, disc, knots, knotShift, breaks, hazard, length, angle, turnRate);
}

static void fieldsOf(Record& record, BakedZone& zone) {
    auto& [origin, ax, ay, drag] = zone;
    record(origin, ax, ay, drag);
}

static void fieldsOf(Record& record, BakedWell& well) {
    auto& [origin, centre, radius, pull] = well;
    record(origin, centre, radius, pull);
}

static void fieldsOf(Record& record, Trigger& trigger) {
    auto& [origin, centre, disc, effect, sets, exit, turn] = trigger;
    record(origin, centre, disc, effect, sets, exit, turn);
}

static void fieldsOf(Record& record, Gate& gate) {
    auto& [origin, opens, closes, breaks, corner, columns, rows, cells] = gate;
    record(origin, opens, closes, breaks, corner, columns, rows, cells);
}

std::string bytesOf(const BakedHole& hole) {
    const auto& [width, walls, constants, materials, grid, tee, cup, bodies, zones, wells, triggers, gates,
                 features] = hole;
    return Record::of(width, walls, constants, materials, grid, tee, cup, bodies, zones, wells, triggers,
                      gates, features);
}

}  // namespace sixiron::cache
