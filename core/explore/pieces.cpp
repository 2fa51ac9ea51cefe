#include "core/explore/pieces.hpp"

#include <algorithm>
#include <numeric>

namespace sixiron::explore {
namespace {

Piece order(Order kind, int number = 0) {
    return {static_cast<std::uint8_t>(
        std::accumulate(orderSpans.begin(), orderSpans.begin() + static_cast<int>(kind), number))};
}

Piece join(std::initializer_list<Piece> parts) {
    Piece whole;
    for (const Piece& part : parts)
        whole.insert(whole.end(), part.begin(), part.end());
    return whole;
}

Piece sloped(Order kind, int fall) {
    return order(kind, static_cast<int>(std::ranges::find(slopes, fall) - slopes.begin()));
}

// Lengths are in px, and y is down.

Piece steps(std::initializer_list<int> falls) {
    Piece all;
    for (const int fall : falls)
        all.push_back(sloped(Order::Step, fall).front());
    return all;
}
Piece flats(int count) {
    return join({order(Order::Times, count), steps({0})});
}
Piece upTo(int count, int fall = 0) {
    return join({order(Order::UpTo, count), steps({fall})});
}
Piece asMany(int fall) {
    return upTo(0, fall);
}
Piece jump(int fall) {
    return order(Order::Jump, 16 + fall / 4);
}
Piece vary(int most) {
    return order(Order::Vary, most / 4);
}
Piece slab(int height) {
    return order(Order::Slab, height / 4);
}
Piece thick(int more) {
    return order(Order::Thick, more / 4);
}
Piece under(int fall) {
    return sloped(Order::Under, fall);
}
Piece over(int fall) {
    return sloped(Order::Over, fall);
}
Piece use(Stuff stuff) {
    return order(Order::Use, static_cast<int>(stuff));
}
Piece peg(int cells) {
    return order(Order::Peg, cells);
}
Piece coin(int cells) {
    return order(Order::Coin, cells);
}

struct Library {
    std::vector<Piece> pieces;
    std::vector<Menu> menus;

    std::uint8_t add(std::initializer_list<Piece> parts) {
        pieces.push_back(join({join(parts), order(Order::End)}));
        return static_cast<std::uint8_t>(pieces.size() - 1);
    }
};

const Piece flat = steps({0});
const Piece ground = use(Stuff::Ground);
const Piece stone = use(Stuff::Stone);
const Piece hazard = use(Stuff::Hazard);
const Piece sand = use(Stuff::Sand);
const Piece patch = use(Stuff::Patch);
const Piece either = order(Order::Either);
const Piece clear = order(Order::Clear);
const Piece sea = order(Order::Sea, 1);
const Piece land = order(Order::Sea, 0);
const Piece islandFront = join({slab(0), under(12), flat, under(6), flat, under(0)});
const Piece islandBack = join({under(-6), flat, under(-12), flat, clear});

// clang-format off
void addTerrains(Library& all, Menu& tail) {
    const auto rise = all.add({either, steps({-1}), upTo(4, -2), steps({-1})});
    const auto bank = all.add({either, steps({-2}), upTo(5, -4), steps({-2})});
    const auto knoll = all.add({either, steps({-1, -3}), upTo(3, -4), steps({-2}), coin(3), steps({0, 2}), asMany(4), steps({3, 1})});
    const auto hill = all.add({steps({-2, -4}), upTo(4, -8), steps({-4, -2, 2, 4}), upTo(4, 8), steps({4, 2})});
    const auto peak = all.add({steps({-3, -8}), upTo(3, -12), stone, steps({-16, -6, 4, 16}), ground, asMany(12), steps({8, 3})});
    const auto steep = all.add({either, steps({-2, -6}), upTo(3, -12), steps({-6, -2})});
    const auto dunes = all.add({flat, sand, steps({-2, -6, -3, 3, 6, 2, -2, -4, 1, 4}), ground, flat});
    const auto bunker = all.add({steps({-2, 0}), sand, steps({6, 2}), upTo(3), steps({-2, -6}), ground, flat});
    const auto pot = all.add({flat, jump(12), sand, flat, upTo(3), ground, jump(-12), flat});
    const auto pond = all.add({steps({2, 6}), hazard, flat, upTo(4), ground, steps({-6, -2})});
    const auto lake = all.add({steps({3, 8}), hazard, flats(3), vary(32), coin(5), flats(2), upTo(6), ground, steps({-8, -3})});
    const auto stones = all.add({steps({4}), jump(8), hazard, flat, upTo(3), stone, jump(-12), steps({-3, 0, 0, 3}), jump(12), hazard, flat, upTo(3), ground, jump(-8), steps({-4})});
    const auto moat = all.add({flat, jump(8), hazard, flats(2), upTo(4), ground, vary(40), jump(-20), steps({-2, 0})});
    const auto cliff = all.add({either, flat, vary(36), jump(-16), upTo(2)});
    const auto crag = all.add({either, steps({-4}), stone, vary(24), jump(-8), steps({-16, -8}), jump(-8), ground, steps({-3, 0})});
    const auto terraces = all.add({either, vary(8), jump(-8), flats(2), jump(-8), flats(2), jump(-8), flats(2)});
    const auto mesa = all.add({steps({-3}), vary(36), stone, jump(-16), steps({-6}), flat, upTo(4), steps({6}), jump(16), ground, steps({3})});
    const auto spire = all.add({steps({-4}), vary(44), stone, steps({-12}), jump(-4), steps({-16, 16}), jump(4), steps({12}), ground, steps({4})});
    const auto tower = all.add({flat, vary(44), stone, jump(-28), steps({-4, 4}), jump(28), ground, flat});
    const auto teeth = all.add({stone, upTo(3, -16), asMany(16), sand, flats(2), stone, steps({-16}), upTo(3, -16), asMany(16), steps({16}), ground, flat});
    const auto chasm = all.add({steps({0, 4}), sea, flat, upTo(5), land, either, vary(24), jump(-4), flats(2)});
    const auto canyon = all.add({steps({2, 8}), stone, steps({16}), vary(24), jump(4), sand, flat, upTo(3), stone, jump(-4), steps({-16}), ground, steps({-8, -2})});
    const auto gorge = all.add({steps({-8, -4, 0}), stone, upTo(3, 16), jump(12), hazard, flats(3), stone, jump(-12), asMany(-16), ground, steps({0, 4, 8})});
    const auto slide = all.add({either, flat, patch, steps({2}), upTo(5, 4), steps({2, 0}), ground, flat});
    const auto rink = all.add({flat, patch, flats(2), upTo(5), ground, flat});
    const auto pipe = all.add({steps({-6, 0}), patch, steps({8, 6, 3}), coin(2), steps({0, -3, -6, -8}), ground, steps({0, 6})});
    const auto belt = all.add({flat, use(Stuff::Belt), flats(3), upTo(4), ground, jump(4), flat});
    const auto spring = all.add({steps({-8, 0}), use(Stuff::Spring), steps({4, 4, 4}), ground, flat});
    const auto island = all.add({flat, sea, upTo(2), vary(24), jump(-4), islandFront, upTo(4), islandBack, upTo(2), land, flat});
    const auto islets = all.add({flat, sea, flat, either, vary(12), jump(-8), islandFront, islandBack, upTo(3), jump(-8), islandFront, islandBack, flat, land, flat});
    const auto bridge = all.add({flat, sea, stone, slab(0), thick(28), under(-12), steps({-4}), under(-6), steps({-2}), under(0), upTo(4), under(6), steps({2}), under(12), steps({4}), clear, land, ground, flat});
    const auto overhang = all.add({flat, vary(20), jump(40), slab(40), thick(20), under(-3), flats(2), upTo(3), clear, flat});
    const auto alcove = all.add({vary(20), slab(40), thick(4), under(3), flat, coin(1), flat, upTo(3), clear, jump(-40), flat});
    const auto tunnel = all.add({vary(8), stone, slab(28), thick(4), ground, over(-16), flats(2), over(-6), upTo(3), over(6), asMany(0), over(16), flats(2), clear});
    const auto boulder = all.add({vary(44), stone, slab(52), ground, thick(4), over(-8), under(8), flat, over(-2), under(3), flats(2), over(3), under(-2), flats(2), over(6), under(-8), flat, clear});
    const auto arc = all.add({vary(40), peg(3), steps({-1, -2}), peg(5), steps({-1, 0}), coin(6), steps({0, 1}), peg(5), steps({2, 1}), peg(3), flat});
    const auto fence = all.add({flat, vary(16), peg(2), peg(4), peg(6), peg(8), flats(2)});
    const auto pins = all.add({vary(24), peg(4), peg(8), steps({3, 2}), peg(6), peg(10), steps({1, -1}), peg(5), peg(9), steps({-2, -3})});
    const auto geyser = all.add({steps({2, 6}), hazard, flats(2), vary(16), order(Order::Field, 8), flats(3), ground, steps({-6, -2})});
    const auto fan = all.add({steps({4, 2}), vary(24), order(Order::Field, 8), steps({-2, -4})});
    const auto portals = all.add({order(Order::Portal, 4), flats(3), stone, vary(24), jump(-56), steps({-6, 6}), jump(56), ground, vary(0), flat, order(Order::Portal, 4), flats(3)});

    all.menus = {
        Menu{rise, bank, bunker, knoll, dunes, pond, rink, slide, hill, steep, fan, pipe, tunnel, lake, peak, portals},
        Menu{bank, terraces, pot, bunker, cliff, overhang, belt, steep, crag, alcove, mesa, moat, chasm, tower, gorge, portals},
        Menu{rise, knoll, rink, pot, slide, pond, boulder, cliff, tunnel, overhang, alcove, spire, stones, chasm, teeth, portals},
        Menu{bank, pond, bridge, bunker, boulder, chasm, island, cliff, islets, island, geyser, islets, stones, overhang, moat, portals},
        Menu{rise, knoll, rink, bunker, pond, bridge, slide, stones, lake, geyser, moat, island, hill, lake, gorge, islets},
        Menu{bank, pot, dunes, mesa, boulder, crag, spire, fan, tower, teeth, peak, spire, tunnel, geyser, gorge, portals},
        Menu{terraces, dunes, pot, bridge, pipe, mesa, canyon, chasm, canyon, gorge, overhang, crag, alcove, fan, tower, portals},
        Menu{rink, knoll, belt, spring, arc, pipe, slide, pins, fence, spring, boulder, fan, pins, geyser, tower, portals}};
    tail = {rise, bank, pond, cliff, steep, crag, chasm, spire, pot, tower, moat, boulder, bunker, terraces, mesa, knoll};
}

void addEnds(Library& all) {
    const Piece tee = join({order(Order::Tee), flats(2)});
    const auto level = all.add({flats(3), tee});
    const auto mound = all.add({steps({0, -4, -2, 0, 0}), tee, upTo(3, 6), steps({2})});
    const auto high = all.add({flats(3), tee, vary(32), jump(16), flat});
    const auto foot = all.add({flat, upTo(2, 12), steps({4}), flats(2), tee});
    const auto backed = all.add({stone, steps({0, 6}), vary(32), jump(24), ground, flats(3), tee});
    const auto afloat = all.add({sea, flat, islandFront, flat, tee, islandBack, upTo(2), land, jump(12), flat});
    all.menus.push_back({level, high, mound, foot, level, backed, high, mound, afloat, foot, level, backed, high, afloat, mound, foot});

    const Piece cup = join({flat, order(Order::Cup), flats(2)});
    const auto lawn = all.add({upTo(2), cup, upTo(2)});
    const auto bowl = all.add({steps({4, 2, 1}), cup, steps({-1, -3, -6})});
    const auto backstop = all.add({flat, cup, flat, stone, vary(24), jump(-20), steps({-8, 0}), ground, flat});
    const auto guarded = all.add({flat, sand, steps({4, 0, -6}), ground, flat, cup, flat, sand, steps({4, -4}), ground, flat});
    const auto raised = all.add({steps({-4}), upTo(4, -8), steps({-2}), cup, steps({2, 8, 8})});
    const auto crater = all.add({steps({-6, -12, 3, 6}), cup, steps({-6, -3, 12})});
    const auto pit = all.add({flat, vary(20), jump(16), cup, upTo(2), jump(-16), flat});
    const auto pinned = all.add({peg(2), peg(5), flats(2), peg(6), cup, peg(5), steps({-2, -4})});
    const auto slick = all.add({flat, patch, flats(3), ground, cup, patch, flats(2), ground, steps({-4})});
    const auto porch = all.add({flat, vary(12), slab(44), thick(8), under(1), flat, cup, flat, clear, jump(-44), flat});
    const auto moated = all.add({steps({4}), hazard, flat, upTo(2), ground, steps({-6}), flat, cup, steps({0, 6}), hazard, flats(2), ground, steps({-4})});
    const auto pedestal = all.add({vary(28), jump(-20), flat, cup, flat, jump(20), flat});
    const auto floating = all.add({flat, sea, upTo(3), vary(24), jump(-4), islandFront, cup, islandBack, flat, land, jump(12), flat});
    all.menus.push_back({bowl, lawn, backstop, pit, guarded, crater, slick, raised, pinned, porch, moated, pedestal, floating, porch, moated, floating});
}
// clang-format on

const Library& library() {
    static const Library made = [] {
        Library all;
        Menu tail{};
        addTerrains(all, tail);
        addEnds(all);
        all.menus.push_back(tail);
        return all;
    }();
    return made;
}

}  // namespace

const std::vector<Piece>& pieces() {
    return library().pieces;
}

const std::vector<Menu>& menus() {
    return library().menus;
}

}  // namespace sixiron::explore
