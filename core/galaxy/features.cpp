#include "core/galaxy/site.hpp"

namespace sixiron {
namespace {

constexpr int bottom = screenHeight;

/// A hollow from `from` to `to` percent, filled to `drop` px under its rim.
void basin(Site& site, const std::string& filling, int from, int to, int drop) {
    const int rim = site.y;
    const int floor = std::min(rim + drop + site.dice.between(10, 18), bottom - 5);
    const int bank = (to - from) / 4;
    site.addBehind(filling, {{site.at(from), rim + drop},
                             {site.at(to), rim + drop},
                             {site.at(to), bottom},
                             {site.at(from), bottom}});
    site.to(from + bank, floor);
    site.to(to - bank, floor - site.dice.between(0, 4));
    site.to(to, rim);
}

/// A slab of ground on a root of stone, with its top at `top`.
void floatingIsland(Site& site, int left, int right, int top) {
    const int width = right - left;
    const int tip = left + width * site.dice.between(35, 65) / 100;
    site.addInFront(site.request.geology.stone, {{left + 2, top + 6},
                                                 {right - 2, top + 6},
                                                 {right - width / 5, top + 17},
                                                 {tip, top + site.dice.between(24, 34)},
                                                 {left + width / 5, top + 15}});
    site.addInFront(site.request.geology.ground,
                    {{left, top}, {right, top}, {right - 2, top + 8}, {left + 2, top + 8}});
}

/// Takes the ground away between two columns.
void cutThrough(Site& site, int left, int right) {
    const int top = site.y - 12;
    const int ledge = site.y + (bottom - site.y) / 2;
    site.addInFront("air", {{left, top},
                            {right, top},
                            {right + site.dice.between(-4, 10), ledge},
                            {right - 4, bottom},
                            {left + 4, bottom},
                            {left - site.dice.between(-4, 10), ledge}});
}

void hill(Site& site) {
    const int foot = site.y;
    const int height = site.height();
    const int crest = site.dice.between(40, 60);
    const int end = site.rowNear(20);
    site.to(crest - 18, foot - height * 7 / 10);
    site.to(crest, foot - height);
    site.to(crest + 18, (foot - height * 2 + end * 2 + foot) / 4 - height / 6);
    site.to(100, end);
}

void slope(Site& site) {
    const int start = site.y;
    const int end = start < 130 ? start + site.dice.between(24, 40) : start - site.dice.between(20, 40);
    site.to(35, (start * 3 + end) / 4 - site.dice.between(0, 8));
    site.to(70, end + site.dice.between(-2, 8));
    site.to(100, end);
}

void cliff(Site& site) {
    const int start = site.y;
    const int end = start < 128 ? site.dice.between(start + 36, Site::lowest)
                                : std::max(start - site.height(), Site::highest);
    const int face = site.dice.between(35, 60);
    const int x = site.at(face + 4);
    const int top = std::min(start, end);
    const int foot = std::max(start, end);
    const int out = end < start ? -1 : 1;
    site.to(face - 14, start);
    site.to(face, start);
    site.to(face + 8, end);
    site.to(100, end);
    site.addInFront(site.request.geology.stone, {{x - out * 16, top + 8},
                                                 {x + out * 4, top + 5},
                                                 {x + out * site.dice.between(2, 12), (top + foot) / 2},
                                                 {x + out * 9, foot + 6},
                                                 {x - out * 24, foot + 12}});
}

void terraces(Site& site) {
    const int step = site.dice.between(12, 18) * (site.y < 128 ? 1 : -1);
    for (const int edge : {18, 46, 74}) {
        site.to(edge, site.y);
        site.to(edge + 8, std::clamp(site.y + step, Site::highest, Site::lowest));
    }
    site.to(100, site.y);
}

void bunker(Site& site) {
    basin(site, site.request.geology.trap, 0, 85, 5);
    site.to(100, site.rowNear(6));
}

void patch(Site& site) {
    basin(site, site.request.geology.patch, 0, 85, 2);
    site.to(100, site.rowNear(6));
}

void lake(Site& site) {
    const int rim = site.y;
    basin(site, site.request.geology.hazard, 0, 88, 7);
    site.to(100, site.rowNear(6));
    if (site.dice.percent(35)) {
        const int x = site.at(44);
        const int top = rim - site.dice.between(0, 24);
        site.addBehind(site.request.geology.stone, {{x - 9, top},
                                                    {x + 9, top},
                                                    {x + 6, rim + 8},
                                                    {x + 12, bottom},
                                                    {x - 12, bottom},
                                                    {x - 6, rim + 8}});
    }
}

void chasm(Site& site) {
    const int half = std::min((site.right - site.left) * 3 / 10, site.request.carry / 5);
    cutThrough(site, site.at(50) - half, site.at(50) + half);
    site.to(100, site.y);
}

void islands(Site& site) {
    cutThrough(site, site.at(8), site.at(92));
    const int top = std::min(site.y - site.dice.between(-10, 30), 160);
    floatingIsland(site, site.at(30), site.at(70), top);
    if (top > 110 && site.dice.percent(50))
        floatingIsland(site, site.at(50), site.at(88), top - site.dice.between(56, 70));
    site.to(100, site.y);
}

void cave(Site& site) {
    const int floor = site.y;
    const int roof = floor - 48 + site.request.level / 6;
    const int top = std::max(roof - site.dice.between(36, 80), 20);
    const std::string& stone = site.request.geology.stone;
    site.addBehind(
            stone,
            {{site.at(12), roof - 10}, {site.at(88), roof - 10}, {site.at(98), bottom}, {site.at(2), bottom}})
        .decor = true;
    site.addBehind(stone,
                   {{site.at(4), roof - 6},
                    {site.at(18), top + site.dice.between(10, 22)},
                    {site.at(site.dice.between(38, 62)), top},
                    {site.at(82), top + site.dice.between(8, 22)},
                    {site.at(96), roof - 6},
                    {site.at(78), roof + site.dice.between(0, 8)},
                    {site.at(64), roof - 8},
                    {site.at(48), roof + site.dice.between(0, 10)},
                    {site.at(34), roof - 8},
                    {site.at(20), roof + site.dice.between(0, 6)}},
                   site.smooth);
    site.to(45, floor + site.dice.between(2, 14));
    site.to(100, site.rowNear(6));
}

/// A mountain with a crooked way through it.
void tunnel(Site& site) {
    const int floor = site.y;
    const int top = std::max(floor - site.dice.between(70, 110), 28);
    const int bore = 30 - site.request.level / 10;
    const int bend = floor + site.dice.between(-14, 14);
    site.to(6, floor);
    site.to(20, top + site.dice.between(18, 34));
    site.to(site.dice.between(40, 60), top);
    site.to(80, top + site.dice.between(18, 34));
    site.to(94, floor);
    site.to(100, floor);
    const auto passage = [&](int topFrom, int floorFrom) {
        return Site::Corners{{site.at(topFrom), floor - bore},
                             {site.at(30), floor - bore},
                             {site.at(50), bend - bore - 4},
                             {site.at(70), floor - bore},
                             {site.at(100 - topFrom), floor - bore},
                             {site.at(100 - floorFrom), floor},
                             {site.at(80), floor},
                             {site.at(50), bend},
                             {site.at(20), floor},
                             {site.at(floorFrom), floor}};
    };
    site.addInFront("air", passage(0, 0));
    site.addInFront(site.request.geology.stone, passage(14, 8)).decor = true;
}

void spires(Site& site) {
    const int count = site.dice.between(1, 3);
    for (int spire = 0; spire < count; ++spire) {
        const int x = site.at(100 * (spire + 1) / (count + 1));
        const int top = site.y - site.height();
        const int tip = x + site.dice.between(-6, 6);
        const int half = site.dice.between(7, 12);
        site.addBehind(site.request.geology.stone, {{x - half, site.y + 16},
                                                    {tip - half / 2, top + 12},
                                                    {tip, top},
                                                    {tip + half / 2, top + 16},
                                                    {x + half, site.y + 16}});
    }
    site.to(100, site.rowNear(10));
}

void mesa(Site& site) {
    const int top = site.y - site.height();
    const int waist = (top + site.y) / 2;
    site.addBehind(site.request.geology.stone, {{site.at(16), site.y + 14},
                                                {site.at(site.dice.between(26, 38)), waist},
                                                {site.at(24), top + 6},
                                                {site.at(76), top + 6},
                                                {site.at(site.dice.between(62, 74)), waist},
                                                {site.at(84), site.y + 14}});
    site.addBehind(site.request.geology.ground,
                   {{site.at(22), top}, {site.at(78), top}, {site.at(76), top + 7}, {site.at(24), top + 7}});
    site.to(100, site.rowNear(8));
}

void bumpers(Site& site) {
    for (const int place : {25, 70}) {
        const int x = site.at(place);
        const int y = site.y - site.height();
        const int size = site.dice.between(9, 15);
        site.addBehind(site.request.geology.patch,
                       {{x - size, y}, {x, y - size}, {x + size, y}, {x, y + size}}, site.smooth);
    }
    site.to(50, site.y + site.dice.between(4, 12));
    site.to(100, site.rowNear(12));
}

void placeCup(Site& site, int percent, int row) {
    site.hole.cup = {double(site.at(percent)), double(row - 10)};
}

/// Level ground to the end of the picture, with a bank at the back that a long shot runs up.
void finishLevel(Site& site, int cup) {
    placeCup(site, cup, site.y);
    site.to(cup + 18, site.y);
    site.to(100, site.y - site.dice.between(0, 24));
}

void openGreen(Site& site) {
    site.to(28, site.rowNear(12));
    finishLevel(site, 55);
}

void bowlGreen(Site& site) {
    const int rim = site.y;
    site.to(14, rim - 6);
    site.to(38, rim + 14);
    placeCup(site, 52, site.y);
    site.to(66, rim + 14);
    site.to(100, rim - site.dice.between(16, 40));
}

void highGreen(Site& site) {
    const int top = std::max(site.y - site.height(), 60);
    site.to(10, site.y - 2);
    site.to(24, top);
    site.to(40, top);
    finishLevel(site, 60);
}

void guardedGreen(Site& site) {
    basin(site, site.request.geology.trap, 0, 42, 4);
    site.to(52, site.y);
    finishLevel(site, 66);
}

void grottoGreen(Site& site) {
    const int roof = site.y - site.dice.between(26, 38);
    const int top = std::max(roof - site.dice.between(28, 70), 20);
    const std::string& stone = site.request.geology.stone;
    site.addBehind(
            stone,
            {{site.at(30), roof - 8}, {site.right, roof - 8}, {site.right, bottom}, {site.at(16), bottom}})
        .decor = true;
    site.addBehind(stone,
                   {{site.at(18), roof},
                    {site.at(34), roof - 20},
                    {site.at(66), top + 6},
                    {site.right, top},
                    {site.right, bottom},
                    {site.at(90), bottom},
                    {site.at(86), roof + 8},
                    {site.at(58), roof - 4}},
                   site.smooth);
    site.to(30, site.y);
    placeCup(site, 60, site.y);
    site.to(100, site.y);
}

void skyGreen(Site& site) {
    const int top = std::max(site.y - std::max(site.height(), 36), 48);
    floatingIsland(site, site.at(22), site.at(92), top);
    placeCup(site, 60, top);
    site.to(50, std::min(site.y + 20, bottom - 12));
    site.to(100, site.y - 16);
}

void islandGreen(Site& site) {
    basin(site, site.request.geology.hazard, 0, 36, 7);
    site.to(48, site.y);
    placeCup(site, 64, site.y);
    site.to(82, site.y);
    site.to(100, site.y - 10);
}

void wellGreen(Site& site) {
    const int rim = site.y - site.dice.between(8, 24);
    const int floor = std::min(rim + site.dice.between(36, 60), bottom - 18);
    site.to(20, rim);
    site.to(80, rim);
    site.to(100, rim - 12);
    site.addInFront("air", {{site.at(36), rim - 14},
                            {site.at(66), rim - 14},
                            {site.at(64), rim + 12},
                            {site.at(82), floor - 12},
                            {site.at(76), floor},
                            {site.at(28), floor},
                            {site.at(24), floor - 12},
                            {site.at(38), rim + 12}});
    placeCup(site, 62, floor);
}

}  // namespace

// The weights are in Terrain's order: hills, cliffs, caves, islands, lakes, spires, canyons, bumpers.
const std::vector<Feature>& fairways() {
    static const std::vector<Feature> features{
        {hill, 0, {9, 1, 2, 1, 2, 1, 1, 2}, {"Hill", "Ridge", "Knoll", "Hump"}},
        {slope, 0, {4, 1, 1, 1, 2, 1, 1, 2}, {"Downs", "Slope", "Sweep", "Run"}},
        {cliff, 0, {1, 9, 2, 2, 1, 2, 3, 1}, {"Cliff", "Bluff", "Scarp", "Edge"}},
        {terraces, 0, {1, 4, 1, 0, 1, 1, 2, 2}, {"Steps", "Stairs", "Terrace", "Ledges"}},
        {bunker, 0, {3, 1, 1, 1, 1, 2, 2, 1}, {"Trap", "Dunes", "Pit", "Beach"}},
        {patch, 0, {1, 1, 1, 1, 2, 1, 1, 4}, {"Flats", "Pan", "Rink", "Strip"}},
        {lake, 10, {2, 2, 2, 3, 11, 2, 1, 2}, {"Lake", "Pool", "Mere", "Lagoon"}},
        {chasm, 20, {1, 2, 1, 2, 0, 1, 8, 1}, {"Gap", "Chasm", "Rift", "Gorge"}},
        {islands, 20, {1, 1, 0, 11, 2, 1, 2, 1}, {"Isles", "Rafts", "Crossing", "Skerry"}},
        {cave, 10, {0, 1, 3, 1, 1, 1, 1, 1}, {"Cave", "Hall", "Arch", "Vault"}, true},
        {tunnel, 10, {2, 2, 7, 0, 1, 1, 2, 1}, {"Tunnel", "Burrow", "Adit", "Passage"}, true},
        {spires, 10, {1, 1, 2, 1, 1, 10, 1, 1}, {"Spires", "Needles", "Teeth", "Horns"}},
        {mesa, 10, {0, 3, 1, 1, 1, 2, 6, 1}, {"Mesa", "Table", "Anvil", "Butte"}},
        {bumpers, 0, {0, 0, 0, 1, 0, 1, 0, 8}, {"Bumpers", "Alley", "Rattle", "Gallery"}},
    };
    return features;
}

const std::vector<Feature>& greens() {
    static const std::vector<Feature> features{
        {openGreen, 0, {3, 2, 2, 2, 3, 3, 2, 2}, {}},
        {bowlGreen, 0, {4, 2, 2, 2, 2, 2, 2, 4}, {"Bowl", "Crater", "Dell", "Basin"}},
        {guardedGreen, 20, {3, 1, 1, 1, 2, 3, 2, 2}, {}},
        {highGreen, 25, {3, 7, 1, 2, 1, 4, 4, 2}, {"Heights", "Shelf", "Summit", "Crown"}},
        {grottoGreen, 25, {2, 2, 7, 1, 2, 2, 2, 2}, {"Grotto", "Den", "Lair", "Porch"}, true},
        {wellGreen, 30, {2, 2, 5, 1, 1, 2, 4, 3}, {"Well", "Shaft", "Cellar", "Flask"}},
        {islandGreen, 40, {2, 1, 1, 3, 7, 2, 1, 2}, {"Moat", "Shore", "Landing", "Ford"}},
        {skyGreen, 50, {2, 2, 1, 8, 2, 3, 2, 3}, {"Perch", "Cloud", "Eyrie", "Roost"}},
    };
    return features;
}

}  // namespace sixiron
