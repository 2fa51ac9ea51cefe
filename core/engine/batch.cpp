#include "core/engine/batch.hpp"

#include "core/engine/play.hpp"

#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

namespace sixiron {

ShotEnd ShotEnd::of(const Ball& ended) {
    return {static_cast<std::int16_t>(ended.x.floor()), static_cast<std::int16_t>(ended.y.floor()),
            ended.brokenPegs, ended.frames, ended.status};
}

struct BatchEngine::State {
    const BakedHole& hole;
    tbb::task_arena arena;
};

BatchEngine::BatchEngine(const BakedHole& hole, int threads)
    : state_(new State{hole, tbb::task_arena(threads > 0 ? threads : tbb::task_arena::automatic)}) {}

BatchEngine::~BatchEngine() = default;

std::vector<ShotEnd> BatchEngine::play(std::span<const Stroke> strokes) const {
    std::vector<ShotEnd> ends(strokes.size());
    state_->arena.execute([&] {
        tbb::parallel_for(std::size_t{0}, strokes.size(), [&](std::size_t i) {
            ends[i] = ShotEnd::of(playShot(state_->hole, strokes[i].lie, strokes[i].shot));
        });
    });
    return ends;
}

}  // namespace sixiron
