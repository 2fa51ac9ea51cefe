#pragma once

#include "core/course/shot.hpp"
#include "core/terrain/baked_hole.hpp"

namespace sixiron {

/// What one stroke hands to the next.
struct Lie {
    Pixel at{};  ///< The ball starts from this pixel's centre.
    HoleState state = 0;

    auto operator<=>(const Lie&) const = default;
};

/// Which rule stopped the ball. Crushed, by a mover, is a hazard.
enum class RestRule : std::uint8_t { None, Grip, Pit, Still, Crushed };

/// Everything that changes during a stroke. Twin: sx_ball in runtime/engine/state.s.
struct Ball {
    Fixed x{};  ///< Centre, px.
    Fixed y{};
    Fixed vx{};  ///< px/frame
    Fixed vy{};
    Outcome status = Outcome::Moving;
    RestRule restRule = RestRule::None;
    std::uint16_t frames = 0;  ///< Since the launch.
    std::uint16_t clock = 0;   ///< The movers' clock in the last frame, 0 to 1023.
    HoleState state = 0;
    std::uint8_t anchorX = 0;  ///< Low byte of the pixel where the ball began to linger.
    std::uint8_t anchorY = 0;
    std::uint8_t firstStall = 0;  ///< Low byte of `frames` when it first stalled there.
    std::uint8_t restSigns = 0;   ///< What it has met there: see rules.hpp.

    Pixel pixel() const { return {x.floor(), y.floor()}; }
    bool operator==(const Ball&) const = default;
};

inline constexpr std::size_t ballSize = 33;

/// The ball as the C64 holds it at sx_ball: the fields in order, low byte first; the state has three bytes.
/// Its fourth, the coins, is sx_coins, which follows.
std::array<std::uint8_t, ballSize> ballBytes(const Ball& ball);

/// ballBytes in lower-case hex.
std::string ballHex(const Ball& ball);

}  // namespace sixiron
