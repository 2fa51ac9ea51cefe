#include "core/explore/caddie.hpp"

#include "core/engine/batch.hpp"
#include "core/solver/search.hpp"

#include <deque>

namespace sixiron::explore {
namespace {

using solver::countOf;
using solver::item;

constexpr int stroke = 256;
constexpr int certain = 1 << 12;

/// The way to the cup from every fourth pixel.
class Ways {
public:
    explicit Ways(const BakedHole& hole) {
        std::deque<Pixel> queue{{(hole.cup.x - 2) / pitch, (hole.cup.y - cupSize / 2 + above) / pitch}};
        at(queue.front()) = 0;
        for (; !queue.empty(); queue.pop_front()) {
            const Pixel from = queue.front();
            for (int i = 0; i < 9; ++i) {
                const Pixel to{from.x + i % 3 - 1, from.y + i / 3 - 1};
                const int length = at(from) + (i % 2 == 0 ? 6 : pitch);
                if (to.x >= 0 && to.x < columns && to.y >= 0 && to.y < rows && length < at(to) &&
                    !hole.grid.at(to.x * pitch + 2, to.y * pitch - above).solid()) {
                    at(to) = length;
                    queue.push_back(to);
                }
            }
        }
    }

    /// In px.
    int from(Pixel pixel) {
        const int column = std::clamp(pixel.x / pitch, 1, columns - 2);
        const int row = std::clamp((pixel.y + above) / pitch, 1, rows - 1);
        return std::min({at({column, row}), at({column, row - 1}) + 1, at({column - 1, row - 1}) + 6,
                         at({column + 1, row - 1}) + 6});
    }

private:
    static constexpr int pitch = 4;
    static constexpr int above = 8;
    static constexpr int columns = screenWidth / pitch;
    static constexpr int rows = (screenHeight + above) / pitch;

    int& at(Pixel node) { return item(lengths_, node.y * columns + node.x); }

    std::vector<int> lengths_ = std::vector<int>(std::size_t{columns} * rows, 1000);
};

/// A shot as it turns out over the player's errors.
struct Spread {
    int value = INT32_MAX;
    int holed = 0;  ///< Shares of `certain`.
    int penalised = 0;
    std::optional<std::pair<Shot, Lie>> middling{};  ///< Of those that come to rest.
};

class Caddie {
public:
    explicit Caddie(const BakedHole& hole) : engine_(hole, 1), ways_(hole), lie_{hole.tee} {}

    std::optional<Advice> walkHole() {
        // The chance of being at the lie, and of being in the cup, after so many strokes.
        std::array<int, mostPar + 3> playing{certain};
        std::array<int, mostPar + 3> finished{};
        for (int par = 1, done = 0; par <= mostPar; ++par) {
            const Spread spread = chooseShot();
            std::array<int, mostPar + 3> next{};
            for (int used = 0; used < mostPar; ++used) {
                const int chance = item(playing, used);
                item(finished, used + 1) += chance * spread.holed / certain;
                item(playing, used + 2) += chance * spread.penalised / certain;
                item(next, used + 1) += chance * (certain - spread.holed - spread.penalised) / certain;
            }
            playing = next;
            done += item(finished, par);
            if (!route_.empty() && (2 * done >= certain || !spread.middling))
                return Advice{par, route_};
            if (!spread.middling)
                break;
            played_.push_back(spread.middling->first);
            lie_ = spread.middling->second;
        }
        return std::nullopt;
    }

private:
    /// A guess at the strokes that remain.
    int valueAt(Pixel pixel) {
        const int way = ways_.from(pixel);
        return stroke + 3 * std::min(way, 48) + std::max(way - 48, 0) * 5 / 4;
    }

    int valueOf(const ShotEnd& end) {
        return end.outcome == Outcome::Holed ? 0
               : isPenalty(end.outcome)      ? valueAt(lie_.at) + stroke
                                             : valueAt(end.pixel());
    }

    /// Also notes the first way into the cup.
    std::vector<ShotEnd> play(const std::vector<Stroke>& strokes) {
        std::vector<ShotEnd> ends = engine_.play(strokes);
        const auto holed = std::ranges::find(ends, Outcome::Holed, &ShotEnd::outcome);
        if (route_.empty() && holed != ends.end()) {
            route_ = played_;
            route_.push_back(item(strokes, static_cast<int>(holed - ends.begin())).shot);
        }
        return ends;
    }

    /// The best few of a coarse table, each blended with its neighbours.
    std::vector<Shot> favourites() {
        constexpr int angles = 27;
        constexpr int powers = 16;
        const int powerStep = ways_.from(lie_.at) < 40 ? 2 : 4;
        std::vector<Stroke> strokes;
        for (int i = 0; i < angles * powers; ++i)
            strokes.push_back(
                {lie_, {(5 * (i / powers) - 1) & (angleCount - 1), (i % powers + 1) * powerStep}});
        std::vector<int> values;
        for (const ShotEnd& end : play(strokes))
            values.push_back(valueOf(end));
        std::vector<std::pair<int, int>> blends;
        for (int i = 0; i < countOf(values); ++i) {
            const auto near = [&](int angle, int power) {
                return item(values, std::clamp(i / powers + angle, 0, angles - 1) * powers +
                                        std::clamp(i % powers + power, 0, powers - 1));
            };
            blends.emplace_back(4 * near(0, 0) + near(-1, 0) + near(1, 0) + near(0, -1) + near(0, 1), i);
        }
        std::partial_sort(blends.begin(), blends.begin() + favouriteCount, blends.end());
        std::vector<Shot> shots;
        for (const auto& [blend, index] : std::span(blends).first(favouriteCount))
            shots.push_back(item(strokes, index).shot);
        return shots;
    }

    /// Over the 5 by 5 shots round one of a window.
    Spread spreadAt(std::span<const Stroke> strokes, std::span<const ShotEnd> ends, int centre) {
        constexpr std::array angleWeights{1, 3, 5, 3, 1};
        constexpr std::array powerWeights{2, 3, 4, 3, 2};
        constexpr int total = 13 * 14;
        Spread spread{0};
        std::vector<std::array<int, 3>> rests;
        for (int i = 0; i < 25; ++i) {
            const int index = centre + (i / 5 - 2) * window + i % 5 - 2;
            const int weight = item(angleWeights, i / 5) * item(powerWeights, i % 5);
            const ShotEnd& end = item(ends, index);
            const int value = valueOf(end);
            spread.value += weight * value;
            if (end.outcome == Outcome::Rest)
                rests.push_back({value, index, weight});
            else
                (end.outcome == Outcome::Holed ? spread.holed : spread.penalised) += weight;
        }
        std::ranges::sort(rests);
        int left = (total - spread.holed - spread.penalised) / 2;
        for (const auto& [value, index, weight] : rests)
            if (!spread.middling && (left -= weight) <= 0)
                spread.middling = {item(strokes, index).shot, item(ends, index).next(lie_)};
        spread.holed = spread.holed * certain / total;
        spread.penalised = spread.penalised * certain / total;
        return spread;
    }

    Spread chooseShot() {
        std::vector<Stroke> strokes;
        for (const Shot& shot : favourites())
            for (int i = 0; i < window * window; ++i)
                strokes.push_back(
                    {lie_, solver::offBy(shot, 2 * (i / window - window / 2), i % window - window / 2)});
        const std::vector<ShotEnd> ends = play(strokes);
        Spread best;
        for (int i = 0; i < 9 * favouriteCount; ++i)
            if (const Spread spread =
                    spreadAt(strokes, ends, i / 9 * window * window + (2 + i % 9 / 3) * window + 2 + i % 3);
                spread.value < best.value)
                best = spread;
        return best;
    }

    static constexpr int favouriteCount = 4;
    static constexpr int window = 7;

    BatchEngine engine_;
    Ways ways_;
    Lie lie_;
    std::vector<Shot> played_;  ///< From the tee to `lie_`.
    std::vector<Shot> route_;
};

}  // namespace

std::optional<Advice> walkHole(const BakedHole& hole) {
    return Caddie(hole).walkHole();
}

}  // namespace sixiron::explore
