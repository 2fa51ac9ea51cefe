#include "core/explore/shell.hpp"

#include "core/math/angles.hpp"
#include "core/terrain/surfaces.hpp"

#include <algorithm>
#include <numeric>
#include <set>

namespace sixiron::explore {
namespace {

constexpr int rowCount = pictureBottom / columnWidth;
constexpr int cellPixels = columnWidth * columnWidth;
constexpr std::size_t cellBytes = 10;  // In a picture.
constexpr int unoffered = 255;

// Distances are squared, in the bake's units, and rounded as it does.
constexpr int half = 128;
constexpr int reach = 5 * half * 5 * half;
/// A pixel that is nearer than this has no free one beside it.
constexpr int tooNear = 277 * 277;
constexpr std::array<Pixel, 6> cornerPixels{{{-2, -2}, {-1, -2}, {0, -2}, {1, -2}, {-2, -1}, {1, -1}}};

/// Its ranks are distances.
Brush makeBrush(int fall) {
    Brush brush{fall, normalOf(fall, -columnWidth)};
    const int length = columnWidth * columnWidth + fall * fall;
    for (int x = -2; x < columnWidth + 2; ++x)
        for (int y = -3; y < fall; ++y) {
            const int along = (2 * x + 1) * columnWidth + (2 * y + 1) * fall;
            const int across = (2 * x + 1) * fall - (2 * y + 1) * columnWidth;
            const Pixel offset = along < 0 ? Pixel{x, y} : Pixel{x - columnWidth, y - fall};
            const auto corner = std::ranges::find(cornerPixels, offset);
            if (along >= 0 && along <= 2 * length) {
                const auto distance = static_cast<int>(std::int64_t{across} * across * half * half / length);
                if (across > 0 && distance >= tooNear && distance < reach)
                    brush.offers.push_back({x, y, distance});
            } else if (corner != cornerPixels.end()) {
                const Pixel twice{2 * offset.x + 1, 2 * offset.y + 1};
                brush.offers.push_back({x, y, (twice.x * twice.x + twice.y * twice.y) * half * half,
                                        static_cast<int>(corner - cornerPixels.begin()) + 1});
            }
        }
    return brush;
}

Brushes makeBrushes() {
    Brushes all{.wallRank = 3 * half * 3 * half};
    std::set<int> distances{all.wallRank};
    for (const int fall : std::span(slopes).subspan(slopes.size() / 2))
        for (const Offer& offer : all.byFall.emplace_back(makeBrush(fall)).offers)
            distances.insert(offer.rank);
    const auto rank = [&](int& distance) {
        distance = static_cast<int>(std::distance(distances.begin(), distances.find(distance)));
    };
    rank(all.wallRank);
    for (Brush& brush : all.byFall)
        for (Offer& offer : brush.offers)
            rank(offer.rank);
    for (std::size_t i = 0; i < cornerPixels.size(); ++i)
        all.cornerNormals.at(i + 1) = normalOf(2 * cornerPixels.at(i).x + 1, 2 * cornerPixels.at(i).y + 1);
    return all;
}

std::size_t indexOf(int x, int height) {
    return static_cast<std::size_t>(height * screenWidth + x);
}

class ShellBaker {
public:
    ShellBaker(const Geology& geology, HolePlan plan) : plan_(std::move(plan)) {
        for (std::size_t stuff = 0; stuff < slots_.size(); ++stuff)
            slots_.at(stuff) = slotOf(geology, static_cast<Stuff>(stuff));
    }

    Shell bakeShell() {
        shell_.tee = overMiddle(plan_.tee, -3);
        shell_.cup = overMiddle(plan_.cup, cupSize / 2);
        cutCup();
        for (int column = 0; column < columnCount; ++column) {
            for (int name = RoofUnder; name <= FloorTop; ++name)
                if (plan_.edge(column, name).stuff != Stuff::None)
                    offerEdge(column, name);
            if (column > 0)
                offerWalls(column, -1);
            if (column < columnCount - 1)
                offerWalls(column, 1);
        }
        for (int column = 0; column < columnCount; ++column) {
            storeColumn(column);
            countPicture(column);
        }
        countThings();
        return std::move(shell_);
    }

private:
    void offer(int x, int height, int rank, Surface surface) {
        if (x < 0 || x >= screenWidth)
            return;
        const std::size_t at = indexOf(x, height);
        if (std::pair<int, int>(rank, surface.bits) <
            std::pair<int, int>(ranks_.at(at), shell_.pixels[at].bits)) {
            ranks_[at] = static_cast<std::uint8_t>(rank);
            shell_.pixels[at] = surface;
        }
    }

    Surface surfaceOf(Stuff stuff, int normal) const {
        return Surface::of(slots_.at(static_cast<std::size_t>(stuff)), normal & (normalCount - 1));
    }

    Pixel overMiddle(int edge, int down) const {
        return {edge / edgesInColumn * columnWidth + columnWidth / 2,
                plan_.edge(edge).left - pictureTop + down};
    }

    void cutCup() {
        const int column = plan_.cup / edgesInColumn;
        Edge& edge = plan_.edge(column, plan_.cup % edgesInColumn);
        for (int x = 2; x < 6; ++x)
            offer(column * columnWidth + x, edge.left + cupSize / 2, cupRank, Surface::of(cupMaterial, 256));
        edge.left = edge.right = static_cast<std::uint8_t>(edge.left + cupSize);
    }

    /// The first corner that does not count at an end of an edge. Offers that could never be touched would
    /// only take memory.
    int cornerLimit(int column, int name, int side) const {
        if (column + side < 0 || column + side == columnCount)
            return 1;
        const Edge& left = plan_.edge(std::min(column, column + side), name);
        const Edge& right = plan_.edge(std::max(column, column + side), name);
        if (left.right != right.left)
            return cornerPixels.size() + 1;
        return left.right - left.left == right.right - right.left ? 1 : firstLowCorner;
    }

    void offerEdge(int column, int name) {
        const Edge& edge = plan_.edge(column, name);
        const bool underside = name % 2 != 0;
        const bool mirrored = underside ? edge.right >= edge.left : edge.right < edge.left;
        const Brush& brush =
            *std::ranges::find(brushes().byFall, std::abs(edge.right - edge.left), &Brush::fall);
        for (const Offer& one : brush.offers) {
            const int x = mirrored ? columnWidth - 1 - one.x : one.x;
            if (one.corner >= cornerLimit(column, name, x < columnWidth / 2 ? -1 : 1))
                continue;
            int normal = one.corner == 0 ? brush.normal : brushes().cornerNormals.at(std::size_t(one.corner));
            normal = mirrored ? normalCount / 2 - normal : normal;
            offer(column * columnWidth + x,
                  (mirrored ? edge.right : edge.left) + (underside ? ~one.y : one.y), one.rank,
                  surfaceOf(edge.stuff, underside ? -normal : normal));
        }
    }

    /// Where the neighbour on this side is solid and the column is not.
    void offerWalls(int column, int side) {
        const auto own = [&](int name) {
            return side < 0 ? plan_.edge(column, name).left : plan_.edge(column, name).right;
        };
        for (const int top : {RoofTop, SlabTop, FloorTop}) {
            const Edge& from = plan_.edge(column + side, top);
            const Edge& to = plan_.edge(column + side, top + 1);
            for (const int air : {RoofUnder, SlabUnder})
                for (int height = std::max(side < 0 ? from.right : from.left, own(air));
                     height < std::min(side < 0 ? to.right : to.left, own(air + 1)); ++height)
                    offer(column * columnWidth + (side < 0 ? 1 : 6), height, brushes().wallRank,
                          surfaceOf(from.stuff, side < 0 ? 0 : normalCount / 2));
        }
    }

    /// Its mask, and then its runs, which go down the columns. Nothing if it has no offer.
    std::vector<int> cellAt(int column, int row) const {
        std::vector<int> bytes(columnWidth);
        std::vector<int> ends;
        std::vector<Surface> runs;
        for (int i = 0; i < cellPixels; ++i) {
            const Surface surface =
                shell_.pixels[indexOf(column * columnWidth + i / 8, row * columnWidth + i % 8)];
            if (!surface.solid())
                continue;
            bytes[std::size_t(i % 8)] |= 1 << i / 8;
            if (!runs.empty() && runs.back() != surface)
                ends.push_back(i);
            if (runs.empty() || runs.back() != surface)
                runs.push_back(surface);
        }
        if (runs.empty())
            return {};
        ends.push_back(cellPixels);
        bytes.push_back(2 * static_cast<int>(runs.size()) + 1);
        bytes.insert(bytes.end(), ends.begin(), ends.end());
        for (const int shift : {0, 8})
            for (const Surface surface : runs)
                bytes.push_back(surface.bits >> shift & 255);
        return bytes;
    }

    void storeColumn(int column) {
        int first = rowCount;
        int end = plan_.edge(column, FloorTop).stuff == Stuff::None ? rowCount : 0;
        for (int row = 0; row < rowCount; ++row) {
            std::vector<int> cell = cellAt(column, row);
            if (cell.empty())
                continue;
            first = std::min(first, row);
            end = std::max(end, row + 1);
            const int hash = std::accumulate(cell.begin(), cell.end(), 0);
            ++shell_.cellsBaked;
            std::vector<int>& known = known_.at(std::size_t(hash % knownCells));
            if (known != cell)
                shell_.groundBytes += cell.size() + 2;
            known = std::move(cell);
        }
        shell_.groundBytes += 2 * static_cast<std::size_t>(end - first);
    }

    /// And what every picture has.
    void countThings() {
        constexpr std::size_t headerAndMap = 1004;
        constexpr std::size_t sharedCells = 22;
        constexpr std::size_t changeBytes = 22;
        constexpr std::array<std::size_t, 4> cellsByKind{1, 1, 18, 4};
        shell_.pictureBytes += headerAndMap + sharedCells * cellBytes + 2;
        for (const Thing& thing : plan_.things)
            shell_.pictureBytes += changeBytes + cellsByKind.at(std::size_t(thing.kind)) * cellBytes;
    }

    void countPicture(int column) {
        for (const int name : {RoofTop, SlabTop, FloorTop}) {
            const Edge& top = plan_.edge(column, name);
            const Edge& under = plan_.edge(column, name + 1);
            if (top.stuff == Stuff::None)
                continue;
            const bool isCup = column * edgesInColumn + name == plan_.cup;
            const int highest = std::min(top.left, top.right) - (isCup ? cupSize : 0);
            for (int y = std::max(highest & ~7, pictureTop); y < std::max(under.left, under.right); y += 8)
                if (y < std::max(top.left, top.right) + (isCup ? 0 : crustDepth(top.stuff)) ||
                    y + 8 > std::min(under.left, under.right))
                    shell_.pictureBytes += cellBytes;
        }
    }

    HolePlan plan_;
    std::array<int, stuffCount> slots_{};
    Shell shell_{std::vector<Surface>(indexOf(0, pictureBottom))};
    std::vector<std::uint8_t> ranks_ = std::vector<std::uint8_t>(shell_.pixels.size(), unoffered);
    std::array<std::vector<int>, knownCells> known_{};
};

}  // namespace

const Brushes& brushes() {
    static const Brushes made = makeBrushes();
    return made;
}

int slotOf(const Geology& geology, Stuff stuff) {
    int slot = 0;
    for (int other = 0; other < stuffCount; ++other)
        slot += materialName(geology, static_cast<Stuff>(other)) < materialName(geology, stuff) ? 1 : 0;
    return slot;
}

int crustDepth(Stuff stuff) {
    return stuff == Stuff::Ground ? 4 : stuff == bodyOf(stuff) ? 2 : skinDepth;
}

Shell bakeShell(const Geology& geology, HolePlan plan) {
    return ShellBaker(geology, std::move(plan)).bakeShell();
}

bool playsAlike(const Geology& geology, const Shell& shell, const BakedHole& baked) {
    std::array<int, materialSlots> slots{};
    std::iota(slots.begin(), slots.end(), 0);
    for (int stuff = 0; stuff < stuffCount; ++stuff)
        for (std::size_t i = 0; i < maxMaterials; ++i)
            if (baked.materials.at(i).name == materialName(geology, static_cast<Stuff>(stuff)))
                slots.at(i) = slotOf(geology, static_cast<Stuff>(stuff));
    for (int y = -SurfaceGrid::margin; y < screenHeight; ++y)
        for (int x = 0; x < screenWidth; ++x) {
            const Surface wanted = baked.grid.at(x, y);
            const Surface found = shell.pixels[indexOf(x, y + pictureTop)];
            // A buried pixel looks like the first material's, facing right; its neighbours tell them apart.
            if (!wanted.solid()
                    ? found.solid()
                    : found != Surface::of(slots.at(std::size_t(wanted.material())), wanted.normal()) &&
                          isExposed(baked.grid, x, y))
                return false;
        }
    return shell.tee == baked.tee && shell.cup == baked.cup;
}

bool thingsAreClear(const HolePlan& plan) {
    return std::ranges::all_of(plan.things, [&](const Thing& thing) {
        const int size = thing.kind == ThingKind::Portal ? 2 : 1;
        for (int column = thing.column; column < thing.column + size; ++column)
            for (const int name : {RoofTop, SlabTop, FloorTop}) {
                const Edge& top = plan.edge(column, name);
                const Edge& under = plan.edge(column, name + 1);
                if (top.stuff != Stuff::None && (thing.row + size) * 8 > std::min(top.left, top.right) &&
                    thing.row * 8 < std::max(under.left, under.right))
                    return false;
            }
        return true;
    });
}

}  // namespace sixiron::explore
