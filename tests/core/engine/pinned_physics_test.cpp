// Any change to these hashes is a change to how saved holes play, and belongs in CHANGELOG.md.

#include "core/engine/batch.hpp"
#include "core/engine/play.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/random_holes.hpp"
#include "tests/support/tours.hpp"

using namespace sixiron;
using namespace sixiron::test;

namespace {

/// FNV-1a
struct Hash {
    std::uint64_t value = 0xCBF29CE484222325;

    void add(std::int64_t number) { value = (value ^ static_cast<std::uint64_t>(number)) * 0x100000001B3; }
    void add(const ShotEnd& end) {
        for (const int number : {int{end.x}, int{end.y}, int(end.state), int{end.frames}, int(end.outcome)})
            add(number);
    }
};

struct Hashes {
    Hash frames;  ///< Every byte of every frame of the scalar engine.
    Hash scalarEnds;
    Hash batchEnds;

    /// Half of the shots are from the tee.
    void play(const BakedHole& hole, Dice& dice, int count) {
        std::vector<Stroke> strokes;
        for (int i = 0; i < count; ++i) {
            const Lie lie{i % 2 == 0 ? hole.tee : randomPlace(hole, dice)};
            const Shot shot = dice.shot();
            strokes.push_back({lie, shot});
            const ShotTrace trace = traceShot(hole, lie, shot);
            for (const Ball& ball : trace.frames)
                for (const std::uint8_t byte : ballBytes(ball))
                    frames.add(byte);
            scalarEnds.add(ShotEnd::of(trace.frames.back()));
        }
        for (const ShotEnd& end : BatchEngine(hole).play(strokes))
            batchEnds.add(end);
    }
};

}  // namespace

TEST_CASE("seeded shots on sixty drawn holes play the pinned frames, in the scalar and batch engines") {
    Hashes hashes;
    Dice dice(1);
    for (const Project& project : {loadCourse("first-tee"), plainTour(), loadCourse("ideas")}) {
        for (const HoleRef ref : allHoles(project))
            hashes.play(bake(project, ref).hole, dice, 200);
    }
    CHECK(hashes.frames.value == 0xea93a9d21fa47849);
    CHECK(hashes.scalarEnds.value == 0x878365349d2e3ef5);
    CHECK(hashes.batchEnds.value == hashes.scalarEnds.value);
}

TEST_CASE("seeded shots on random holes and planets play the pinned frames") {
    Hashes hashes;
    Dice dice(2);
    for (unsigned seed = 0; seed < 60; ++seed)
        hashes.play(randomHole(seed).bake.hole, dice, 100);
    CHECK(hashes.frames.value == 0xf5a28d6cd601dfbc);
    CHECK(hashes.scalarEnds.value == 0x28497c5127ff305c);
    CHECK(hashes.batchEnds.value == hashes.scalarEnds.value);
}
