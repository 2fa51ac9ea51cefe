#include "core/compare/referee.hpp"

#include "core/compare/rules.hpp"
#include "core/compare/true_shapes.hpp"
#include "core/compare/vector_math.hpp"
#include "core/engine/rules.hpp"

#include <numbers>
#include <utility>

namespace sixiron {

using namespace vectors;

Referee::Referee(const Bake& bake, Point start, HoleState startingState)
    : at(start), state(startingState), bake_(&bake), closedOn_(~0U) {
    findClosedOn(state);
}

void Referee::follow(Motion now, int frame) {
    if (!isFollowing())
        return;
    const Point from = at;
    const std::optional<Crossing> crossing = findCrossing(bake_->hole, from, now.at);
    const Point to = crossing ? crossing->at : now.at;

    std::vector<std::pair<double, const Trigger*>> met;
    for (const Trigger& trigger : bake_->hole.triggers) {
        const bool shut =
            trigger.effect == Trigger::Effect::Moves && (frame + 1 >= calmFrom || isInside(trigger, from));
        if (const std::optional<double> share = shut ? std::nullopt : entryInto(trigger, from, to))
            met.emplace_back(*share, &trigger);
    }
    std::ranges::sort(met);
    for (const auto& [share, trigger] : met) {
        at = from + (to - from) * share;
        meet(*trigger, now.velocity, frame);
        if (!isFollowing())
            return;
    }
    at = to;
    findClosedOn(state);
    if (crossing)
        outcome = crossing->outcome;
}

void Referee::meet(const Trigger& trigger, Point velocity, int frame) {
    switch (trigger.effect) {
    case Trigger::Effect::Sets:
        set(trigger.sets, trigger.origin, frame);
        break;
    case Trigger::Effect::Swallows:
        outcome = Outcome::Hazard;
        break;
    case Trigger::Effect::Moves:
        at = {double(trigger.exit.x), double(trigger.exit.y)};
        exit = Motion{at, turned(velocity, trigger.turn * 2 * std::numbers::pi / normalCount)};
        events.push_back({frame, trigger.origin});
        closedOn_ = ~0U;
        findClosedOn(state);
        break;
    }
}

void Referee::set(HoleState bit, Origin origin, int frame) {
    if ((bit & ~state) == 0)
        return;
    events.push_back({frame, origin});
    findClosedOn(std::exchange(state, state | bit));
}

bool Referee::blocks(std::size_t gate) const {
    return bake_->hole.gates[gate].isThere(state) && (closedOn_ >> gate & 1) == 0;
}

void Referee::findClosedOn(HoleState before) {
    const unsigned suspects = std::exchange(closedOn_, 0);
    for (std::size_t i = 0; i < bake_->gates.size(); ++i) {
        const Gate& gate = bake_->hole.gates[i];
        if (gate.isThere(state) && ((suspects >> i & 1) != 0 || !gate.isThere(before)) &&
            overlaps(bake_->gates[i].outline, at))
            closedOn_ |= 1U << i;
    }
}

}  // namespace sixiron
