#include "core/solver/search.hpp"

#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>
#include <utility>

namespace sixiron::solver {

Simulator::Simulator(const BakedHole& hole, const SearchControl& control)
    : control_(control), engine_(hole, control.threads) {}

void Simulator::beginStage(std::string_view name, std::int64_t budget, double share) {
    begun_ = simulated_;
    fromShare_ = std::exchange(toShare_, share);
    stage_ = name;
    limit_ = simulated_ + std::min(budget, INT64_MAX - simulated_);
}

double Simulator::share() const {
    const double spent =
        static_cast<double>(simulated_ - begun_) / std::max(static_cast<double>(limit_ - begun_), 1.0);
    return fromShare_ + (toShare_ - fromShare_) * std::min(spent, 1.0);
}

void Simulator::count(std::int64_t shots, std::int64_t timeouts) {
    if (control_.stopped())
        throw SearchCancelled();
    simulated_ += shots;
    timeouts_ += timeouts;
    if (control_.progress)
        control_.progress({stage_, simulated_, share()});
}

std::vector<ShotEnd> Simulator::play(const BatchEngine& engine, std::span<const Stroke> strokes) {
    std::vector<ShotEnd> ends;
    while (!strokes.empty()) {
        std::vector<ShotEnd> part =
            engine.play(strokes.first(std::min<std::size_t>(strokes.size(), shotCount)));
        strokes = strokes.subspan(part.size());
        count(countOf(part), std::ranges::count(part, Outcome::Timeout, &ShotEnd::outcome));
        if (ends.empty())
            ends = std::move(part);
        else
            ends.insert(ends.end(), part.begin(), part.end());
    }
    return ends;
}

void Simulator::inParallel(int count, const std::function<void(int)>& work) const {
    const int cores = tbb::this_task_arena::max_concurrency();
    tbb::task_arena(control_.threads > 0 ? std::min(control_.threads, cores) : cores).execute([&] {
        tbb::parallel_for(0, count, work);
    });
}

std::vector<Stroke> sampleStrokes(Lie lie, int stride, int offset, int clocks) {
    std::vector<Stroke> strokes;
    for (int index = offset % stride; index < shotCount; index += stride)
        strokes.push_back({lie, shotAt(index, scatteredClock(countOf(strokes), clocks))});
    return strokes;
}

}  // namespace sixiron::solver
