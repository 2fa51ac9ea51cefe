#include "core/solver/planner.hpp"

namespace sixiron::solver {
namespace {

constexpr int stroke = 1024;
constexpr int px = CupDistance::unit;
constexpr int inCup = -1;  // In place of a station.
constexpr int maxStations = 400;

// The coarse table reaches from a little below the horizon on one side to the same on the other.
constexpr int angleStep = 4;
constexpr int powerStep = 2;
constexpr int tableAngles = 37;
constexpr int tablePowers = maxPower / powerStep;
constexpr int tableSize = tableAngles * tablePowers;

constexpr int favouriteCount = 3;
constexpr int tuning = 2;   // Steps either way from a favourite.
constexpr int timings = 4;  // Moments of the movers' lap that the player considers.

// The shots that tuning one favourite needs.
constexpr int windowAngles = 2 * (tuning + angleError) + 1;
constexpr int windowPowers = 2 * (tuning + powerError) + 1;
constexpr int windowSize = windowAngles * windowPowers;

/// The value of a lie from which no way is known. It falls towards the cup, to draw the player there.
int hopelessValue(int distance) {
    return 16 * stroke + distance * stroke / (100 * px);
}

/// What one shot of a window leads to.
struct Prospect {
    int value = 0;       ///< Strokes, this one included.
    bool stays = false;  ///< The ball is no further on, and `value` is only what the stroke cost.
};

/// The strokes that remain on average over the player's errors, when aiming this far from a window's centre.
/// A shot that gets nowhere is played again, or the player would tap for ever at a station that looked good.
int expectedValue(const std::array<Prospect, windowSize>& window, int angle, int power) {
    int sum = 0;
    int leaving = 0;
    for (int a = -angleError; a <= angleError; ++a) {
        for (int p = -powerError; p <= powerError; ++p) {
            const int index = (windowAngles / 2 + angle + a) * windowPowers + windowPowers / 2 + power + p;
            const int weight = (angleError + 1 - std::abs(a)) * (powerError + 1 - std::abs(p));
            sum += weight * item(window, index).value;
            leaving += item(window, index).stays ? 0 : weight;
        }
    }
    return leaving > 0 ? sum / leaving : INT32_MAX - 1;
}

void addWindow(std::vector<Stroke>& strokes, Lie lie, Shot centre) {
    for (int angle = -windowAngles / 2; angle <= windowAngles / 2; ++angle) {
        for (int power = -windowPowers / 2; power <= windowPowers / 2; ++power)
            strokes.push_back({lie,
                               {(centre.angle + angle) & (angleCount - 1),
                                std::clamp(centre.power + power, 1, maxPower), centre.clock}});
    }
}

}  // namespace

Planner::Planner(const Search& search) : search_(search), clocks_(search.hole.clocks()) {
    stationFor(search.start(), true);
    for (std::size_t played = 0; played < stations_.size();) {
        std::vector<Lie> lies;
        for (std::size_t i = played; i < stations_.size(); ++i)
            lies.push_back(stations_[i].lie);
        for (std::vector<Outlook>& table : playTables(lies, true))
            stations_[played++].table = std::move(table);
    }
    learnValues();
    for (Station& station : stations_)
        station.favourites = favourites(station.table);
}

int Planner::stationFor(Lie lie, bool mayAdd) {
    const auto [known, isNew] = stationOfPixel_.try_emplace(keyOf(lie.at), countOf(stations_));
    if (!isNew)
        return known->second;
    // The way to the cup counts too, so that the two sides of a thin wall are far apart.
    const int distance = search_.distance.at(lie.at);
    std::pair nearest{INT32_MAX, 0};
    for (int index = 0; index < countOf(stations_); ++index) {
        const Station& station = item(stations_, index);
        const int apart =
            std::max({std::abs(station.lie.at.x - lie.at.x), std::abs(station.lie.at.y - lie.at.y),
                      std::abs(station.distance - distance) / px});
        nearest = std::min(nearest, {apart, index});
    }
    const int spacing = std::clamp(distance / (4 * px), 1, 16);
    if (mayAdd && nearest.first > spacing && countOf(stations_) < maxStations)
        stations_.push_back({lie, distance, hopelessValue(distance)});
    else
        known->second = nearest.second;
    return known->second;
}

Planner::Outlook Planner::outlook(Lie from, const ShotEnd& end, bool mayAdd) {
    if (end.outcome == Outcome::Holed)
        return {inCup, 0};
    const Lie next = end.next(from);
    const int index = stationFor(next, mayAdd);
    const int there = item(stations_, index).distance;
    const int further = search_.distance.at(next.at) - there;
    const int correction = std::clamp(further * (stroke / 4) / (there + 8 * px), -stroke / 4, stroke / 4);
    return {index, correction + (isPenalty(end.outcome) ? stroke : 0)};
}

int Planner::valueOf(Outlook outlook) const {
    return outlook.station == inCup ? 0 : item(stations_, outlook.station).value + outlook.extra;
}

Shot Planner::tableShot(int index) const {
    const int up = search_.hole.constants.upNormal * angleCount / normalCount;
    const int angle = up + (index / tablePowers - tableAngles / 2) * angleStep;
    return {angle & (angleCount - 1), (index % tablePowers + 1) * powerStep, index * 397 % clocks_};
}

std::vector<std::vector<Planner::Outlook>> Planner::playTables(std::span<const Lie> lies, bool mayAdd) {
    std::vector<Stroke> strokes;
    for (const Lie lie : lies) {
        for (int index = 0; index < tableSize; ++index)
            strokes.push_back({lie, tableShot(index)});
    }
    const std::vector<ShotEnd> ends = search_.simulator.play(strokes);
    std::vector<std::vector<Outlook>> tables(lies.size());
    for (std::size_t i = 0; i < ends.size(); ++i)
        tables[i / tableSize].push_back(outlook(strokes[i].lie, ends[i], mayAdd));
    return tables;
}

/// Each shot's value blended with its neighbours', which stand in for the player's errors.
std::vector<int> Planner::expectedValues(const std::vector<Outlook>& table) const {
    std::vector<int> values(tableSize);
    for (int index = 0; index < tableSize; ++index)
        item(values, index) = valueOf(item(table, index));
    std::vector<int> overPower(tableSize);
    for (int index = 0; index < tableSize; ++index) {
        const int power = index % tablePowers;
        item(overPower, index) = item(values, power > 0 ? index - 1 : index) + 2 * item(values, index) +
                                 item(values, power < tablePowers - 1 ? index + 1 : index);
    }
    for (int index = 0; index < tableSize; ++index) {
        const int before = index >= tablePowers ? index - tablePowers : index;
        const int after = index < tableSize - tablePowers ? index + tablePowers : index;
        item(values, index) =
            stroke + (item(overPower, before) + 4 * item(overPower, index) + item(overPower, after)) / 24;
    }
    return values;
}

/// The best shots of a table that are not next to each other.
std::vector<Shot> Planner::favourites(const std::vector<Outlook>& table) const {
    std::vector<int> values = expectedValues(table);
    std::vector<Shot> shots;
    while (countOf(shots) < favouriteCount) {
        const int best = static_cast<int>(std::min_element(values.begin(), values.end()) - values.begin());
        shots.push_back(tableShot(best));
        for (int index = 0; index < tableSize; ++index) {
            if (std::abs(index / tablePowers - best / tablePowers) <= 1 &&
                std::abs(index % tablePowers - best % tablePowers) <= 1)
                item(values, index) = INT32_MAX;
        }
    }
    return shots;
}

/// Value iteration, outwards from the cup.
void Planner::learnValues() {
    std::vector<std::pair<int, int>> order;
    for (int index = 0; index < countOf(stations_); ++index)
        order.emplace_back(item(stations_, index).distance, index);
    std::sort(order.begin(), order.end());
    constexpr int maxSweeps = 60;
    constexpr int settled = stroke / 64;
    for (int sweep = 0, change = stroke; sweep < maxSweeps && change > settled; ++sweep) {
        change = 0;
        for (const auto& [distance, index] : order) {
            Station& station = item(stations_, index);
            const std::vector<int> values = expectedValues(station.table);
            const int value = std::min(station.value, *std::min_element(values.begin(), values.end()));
            change = std::max(change, station.value - value);
            station.value = value;
        }
    }
}

/// Improves each lie's plan with the shots around its candidates.
void Planner::tune(std::span<const Lie> lies, std::span<const std::vector<Shot>> candidates) {
    std::vector<Stroke> strokes;
    for (std::size_t i = 0; i < lies.size(); ++i) {
        for (const Shot& shot : candidates[i]) {
            for (int clock = 0; clock < clocks_; clock += std::max(clocks_ / timings, 1))
                addWindow(strokes, lies[i], {shot.angle, shot.power, clock});
        }
    }
    const std::vector<ShotEnd> ends = search_.simulator.play(strokes);
    for (int first = 0; first < countOf(ends); first += windowSize) {
        const auto& [lie, centre] = item(strokes, first + windowSize / 2);
        const int home = stationFor(lie, false);
        std::array<Prospect, windowSize> window{};
        for (int index = 0; index < windowSize; ++index) {
            const ShotEnd& end = item(ends, first + index);
            const Outlook next = outlook(lie, end, false);
            const bool stays = next.station == home && end.state == lie.state;
            item(window, index) = {stroke + (!stays                   ? valueOf(next)
                                             : isPenalty(end.outcome) ? stroke
                                                                      : 0),
                                   stays};
        }
        Plan& plan = plans_[keyOf(lie)];
        for (int angle = -tuning; angle <= tuning; ++angle) {
            for (int power = -tuning; power <= tuning; ++power) {
                const Shot shot{(centre.angle + angle) & (angleCount - 1), centre.power + power,
                                centre.clock};
                const int value = expectedValue(window, angle, power);
                if (shot.power >= 1 && shot.power <= maxPower && value < plan.value)
                    plan = {shot, value};
            }
        }
    }
}

std::vector<Shot> Planner::aim(std::span<const Lie> lies) {
    std::vector<Lie> fresh;
    std::vector<std::vector<Shot>> candidates;
    for (const Lie lie : lies) {
        if (plans_.try_emplace(keyOf(lie)).second) {
            fresh.push_back(lie);
            candidates.push_back(item(stations_, stationFor(lie, false)).favourites);
        }
    }
    tune(fresh, candidates);

    // Where the station's shots do not suit a lie, the player takes a look from the lie itself.
    std::erase_if(fresh, [&](Lie lie) {
        const Station& station = item(stations_, stationFor(lie, false));
        return lie == station.lie || plans_[keyOf(lie)].value <= station.value + stroke / 4;
    });
    candidates.clear();
    for (const std::vector<Outlook>& table : playTables(fresh, false))
        candidates.push_back(favourites(table));
    tune(fresh, candidates);

    std::vector<Shot> shots;
    for (const Lie lie : lies)
        shots.push_back(plans_[keyOf(lie)].shot);
    return shots;
}

}  // namespace sixiron::solver
