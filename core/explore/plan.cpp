#include "core/explore/plan.hpp"

#include <algorithm>
#include <bit>
#include <bitset>
#include <utility>

namespace sixiron::explore {
namespace {

using Byte = std::uint8_t;

constexpr int tries = 16;
constexpr int leastGap = 12;  // Between a slab and the floor, so that they share no cell of the picture.
constexpr int highestRow = 6;

/// As the 6502's sums do.
constexpr Byte wrapped(int value) {
    return static_cast<Byte>(value);
}

class Planner {
public:
    Planner(const GalaxyPlanet& world, int hole, int attempt)
        : seed_(world.seed),
          terrain_(static_cast<int>(attempt < attemptCount * 3 / 4 ? world.terrain : Terrain::Hills)),
          level_(attempt < attemptCount / 2 ? hole : 0) {
        seed_.w0 ^= static_cast<std::uint16_t>(attempt << 8 | hole);
        for (int i = 0; i < 12; ++i)
            roll(0);
    }

    HolePlan planHole() {
        mirrored_ = roll(5) == 0;
        flooded_ = roll(3) != 0;
        y_ = wrapped(124 + 4 * roll(17));
        limit_ = 22 + level_ / 2 + roll(4);
        if (!layOneOf(teeMenu))
            plan_.tee = 0;
        for (bool room = true; room;)
            room = layOneOf(roll(4) == 0 ? roll(terrainCount) : terrain_);
        limit_ = columnCount - 1;
        if (!layOneOf(greenMenu))
            plan_.cup = 0;
        for (bool room = true; room;)
            room = layOneOf(tailMenu);
        limit_ = columnCount;
        for (pen_ = {}; column_ < columnCount;)
            layColumn(0);
        hangRoof();
        return std::move(plan_);
    }

private:
    /// What starts afresh with each piece.
    struct Pen {
        bool spoilt = false;
        bool upsideDown = false;
        bool atSea = false;
        bool hasSlab = false;
        Stuff stuff = Stuff::Ground;
        Stuff slabStuff = Stuff::Ground;
        int extra = 0;
        int times = 0;
        int rolledTimes = 0;
        Byte over = 0;
        Byte under = 0;
        int overSlope = 0;
        int underSlope = 0;
    };

    /// From 0 to count - 1. The twist alone is linear, and would give related planets related holes.
    int roll(int count) {
        seed_.twist();
        seed_.w2 = std::rotl(seed_.w2, 8);
        return (seed_.w2 >> 8) * count >> 8;
    }

    int place() const { return mirrored_ ? columnCount - 1 - column_ : column_; }

    /// Lays a piece that the hole does not have yet. False if none fits.
    bool layOneOf(int menu) {
        for (int left = tries; left > 0; --left) {
            const Byte piece = menus()[std::size_t(menu)][std::size_t(level_ + roll(8))];
            if (used_[piece])
                continue;
            const std::tuple before{column_, y_, plan_.things};
            if (layPiece(pieces()[piece])) {
                used_[piece] = true;
                return true;
            }
            std::tie(column_, y_, plan_.things) = before;
        }
        return false;
    }

    bool layPiece(const Piece& piece) {
        pen_ = {};
        highest_ = 255;
        for (int number : piece) {
            std::size_t order = 0;
            for (; number >= orderSpans.at(order); ++order)
                number -= orderSpans.at(order);
            obey(static_cast<Order>(order), number);
            if (pen_.spoilt)
                return false;
        }
        return true;
    }

    void obey(Order order, int number) {
        const auto slope = [&] { return slopes.at(std::size_t(number)); };
        const int sign = pen_.upsideDown ? -1 : 1;
        const int here = place() * edgesInColumn + (pen_.atSea ? SlabTop : FloorTop);
        switch (order) {
        case Order::Step:
            for (int left = std::max(std::exchange(pen_.times, 0), 1); left > 0; --left)
                layColumn(sign * slope());
            break;
        case Order::Under:
            pen_.underSlope = slope();
            break;
        case Order::Over:
            pen_.overSlope = slope();
            break;
        case Order::Jump:
            y_ = wrapped(y_ + sign * (4 * (number - 16) + (number < 16 ? -pen_.extra : pen_.extra)));
            break;
        case Order::Vary:
            pen_.extra = 4 * roll(number + 1);
            break;
        case Order::Times:
            pen_.times = number;
            break;
        case Order::UpTo:
            if (number != 0)
                pen_.rolledTimes = 1 + roll(number);
            pen_.times = pen_.rolledTimes;
            break;
        case Order::Use:
            pen_.stuff = static_cast<Stuff>(number);
            break;
        case Order::Slab:
            pen_.hasSlab = true;
            pen_.slabStuff = pen_.stuff;
            pen_.over = pen_.under = pen_.atSea ? y_ : wrapped(y_ - 4 * number - pen_.extra);
            break;
        case Order::Thick:
            pen_.under = wrapped(pen_.under + 4 * number);
            break;
        case Order::Clear:
            pen_.hasSlab = false;
            break;
        case Order::Sea:
            pen_.atSea = number != 0;
            break;
        case Order::Either:
            pen_.upsideDown = roll(2) != 0;
            break;
        case Order::Tee:
            plan_.tee = here;
            break;
        case Order::Cup:
            plan_.cup = here;
            break;
        case Order::Peg:
        case Order::Coin:
        case Order::Field:
        case Order::Portal:
            addThing(static_cast<ThingKind>(static_cast<int>(order) - static_cast<int>(Order::Peg)), number);
            break;
        case Order::End:
            break;
        }
    }

    void addThing(ThingKind kind, int cells) {
        const int row = (y_ >> 3) - cells - (pen_.extra >> 3);
        if (row < highestRow ||
            std::ranges::count(plan_.things, kind, &Thing::kind) == thingLimits.at(std::size_t(kind))) {
            pen_.spoilt = true;
            return;
        }
        plan_.things.push_back({kind, place() - (mirrored_ && kind == ThingKind::Portal ? 1 : 0), row});
        highest_ = std::min(highest_, 8 * row + 16);
    }

    void setEdge(int name, Byte from, Byte to, Stuff stuff) {
        plan_.edge(place(), name) = mirrored_ ? Edge{to, from, stuff} : Edge{from, to, stuff};
    }

    void layColumn(int fall) {
        const Byte from = std::exchange(y_, wrapped(y_ + fall));
        if (column_ >= limit_ || std::min(from, y_) < highestLand || std::max(from, y_) > lowestLand) {
            pen_.spoilt = true;
            return;
        }
        Edge floor{from, y_, pen_.stuff};
        Edge top{pen_.over, wrapped(pen_.over + pen_.overSlope), pen_.slabStuff};
        Edge under{pen_.under, wrapped(pen_.under + pen_.underSlope), pen_.slabStuff};
        pen_.over = top.right;
        pen_.under = under.right;
        if (pen_.atSea)
            top = std::exchange(floor, flooded_ ? Edge{seaLevel, seaLevel, Stuff::Hazard}
                                                : Edge{pictureBottom, pictureBottom, Stuff::None});
        if (!pen_.hasSlab)
            top = under = {floor.left, floor.right, Stuff::None};
        else if (std::min(top.left, top.right) < highestLand || top.left > under.left ||
                 top.right > under.right ||
                 std::max(under.left, under.right) > std::min(floor.left, floor.right) - leastGap)
            pen_.spoilt = true;
        setEdge(RoofTop, 0, 0, Stuff::None);
        setEdge(RoofUnder, 0, 0, Stuff::None);
        setEdge(SlabTop, top.left, top.right, top.stuff);
        setEdge(SlabUnder, under.left, under.right, under.stuff);
        setEdge(FloorTop, floor.left, floor.right, floor.stuff);
        setEdge(FloorUnder, pictureBottom, pictureBottom, floor.stuff);
        // Over a gap, the roof keeps as high as it was over the land.
        ceilings_.at(std::size_t(column_++)) =
            std::min<int>({std::exchange(highest_, 255), top.left, top.right, y_});
    }

    /// A cave has a roof from side to side, and any hole may have a part of one.
    void hangRoof() {
        column_ = 0;
        if (terrain_ != static_cast<int>(Terrain::Caves) || roll(4) == 0) {
            if (terrain_ != static_cast<int>(Terrain::Caves) && roll(14) >= level_)
                return;
            column_ = 10 + roll(10);
            limit_ = column_ + 6 + roll(10);
        }
        int y = 255;
        for (int fall = 0; column_ < limit_; ++column_) {
            const auto near = ceilings_.begin() + std::clamp(column_ - 1, 0, columnCount - 3);
            const int lowest = std::max(*std::min_element(near, near + 3) - (60 - 2 * level_), highestRoof);
            y = std::min(y, lowest);
            if (roll(3) != 0)
                fall = slopes.at(std::size_t(roll(slopes.size())));
            const auto fits = [&] { return y + fall >= highestRoof && y + fall <= lowest; };
            if (!fits())
                fall = -fall;
            if (!fits() || column_ == 0 || column_ == columnCount - 1)
                fall = 0;
            setEdge(RoofTop, 0, 0, Stuff::Stone);
            setEdge(RoofUnder, wrapped(y), wrapped(y + fall), Stuff::Stone);
            y += fall;
        }
    }

    Seed seed_;
    int terrain_;
    int level_;
    HolePlan plan_;
    Pen pen_;
    std::bitset<64> used_;
    std::array<int, columnCount> ceilings_{};  ///< The highest that a roof must keep clear of, as laid.
    bool mirrored_ = false;
    bool flooded_ = false;  ///< Under islands there is the planet's hazard, and else nothing.
    Byte y_ = 0;
    int column_ = 0;
    int limit_ = 0;      ///< The column before which pieces must end.
    int highest_ = 255;  ///< The ceiling for the things of the next column.
};

}  // namespace

HolePlan planHole(const GalaxyPlanet& world, int hole, int attempt) {
    return Planner(world, hole, attempt).planHole();
}

}  // namespace sixiron::explore
