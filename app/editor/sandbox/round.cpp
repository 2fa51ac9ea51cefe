#include "app/editor/sandbox/round.hpp"

#include "core/compare/twin.hpp"
#include "core/compare/vector_math.hpp"

namespace sixiron {

using namespace vectors;

namespace {

struct SubstepLog : FrameObserver {
    std::vector<Point> places;

    void substep(FixedVector position) override { places.push_back(toPoint(position)); }
};

std::vector<std::vector<Point>> traceSubsteps(const BakedHole& hole, Ball ball) {
    std::vector<std::vector<Point>> frames;
    while (ball.status == Outcome::Moving) {
        SubstepLog log;
        stepFrame(ball, hole, log);
        // A frame that is cut short ends without a substep.
        if (const Point end = toMotion(ball).at; log.places.empty() || log.places.back() != end)
            log.places.push_back(end);
        frames.push_back(std::move(log.places));
    }
    return frames;
}

}  // namespace

int Round::substepsIn(int frame) const {
    return frame < c64.length() ? static_cast<int>(substeps[static_cast<std::size_t>(frame)].size()) : 1;
}

std::vector<Shot> Round::shots() const {
    std::vector<Shot> played;
    for (const ShotTrace& stroke : strokes)
        played.push_back(stroke.shot);
    return played;
}

int Round::score() const {
    int total = 0;
    for (const ShotTrace& stroke : strokes)
        total += isPenalty(stroke.outcome()) ? 2 : 1;
    return total;
}

Lie Round::lastLie() const {
    return empty() ? Lie{start.value()} : strokes.back().lie;
}

Lie Round::nextLie() const {
    return empty() || holed() ? Lie{start.value()}
                              : sixiron::nextLie(lastLie(), strokes.back().frames.back());
}

Point Round::c64At(Playhead head) const {
    return head.substep == 0
               ? c64.after(head.frame).at
               : substeps[static_cast<std::size_t>(head.frame)][static_cast<std::size_t>(head.substep - 1)];
}

Point Round::box2dAt(Playhead head) const {
    const Point from = box2d.after(head.frame).at;
    if (jumpsIn(box2d, head.frame))
        return from;
    return from + (box2d.after(head.frame + 1).at - from) * (double(head.substep) / substepsIn(head.frame));
}

bool jumpsIn(const Trajectory& path, int frame) {
    return std::ranges::any_of(std::ranges::equal_range(path.events, frame, {}, &Event::frame),
                               [](const Event& event) { return event.name() == "portal"; });
}

Round playRound(std::shared_ptr<const Bake> bake, std::optional<Point> from, std::span<const Shot> shots,
                bool spin) {
    Round round{std::move(bake)};
    const BakedHole& hole = round.bake->hole;
    if (round.bake->playable())
        round.start = from ? placeBall(hole, *from) : hole.tee;
    if (!round.start || shots.empty())
        return round;
    round.strokes = traceShots(hole, {*round.start}, shots);
    const ShotTrace& last = round.strokes.back();
    round.c64 = toTrajectory(last);
    round.box2d = Twin(*round.bake, {spin}).trace(last.lie, last.shot);
    round.substeps = traceSubsteps(hole, last.launched);
    return round;
}

}  // namespace sixiron
