#include "core/compare/divergence.hpp"

#include "core/compare/rules.hpp"
#include "core/compare/vector_math.hpp"
#include "core/course/words.hpp"
#include "core/terrain/constants.hpp"

#include <fmt/format.h>
#include <tbb/parallel_for.h>

namespace sixiron {

using namespace vectors;

namespace {

/// The ground may also touch a ball without an impulse, and only push it aside. In the air it moves by its
/// velocity.
int framesOfFlight(const Trajectory& path) {
    constexpr double leastPush = 0.01;
    const int most = path.impacts.empty() ? path.length() - 1 : path.impacts.front().frame;
    for (int frame = 0; frame < most; ++frame)
        if (const Motion next = path.after(frame + 1);
            norm(next.at - path.after(frame).at - next.velocity) > leastPush)
            return frame;
    return most;
}

Point firstContactOf(const Trajectory& path) {
    return path.impacts.empty() ? path.end() : path.impacts.front().at;
}

bool staysInPlay(const Trajectory& path) {
    return path.outcome == Outcome::Rest || path.outcome == Outcome::Holed;
}

/// Calls `work(from, to)` for batches of the indices below `count`, on all cores. Each batch makes its own
/// Box2D worlds, and the batches are always the same, so the result does not depend on the threads.
void inBatches(std::size_t count, const SearchControl& control,
               const std::function<void(std::size_t, std::size_t)>& work) {
    constexpr std::size_t batch = 32;
    const std::size_t round = batch * 2 * static_cast<std::size_t>(tbb::this_task_arena::max_concurrency());
    for (std::size_t first = 0; first < count; first += round) {
        if (control.cancelled && control.cancelled())
            throw SearchCancelled();
        const std::size_t last = std::min(first + round, count);
        tbb::parallel_for(first, last, batch,
                          [&](std::size_t from) { work(from, std::min(from + batch, last)); });
        if (control.progress)
            control.progress({"divergence", static_cast<std::int64_t>(last)});
    }
}

std::string csvColumns(const Motion& motion, const Constants& constants) {
    return fmt::format("{:.5f},{:.5f},{:.5f},{:.5f},{:.5f},{:.5f}", motion.at.x, motion.at.y,
                       motion.velocity.x, motion.velocity.y, norm(motion.velocity),
                       energyOf(motion, constants));
}

}  // namespace

Gap measureGap(const Trajectory& a, const Trajectory& b, const TrueGround& ground) {
    Gap gap{.end = norm(a.end() - b.end()), .sameOutcome = a.outcome == b.outcome};
    bool flew = false;
    for (int count = std::min(framesOfFlight(a), framesOfFlight(b)); count > 0; --count) {
        gap.flight = std::max(gap.flight, distanceAfter(a, b, count));
        flew = flew || ground.nearest(a.after(count).at).distance >= ballRadius + 1;
    }
    if (!a.impacts.empty() || !b.impacts.empty()) {
        gap.firstContact = norm(firstContactOf(a) - firstContactOf(b));
        gap.skims = !flew;
    }
    if (staysInPlay(a) || staysInPlay(b))
        gap.rest = gap.end;
    return gap;
}

double distanceAfter(const Trajectory& a, const Trajectory& b, int count) {
    return norm(a.after(count).at - b.after(count).at);
}

std::optional<int> firstFramePast(const Trajectory& a, const Trajectory& b, double threshold) {
    for (int count = 1; count <= std::max(a.length(), b.length()); ++count)
        if (distanceAfter(a, b, count) > threshold)
            return count;
    return std::nullopt;
}

double energyOf(const Motion& motion, const Constants& constants) {
    const double potential = inner(acceleration(constants), Point{0, screenHeight} - motion.at);
    return (inner(motion.velocity, motion.velocity) / 2 + potential) / (speedScale * speedScale);
}

Spread spreadOf(std::vector<double> values) {
    if (values.empty())
        return {};
    std::sort(values.begin(), values.end());
    const auto percentile = [&](std::size_t percent) {
        return values[(values.size() * percent + 99) / 100 - 1];
    };
    return {percentile(50), percentile(95), values.size()};
}

std::vector<Shot> spreadShots(bool movers) {
    constexpr int clockStride = 397;  // Odd, so no clock comes twice.
    std::vector<Shot> shots;
    for (int angle = 2; angle < angleCount / 2; angle += 4)
        for (int power = 4; power <= maxPower; power += 3)
            shots.push_back({angle, power, movers ? int(shots.size()) * clockStride % clockCount : 0});
    return shots;
}

Agreement summarise(std::span<const Gap> gaps) {
    std::vector<double> flights;
    std::vector<double> firstContacts;
    std::vector<double> skimContacts;
    std::vector<double> rests;
    double same = 0;
    for (const Gap& gap : gaps) {
        flights.push_back(gap.flight);
        if (gap.firstContact)
            (gap.skims ? skimContacts : firstContacts).push_back(*gap.firstContact);
        if (gap.rest)
            rests.push_back(*gap.rest);
        same += gap.sameOutcome ? 1 : 0;
    }
    return {gaps.size(),
            spreadOf(flights),
            spreadOf(firstContacts),
            spreadOf(skimContacts),
            spreadOf(rests),
            gaps.empty() ? 0 : same / double(gaps.size())};
}

std::string Divergence::explain() const {
    PerModel<double> medians;
    for (const Model model : allModels)
        medians[model] = added[model].median;
    std::string text = explainLadder(medians, rest.median);
    if (!splitsAt.empty())
        text += fmt::format(" Of {} ending over {} px apart, {} split at {}.", counted(splits, "shot"),
                            splitDistance, splitsAt.front().second, splitsAt.front().first);
    return text;
}

Divergence measureDivergence(const Bake& bake, bool spin, const SearchControl& control) {
    const std::vector<Shot> shots = spreadShots(bake.hole.clocks() > 1);
    const TrueGround ground(bake);
    std::vector<Gap> gaps(shots.size());
    std::vector<PerModel<double>> added(shots.size());
    std::vector<std::optional<Split>> splits(shots.size());
    inBatches(shots.size(), control, [&](std::size_t from, std::size_t to) {
        Ladder ladder(bake, spin);
        for (std::size_t i = from; i < to; ++i) {
            const PerModel<Trajectory> paths = ladder.trace({bake.hole.tee}, shots[i]);
            gaps[i] = measureGap(paths[Model::FixedPoint], paths[Model::Box2d], ground);
            added[i] = addedDistances(paths);
            splits[i] = findSplit(bake, paths[Model::FixedPoint], paths[Model::Box2d]);
        }
    });

    Divergence divergence{summarise(gaps)};
    for (const Model model : allModels) {
        std::vector<double> values;
        for (std::size_t i = 0; i < shots.size(); ++i)
            if (gaps[i].rest)
                values.push_back(added[i][model]);
        divergence.added[model] = spreadOf(std::move(values));
    }
    std::map<std::string, std::size_t> counts;
    for (std::size_t i = 0; i < shots.size(); ++i) {
        divergence.splits += gaps[i].end > splitDistance ? 1 : 0;
        if (const std::optional<Split>& split = splits[i])
            ++counts[split->element];
    }
    divergence.splitsAt.assign(counts.begin(), counts.end());
    std::ranges::stable_sort(divergence.splitsAt, std::greater{},
                             [](const auto& entry) { return entry.second; });
    return divergence;
}

std::vector<Gap> measureGaps(const Bake& bake, Lie lie, std::span<const Shot> shots, bool spin,
                             const SearchControl& control) {
    const TrueGround ground(bake);
    std::vector<Gap> gaps(shots.size());
    inBatches(shots.size(), control, [&](std::size_t from, std::size_t to) {
        Twin twin(bake, {spin});
        for (std::size_t i = from; i < to; ++i)
            gaps[i] = measureGap(toTrajectory(traceShot(bake.hole, lie, shots[i])), twin.trace(lie, shots[i]),
                                 ground);
    });
    return gaps;
}

std::string traceCsv(const ShotTrace& fixed, const Trajectory& box2d, const Constants& constants) {
    const Trajectory path = toTrajectory(fixed);
    std::string csv = "frame,fixed_x,fixed_y,fixed_vx,fixed_vy,fixed_speed,fixed_energy,"
                      "box2d_x,box2d_y,box2d_vx,box2d_vy,box2d_speed,box2d_energy,distance,state\n";
    for (int count = 0; count <= std::max(path.length(), box2d.length()); ++count) {
        const Ball& ball =
            count == 0 ? fixed.launched : fixed.frames[std::size_t(std::min(count, path.length()) - 1)];
        // Without the 0x, a spreadsheet would take bytes that happen to be all digits for a number.
        csv += fmt::format("{},{},{},{:.5f},0x{}\n", count, csvColumns(path.after(count), constants),
                           csvColumns(box2d.after(count), constants), distanceAfter(path, box2d, count),
                           ballHex(ball));
    }
    return csv;
}

}  // namespace sixiron
