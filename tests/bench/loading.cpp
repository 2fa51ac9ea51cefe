// How long the grand tour keeps a player waiting, in emulated seconds on PAL, beside what an export says. The
// disk needs Commodore's ROMs, in the folder that SIXIRON_ROMS names.

#include "app/services/export.hpp"
#include "app/services/sounds.hpp"
#include "core/analysis/solver.hpp"
#include "tests/c64export/game/cabinet.hpp"
#include "tests/support/tours.hpp"

#include <fmt/format.h>

#include <algorithm>

using namespace sixiron;
using namespace sixiron::test;

namespace {

constexpr double cyclesPerSecond = 985248;
constexpr std::uint16_t kernalLoad = 0xFFD5;

double secondsBetween(const ProbeHit& from, const ProbeHit& to) {
    return static_cast<double>(to.cycle - from.cycle) / cyclesPerSecond;
}

Cabinet cabinetOf(const Project& tour, std::optional<Cartridge> cartridge) {
    const std::filesystem::path source = coursePath("grand-tour");
    Cabinet c64(tour, {.cartridge = cartridge, .sound = loadSounds(tour, source.parent_path()).soundtrack},
                artworkForExport(tour, source));
    c64.run.cycleLimit = 900'000'000;
    if (!cartridge) {
        c64.run.disk = c64.writeDisk(1);
        writeFile(c64.run.disk, diskImage(tour, c64.game, 0));
    }
    return c64;
}

double secondsToTitle(const Project& tour, std::optional<Cartridge> cartridge) {
    Cabinet c64 = cabinetOf(tour, cartridge);
    if (cartridge) {
        const Watch& title = c64.watch("sx_title");
        c64.at("sx_title").play("x64sc");
        return secondsBetween({}, title.hits.at(0));
    }
    const ViceResult result =
        runVice({.image = c64.run.disk,
                 .probes = {{.address = kernalLoad, .pass = 1},
                            {.address = c64.game.labels.at("sx_title"), .pass = 1, .stop = true}}});
    return secondsBetween(result.hits.at(0), result.hits.at(1));
}

/// A wait is any time of over a tenth of a second in which the game does not read the controls. A round runs
/// from the choice of planet to its ending.
struct Waits {
    double toTee = 0;
    double behindCards = 0;  ///< While a scorecard is there to be read.
    double save = 0;         ///< Behind the last of them.
    double forced = 0;       ///< All the rest, with the drawing.
    double longest = 0;      ///< Of those, and of the planet screen's.
};

/// The player takes the solver's routes, and answers every page at once.
Waits playRound(const Project& tour, std::optional<Cartridge> cartridge, std::size_t planet) {
    Cabinet c64 = cabinetOf(tour, cartridge);
    const Watch& reads = c64.watch("sx_input_read");
    const Watch& tees = c64.watch("sx_hole_begin");
    for (const char* label : {"linger", "save_behind_page", "load_planet"})
        c64.name(label);
    const Watch& cards = c64.watch("linger");
    const Watch& saves = c64.watch("save_behind_page");
    const Watch& pages = c64.watch("load_planet");
    c64.at("sx_title", 450).leave(joyFire);
    for (std::size_t step = 0; step < planet; ++step)
        c64.at("sx_choosing", 150).leave(joyRight);
    const Watch& chosen = c64.at("sx_choosing", 150).read({});
    c64.leave(joyFire);
    for (std::size_t hole = 0; hole < tour.planets[planet].holes.size(); ++hole)
        for (const Shot shot : solveCached(bake(tour, {planet, hole}).hole, {}, {}).fewest.shots)
            c64.hit(shot)
                .at("sx_launch")
                .write(pokesAt(c64.game.labels.at("sx_clock"), {shot.clock & 0xFF, shot.clock >> 8}));
    c64.at("sx_waiting").leave(joyFire).at("sx_ending").at("sx_waiting").play("x64sc");

    Waits waits{.toTee = secondsBetween(chosen.hits.at(0), tees.hits.at(0)),
                .save = secondsBetween(saves.hits.at(0), pages.hits.back())};
    for (std::size_t i = 1; i < reads.hits.size(); ++i) {
        const auto has = [&](const Watch& watch) {
            return std::ranges::any_of(watch.hits, [&](const ProbeHit& hit) {
                return reads.hits[i - 1].cycle < hit.cycle && hit.cycle < reads.hits[i].cycle;
            });
        };
        const double gap = secondsBetween(reads.hits[i - 1], reads.hits[i]) - (has(saves) ? waits.save : 0);
        waits.longest = std::max(waits.longest, gap);
        if (reads.hits[i].cycle > chosen.hits[0].cycle && gap > 0.1)
            (has(cards) ? waits.behindCards : waits.forced) += gap;
    }
    return waits;
}

/// The hole that an export calls the slowest, loaded with nothing to hide it.
double slowestHole(const Project& tour, std::optional<Cartridge> cartridge) {
    const std::vector<HoleCost> costs = cabinetOf(tour, cartridge).game.holes;
    const auto seconds = [&](const HoleCost& cost) {
        return cartridge ? cartridgeSeconds(cost.memoryBytes())
                         : itemSeconds(cost.packedBytes, cost.memoryBytes());
    };
    const auto slowest = std::ranges::max_element(costs, {}, seconds) - costs.begin();
    const std::filesystem::path source = coursePath("grand-tour");
    Cabinet c64(tour, {.startHole = static_cast<int>(slowest) + 1, .cartridge = cartridge},
                artworkForExport(tour, source));
    c64.name("load_hole");
    c64.name("play_hole");
    const Watch& from = c64.watch("load_hole");
    const Watch& to = c64.watch("play_hole");
    c64.at("sx_aiming").play("x64sc");
    return secondsBetween(from.hits.at(0), to.hits.at(0));
}

void measure(const Project& tour, std::optional<Cartridge> cartridge) {
    const LoadingTimes said = cabinetOf(tour, cartridge).game.times;
    fmt::print("  to the title         {:5.2f}; the export says {:.2f}\n", secondsToTitle(tour, cartridge),
               said.title);
    fmt::print("  the slowest hole     {:5.2f}; the export says {:.2f}\n", slowestHole(tour, cartridge),
               said.longest);
    fmt::print("  {:20} first tee  forced  longest  behind cards   save\n", "a round on");
    for (std::size_t planet = 0; planet < tour.planets.size(); ++planet) {
        const Waits waits = playRound(tour, cartridge, planet);
        fmt::print("  {:20} {:9.2f} {:7.2f} {:8.2f} {:13.2f} {:6.2f}\n", tour.planets[planet].name,
                   waits.toTee, waits.forced, waits.longest, waits.behindCards, waits.save);
    }
}

}  // namespace

int main() {
    Project tour = tourOfHoles();
    for (Planet& planet : tour.planets)
        planet.unlock = {};
    fmt::print("EasyFlash\n");
    measure(tour, Cartridge::EasyFlash);
    fmt::print("1541\n");
    if (testMachine().trueDrive)
        measure(tour, {});
    else
        fmt::print("  not measured: SIXIRON_ROMS is not set\n");
}
