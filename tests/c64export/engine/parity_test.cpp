#include "core/engine/rules.hpp"
#include "core/terrain/bodies.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/random_holes.hpp"
#include "tests/support/scenes.hpp"
#include "tests/support/worst_frame.hpp"

#include <map>
#include <set>

using namespace sixiron;
using namespace sixiron::test;

namespace {

using Census = std::map<std::string, int>;

constexpr int enough = 100;

std::set<std::string> thingsMet(const BakedHole& hole, const ShotTrace& trace) {
    const Ball& ended = trace.frames.back();
    std::set<std::string> met{"shots", std::string(outcomeName(ended.status)),
                              "rest rule " + std::to_string(static_cast<int>(ended.restRule))};
    for (const Contact& contact : trace.contacts)
        met.insert(contact.origin.kind.empty()
                       ? hole.materials[static_cast<std::size_t>(contact.material)].name
                       : std::string(contact.origin.kind) + ' ' + std::to_string(contact.origin.index));
    if (trace.launched.clock != trace.shot.clock)
        met.insert("wait");
    if (!trace.contacts.empty() && trace.contacts.back().frame >= tiredFrom)
        met.insert(trace.contacts.back().frame >= spentFrom ? "spent" : "tired");
    if (std::ranges::any_of(trace.frames, [](const Ball& ball) { return ball.y.negative(); }))
        met.insert("sky");
    if (std::ranges::any_of(trace.frames, [](const Ball& ball) {
            return std::max(ball.vx.magnitude(), ball.vy.magnitude()) >= 16 * Fixed::one;
        }))
        met.insert("twenty substeps");
    return met;
}

/// A place on the ground or in the air, often close to the cup, a peg or a mover.
Pixel pickPlace(const BakedHole& hole, Dice& dice, int clock) {
    std::vector<Pixel> sights{{hole.cup.x, hole.cup.y - 8}};
    for (const Body& peg : hole.breakableBodies())
        sights.push_back(peg.knots[0].centre);
    for (const Body& mover : hole.clockedBodies())
        sights.push_back(poseAt(mover, clock).centre);
    const Pixel sight =
        sights[static_cast<std::size_t>(dice.between(0, static_cast<int>(sights.size()) - 1))];
    const Point near{sight.x + dice.real(-12, 12), sight.y + dice.real(-16, 4)};
    return (dice.oneIn(2) ? placeBall(hole, near) : std::nullopt).value_or(randomPlace(hole, dice));
}

/// Shots on the hole of this seed: `shots` short ones, since long ones are slow to emulate, and any of the
/// first `tries` that meet something which the census is short of. A shot counts once for each thing it
/// meets.
void addShots(Jobs& jobs, const BakedHole& hole, unsigned seed, int shots, int tries, Census& census) {
    Dice dice(seed);
    jobs.setHole(hole);
    for (int i = 0; i < tries || (shots > 0 && i < 100); ++i) {
        const Shot shot = dice.shot();
        const int broken = dice.oneIn(4) ? dice.between(0, int(hole.stateBits())) : 0;
        const Lie lie{pickPlace(hole, dice, shot.clock), static_cast<std::uint16_t>(broken)};
        const ShotTrace trace = traceShot(hole, lie, shot);
        const std::set<std::string> met = thingsMet(hole, trace);
        const bool isRare =
            i < tries && std::ranges::any_of(met, [&](const auto& name) { return census[name] < enough; });
        if (!isRare && (trace.frames.size() > 200 || shots-- <= 0))
            continue;
        jobs.addShot(lie, shot);
        for (const std::string& name : met)
            ++census[name];
    }
}

std::string firstDifference(const Rig& rig, unsigned firstSeed, unsigned holes, Census& census) {
    for (unsigned seed = firstSeed; seed < firstSeed + holes; ++seed) {
        const RandomHole made = randomHole(seed);
        Jobs jobs;
        addShots(jobs, made.bake.hole, seed, 27, 64, census);
        if (const std::string where = rig.firstDifference(jobs); !where.empty())
            return "hole " + std::to_string(seed) + ", " + where;
    }
    return {};
}

}  // namespace

TEST_CASE("the 6502 engine gives the C++ engine's bytes on every frame of ten thousand shots", "[long]") {
    Census census;
    CHECK(firstDifference(Rig(Machine::Sim65, true, false), 0, 340, census) == "");
    CHECK(firstDifference(Rig(Machine::Sim65, false, false), 1000, 60, census) == "");

    CHECK(census["shots"] >= 10000);
    std::vector<std::string> wanted{"rest",        "holed",       "hazard",      "out",  "timeout",
                                    "rest rule 1", "rest rule 2", "rest rule 3", "sky",  "twenty substeps",
                                    "grass",       "rock",        "sand",        "ice",  "rubber",
                                    "water",       "lava",        "wall",        "moss", "steel",
                                    "rest rule 4", "wait",        "tired",       "spent"};
    for (int i = 0; i < maxPegs; ++i)
        wanted.push_back("peg " + std::to_string(i));
    for (int i = 0; i < maxMovers; ++i)
        wanted.push_back("mover " + std::to_string(i));
    for (const std::string& name : wanted) {
        INFO(name);
        CHECK(census[name] >= enough);
    }
}

TEST_CASE("the 6502 engine gives the same bytes among fields, triggers, gates, belts, springs and capsules") {
    const std::array rigs{Rig(Machine::Sim65, true, false), Rig(Machine::Sim65, false, false)};
    Census census;
    for (unsigned seed = 0; seed < 120; ++seed) {
        const BakedHole hole = randomHoleWithIdeas(seed).bake.hole;
        Dice dice(seed);
        Jobs jobs;
        jobs.setHole(hole);
        for (int i = 0; i < 80; ++i) {
            const Shot shot = dice.shot();
            const Lie lie{pickPlace(hole, dice, shot.clock), randomState(hole, dice)};
            const ShotTrace trace = traceShot(hole, lie, shot);
            const std::set<std::string> met = ideasMet(hole, trace);
            // Long strokes are slow to emulate, so few are played.
            const bool isRare =
                std::ranges::any_of(met, [&](const auto& name) { return census[name] < 2 * enough; });
            if (i > 0 && !(isRare && trace.frames.size() < 400))
                continue;
            jobs.addShot(lie, shot);
            for (const std::string& name : met)
                ++census[name];
        }
        CAPTURE(seed);
        REQUIRE(rigs.at(seed % 8 == 7 ? 1 : 0).firstDifference(jobs) == "");
    }
    for (const std::string& name : ideaNames()) {
        INFO(name);
        CHECK(census[name] >= enough);
    }
}

TEST_CASE("one changed bit in a 6502 constant is noticed") {
    const TempDir dir;
    std::filesystem::copy(sourcePath("c64export/runtime/engine"), dir.path());
    std::string rules = readFile(dir / "rules.inc");
    const std::string constant = "= " + std::to_string(snapClearance);
    writeFile(dir / "rules.inc", rules.replace(rules.find(constant), constant.size(),
                                               "= " + std::to_string(snapClearance + 256)));

    Census census;
    CHECK(firstDifference(Rig(Machine::Sim65, true, false, dir.path()), 0, 10, census) != "");
}

TEST_CASE("a hole's image has only the sections that the hole needs") {
    const auto sections = [](const Hole& hole) {
        const HoleImage image = encodeHole(bake(hole, {}, 10).hole);
        REQUIRE(image.bytes.at(imageVersionAt) == imageVersion);
        std::set<Section> found;
        for (std::size_t at = imageVersionAt + 1; image.bytes.at(at) != 0; at += 3)
            found.insert(Section{image.bytes[at]});
        return found;
    };
    Hole hole = flatHole();
    CHECK(sections(hole) == std::set{Section::Materials, Section::Ground});
    hole.pegs = {{{100, 100}}};
    CHECK(sections(hole) == std::set{Section::Materials, Section::Ground, Section::Discs, Section::Pegs});
    hole.pegs.clear();
    hole.wells = {{{100, 100}}};
    hole.coins = {{{100, 100}}};
    CHECK(sections(hole) == std::set{Section::Materials, Section::Ground, Section::Wells, Section::Triggers});
}

TEST_CASE("the 6502 engine launches each of the 16,384 shots as the C++ engine does") {
    // From beside a hazard that fills the picture, so that each is over at once.
    BakedHole hole = randomHole(3).bake.hole;
    hole.constants.powerStep = Fixed::fromRaw(20479);
    hole.constants.gravity = Fixed::fromRaw(60000);
    std::ranges::fill(hole.grid.cells, Surface::of(outMaterial, 0));
    hole.grid.cells[hole.grid.index(100, 100)] = {};
    const Rig rig(Machine::Sim65, true, false);
    for (int first = 0; first < angleCount; first += 32) {
        Jobs jobs;
        jobs.setHole(hole);
        for (int angle = first; angle < first + 32; ++angle)
            for (int power = 1; power <= maxPower; ++power)
                jobs.addShot({{100, 100}}, {angle, power});
        CHECK(rig.firstDifference(jobs) == "");
    }
}

TEST_CASE("all 65,536 byte products are right on the 6502") {
    std::string expected;
    for (int pair = 0; pair < 65536; ++pair) {
        const int product = (pair >> 8) * (pair & 255);
        expected += {static_cast<char>(product), static_cast<char>(product >> 8)};
    }
    Jobs jobs;
    jobs.addProducts();
    for (const bool quarterSquares : {false, true}) {
        const bool right = Rig(Machine::Sim65, quarterSquares, false).simulate(jobs) == expected;
        CHECK(right);
    }
}

TEST_CASE("with the unintended opcodes the engine gives the same bytes in VICE") {
    const auto [quarterSquares, ntsc] =
        GENERATE(std::pair{true, false}, std::pair{true, true}, std::pair{false, false});
    Jobs jobs;
    Census census;
    for (unsigned seed = ntsc ? 2100 : 2000, holes = 0; holes < 3; ++seed) {
        const BakedHole hole = randomHole(seed).bake.hole;
        if (hole.width == screenWidth && hole.clockedBodies().size() > 1 &&
            hole.breakableBodies().size() > 4) {
            addShots(jobs, hole, seed, 20, 0, census);
            ++holes;
        }
    }
    for (const JobReport& report : Rig(Machine::C64, quarterSquares, true).emulate(jobs, ntsc, "x64"))
        CHECK(report.matches);
    CHECK(census["mover 1"] > 0);
    CHECK(std::ranges::any_of(census, [](const auto& entry) { return entry.first.starts_with("peg"); }));
}

TEST_CASE("a byte product takes at most 75 cycles from squares, and 48 from quarter squares") {
    CHECK(Rig(Machine::C64, false, true).multiplyCycles() <= 75);
    CHECK(Rig(Machine::C64, true, true).multiplyCycles() <= 48);
}

TEST_CASE("a frame at top speed into a corner, among pegs and movers, gives the same bytes, and takes at "
          "most 60,000 cycles") {
    const Rig rig(Machine::C64, true, true);
    for (const unsigned seed : {6U, 4U}) {
        const CostlyFrame worst = searchWorstFrame(rig, crowdedCave(seed), 1, 100);
        CHECK(worst.matches);
        CHECK(worst.cycles <= 60000);
    }
}
