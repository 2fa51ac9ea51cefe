#include "app/import/placement.hpp"

#include "core/analysis/solver.hpp"
#include "core/solver/open_area.hpp"
#include "core/terrain/bake.hpp"

#include <fmt/format.h>

#include <cmath>

namespace sixiron {
namespace {

constexpr int highestSpot = 18;   ///< px; above it is the status line.
constexpr int shortestHole = 24;  ///< px from tee to cup.
constexpr int steepestSpot = 80;  ///< In normals from straight up: 28°.
constexpr int bakesForAPlace = 24;
constexpr int choicesForAPlace = 4;
constexpr int highestPar = 6;  ///< Other places are tried while the par is above it.

/// A free pixel where a ball lies on safe ground.
struct Spot {
    Pixel at{};
    int slope = 0;       ///< Of the steepest ground nearby, in normals.
    bool roomy = false;  ///< Wide enough for a cup.
    int space = 0;       ///< Which connected open space it is in.

    Point point() const { return {double(at.x), double(at.y)}; }
};

/// Numbers the connected open spaces from 1, by grid index. The sky is 1, and a portal joins two.
std::vector<int> numberSpaces(const BakedHole& hole) {
    std::vector<int> spaces(hole.grid.cells.size());
    std::vector<Pixel> open;
    int count = 0;
    const auto enter = [&](int x, int y) {
        if (x < 0 || x >= hole.width || y < -SurfaceGrid::margin || y >= screenHeight ||
            hole.grid.at(x, y).solid() || spaces[hole.grid.index(x, y)] != 0)
            return;
        spaces[hole.grid.index(x, y)] = count;
        open.push_back({x, y});
    };
    for (int y = -SurfaceGrid::margin; y < screenHeight; ++y)
        for (int x = 0; x < hole.width; ++x) {
            if (hole.grid.at(x, y).solid() || spaces[hole.grid.index(x, y)] != 0)
                continue;
            ++count;
            for (enter(x, y); !open.empty();) {
                const Pixel from = open.back();
                open.pop_back();
                enter(from.x - 1, from.y);
                enter(from.x + 1, from.y);
                enter(from.x, from.y - 1);
                enter(from.x, from.y + 1);
            }
        }
    for (const Trigger& portal : hole.triggers) {
        const int from = spaces[hole.grid.index(portal.centre.x, portal.centre.y)];
        const int to = spaces[hole.grid.index(portal.exit.x, portal.exit.y)];
        if (portal.effect == Trigger::Effect::Moves && from != 0 && to != 0)
            std::ranges::replace(spaces, std::max(from, to), std::min(from, to));
    }
    return spaces;
}

/// The steepest slope within `reach` px to either side; nothing if the ground ends there, or is a hazard, a
/// belt or a spring.
std::optional<int> slopeAround(const BakedHole& hole, Pixel at, int reach) {
    int slope = 0;
    for (int dx = -reach; dx <= reach; ++dx) {
        const int rise = std::abs(dx) / 2 + 1;
        if (hole.grid.at(at.x + dx, at.y - rise).solid())
            return std::nullopt;
        int y = at.y - rise;
        while (y <= at.y + rise && !hole.grid.at(at.x + dx, y).solid())
            ++y;
        const Surface ground = hole.grid.at(at.x + dx, y);
        const BakedMaterial& material = hole.materials[std::size_t(ground.material())];
        if (!ground.solid() || material.ending != Ending::None || material.belt != 0 || material.kick != 0)
            return std::nullopt;
        slope = std::max(slope, std::abs(ground.normal() - normalCount / 4));
    }
    return slope <= steepestSpot ? std::optional(slope) : std::nullopt;
}

/// Tries places for the tee and the cup of one hole.
class Placer {
public:
    Placer(Hole& hole, const Planet& planet) : hole_(hole), planet_(planet) { survey(); }

    /// Sets the hole's "tee" or "cup" to the mark if the bake accepts it, or else to the best spot
    /// after passing over `skip` of them.
    bool place(const std::string& what, std::optional<Point> mark, std::optional<Point> other, int skip) {
        Point& point = what == "tee" ? hole_.tee : hole_.cup;
        const std::optional<int> space = other ? spaceAt(*other) : std::nullopt;
        if (mark && (!space || spaceAt(*mark) == space)) {
            point = *mark;
            if (accepted(what))
                return true;
        }
        std::vector<std::pair<double, Point>> ranked;
        for (const Spot& spot : spots_) {
            const bool tooNear =
                other && std::hypot(spot.at.x - other->x, spot.at.y - other->y) < shortestHole;
            if (!tooNear && (spot.roomy || what == "tee") && (!space || spot.space == space))
                ranked.emplace_back(cost(spot, what, mark, other), spot.point());
        }
        std::stable_sort(ranked.begin(), ranked.end(),
                         [](const auto& a, const auto& b) { return a.first < b.first; });
        for (int tries = 0; tries < bakesForAPlace && !ranked.empty(); ++tries) {
            point = ranked.front().second;
            const bool good = accepted(what);
            if (good && skip-- == 0)
                return true;
            std::erase_if(ranked, [&](const auto& entry) {
                return std::hypot(entry.second.x - point.x, entry.second.y - point.y) <
                       (good ? shortestHole : 4);
            });
        }
        return false;
    }

    /// Stands a platform in the open at `x`, clearing a way up to the sky, and returns the place on top.
    Point addPlatform(double x, int reach = 16) {
        int ground = 0;
        for (int y = 0; y < screenHeight && ground == 0; ++y)
            for (int dx = -reach; dx <= reach; ++dx)
                if (baked_.grid.at(int(x) + dx, y).solid())
                    ground = y + 1;
        const double top = ground == 0 ? screenHeight - 24 : std::max(ground - 12, 32);
        const auto box = [&](double from, double to) {
            return std::vector<Point>{{x - reach, from}, {x + reach, from}, {x + reach, to}, {x - reach, to}};
        };
        if (ground != 0 && ground < top + 12)
            hole_.shapes.push_back({"air", box(0, top)});
        hole_.shapes.push_back({"grass", box(top, top + 16)});
        survey();
        return {x, top - 4};
    }

private:
    void survey() {
        Hole bare = hole_;
        bare.tee = bare.cup = {-screenWidth, 0};  // Off the picture, so that no cup is cut.
        baked_ = bake(bare, planet_, Project{}.strength).hole;
        spaces_ = numberSpaces(baked_);
        spots_.clear();
        widths_.clear();
        for (int y = highestSpot; y < screenHeight - 2; ++y)
            for (int x = sideMargin + 4; x < baked_.width - sideMargin - 4; ++x) {
                if (baked_.grid.at(x, y).solid() || !baked_.grid.at(x, y + 1).solid())
                    continue;
                const std::optional<int> wide = slopeAround(baked_, {x, y}, cupSize - 1);
                if (const std::optional<int> slope = wide ? wide : slopeAround(baked_, {x, y}, 1)) {
                    const int space = spaces_[baked_.grid.index(x, y)];
                    spots_.push_back({{x, y}, *slope, wide.has_value(), space});
                    ++widths_[space];
                }
            }
    }

    std::optional<int> spaceAt(Point point) const {
        const std::optional<Pixel> pixel = placeBall(baked_, point);
        return pixel ? std::optional(spaces_[baked_.grid.index(pixel->x, pixel->y)]) : std::nullopt;
    }

    /// Unmarked, the two go on low, level ground near opposite ends, and not in a small closed pocket.
    double cost(const Spot& spot, const std::string& what, std::optional<Point> mark,
                std::optional<Point> other) const {
        if (mark)
            return std::hypot(2 * (spot.at.x - mark->x), spot.at.y - mark->y);
        const bool left = other ? other->x > baked_.width / 2.0 : what == "tee";
        const int fromEnd = left ? spot.at.x : baked_.width - spot.at.x;
        const bool pocket = spot.space != 1 && widths_.at(spot.space) < 3 * shortestHole;
        return std::abs(fromEnd - 28) + 0.6 * (screenHeight - spot.at.y) + 0.5 * spot.slope +
               (spot.roomy ? 0 : 40) + (pocket ? baked_.width : 0);
    }

    bool accepted(const std::string& what) const {
        const std::vector<Problem> problems = bake(hole_, planet_, Project{}.strength).problems;
        return std::none_of(problems.begin(), problems.end(), [&](const Problem& problem) {
            return problem.severity == Severity::Error && problem.path == what;
        });
    }

    Hole& hole_;
    const Planet& planet_;
    BakedHole baked_;
    std::vector<int> spaces_;
    std::vector<Spot> spots_;
    std::map<int, int> widths_;  ///< How many spots each space has.
};

/// A tee or a cup that is to be placed.
struct Wish {
    std::string what;
    std::optional<Point> mark;
    int skip = 0;        ///< How many good spots to pass over.
    bool heeded = true;  ///< The mark counts.
};

/// Returns the notes.
std::vector<std::string> placeBoth(Hole& hole, const Planet& planet, const Wish& first, const Wish& second) {
    std::vector<std::string> notes;
    hole.tee = hole.cup = {-screenWidth, 0};
    Placer placer(hole, planet);
    std::optional<Point> other;
    for (const auto& [what, mark, skip, heeded] : {first, second}) {
        Point& point = what == "tee" ? hole.tee : hole.cup;
        if (!placer.place(what, heeded ? mark : std::nullopt, other, skip)) {
            const bool left = other ? other->x > hole.width() / 2.0 : what == "tee";
            point = placer.addPlatform(left ? 28 : hole.width() - 28);
            notes.push_back(
                fmt::format("No ground suits the {}, so it got a platform at x = {}.", what, point.x));
        } else if (!mark) {
            notes.push_back(
                fmt::format("The file marks no {}; it was put at {}, {}.", what, point.x, point.y));
        } else if (point != *mark) {
            notes.push_back(fmt::format("The {} cannot be at {}, {}; it was moved to {}, {}.", what, mark->x,
                                        mark->y, point.x, point.y));
        }
        other = point;
    }
    return notes;
}

/// The same, and never on two sides of a wall. One mark is kept if it can be, then the other, then neither.
std::vector<std::string> placeTogether(Hole& hole, const Planet& planet, Wish first, Wish second) {
    const Hole bare = hole;
    for (int attempt = 0; attempt < 3; ++attempt) {
        first.heeded = second.heeded = attempt < 2;
        std::vector<std::string> notes = placeBoth(hole, planet, first, second);
        // A hole with other faults cannot be judged, and `check` names them.
        if (const Bake baked = bake(hole, planet, Project{}.strength);
            !baked.playable() || !cupIsSealed(baked.hole))
            return notes;
        hole = bare;
        std::swap(first, second);
    }
    const Point middle = Placer(hole, planet).addPlatform(hole.width() / 2.0, 3 * shortestHole);
    hole.tee = {middle.x - 2 * shortestHole, middle.y};
    hole.cup = {middle.x + 2 * shortestHole, middle.y};
    return {"No open space has room for both the tee and the cup, so they share a platform in the middle."};
}

}  // namespace

std::vector<std::string> placeTeeAndCup(Hole& hole, const Planet& planet, double strength,
                                        std::optional<Point> teeMark, std::optional<Point> cupMark,
                                        const SearchControl& control) {
    const Hole bare = hole;
    std::vector<std::string> notes;
    std::optional<double> lowestMean;
    int median = INT32_MAX;
    for (int skips = 0; skips < choicesForAPlace && median > highestPar; ++skips)
        for (int teeSkip = 0; teeSkip <= skips && median > highestPar; ++teeSkip) {
            const Wish tee{"tee", teeMark, teeSkip};
            const Wish cup{"cup", cupMark, skips - teeSkip};
            if ((teeMark && tee.skip > 0) || (cupMark && cup.skip > 0))
                continue;
            control.report("placing", -1);
            Hole tried = bare;
            const std::vector<std::string> said = cupMark && !teeMark
                                                      ? placeTogether(tried, planet, cup, tee)
                                                      : placeTogether(tried, planet, tee, cup);
            const Bake baked = bake(tried, planet, strength);
            const Solution solution =
                baked.playable() ? solve(baked.hole, SolveOptions::quick(), control.silent()) : Solution{};
            const double mean = solution.suggestedPar ? solution.player.mean : ParEstimate::latestPickUp;
            if (!lowestMean || mean < *lowestMean) {
                lowestMean = mean;
                notes = said;
                hole = tried;
                median = solution.suggestedPar ? solution.player.median : INT32_MAX;
            }
        }
    if (median == INT32_MAX)
        notes.emplace_back("The simulated player cannot finish the hole. Move the tee or the cup.");
    return notes;
}

}  // namespace sixiron
