#pragma once

#include "core/engine/ball.hpp"

#include <memory>
#include <span>

namespace sixiron {

/// A shot and where it is played from.
struct Stroke {
    Lie lie{};
    Shot shot{};
};

/// What is kept of a stroke when millions are played.
struct ShotEnd {
    std::int16_t x = 0;  ///< The pixel where the ball ended.
    std::int16_t y = 0;
    HoleState state = 0;
    std::uint16_t frames = 0;
    Outcome outcome = Outcome::Moving;

    static ShotEnd of(const Ball& ended);

    Pixel pixel() const { return {x, y}; }
    /// As nextLie: after a penalty the ball is back at `before`, but the hole keeps its state.
    Lie next(Lie before) const { return {isPenalty(outcome) ? before.at : pixel(), state}; }
    bool operator==(const ShotEnd&) const = default;
};

/// Plays many strokes at once, with the results of playShot bit for bit on any CPU and thread count.
class BatchEngine {
public:
    /// `hole` must outlive the engine. 0 threads means one for each core.
    explicit BatchEngine(const BakedHole& hole, int threads = 0);
    ~BatchEngine();

    /// One end for each stroke, in the same order. Each lie must be a free pixel. Throws
    /// std::invalid_argument if one is outside the hole, or if there is no such shot.
    std::vector<ShotEnd> play(std::span<const Stroke> strokes) const;

    /// The vector instructions that are chosen for this CPU, such as "AVX2".
    static std::string_view instructionSet();

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace sixiron
