#include "core/solver/search.hpp"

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

std::vector<ShotEnd> Simulator::play(const BatchEngine& engine, std::span<const Stroke> strokes) {
    std::vector<ShotEnd> ends;
    ends.reserve(strokes.size());
    while (!strokes.empty()) {
        if (control_.cancelled && control_.cancelled())
            throw SearchCancelled();
        const std::size_t count = std::min<std::size_t>(strokes.size(), shotCount);
        const std::vector<ShotEnd> part = engine.play(strokes.first(count));
        ends.insert(ends.end(), part.begin(), part.end());
        strokes = strokes.subspan(count);
        simulated_ += countOf(part);
        timeouts_ += std::count_if(part.begin(), part.end(),
                                   [](const ShotEnd& end) { return end.outcome == Outcome::Timeout; });
        if (control_.progress)
            control_.progress({stage_, simulated_, share()});
    }
    return ends;
}

std::vector<Stroke> sampleStrokes(Lie lie, int stride, int offset, int clocks) {
    std::vector<Stroke> strokes;
    for (int index = offset % stride; index < shotCount; index += stride)
        strokes.push_back({lie, shotAt(index, scatteredClock(countOf(strokes), clocks))});
    return strokes;
}

}  // namespace sixiron::solver
