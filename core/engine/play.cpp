#include "core/engine/play.hpp"

#include "core/engine/frame.hpp"
#include "core/engine/mask.hpp"

#include <hwy/base.h>

namespace sixiron {
namespace {

/// No pointer can reach this copy of the ball, so more of it stays in registers.
template <bool plain>
HWY_FLATTEN Ball finish(Ball ball, const BakedHole& hole) {
    NoObserver nobody;
    Frame<Mask<FixedPoint>, NoObserver, plain> frame(ball, hole, Mask<FixedPoint>(hole), nobody);
    while (frame.advance() == Outcome::Moving) {
    }
    return frame.store();
}

}  // namespace

Ball playShot(const BakedHole& hole, Lie lie, Shot shot) {
    Ball ball = launch(hole, lie, shot);
    playOn(ball, hole);
    return ball;
}

void playOn(Ball& ball, const BakedHole& hole) {
    ball = isPlain(hole) ? finish<true>(ball, hole) : finish<false>(ball, hole);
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
