#include "core/engine/batch.hpp"

#include "core/engine/batch/stream.hpp"

#include <stdexcept>
#include <tbb/global_control.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

namespace sixiron {

ShotEnd ShotEnd::of(const Ball& ended) {
    return {static_cast<std::int16_t>(ended.x.floor()), static_cast<std::int16_t>(ended.y.floor()),
            ended.state, ended.frames, ended.status};
}

struct BatchEngine::State {
    State(const BakedHole& hole, int count)
        : tables(hole), threads(static_cast<std::size_t>(count)), arena(count) {}

    batch::Tables tables;
    std::size_t threads;
    tbb::task_arena arena;
};

BatchEngine::BatchEngine(const BakedHole& hole, int threads) {
    // oneTBB starts no more threads than it is allowed, one a core by default, and warns when it is asked to.
    const auto cores =
        static_cast<int>(tbb::global_control::active_value(tbb::global_control::max_allowed_parallelism));
    state_ = std::make_unique<State>(hole, threads > 0 ? std::min(threads, cores) : cores);
}

BatchEngine::~BatchEngine() = default;

std::string_view BatchEngine::instructionSet() {
    return batch::targetName();
}

std::vector<ShotEnd> BatchEngine::play(std::span<const Stroke> strokes) const {
    const auto isValid = [width = state_->tables.hole.width](const Stroke& stroke) {
        const auto under = [](int value, int limit) {
            return static_cast<unsigned>(value) < static_cast<unsigned>(limit);
        };
        return under(stroke.shot.angle, angleCount) && under(stroke.shot.power - 1, maxPower) &&
               under(stroke.lie.at.x + SurfaceGrid::margin, width + 2 * SurfaceGrid::margin) &&
               stroke.lie.at.y < screenHeight + SurfaceGrid::margin &&
               stroke.lie.at.y > batch::ceiling / Fixed::one;
    };
    if (!std::all_of(strokes.begin(), strokes.end(), isValid))
        throw std::invalid_argument("a stroke is out of range");
    std::vector<ShotEnd> ends(strokes.size());
    for (std::size_t first = 0; first < strokes.size(); first += batch::maxJobSize) {
        const std::size_t count = std::min(strokes.size() - first, batch::maxJobSize);
        batch::Job job{state_->tables, strokes.subspan(first, count), std::span(ends).subspan(first, count)};
        const auto work = [&job](std::size_t /*stream*/) {
            // A finished stream is empty, so each thread keeps one.
            thread_local const auto stream = std::make_unique<batch::Stream>();
            batch::runStream(*stream, job);
        };
        // A stream ends with part-filled vectors, so each must have enough strokes to be worth that.
        const std::size_t streams = std::min(state_->threads, count / batch::poolSize);
        if (streams <= 1)
            work(0);
        else
            state_->arena.execute([&] { tbb::parallel_for(std::size_t{0}, streams, work); });
    }
    return ends;
}

}  // namespace sixiron
