#pragma once

#include "core/compare/trajectory.hpp"
#include "core/terrain/bake.hpp"

namespace sixiron {

/// Follows a ball that Box2D moves, and keeps the rules of which Box2D knows nothing: the cup, the picture's
/// edges, the triggers and the hole's state.
class Referee {
public:
    /// Keeps a reference to `bake`.
    Referee(const Bake& bake, Point start, HoleState startingState);

    /// The ball has gone straight on to `now.at`. It is not followed past an ending or into a portal.
    void follow(Motion now, int frame);
    /// Sets a bit of the state. It is an event unless the bit was set before.
    void set(HoleState bit, Origin origin, int frame);
    /// Whether this one of BakedHole::gates is there, and has not closed on the ball.
    bool blocks(std::size_t gate) const;
    bool isFollowing() const { return outcome == Outcome::Moving && !exit; }

    Point at;  ///< The last place where the ball was seen.
    HoleState state;
    Outcome outcome = Outcome::Moving;
    std::optional<Motion> exit;  ///< From a portal. Whoever puts the ball there resets it.
    std::vector<Event> events;

private:
    void meet(const Trigger& trigger, Point velocity, int frame);
    /// `before` is the state when it was last done.
    void findClosedOn(HoleState before);

    const Bake* bake_;
    unsigned closedOn_ = 0;  ///< A bit for each gate that is letting the ball out.
};

}  // namespace sixiron
