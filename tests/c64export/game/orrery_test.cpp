#include "c64export/art/orrery.hpp"
#include "c64export/art/screens.hpp"
#include "tests/c64export/game/rounds.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/drive_rom.hpp"

#include <cmath>
#include <set>

using namespace sixiron;
using namespace sixiron::test;

namespace {

/// So many planets of one lawn, in all the colours.
Project systemOf(std::size_t planets) {
    Project project = projectOf({lawn()});
    project.planets.resize(planets, project.planets[0]);
    for (int number = 0; Planet & planet : project.planets) {
        planet.name = "World " + std::to_string(++number);
        planet.look.materials[planet.holes[0].shapes[0].material].colour = 1 + number % 15;
    }
    return project;
}

/// For each pixel of the screen, a bit for every colour that a sprite has there.
std::vector<unsigned> spriteColours(const std::vector<Orrery::Body>& bodies) {
    static const std::vector<std::uint8_t> shapes = Orrery::shapes();
    std::vector<unsigned> colours(std::size_t{screenWidth} * screenHeight);
    for (const Orrery::Body& body : bodies) {
        for (int at = 0; at < 24 * 21; ++at) {
            const int pen =
                shapes.at(static_cast<std::size_t>(64 * body.shape + at / 8)) >> (6 - at % 8 / 2 * 2) & 3;
            const int x = body.x - 24 + at % 24;
            const int y = body.y - 50 + at / 24;
            if (pen != 0 && x >= 0 && x < screenWidth && y >= 0 && y < screenHeight)
                colours[static_cast<std::size_t>(y * screenWidth + x)] |=
                    1U << (pen == 2 ? body.colour : pen / 3);
        }
    }
    return colours;
}

/// Pixels that lack their sprite; and, given the page without sprites, others that are not the page's.
int wrongPixels(const ColourImage& shot, const std::vector<Orrery::Body>& bodies, const ColourImage* page) {
    const std::vector<unsigned> sprites = spriteColours(bodies);
    int wrong = 0;
    for (std::size_t at = 0; at < sprites.size(); ++at)
        wrong += sprites[at] != 0 ? (sprites[at] >> shot.pixels[at] & 1) == 0
                                  : page != nullptr && shot.pixels[at] != page->pixels[at];
    return wrong;
}

}  // namespace

TEST_CASE("all 48 bodies move and can be seen, and every planet comes by", "[orrery]") {
    const std::size_t planets = GENERATE(1U, 99U);
    const Orrery orrery(systemOf(planets));
    std::set<Colour> seen;
    for (int frame = 0; frame < 12 * 1536; frame += 199) {
        const std::vector<Orrery::Body> bodies = orrery.bodiesAt(frame);
        const std::vector<Orrery::Body> later = orrery.bodiesAt(frame + 40);
        REQUIRE(bodies.size() == 48);
        for (std::size_t i = 0; i < bodies.size(); ++i) {
            CHECK(std::pair(bodies[i].x, bodies[i].y) != std::pair(later[i].x, later[i].y));
            CHECK((bodies[i].x >= 24 && bodies[i].x < 344 && bodies[i].y >= 30 && bodies[i].y < 250));
            if (i < 9)
                seen.insert(bodies[i].colour);
        }
    }
    for (const Planet& planet : systemOf(planets).planets)
        CHECK((seen.contains(globeOf(planet).ground) || seen.contains(globeOf(planet).patches)));
}

TEST_CASE("every sprite is in its place in every frame, while the next planet is loaded and spoken",
          "[orrery]") {
    const auto [ntsc, cartridge] =
        GENERATE(std::pair(true, true), std::pair(false, true), std::pair(true, false));
    CAPTURE(ntsc, cartridge);
    const Project project = systemOf(11);
    std::vector<float> hum(6000);
    std::ranges::generate(hum, [at = 0.0F]() mutable {
        at += 0.3F;
        return std::sin(at) * std::sin(at * at / 9000);
    });
    const Soundtrack sound{.title = someTune(), .planets = std::vector<Cue>(11, {.line = encodeLine(hum)})};
    Cabinet c64(project, {.cartridge = cartridge ? std::optional(Cartridge::EasyFlash) : std::nullopt,
                          .sound = sound});
    if (!cartridge)
        c64.run.machine = machineWithTrueDrive();
    c64.run.ntsc = ntsc;
    c64.run.cycleLimit = 30'000'000;
    c64.name("orrery_moved");
    pastTitle(c64).at("sx_choosing").leave(joyRight);

    // A seat is at the next one's place after 171 frames, and has taken a new planet by then.
    constexpr int busy = 300;
    constexpr int still = 450;
    std::map<int, std::filesystem::path> shots;
    c64.at("orrery_moved");
    for (int frame = 1; frame < still + 10; ++frame)
        if (c64.at("orrery_moved"); frame <= busy || frame >= still)
            shots[frame] = c64.screenshot();
    c64.write({{c64.game.labels.at("sx_sprite_mask"), 0}});
    const std::filesystem::path bare = c64.at("orrery_moved", 2).screenshot();
    const Screen text = c64.screen();
    const Watch& moves = c64.watch("orrery_moved", {c64.range("sx_speaking")});
    c64.play("x64sc");

    CHECK(std::ranges::count_if(moves.hits, [](const ProbeHit& hit) { return hit.bytes[0] == 1; }) > 90);
    CHECK_SHOWS(text, "WORLD 2");
    const Orrery orrery(project);
    const ColourImage page = readScreenshot(bare, ntsc);
    for (const auto& [frame, shot] : shots) {
        CAPTURE(frame);
        REQUIRE(wrongPixels(readScreenshot(shot, ntsc), orrery.bodiesAt(frame),
                            frame >= still ? &page : nullptr) == 0);
    }
}
