#pragma once

#include "core/engine/rules.hpp"
#include "core/terrain/bodies.hpp"
#include "tests/support/random_holes.hpp"
#include "tests/support/rig.hpp"

// Looks for the frame that costs the 6502 most: top speed into a rough corner, among pegs and movers, with
// wind and drag. A guess from the C++ engine picks the candidates, and VICE times them.

namespace sixiron::test {

/// A ragged cave around (160, 100). Seeds 0 to 4 have 4 to 0 slow movers and 16 pegs, none of which overlaps
/// another; seed 5 has neither; and so on round.
inline BakedHole crowdedCave(unsigned seed) {
    Dice dice(seed);
    const auto near = [&](double spread) {
        return Point{160 + dice.real(-spread, spread), 100 + dice.real(-spread, spread)};
    };
    Planet planet{.gravity = 20, .drag = 0.3, .wind = 0.5};
    planet.materials["rock"] = {0.99, dice.oneIn(2) ? 3.9 : 0.1};
    Hole hole{.tee = {30, 0}, .cup = {290, 0}};
    hole.shapes.push_back({"rock", {{0, 40}, {320, 40}, {320, 200}, {0, 200}}});
    for (int i = 0; i < 4; ++i)
        hole.shapes.push_back({"air", {near(36), near(36), near(36), near(36)}, dice.oneIn(2)});
    const double largest = dice.oneIn(2) ? 4 : 20;
    const int movers = maxMovers - static_cast<int>(seed % 6);
    for (int tries = 0; movers >= 0 && hole.pegs.size() < maxPegs; ++tries) {
        const Peg peg{near(std::min(30 + tries / 4, 99)), dice.real(1, largest)};
        if (std::ranges::none_of(hole.pegs, [&](const Peg& other) {
                return std::hypot(peg.at.x - other.at.x, peg.at.y - other.at.y) < peg.radius + other.radius;
            }))
            hole.pegs.push_back(peg);
    }
    for (int i = 0; i < movers; ++i)
        hole.movers.push_back(
            {.path = {near(24), near(24), near(24)}, .period = 1024, .radius = dice.real(1, 8)});
    return bake(hole, planet, strengthRange.max).hole;
}

class CostGuess : FrameObserver {
public:
    static int of(const BakedHole& hole, Ball ball) {
        CostGuess guess(hole, ball.pixel());
        stepFrame(ball, hole, guess);
        return guess.cycles_;
    }

private:
    CostGuess(const BakedHole& hole, Pixel start) : hole_(hole), last_(start) {}

    void substep(FixedVector position) override {
        const Pixel pixel{position.x.floor(), position.y.floor()};
        const auto isSnapped = [](Fixed part) { return part.raw() % (2 * snapClearance) == snapClearance; };
        cycles_ += 170 + (isSnapped(position.x) || isSnapped(position.y) ? 700 : 0) +
                   (pixel.x / 8 != last_.x / 8 || pixel.y / 8 != last_.y / 8 ? 130 : 0);
        for (const Body& peg : hole_.breakableBodies())
            if (std::max(fold(pixel.x - peg.knots[0].centre.x), fold(pixel.y - peg.knots[0].centre.y)) <
                discSpan(peg.disc))
                cycles_ += 50;
        last_ = pixel;
    }
    void contact(const Contact& contact) override { cycles_ += contact.origin.kind.empty() ? 2800 : 2200; }

    const BakedHole& hole_;
    Pixel last_;
    int cycles_ = 0;
};

struct CostlyFrame {
    Ball ball;
    int cycles = 0;
    bool matches = true;
};

/// Each round varies the costliest frames so far, and times the most promising of them.
inline CostlyFrame searchWorstFrame(const Rig& rig, const BakedHole& hole, int rounds, std::size_t timed) {
    Dice dice(1);
    const auto vary = [&](Ball ball, double place, double speed) {
        const auto nudge = [&](Fixed& number, double spread, double limit) {
            number =
                Fixed::fromDouble(std::clamp(number.toDouble() + dice.real(-spread, spread), -limit, limit));
        };
        nudge(ball.x, place, 300);
        nudge(ball.y, place, 190);
        nudge(ball.vx, speed, 19.99);
        nudge(ball.vy, speed, 19.99);
        ball.clock = static_cast<std::uint16_t>(dice.oneIn(2) ? ball.clock : dice.between(0, 127) * 8 + 6);
        return ball;
    };
    const auto keepBest = [](std::vector<CostlyFrame>& frames, std::size_t count) {
        std::ranges::stable_sort(frames, std::greater{}, &CostlyFrame::cycles);
        frames.resize(std::min(frames.size(), count));
    };

    std::vector<CostlyFrame> best;
    bool allMatch = true;
    for (int round = 0; round < rounds; ++round) {
        std::vector<CostlyFrame> candidates;
        for (std::size_t i = 0; i < (round == 0 ? 40000 : 4 * timed); ++i) {
            const Ball ball = round == 0 ? vary({Fixed::fromInt(160), Fixed::fromInt(100)}, 30, 26)
                                         : vary(best[i % best.size()].ball, 0.6, 0.8);
            if (!hole.grid.at(ball.pixel().x, ball.pixel().y).solid())
                candidates.push_back({ball, CostGuess::of(hole, ball)});
        }
        keepBest(candidates, timed);
        Jobs jobs;
        jobs.setHole(hole);
        for (const CostlyFrame& candidate : candidates)
            jobs.addFrame(candidate.ball);
        const std::vector<JobReport> reports = rig.emulate(jobs, true);
        for (std::size_t i = 0; i < reports.size(); ++i) {
            best.push_back({candidates[i].ball, reports[i].worstCycles});
            allMatch = allMatch && reports[i].matches;
        }
        keepBest(best, 8);
    }
    return {best.front().ball, best.front().cycles, allMatch};
}

}  // namespace sixiron::test
