#include "app/services/shoot.hpp"

#include "core/compare/twin.hpp"
#include "core/course/usage_error.hpp"

#include <fmt/format.h>

namespace sixiron {
namespace {

Lie startingLie(const BakedHole& hole, std::optional<Point> from) {
    if (!from)
        return {hole.tee};
    const std::optional<Pixel> pixel = placeBall(hole, *from);
    if (!pixel)
        throw UsageError(fmt::format(
            "the ball cannot start at {},{}: that is in the ground or outside the hole", from->x, from->y));
    return {*pixel};
}

std::string materialName(const BakedHole& hole, const Impact& impact) {
    return impact.material != bumperMaterial
               ? hole.materials.at(static_cast<std::size_t>(impact.material)).name
               : std::string(impact.origin.kind);
}

}  // namespace

std::vector<PlayedStroke> shoot(const Bake& baked, std::span<const Shot> shots, const ShootOptions& options) {
    const Lie lie = startingLie(baked.hole, options.from);
    std::vector<PlayedStroke> strokes;
    if (options.box2d)
        for (Trajectory& path : traceTwinShots(baked, lie, shots))
            strokes.push_back({shots[strokes.size()], std::move(path)});
    else
        for (const ShotTrace& trace : traceShots(baked.hole, lie, shots))
            strokes.push_back({trace.shot, toTrajectory(trace), trace.frames});
    for (PlayedStroke& stroke : strokes) {
        for (const Impact& impact : stroke.path.impacts)
            stroke.materials.push_back(materialName(baked.hole, impact));
        stroke.hazard = hazardOf(baked.hole, stroke.path);
    }
    return strokes;
}

int countStrokes(std::span<const PlayedStroke> strokes) {
    int score = 0;
    for (const PlayedStroke& stroke : strokes)
        score += isPenalty(stroke.path.outcome) ? 2 : 1;
    return score;
}

}  // namespace sixiron
