#include "core/solver/planner.hpp"

#include <bit>
#include <map>

namespace sixiron::solver {
namespace {

constexpr int stroke = 1024;
constexpr int px = CupDistance::unit;
constexpr int inCup = -1;         // In place of a station.
constexpr int maxStations = 400;  // For each state.

constexpr int fewBits = 3;  // A state of no more bits than this is never guessed at.
constexpr int surprise = stroke * 3 / 4;
constexpr int statesAtOnce = 3;
constexpr int studyBudget = 1'000'000;  // Shots.

// The coarse table reaches from a little below the horizon on one side to the same on the other, or all
// round.
constexpr int angleStep = 4;
constexpr int powerStep = 2;
constexpr int upperAngles = 37;
constexpr int allAngles = angleCount / angleStep + 1;
constexpr int tablePowers = maxPower / powerStep;

constexpr int favouriteCount = 3;
constexpr int tuning = 2;  // Steps either way from a favourite.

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
            strokes.push_back({lie, offBy(centre, angle, power)});
    }
}

/// Whether a field might hold the ball against a wall or a ceiling, from where the way on is down.
bool outweighsGravity(const BakedHole& hole) {
    std::int64_t most = 0;
    for (const BakedZone& zone : hole.zones)
        most += std::abs(zone.ax.raw()) + std::abs(zone.ay.raw());
    for (const BakedWell& well : hole.wells)
        most += std::abs(well.pull.raw());
    return most > hole.constants.gravity.raw();
}

}  // namespace

Planner::Planner(const Search& search)
    : search_(search), tableAngles_(outweighsGravity(search.hole) ? allAngles : upperAngles),
      last_(search.start().state | search.hole.stateBits()), known_{search.start().state} {
    stationFor(search.start(), true);
    if (!knows(last_)) {
        known_.push_back(last_);
        stationFor({search.start().at, last_}, true);
    }
    learn();
}

bool Planner::hasTime() const {
    return search_.simulator.simulated() < studyBudget;
}

/// In px. The way to the cup counts too, so that the two sides of a thin wall are far apart.
int Planner::apart(int station, Pixel pixel) const {
    const Station& other = item(stations_, station);
    return std::max({std::abs(other.lie.at.x - pixel.x), std::abs(other.lie.at.y - pixel.y),
                     std::abs(other.distance - search_.distance.at(pixel)) / px});
}

int Planner::spacing(Pixel pixel) const {
    return std::clamp(search_.distance.at(pixel) / (4 * px), 1, 16);
}

/// The nearest in the same state, which must be a known one.
int Planner::stationFor(Lie lie, bool mayAdd) {
    const auto [found, isNew] = stationOfLie_.try_emplace(keyOf(lie), countOf(stations_));
    if (!isNew)
        return found->second;
    std::pair nearest{INT32_MAX, 0};
    int count = 0;
    for (int index = 0; index < countOf(stations_); ++index) {
        if (item(stations_, index).lie.state == lie.state) {
            nearest = std::min(nearest, {apart(index, lie.at), index});
            ++count;
        }
    }
    if (mayAdd && nearest.first > spacing(lie.at) && count < maxStations)
        stations_.push_back({lie, search_.distance.at(lie.at)});
    else
        found->second = nearest.second;
    return found->second;
}

Planner::Outlook Planner::outlook(Lie lie) {
    // Bits are only ever set, so a state lies between two known ones: the nearest before it and after it.
    HoleState before = known_.front();
    HoleState after = last_;
    for (const HoleState state : known_) {
        if ((state & ~lie.state) == 0 && std::popcount(state) > std::popcount(before))
            before = state;
        if ((lie.state & ~state) == 0 && std::popcount(state) < std::popcount(after))
            after = state;
    }
    Outlook found{stationFor({lie.at, before})};
    if (before != lie.state) {
        if (apart(found.station, lie.at) > spacing(lie.at))
            found.station = stationFor({lie.at, last_});
        // Any bit that is missing may be the one that matters, so each halves the hope.
        found.later = stationFor({lie.at, after});
        if (apart(found.later, lie.at) <= spacing(lie.at))
            found.share = 256 >> std::popcount(after ^ lie.state);
    }
    const int there = item(stations_, found.station).distance;
    const int further = search_.distance.at(lie.at) - there;
    found.extra = std::clamp(further * (stroke / 4) / (there + 8 * px), -stroke / 4, stroke / 4);
    return found;
}

Planner::Outlook Planner::outlook(Lie from, const ShotEnd& end) {
    Outlook next = end.outcome == Outcome::Holed ? Outlook{inCup} : outlook(end.next(from));
    next.extra += isPenalty(end.outcome) ? stroke : 0;
    return next;
}

int Planner::valueOf(Outlook outlook) const {
    if (outlook.station == inCup)
        return 0;
    const int value = item(stations_, outlook.station).value;
    return value + (item(stations_, outlook.later).value - value) * outlook.share / 256 + outlook.extra;
}

std::size_t Planner::tableSize() const {
    return std::size_t(tableAngles_) * tablePowers;
}

Shot Planner::tableShot(int index) const {
    const int up = search_.hole.constants.upNormal * angleCount / normalCount;
    const int angle = up + (index / tablePowers - tableAngles_ / 2) * angleStep;
    return {angle & (angleCount - 1), (index % tablePowers + 1) * powerStep,
            scatteredClock(index, search_.clocks)};
}

std::vector<ShotEnd> Planner::playTables(std::span<const Lie> lies) const {
    std::vector<Shot> shots(tableSize());
    for (int index = 0; index < countOf(shots); ++index)
        item(shots, index) = tableShot(index);
    std::vector<Stroke> strokes;
    strokes.reserve(lies.size() * tableSize());
    for (const Lie lie : lies) {
        for (const Shot shot : shots)
            strokes.push_back({lie, shot});
    }
    return search_.simulator.play(strokes);
}

/// Of the first table in `ends`.
std::vector<Planner::Outlook> Planner::table(Lie from, std::span<const ShotEnd> ends) {
    std::vector<Outlook> outlooks;
    for (const ShotEnd& end : ends.first(tableSize()))
        outlooks.push_back(outlook(from, end));
    return outlooks;
}

/// Each shot's value blended with its neighbours', which stand in for the player's errors.
std::vector<int> Planner::expectedValues(const std::vector<Outlook>& table) const {
    std::vector<int> values(tableSize());
    for (int index = 0; index < countOf(values); ++index)
        item(values, index) = valueOf(item(table, index));
    std::vector<int> overPower(values.size());
    for (int index = 0; index < countOf(values); ++index) {
        const int power = index % tablePowers;
        item(overPower, index) = item(values, power > 0 ? index - 1 : index) + 2 * item(values, index) +
                                 item(values, power < tablePowers - 1 ? index + 1 : index);
    }
    for (int index = 0; index < countOf(values); ++index) {
        const int before = index >= tablePowers ? index - tablePowers : index;
        const int after = index < countOf(values) - tablePowers ? index + tablePowers : index;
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
        for (int index = 0; index < countOf(values); ++index) {
            if (std::abs(index / tablePowers - best / tablePowers) <= 1 &&
                std::abs(index % tablePowers - best % tablePowers) <= 1)
                item(values, index) = INT32_MAX;
        }
    }
    return shots;
}

/// Puts a station wherever a table leads and there is none near.
void Planner::explore() {
    const bool learnsAll = std::popcount(last_ ^ known_.front()) <= fewBits;
    for (std::size_t i = 0; i < stations_.size() * tableSize(); ++i) {
        if (i == ends_.size()) {
            std::vector<Lie> lies;
            for (const Station& station : std::span(stations_).subspan(i / tableSize()))
                lies.push_back(station.lie);
            std::ranges::copy(playTables(lies), std::back_inserter(ends_));
        }
        if (ends_[i].outcome == Outcome::Holed)
            continue;
        const Lie next = ends_[i].next(stations_[i / tableSize()].lie);
        if (learnsAll && !knows(next.state))
            known_.push_back(next.state);
        stationFor({next.at, knows(next.state) ? next.state : last_}, true);
    }
}

/// Value iteration, back from the last state and outwards from the cup.
void Planner::learn() {
    explore();
    std::vector<std::array<int, 3>> order;
    for (int index = 0; index < countOf(stations_); ++index) {
        Station& station = item(stations_, index);
        station.table = table(station.lie, std::span(ends_).subspan(std::size_t(index) * tableSize()));
        station.value = hopelessValue(station.distance);
        order.push_back({-std::popcount(station.lie.state), station.distance, index});
    }
    std::sort(order.begin(), order.end());
    constexpr int maxSweeps = 60;
    constexpr int settled = stroke / 64;
    for (int sweep = 0, change = stroke; sweep < maxSweeps && change > settled; ++sweep) {
        change = 0;
        for (const auto& [bits, distance, index] : order) {
            Station& station = item(stations_, index);
            const std::vector<int> values = expectedValues(station.table);
            const int value = std::min(station.value, *std::min_element(values.begin(), values.end()));
            change = std::max(change, station.value - value);
            station.value = value;
        }
    }
    for (Station& station : stations_)
        station.favourites = favourites(station.table);
}

/// Improves each lie's plan with the shots around its candidates.
void Planner::tune(std::span<const Lie> lies, std::span<const std::vector<Shot>> candidates) {
    std::vector<Stroke> strokes;
    for (std::size_t i = 0; i < lies.size(); ++i) {
        for (const Shot& shot : candidates[i]) {
            for (int moment = 0; moment < search_.moments(); ++moment)
                addWindow(strokes, lies[i], {shot.angle, shot.power, search_.clockOfMoment(moment)});
        }
    }
    const std::vector<ShotEnd> ends = search_.simulator.play(strokes);
    for (int first = 0; first < countOf(ends); first += windowSize) {
        const auto& [lie, centre] = item(strokes, first + windowSize / 2);
        const int home = outlook(lie).station;
        std::array<Prospect, windowSize> window{};
        for (int index = 0; index < windowSize; ++index) {
            const ShotEnd& end = item(ends, first + index);
            const Outlook next = outlook(lie, end);
            const bool stays = next.station == home && end.state == lie.state;
            const int penalty = isPenalty(end.outcome) ? stroke : 0;
            item(window, index) = {stroke + (stays ? penalty : valueOf(next)), stays};
        }
        Plan& plan = plans_[keyOf(lie)];
        for (int angle = -tuning; angle <= tuning; ++angle) {
            for (int power = -tuning; power <= tuning; ++power) {
                const Shot shot = offBy(centre, angle, power);
                const int value = expectedValue(window, angle, power);
                if (shot.power == centre.power + power && value < plan.value)
                    plan = {shot, value};
            }
        }
    }
}

void Planner::plan(std::span<const Lie> lies) {
    std::vector<Lie> fresh;
    std::vector<std::vector<Shot>> candidates;
    for (const Lie lie : lies) {
        if (plans_.try_emplace(keyOf(lie)).second) {
            fresh.push_back(lie);
            candidates.push_back(knows(lie.state) ? item(stations_, stationFor(lie)).favourites
                                                  : std::vector<Shot>());
        }
    }
    tune(fresh, candidates);

    // Where the station's shots do not suit a lie, the player takes a look from the lie itself.
    std::erase_if(fresh, [&](Lie lie) {
        const Station& station = item(stations_, outlook(lie).station);
        return lie == station.lie || plans_[keyOf(lie)].value <= station.value + stroke / 4;
    });
    const std::vector<ShotEnd> ends = playTables(fresh);
    candidates.clear();
    for (std::size_t i = 0; i < fresh.size(); ++i)
        candidates.push_back(favourites(table(fresh[i], std::span(ends).subspan(i * tableSize()))));
    tune(fresh, candidates);
}

/// Learns the states in which the plans are furthest from what was guessed. Returns false if there are none.
bool Planner::learnFromSurprises(std::span<const Lie> lies) {
    std::map<HoleState, std::pair<int, Lie>> surprises;  // The sum, negated, and one of the lies.
    for (const Lie lie : lies) {
        const int error = std::min(std::abs(plans_[keyOf(lie)].value - valueOf(outlook(lie))), 4 * stroke);
        if (!knows(lie.state) && error > surprise)
            surprises[lie.state] = {surprises[lie.state].first - error, lie};
    }
    if (surprises.empty() || !hasTime())
        return false;
    std::vector<std::pair<int, Lie>> greatest;
    for (const auto& [state, entry] : surprises)
        greatest.push_back(entry);
    std::sort(greatest.begin(), greatest.end());
    greatest.resize(std::min<std::size_t>(greatest.size(), statesAtOnce));
    stationOfLie_.clear();
    plans_.clear();
    for (const auto& [sum, lie] : greatest) {
        known_.push_back(lie.state);
        stationFor(lie, true);
    }
    learn();
    return true;
}

std::vector<Shot> Planner::aim(std::span<const Lie> lies) {
    plan(lies);
    if (learnFromSurprises(lies))
        plan(lies);
    std::vector<Shot> shots;
    for (const Lie lie : lies)
        shots.push_back(plans_[keyOf(lie)].shot);
    return shots;
}

}  // namespace sixiron::solver
