#include "core/engine/step.hpp"

#include "core/engine/frame.hpp"

namespace sixiron {

Ball launch(const BakedHole& hole, Lie lie, Shot shot) {
    const auto speed = static_cast<Raw>(hole.constants.powerStep.raw() * shot.power);
    const Direction direction = shotDirections.at(static_cast<std::size_t>(shot.angle));
    const auto part = [speed](int share) {
        return Fixed::fromRaw(multiplyFull(share < 0 ? -speed : speed, std::abs(share)));
    };
    const auto centre = [](int pixel) { return Fixed::fromRaw(pixel * Fixed::one + Fixed::one / 2); };

    Ball ball{centre(lie.at.x), centre(lie.at.y), part(direction.cos), part(-direction.sin)};
    ball.clock = static_cast<std::uint16_t>(shot.clock);
    ball.brokenPegs = lie.brokenPegs;
    for (std::size_t i = 0; i < hole.movers.size(); ++i)
        if (discDistance(lie.at, moverAt(hole.movers[i], shot.clock).centre) < hole.movers[i].disc.reach)
            ball.insideMovers |= static_cast<std::uint8_t>(1U << i);
    return ball;
}

Outcome stepFrame(Ball& ball, const BakedHole& hole) {
    NoObserver nobody;
    return Frame(ball, hole, nobody).step();
}

Outcome stepFrame(Ball& ball, const BakedHole& hole, FrameObserver& observer) {
    return Frame(ball, hole, observer).step();
}

MoverState moverAt(const BakedMover& mover, int clock) {
    MoverState state =
        mover.knots[static_cast<std::size_t>(clock >> mover.knotShift) & (mover.knots.size() - 1)];
    const int frames = clock & ((1 << mover.knotShift) - 1);
    // A product at Whole precision, rounded from 16ths to pixels.
    const auto travel = [frames](int speed) { return (speed * frames + (speed < 0 ? -8 : 8)) / 16; };
    state.centre.x += travel(state.vx);
    state.centre.y += travel(state.vy);
    return state;
}

}  // namespace sixiron
