#include "c64export/pack/hole_image.hpp"

#include "c64export/pack/ground_cells.hpp"
#include "core/engine/rules.hpp"
#include "core/math/angles.hpp"
#include "core/terrain/bodies.hpp"

#include <map>
#include <stdexcept>
#include <utility>

// Twin: runtime/engine/hole.s. docs/engine-6502.md gives the layout.

namespace sixiron {
namespace {

using Bytes = std::vector<std::uint8_t>;

constexpr int band = 32;
constexpr int knotCount = 128;

class Encoder {
public:
    explicit Encoder(const BakedHole& hole) : hole_(hole) {}

    HoleImage run() {
        putConstants();
        put(imageVersion);
        // The list of sections: a number and an offset for each, and then 0.
        const bool needed[sectionCount]{true,
                                        true,
                                        !hole_.bodies.empty(),
                                        !pegs_.empty(),
                                        !movers_.empty(),
                                        isLively(),
                                        !hole_.zones.empty(),
                                        !hole_.wells.empty(),
                                        !hole_.triggers.empty(),
                                        !hole_.gates.empty()};
        listAt_ = size();
        image_.bytes.resize(size() + 3 * static_cast<std::size_t>(std::ranges::count(needed, true)) + 1);
        putMaterials();
        image_.constantBytes = size();
        putDiscNormals();
        putPegs();
        putMovers();
        putLively();
        putZones();
        putWells();
        putTriggers();
        image_.obstacleBytes = size() - image_.constantBytes;
        putGround();
        if (size() > 0xFFFF)
            throw std::length_error("the hole's ground is too intricate for the C64's 64 KB");
        return std::move(image_);
    }

private:
    std::size_t size() const { return image_.bytes.size(); }
    void put(auto value) { image_.bytes.push_back(static_cast<std::uint8_t>(value)); }
    void putWord(auto value) {
        put(value);
        put(value >> 8);
    }
    void setWord(std::size_t at, std::size_t value) {
        image_.bytes[at] = static_cast<std::uint8_t>(value);
        image_.bytes[at + 1] = static_cast<std::uint8_t>(value >> 8);
    }

    void begin(Section section) {
        image_.bytes[listAt_] = static_cast<std::uint8_t>(section);
        setWord(listAt_ + 1, size());
        listAt_ += 3;
    }
    /// Ends a section's block, and leaves room for the offsets of its tables.
    void expectTables(std::size_t count) {
        nextTableAt_ = size();
        image_.bytes.resize(size() + 2 * count);
    }
    /// In the order of `places` in hole.s.
    void place(std::size_t offset) { setWord(std::exchange(nextTableAt_, nextTableAt_ + 2), offset); }

    /// A byte for each item, and zeros up to `slots`.
    void putEach(const auto& items, std::size_t slots, auto field) {
        for (std::size_t i = 0; i < slots; ++i)
            put(i < items.size() ? static_cast<int>(field(items[i])) : 0);
    }

    /// The low bytes of a word for each item, and then the high bytes.
    void putWords(const auto& items, std::size_t slots, auto field) {
        for (const int shift : {0, 8})
            putEach(items, slots, [&](const auto& item) { return field(item) >> shift; });
    }
    /// The sign and the two bytes of a number under 1.
    void putFractions(const auto& items, std::size_t slots, auto field) {
        putEach(items, slots, [&](const auto& item) { return field(item).bytes()[0]; });
        putWords(items, slots, [&](const auto& item) { return field(item).magnitude(); });
    }
    /// Equal bytes are stored once. Returns their offset.
    std::size_t share(const Bytes& bytes) {
        const auto [found, isNew] = shared_.try_emplace(bytes, size());
        if (isNew)
            image_.bytes.insert(image_.bytes.end(), bytes.begin(), bytes.end());
        return found->second;
    }
    static void addWord(Bytes& bytes, auto word) {
        bytes.insert(bytes.end(), {static_cast<std::uint8_t>(word), static_cast<std::uint8_t>(word >> 8)});
    }
    /// Sets entry `index` of a table of `count` low bytes and as many high ones.
    void setSplitWord(std::size_t table, std::size_t count, std::size_t index, std::size_t value) {
        image_.bytes[table + index] = static_cast<std::uint8_t>(value);
        image_.bytes[table + count + index] = static_cast<std::uint8_t>(value >> 8);
    }

    void putConstants() {
        const Constants& constants = hole_.constants;
        putWord(constants.gravity.raw());
        putWord(constants.wind.magnitude());
        put(constants.wind.bytes()[0]);
        putWord(constants.drag.raw());
        putWord(constants.powerStep.raw());
        putWord(constants.upNormal);
        put(constants.pitSpeed);
        put(constants.stillFrames);
        for (const int word : {hole_.tee.x, hole_.tee.y, hole_.cup.x, hole_.cup.y, hole_.width})
            putWord(word);
        put(movers_.size());
        put(pegs_.size());
    }

    void putMaterials() {
        begin(Section::Materials);
        const auto& limits = hole_.constants.reboundLimits;
        for (const int shift : {0, 8})
            putEach(limits, limits.size(), [=](int limit) { return limit >> shift; });
        const auto putPart = [this](int BakedMaterial::*field, int shift) {
            putEach(hole_.materials, materialSlots, [=](const auto& one) { return one.*field >> shift; });
        };
        putEach(hole_.materials, materialSlots, [](const auto& one) { return one.ending; });
        for (const auto field :
             {&BakedMaterial::softLimit, &BakedMaterial::gripFrom, &BakedMaterial::gripCount})
            for (const int shift : {0, 8})
                putPart(field, shift);
        for (const int shift : {0, 8}) {
            putWord(0);
            putPart(&BakedMaterial::restitution, shift);
            putPart(&BakedMaterial::friction, shift);
            put(tiredFriction >> shift);
        }
    }

    void putDiscNormals() {
        if (hole_.bodies.empty())
            return;
        begin(Section::Discs);
        expectTables(1);
        place(size());
        int span = 0;
        for (const Body& body : hole_.bodies)
            span = std::max(span, discSpan(body.disc));
        for (int larger = 0; larger < span; ++larger)
            for (int smaller = 0; smaller <= larger; ++smaller)
                put(normalOf(2 * larger + 1, -(2 * smaller + 1)));
    }

    /// Two tables, for pegs 0 to 7 and 8 to 15. Entry N has a bit for each peg that `covers(N, from, to)`,
    /// where the peg's square spans the pixels `from` to `to` along the axis.
    void putPegTables(int count, int Pixel::*axis, auto covers) {
        for (const int half : {0, 1}) {
            place(size());
            for (int entry = 0; entry < count; ++entry) {
                unsigned bits = 0;
                for (std::size_t i = 0; i < pegs_.size(); ++i) {
                    const int centre = pegs_[i].knots[0].centre.*axis;
                    const int span = discSpan(pegs_[i].disc);
                    bits |= (covers(entry, centre - span, centre + span - 1) ? 1U : 0U) << i;
                }
                put(bits >> 8 * half);
            }
        }
    }

    void putPegs() {
        if (pegs_.empty())
            return;
        begin(Section::Pegs);
        for (const auto axis : {&Pixel::x, &Pixel::y})
            putEach(pegs_, maxPegs, [=](const Body& peg) { return peg.knots[0].centre.*axis - centreBias; });
        putEach(pegs_, maxPegs, [](const Body& peg) { return peg.disc.reach; });
        expectTables(8);
        const auto bandsFrom = [](int origin) {
            return [origin](int entry, int from, int to) {
                const int start = origin + entry * band;
                return from - maxSubsteps < start + band && to + maxSubsteps >= start;
            };
        };
        const auto lines = [](int entry, int from, int to) { return ((entry - from) & 127) <= to - from; };
        constexpr int highest = -(16 + rowsAbove) * groundCellSize;
        putPegTables(hole_.width / band + 1, &Pixel::x, bandsFrom(-groundCellSize));
        putPegTables((screenHeight - highest) / band + 1, &Pixel::y, bandsFrom(highest));
        putPegTables(128, &Pixel::x, lines);
        putPegTables(128, &Pixel::y, lines);
    }

    void putMovers() {
        if (movers_.empty())
            return;
        begin(Section::Movers);
        putEach(movers_, maxMovers, [](const Body& mover) { return mover.disc.reach; });
        putEach(movers_, maxMovers, [](const Body& mover) { return mover.knotShift; });
        putEach(movers_, maxMovers, [](const Body& mover) {
            // A capsule's is from its axis, whose ends may sweep 8 px.
            return discSpan(mover.disc) + (mover.length == 0
                                               ? strideOf(mover)
                                               : 2 * strideOf(mover) + (mover.turnRate != 0 ? 11 : 3));
        });
        putEach(movers_, maxMovers,
                [](const Body& mover) { return mover.hazard ? Ending::Hazard : Ending::None; });
        putEach(movers_, maxMovers, [](const Body& mover) { return mover.length; });
        putEach(movers_, maxMovers,
                [](const Body& mover) { return std::min(spanOf(mover) + maxSubsteps, 127 - maxSubsteps); });
        putWords(movers_, maxMovers, [](const Body& mover) { return mover.angle; });
        putEach(movers_, maxMovers, [](const Body& mover) { return mover.turnRate; });
        putEach(movers_, maxMovers, spinOf);
        expectTables(maxMovers);
        const auto speed = [](int value) { return value < 0 ? 0x80 | -value : value; };
        for (const Body& mover : movers_) {
            place(size());
            for (const int page : {0, 1, 2})
                for (std::size_t i = 0; i < knotCount; ++i) {
                    const Pose& knot = mover.knots[i % mover.knots.size()];
                    put(page == 2 ? speed(knot.vx) : knot.centre.x >> 8 * page);
                    put(page == 2 ? speed(knot.vy) : knot.centre.y >> 8 * page);
                }
        }
    }

    bool isLively() const {
        return std::ranges::any_of(hole_.materials,
                                   [](const BakedMaterial& one) { return (one.belt | one.kick) != 0; });
    }

    void putLively() {
        if (!isLively())
            return;
        begin(Section::Lively);
        for (const auto field : {&BakedMaterial::belt, &BakedMaterial::kick})
            putWords(hole_.materials, materialSlots, [=](const BakedMaterial& one) { return one.*field; });
    }

    void putZones() {
        if (hole_.zones.empty())
            return;
        begin(Section::Zones);
        put(hole_.zones.size());
        for (const auto part : {&BakedZone::ax, &BakedZone::ay})
            putFractions(hole_.zones, maxZones, [=](const BakedZone& zone) { return zone.*part; });
        putWords(hole_.zones, maxZones, [](const BakedZone& zone) { return zone.drag; });
        expectTables(2);
        constexpr std::size_t rows = screenHeight + 1;
        const std::size_t table = size();
        place(table);
        place(table + rows);
        image_.bytes.resize(table + 2 * rows);
        for (std::size_t row = 0; row < rows; ++row) {
            const auto zonesAt = [&](int x) {
                return static_cast<std::uint8_t>(hole_.featuresAt({x, static_cast<int>(row) - 1}));
            };
            Bytes runs;
            for (int x = 1; x <= hole_.width; ++x)
                if (x == hole_.width || zonesAt(x) != zonesAt(x - 1)) {
                    addWord(runs, x == hole_.width ? 0xFFFF : x);
                    runs.push_back(zonesAt(x - 1));
                }
            setSplitWord(table, rows, row, share(runs));
        }
    }

    void putWells() {
        if (hole_.wells.empty())
            return;
        begin(Section::Wells);
        put(hole_.wells.size());
        for (const auto axis : {&Pixel::x, &Pixel::y})
            putWords(hole_.wells, maxWells, [=](const BakedWell& well) { return well.centre.*axis; });
        putEach(hole_.wells, maxWells, [](const BakedWell& well) { return well.radius; });
        putWords(hole_.wells, maxWells, [](const BakedWell& well) { return well.radius * well.radius; });
        putFractions(hole_.wells, maxWells, [](const BakedWell& well) { return -well.pull; });
    }

    void putTriggers() {
        const std::vector<Trigger>& triggers = hole_.triggers;
        if (triggers.empty())
            return;
        begin(Section::Triggers);
        put(triggers.size());
        for (const auto axis : {&Pixel::x, &Pixel::y})
            putWords(triggers, maxTriggers,
                     [=](const Trigger& one) { return one.centre.*axis - centreBias; });
        putEach(triggers, maxTriggers, [](const Trigger& one) { return one.disc.reach; });
        Bytes exits;
        putEach(triggers, maxTriggers, [&](const Trigger& one) {
            if (one.effect != Trigger::Effect::Moves)
                return one.effect == Trigger::Effect::Swallows ? swallows
                       : (one.sets & coinBits) != 0            ? setsCoin
                                                               : setsSwitch;
            addWord(exits, one.exit.x);
            addWord(exits, one.exit.y);
            return static_cast<int>(exits.size()) - 4;
        });
        putEach(triggers, maxTriggers, [](const Trigger& one) {
            return one.effect == Trigger::Effect::Moves
                       ? static_cast<unsigned>(256 - one.turn) / 128 % 8
                       : one.sets >> firstSwitchBit | one.sets >> firstCoinBit;
        });
        putEach(exits, 4 * 2 * maxPortals, [](std::uint8_t byte) { return byte; });
    }

    /// Equal cells and equal lists of cells are each stored once. Returns the offset of the list.
    std::size_t putCells(const std::vector<GroundCell>& cells) {
        Bytes list;
        for (const GroundCell& cell : cells)
            addWord(list, cellAt(cell));
        return share(list);
    }

    /// Its runs come later.
    std::size_t cellAt(const GroundCell& cell) {
        const auto [found, isNew] = cells_.try_emplace(cell, size());
        if (isNew) {
            image_.bytes.insert(image_.bytes.end(), cell.mask.begin(), cell.mask.end());
            putWord(0);
        }
        return found->second;
    }

    void putGates() {
        const std::vector<Gate>& gates = hole_.gates;
        if (gates.empty())
            return;
        std::vector<std::size_t> tables;
        std::vector<GroundColumn> firsts;
        for (const Gate& gate : gates) {
            const std::vector<GroundColumn> columns = cutGate(gate);
            Bytes table;
            for (const GroundColumn& column : columns)
                addWord(table, putCells(column.cells));
            tables.push_back(share(table));
            firsts.push_back(columns.empty() ? GroundColumn{} : columns.front());
        }
        begin(Section::Gates);
        put(gates.size());
        putEach(gates, maxGates,
                [](const Gate& gate) { return (gate.opens | gate.closes) >> firstSwitchBit; });
        putEach(gates, maxGates, [](const Gate& gate) { return gate.closes >> firstSwitchBit; });
        putWords(gates, maxGates, [](const Gate& gate) { return gate.breaks; });
        putEach(gates, maxGates, [](const Gate& gate) { return gate.corner.x / groundCellSize + 1; });
        putEach(firsts, maxGates, [](const GroundColumn& column) { return column.top; });
        putEach(gates, maxGates, [](const Gate& gate) { return gate.columns / groundCellSize; });
        putEach(firsts, maxGates, [](const GroundColumn& column) { return column.cells.size(); });
        putWords(tables, maxGates, [](std::size_t offset) { return offset; });
    }

    void putGround() {
        const std::size_t start = size();
        begin(Section::Ground);
        expectTables(6);
        // The first and the last are beside the picture, and out from top to bottom.
        std::vector<GroundColumn> columns(static_cast<std::size_t>(hole_.width / groundCellSize + 2));
        for (std::size_t i = 1; i + 1 < columns.size(); ++i)
            columns[i] = cutColumn(hole_.grid, static_cast<int>(i) - 1);
        place(size());
        putEach(columns, columns.size(), [](const GroundColumn& column) { return column.top; });
        place(size());
        putEach(columns, columns.size(), [](const GroundColumn& column) { return column.cells.size(); });
        const std::size_t listsAt = size();
        place(listsAt);
        place(listsAt + columns.size());
        image_.bytes.resize(listsAt + 2 * columns.size());

        place(cellAt({}));
        place(cellAt(outCell()));
        for (std::size_t i = 0; i < columns.size(); ++i)
            setSplitWord(listsAt, columns.size(), i, putCells(columns[i].cells));
        putGates();
        image_.maskBytes = size() - start;

        for (const auto& [cell, offset] : cells_)
            setWord(offset + groundCellSize, share(cell.runs));
        image_.normalBytes = size() - start - image_.maskBytes;
    }

    const BakedHole& hole_;
    std::span<const Body> pegs_ = hole_.breakableBodies();
    std::span<const Body> movers_ = hole_.clockedBodies();
    HoleImage image_;
    std::map<GroundCell, std::size_t> cells_;  ///< Their offsets.
    std::map<Bytes, std::size_t> shared_;
    std::size_t listAt_ = 0;  ///< The next entry of the list of sections.
    std::size_t nextTableAt_ = 0;
};

}  // namespace

HoleImage encodeHole(const BakedHole& hole) {
    return Encoder(hole).run();
}

}  // namespace sixiron
