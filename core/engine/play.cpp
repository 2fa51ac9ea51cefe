#include "core/engine/play.hpp"

#include "core/engine/frame.hpp"

#include <hwy/base.h>

namespace sixiron {
namespace {

struct ContactLog : FrameObserver {
    std::vector<Contact> contacts;

    void contact(const Contact& contact) override { contacts.push_back(contact); }
};

}  // namespace

Ball playShot(const BakedHole& hole, Lie lie, Shot shot) {
    Ball ball = launch(hole, lie, shot);
    playOn(ball, hole);
    return ball;
}

HWY_FLATTEN void playOn(Ball& ball, const BakedHole& hole) {
    Ball own = ball;  // No pointer can reach this one, so more of it stays in registers.
    NoObserver nobody;
    Frame(own, hole, nobody).finish();
    ball = own;
}

Lie nextLie(Lie before, const Ball& ended) {
    return {isPenalty(ended.status) ? before.at : ended.pixel(), ended.brokenPegs};
}

ShotTrace traceShot(const BakedHole& hole, Lie lie, Shot shot) {
    ShotTrace trace{lie, shot, launch(hole, lie, shot)};
    ContactLog log;
    for (Ball ball = trace.launched; ball.status == Outcome::Moving;) {
        stepFrame(ball, hole, log);
        trace.frames.push_back(ball);
    }
    trace.contacts = std::move(log.contacts);
    return trace;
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
