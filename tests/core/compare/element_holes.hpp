#pragma once

#include "core/compare/divergence.hpp"
#include "core/compare/true_shapes.hpp"
#include "tests/support/scenes.hpp"

namespace sixiron::test {

/// A walled lawn of one screen, with one kind of element in the way of the shots from its tee.
struct ElementHole {
    std::string name;
    Bake baked;

    /// Whether the ball comes into a field, has an event, or touches anything but the lawn and the walls.
    bool isMetBy(const Trajectory& path) const {
        const auto isElement = [&](const Impact& impact) {
            const BakedMaterial& material = baked.hole.materials[std::size_t(impact.material)];
            return !impact.origin.kind.empty() || material.belt != 0 || material.kick != 0;
        };
        return !path.events.empty() || std::ranges::any_of(path.impacts, isElement) ||
               std::ranges::any_of(path.frames, [&](const Motion& ball) {
                   return fieldsAt(baked, ball.at).origin.has_value();
               });
    }

    struct Figures {
        Agreement all;  ///< Over spreadShots.
        Spread met;     ///< Between the ends, whatever the outcome, where the C64's ball meets the element.
    };

    Figures measure() const {
        const std::vector<Shot> shots = spreadShots(baked.hole.clocks() > 1);
        const std::vector<Gap> gaps = measureGaps(baked, {baked.hole.tee}, shots);
        std::vector<double> ends;
        for (std::size_t i = 0; i < shots.size(); ++i)
            if (isMetBy(toTrajectory(traceShot(baked.hole, {baked.hole.tee}, shots[i]))))
                ends.push_back(gaps[i].end);
        return {summarise(gaps), spreadOf(ends)};
    }
};

inline std::vector<ElementHole> elementHoles() {
    const Planet planet{
        .drag = 0.15,
        .materials = {{"tread", {.restitution = 0.3, .friction = 0.6, .belt = 2}}, {"pad", {.kick = 4}}}};
    std::vector<ElementHole> holes;
    const auto add = [&](std::string name, Hole hole) {
        hole.edges = Edges::Wall;
        hole.tee = {120, 150};
        hole.cup = {290, 150};
        hole.shapes.insert(hole.shapes.begin(), box("grass", 0, 170, 320, 200));
        holes.push_back({std::move(name), bake(hole, planet, 10)});
    };
    const auto area = [](double left, double top, double right, double bottom) {
        return box("", left, top, right, bottom).points;
    };
    const auto gate = [](Shape shape, std::string openedBy, std::string closedBy, bool breakable = false) {
        shape.openedBy = std::move(openedBy);
        shape.closedBy = std::move(closedBy);
        shape.breakable = breakable;
        return shape;
    };
    add("fan", {.zones = {{area(150, 60, 200, 175), {4, -18}}}});
    add("syrup", {.zones = {{area(140, 100, 240, 175), {}, 4}}});
    add("well", {.wells = {{{160, 110}}}});
    add("black hole", {.wells = {{{160, 110}, 48, 20, true}}});
    add("portal", {.portals = {{{140, 140}, {240, 60}, 14, 90}}});
    add("belt", {.shapes = {box("tread", 140, 170, 230, 176)}});
    add("spring", {.shapes = {{"pad", {{150, 170}, {200, 150}, {200, 170}}}}});
    add("hazard mover", {.movers = {{.path = {{80, 135}, {180, 135}}, .radius = 12, .hazard = true}}});
    add("sliding capsule", {.movers = {{.path = {{80, 135}, {180, 135}}, .radius = 4, .length = 50}}});
    add("turning capsule", {.movers = {{.path = {{140, 122}}, .radius = 4, .length = 60, .turns = 1}}});
    add("turning capsule, further off",
        {.movers = {{.path = {{150, 115}}, .radius = 4, .length = 60, .turns = 1}}});
    add("switch and door",
        {.shapes = {gate(box("rock", 190, 60, 198, 170), "a", "")}, .switches = {{{145, 140}, "a", 8}}});
    add("switch and bridge",
        {.shapes = {box("air", 170, 160, 260, 185), gate(box("rock", 170, 170, 260, 174), "", "a")},
         .switches = {{{135, 145}, "a", 10}}});
    add("breakable shapes", {.shapes = {gate(box("ice", 160, 90, 168, 170), "", "", true),
                                        gate(box("rock", 70, 110, 130, 116), "", "", true)}});
    add("coins", {.coins = {{{110, 140}}, {{130, 140}}, {{150, 150}}, {{160, 165}}}});
    return holes;
}

}  // namespace sixiron::test
