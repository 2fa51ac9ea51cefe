#pragma once

#include <compare>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace sixiron {

/// One of the strokes that the C64 can play.
struct Shot {
    int angle = 0;  ///< 0 to 255: 0 is right, 64 is up.
    int power = 1;  ///< 1 to 64, in 64ths of the golfer's strength.
    int clock = 0;  ///< The movers' clock at launch, 0 to 1023.

    auto operator<=>(const Shot&) const = default;
};

/// How a stroke ended. The values are those of sx_status on the C64.
enum class Outcome : unsigned char { Moving, Rest, Holed, Hazard, Out, Timeout };

/// A hazard, out or timeout: one more stroke, and the ball goes back to where it was hit.
constexpr bool isPenalty(Outcome outcome) {
    return outcome >= Outcome::Hazard;
}

/// "moving", "rest", "holed", "hazard", "out" or "timeout".
std::string_view outcomeName(Outcome outcome);

/// Reads "32:40,64:10@512". Throws std::invalid_argument with the cause.
std::vector<Shot> parseShots(std::string_view text);

/// The text that parseShots reads. A clock of 0 is left out.
std::string formatShots(std::span<const Shot> shots);

}  // namespace sixiron
