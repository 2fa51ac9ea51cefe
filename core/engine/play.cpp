#include "core/engine/play.hpp"

#include "core/engine/frame.hpp"
#include "core/engine/mask.hpp"

#include <hwy/base.h>

namespace sixiron {

Ball playShot(const BakedHole& hole, Lie lie, Shot shot) {
    Ball ball = launch(hole, lie, shot);
    playOn(ball, hole);
    return ball;
}

HWY_FLATTEN void playOn(Ball& ball, const BakedHole& hole) {
    Ball own = ball;  // No pointer can reach this one, so more of it stays in registers.
    NoObserver nobody;
    Frame frame(own, hole, Mask<FixedPoint>(hole), nobody);
    while (frame.advance() == Outcome::Moving) {
    }
    ball = frame.store();
}

HWY_FLATTEN void playThroughFeatures(Ball& ball, const BakedHole& hole) {
    NoObserver nobody;
    Frame frame(ball, hole, Mask<FixedPoint>(hole), nobody);
    while (frame.advance() == Outcome::Moving) {
        const Pixel at = frame.pixel();
        if (at.y < -screenHeight || (hole.featuresAt(at) | hole.featuresAt({at.x, at.y + 1})) == 0)
            break;
    }
    frame.store();
}

Lie nextLie(Lie before, const Ball& ended) {
    return {isPenalty(ended.status) ? before.at : ended.pixel(), ended.state};
}

ShotTrace traceShot(const BakedHole& hole, Lie lie, Shot shot) {
    return traceOn(Mask<FixedPoint>(hole), hole, lie, shot);
}

std::vector<ShotTrace> traceShots(const BakedHole& hole, Lie lie, std::span<const Shot> shots) {
    std::vector<ShotTrace> traces;
    for (const Shot shot : shots) {
        const ShotTrace& trace = traces.emplace_back(traceShot(hole, lie, shot));
        if (trace.outcome() == Outcome::Holed)
            break;
        lie = nextLie(lie, trace.frames.back());
    }
    return traces;
}

}  // namespace sixiron
