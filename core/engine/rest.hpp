#pragma once

#include "core/engine/ball.hpp"
#include "core/engine/rules.hpp"

namespace sixiron {

/// The rules of rest, for a ball in the pixel `at`. They note what they see in the ball, and return the rule
/// by which it rests, if any. Twin: runtime/engine/rest.s.
class RestRules {
public:
    RestRules(Ball& ball, const Constants& constants, Pixel at) : ball_(ball), constants_(constants) {
        moveAnchor(at);
    }

    /// After a soft contact that leaves the ball sliding at `slide`.
    RestRule settle(int normal, const BakedMaterial& material, bool leftwards, std::int64_t slide) {
        const int lastSlope = ball_.restSigns & slopeSigns;
        ball_.restSigns &= stallCount;
        if (material.grips(normal))
            return slide == 0 ? RestRule::Grip : RestRule::None;
        const int tilt = (normal - constants_.upNormal) & (normalCount - 1);
        const bool facesLeft = tilt < 512;
        const bool overhangs = tilt >= 256 && tilt <= 768;
        if (!overhangs)
            ball_.restSigns |= facesLeft ? slopeFacedLeft : slopeFacedRight;
        const bool metOppositeSlope = lastSlope == (facesLeft ? slopeFacedRight : slopeFacedLeft);
        // Uphill tells a pit from a peak, where the ball also meets one slope and then its opposite.
        const bool uphill = leftwards != facesLeft;
        if (metOppositeSlope && uphill && !overhangs && slide >> 8 < constants_.pitSpeed)
            return RestRule::Pit;
        return metOppositeSlope || slide < crawl ? stall() : RestRule::None;
    }

    /// In place of `settle` where a field or a belt drives the ball, so that a slope says nothing about rest.
    /// `stuck` says that friction has stopped it on still ground. A ball that only turns is stuck once.
    RestRule drift(bool stuck) {
        const bool wasStuck = (ball_.restSigns & slopeSigns) == slopeSigns;
        ball_.restSigns &= stallCount;
        if (stuck && wasStuck)
            return RestRule::Grip;
        if (stuck)
            ball_.restSigns |= slopeSigns;
        return stall() == RestRule::Still && isOutOfPatience() ? RestRule::Still : RestRule::None;
    }

    /// A ball that turns on a slope stalls once. One that keeps stalling in the same place is stuck.
    RestRule stall() {
        const auto now = static_cast<std::uint8_t>(ball_.frames);
        const int stalls = ball_.restSigns & stallCount;
        if (stalls == 0)
            ball_.firstStall = now;
        if (stalls != stallCount)
            ball_.restSigns = static_cast<std::uint8_t>(ball_.restSigns + oneStall);
        else if (static_cast<std::uint8_t>(now - ball_.firstStall) >= constants_.stillFrames)
            return RestRule::Still;
        return RestRule::None;
    }

    /// What becomes of the rules Pit and Still when the ball leans on a mover.
    RestRule hold(RestRule rule) {
        if (rule == RestRule::Pit && stall() == RestRule::None)
            return RestRule::None;
        return isOutOfPatience() ? RestRule::Crushed : RestRule::None;
    }

private:
    bool isOutOfPatience() const {
        return static_cast<std::uint8_t>(ball_.frames - ball_.firstStall) >= patience;
    }

    /// Starts afresh if the ball is more than a pixel from its anchor.
    void moveAnchor(Pixel at) {
        if (static_cast<std::uint8_t>(at.x - ball_.anchorX + 1) <= 2 &&
            static_cast<std::uint8_t>(at.y - ball_.anchorY + 1) <= 2)
            return;
        ball_.anchorX = static_cast<std::uint8_t>(at.x);
        ball_.anchorY = static_cast<std::uint8_t>(at.y);
        ball_.restSigns = 0;
    }

    Ball& ball_;
    const Constants& constants_;
};

}  // namespace sixiron
