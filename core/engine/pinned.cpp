#include "core/engine/pinned.hpp"

#include "core/engine/play.hpp"

#include <cmath>
#include <fmt/format.h>

namespace sixiron {
namespace {

/// Where in the cup, or where on the way to a penalty, the ball was last seen makes no odds to the game.
bool sameEnding(const PinnedShot& a, const PinnedShot& b) {
    return a.outcome == b.outcome &&
           (a.outcome != Outcome::Rest ||
            (std::floor(a.end.x) == std::floor(b.end.x) && std::floor(a.end.y) == std::floor(b.end.y)));
}

std::string describeEnding(const PinnedShot& pin) {
    switch (pin.outcome) {
    case Outcome::Rest:
        return fmt::format("at rest at ({}, {})", std::floor(pin.end.x), std::floor(pin.end.y));
    case Outcome::Holed:
        return "in the cup";
    case Outcome::Hazard:
        return "in a hazard";
    case Outcome::Out:
        return "out of the picture";
    default:
        return "in a timeout";
    }
}

}  // namespace

std::optional<PinnedShot> replayPinned(const BakedHole& hole, PinnedShot pin) {
    const std::optional<Pixel> start = pin.from ? placeBall(hole, *pin.from) : hole.tee;
    if (!start || pin.shots.empty())
        return std::nullopt;
    Lie lie{*start};
    for (const Shot& shot : pin.shots) {
        const Ball ball = playShot(hole, lie, shot);
        pin.outcome = ball.status;
        pin.end = {ball.pixel().x + 0.5, ball.pixel().y + 0.5};
        if (ball.status == Outcome::Holed)
            break;
        lie = nextLie(lie, ball);
    }
    return pin;
}

std::optional<std::string> pinnedChange(const BakedHole& hole, const PinnedShot& pin) {
    const std::optional<PinnedShot> now = replayPinned(hole, pin);
    if (!now)
        return pin.shots.empty() ? "has no strokes" : "now starts in the ground or outside the hole";
    if (sameEnding(pin, *now))
        return std::nullopt;
    return fmt::format("ended {} and now ends {}", describeEnding(pin), describeEnding(*now));
}

std::string pinnedLabel(const PinnedShot& pin) {
    return pin.name.empty() ? formatShots(pin.shots) : pin.name;
}

std::vector<Problem> checkPinned(const Hole& hole, const Bake& bake) {
    std::vector<Problem> problems;
    for (std::size_t i = 0; bake.playable() && i < hole.pinned.size(); ++i) {
        const PinnedShot& pin = hole.pinned[i];
        if (const std::optional<std::string> change = pinnedChange(bake.hole, pin))
            problems.push_back({Severity::Warning, fmt::format("pinned[{}]", i),
                                fmt::format("the pinned shot \"{}\" {}", pinnedLabel(pin), *change),
                                pin.end});
    }
    return problems;
}

}  // namespace sixiron
