#include "core/engine/step.hpp"

#include "core/engine/frame.hpp"
#include "core/engine/mask.hpp"

namespace sixiron {

Ball launch(const BakedHole& hole, Lie lie, Shot shot) {
    const auto speed = static_cast<Raw>(hole.constants.powerStep.raw() * shot.power);
    const Direction direction = shotDirections.at(static_cast<std::size_t>(shot.angle));
    const auto part = [speed](int share) {
        return Fixed::fromRaw(multiplyFull(share < 0 ? -speed : speed, std::abs(share)));
    };
    const auto centre = [](int pixel) { return Fixed::fromRaw(pixel * Fixed::one + Fixed::one / 2); };

    Ball ball{centre(lie.at.x), centre(lie.at.y), part(direction.cos), part(-direction.sin)};
    ball.clock = static_cast<std::uint16_t>(firstClearClock(hole, lie.at, shot.clock));
    ball.state = lie.state;
    return ball;
}

Outcome stepFrame(Ball& ball, const BakedHole& hole) {
    NoObserver nobody;
    Frame frame(ball, hole, Mask<FixedPoint>(hole), nobody);
    frame.advance();
    return frame.store().status;
}

Outcome stepFrame(Ball& ball, const BakedHole& hole, FrameObserver& observer) {
    Frame frame(ball, hole, Mask<FixedPoint>(hole), observer);
    frame.advance();
    return frame.store().status;
}

}  // namespace sixiron
