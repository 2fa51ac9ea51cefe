#pragma once

#include "c64export/art/picture.hpp"
#include "c64export/media/labels.hpp"
#include "c64export/pack/hole_image.hpp"
#include "core/engine/play.hpp"
#include "core/explore/proof.hpp"
#include "core/explore/shell.hpp"
#include "core/terrain/bake.hpp"
#include "core/terrain/constants.hpp"
#include "core/terrain/surfaces.hpp"
#include "tests/support/files.hpp"

#include <fmt/format.h>
#include <set>

// Explore's 6502 builder, assembled from its source and run with the engine in sim65. See explore_rig.s.

namespace sixiron::test {

class ExploreRig {
public:
    using Bytes = std::vector<std::uint8_t>;

    /// What the 6502 made of a planet and its holes.
    struct Report {
        std::string difference{};  ///< The first from the host; empty if there is none.
        std::vector<Picture> pictures{};
        int frames = 0;
    };

    explicit ExploreRig(const GalaxyAddress& address = {}, double strength = Project{}.strength)
        : strength_(strength) {
        const std::filesystem::path runtime = sourcePath("c64export/runtime");
        run({"ca65", "-DSX_UNINTENDED_OPCODES=0", "-o", dir_ / "engine.o", runtime / "engine/engine.s"});
        run({"ca65", "-I", runtime, "-I", runtime / "engine", "-o", dir_ / "rig.o",
             sourcePath("tests/support/explore_rig.s")});
        run({"ld65", "-C", sourcePath("tests/support/explore_rig.cfg"), "-o", dir_ / "rig", "-Ln",
             dir_ / "labels", dir_ / "rig.o", dir_ / "engine.o"});
        program_ = readFile(dir_ / "rig");
        labels_ = parseLabels(readFile(dir_ / "labels"));
        poke("first_seed", words({address.seed.w0, address.seed.w1, address.seed.w2}));
        poke("syllables", address.syllables);
        poke("power_step", words({static_cast<int>(bakeConstants({}, strength).powerStep.raw())}));
    }

    /// Compares what the chart tells of each planet of a galaxy, and its constants.
    std::string firstDifference(int galaxy, std::span<const GalaxyPlanet> worlds) {
        std::string jobs;
        for (const GalaxyPlanet& world : worlds)
            jobs += planetJob(galaxy, world);
        simulate(jobs);
        for (const GalaxyPlanet& world : worlds)
            if (const std::string difference = comparePlanet(world); !difference.empty())
                return difference;
        return "";
    }

    /// Builds the planet's holes. Each must have the ground of the project's hole, pixel for pixel, and play
    /// the same frames for its route and for `strays` shots more.
    Report play(int galaxy, const GalaxyPlanet& world, const explore::ProvedPlanet& proved, int strays) {
        const Planet planet = explore::buildPlanet(world, proved);
        std::string jobs = planetJob(galaxy, world);
        std::vector<Bake> bakes;
        std::vector<std::string> balls(proved.size());
        Dice dice(world.seed);
        for (std::size_t hole = 0; hole < proved.size(); ++hole) {
            const BakedHole& baked = bakes.emplace_back(bake(planet.holes[hole], planet, strength_)).hole;
            jobs += {'\2', static_cast<char>(hole), static_cast<char>(proved.at(hole).attempt)};
            std::vector<Shot> shots = proved.at(hole).route;
            for (int i = 0; i < strays; ++i)
                shots.push_back(
                    {dice.between(8, 56) + (baked.cup.x < baked.tee.x ? 64 : 0), dice.between(20, maxPower)});
            std::optional<Lie> lie;
            for (const Shot& shot : shots) {
                jobs +=
                    {'\3', lie ? '\0' : '\1', static_cast<char>(shot.angle), static_cast<char>(shot.power)};
                const ShotTrace trace = traceShot(baked, lie.value_or(Lie{baked.tee}), shot);
                for (const Ball& ball : trace.frames) {
                    std::ranges::copy(ballBytes(ball), std::back_inserter(balls[hole]));
                    balls[hole] += static_cast<char>(ball.state >> firstCoinBit);
                }
                lie = nextLie(trace.lie, trace.frames.back());
                if (trace.outcome() == Outcome::Holed)
                    lie.reset();
            }
        }
        simulate(jobs);
        Report report{comparePlanet(world)};
        for (std::size_t hole = 0; hole < proved.size() && report.difference.empty(); ++hole) {
            const explore::HolePlan plan =
                explore::planHole(world, static_cast<int>(hole), proved.at(hole).attempt);
            std::string difference = compareHole(world, plan, bakes[hole].hole, report);
            if (difference.empty() && !rest_.starts_with(balls[hole]))
                difference =
                    fmt::format("frame {} of the shots",
                                (std::ranges::mismatch(balls[hole], rest_).in1 - balls[hole].begin()) / 34);
            if (difference.empty())
                report.frames += static_cast<int>(take(balls[hole].size()).size() / (ballSize + 1));
            else
                report.difference = fmt::format("planet {}, hole {}: {}", world.index, hole + 1, difference);
        }
        return report;
    }

private:
    static std::string run(const std::vector<std::string>& command) {
        ProgramResult result = runProgram(command);
        if (result.status != 0)
            throw std::runtime_error(command.front() + " failed: " + result.err);
        return std::move(result.out);
    }

    static std::string words(std::initializer_list<int> values) {
        std::string bytes;
        for (const int value : values)
            bytes += {static_cast<char>(value), static_cast<char>(value >> 8)};
        return bytes;
    }

    static std::size_t wordAt(const Bytes& bytes, std::size_t at, std::size_t apart = 1) {
        return bytes.at(at) + 256U * bytes.at(at + apart);
    }

    static std::string planetJob(int galaxy, const GalaxyPlanet& world) {
        return {'\1', static_cast<char>(galaxy - 1), static_cast<char>(world.index)};
    }

    void poke(const char* label, const std::string& bytes) {
        constexpr std::size_t header = 12;
        program_.replace(header + labels_.at(label) - labels_.at("image"), bytes.size(), bytes);
    }

    void simulate(const std::string& jobs) {
        writeFile(dir_ / "rig.prg", program_ + jobs + '\0');
        output_ = run({"sim65", "-x", "400000000", dir_ / "rig.prg"});
        rest_ = output_;
    }

    Bytes take(std::size_t count) {
        const std::string_view part = rest_.substr(0, count);
        rest_.remove_prefix(part.size());
        return {part.begin(), part.end()};
    }

    std::string comparePlanet(const GalaxyPlanet& world) {
        const auto takeText = [&](std::size_t size) {
            const Bytes bytes = take(size);
            return std::string(bytes.begin(), std::ranges::find(bytes, 0));
        };
        std::string description = world.description;
        std::ranges::transform(description, description.begin(),
                               [](char c) { return char(std::toupper(c)); });
        if (takeText(9) != world.name || takeText(140) != description)
            return fmt::format("the name or the description of planet {}", world.index);
        const Bytes seed = take(6);
        const Bytes figures = take(3);
        if (seed.at(3) != world.x || seed.at(1) != world.y ||
            std::lround(world.planet.gravity * 100) != static_cast<long>(wordAt(figures, 0)) ||
            std::lround(std::abs(world.planet.wind) * 100) != figures.at(2))
            return fmt::format("the place, gravity or wind of planet {}", world.index);
        const Bytes colours = take(8);
        const auto hasLookOf = [&](int pair, const std::string& material) {
            const MaterialLook& look = world.planet.look.materials.at(material);
            return std::set{pair >> 4, pair & 15} == std::set{look.colour.value(), look.accent.value()};
        };
        if (!hasLookOf(colours.at(0), world.geology.ground) ||
            !hasLookOf(colours.at(1), world.geology.stone) || colours.at(7) != world.planet.look.sky)
            return fmt::format("the colours of planet {}", world.index);
        const Bytes image = take(512);

        // A hole with every material numbers them as the 6502 does.
        Hole hole;
        for (int stuff = 0; stuff < explore::stuffCount; ++stuff)
            hole.shapes.push_back({explore::materialName(world.geology, explore::Stuff(stuff))});
        const BakedHole baked = bake(hole, explore::explorePlanet(world), strength_).hole;
        const Bytes wanted = encodeHole(baked).bytes;
        constexpr std::size_t constantBytes = 13;
        if (!std::equal(wanted.begin(), wanted.begin() + constantBytes, image.begin()))
            return fmt::format("the constants of planet {}", world.index);
        const auto differs = [&](std::size_t at) {
            return wanted.at(wordAt(wanted, imageVersionAt + 2) + at) !=
                   image.at(wordAt(image, imageVersionAt + 2) + at);
        };
        for (std::size_t slot = 0; slot < materialSlots; ++slot) {
            const BakedMaterial& material = baked.materials.at(slot);
            // The rebound limits and the ending; then what a bounce reads.
            std::vector<std::size_t> tables{0, 12, 24};
            if (material.ending == Ending::None && !material.name.empty() && slot != wallMaterial)
                tables.insert(tables.end(), {36, 48, 84, 96, 110, 122, 137, 149});
            if (material.ending == Ending::None && material.gripCount != 0 && slot != wallMaterial)
                tables.insert(tables.end(), {60, 72});
            for (const std::size_t table : tables)
                if (differs(table + slot))
                    return fmt::format("byte {} of the materials of planet {}", table + slot, world.index);
        }
        return "";
    }

    /// As docs/engine-6502.md tells it.
    static Surface surfaceAt(const Bytes& image, int x, int y) {
        const std::size_t ground = wordAt(image, imageVersionAt + 5);
        const auto table = [&](std::size_t number) { return wordAt(image, ground + 2 * number); };
        const auto column = static_cast<std::size_t>(x / 8 + 1);
        const int row = (y + 16) / 8 - image.at(table(0) + column);
        std::size_t cell = table(row < 0 ? 4 : 5);
        if (row >= 0 && row < image.at(table(1) + column))
            cell =
                wordAt(image, wordAt(image, table(2) + column, table(3) - table(2)) + 2 * std::size_t(row));
        if ((image.at(cell + std::size_t(y & 7)) >> (x & 7) & 1) == 0)
            return {};
        std::size_t run = wordAt(image, cell + 8);
        const std::size_t count = image.at(run) / 2U;
        const int pixel = image.at(run) % 2 != 0 ? (x & 7) * 8 + (y & 7) : (y & 7) * 8 + (x & 7);
        while (image.at(++run) <= pixel) {
        }
        return {static_cast<std::uint16_t>(wordAt(image, run + count, count))};
    }

    std::string compareHole(const GalaxyPlanet& world, const explore::HolePlan& plan, const BakedHole& baked,
                            Report& report) {
        Bytes image = take(1024);
        const std::size_t room = labels_.at("room");
        const std::size_t roomAt = room - labels_.at("image");
        image.resize(roomAt);
        std::ranges::copy(take(explore::holeBudget), std::back_inserter(image));
        const std::size_t groundBytes = wordAt(take(2), 0) - room;
        const std::size_t pictureAt = wordAt(take(2), 0) - room;
        const std::size_t allBytes = wordAt(take(2), 0) - room;

        const auto pixelAt = [&](std::size_t at) {
            return Pixel{int(wordAt(image, at)), int(wordAt(image, at + 2))};
        };
        explore::Shell shell{{}, pixelAt(13), pixelAt(17)};
        for (int y = -explore::pictureTop; y < screenHeight; ++y)
            for (int x = 0; x < screenWidth; ++x)
                shell.pixels.push_back(surfaceAt(image, x, y));
        if (!explore::playsAlike(world.geology, shell, baked))
            return "the ground";
        const explore::Shell twin = explore::bakeShell(world.geology, plan);
        if (groundBytes != twin.groundBytes || allBytes > groundBytes + twin.pictureBytes)
            return fmt::format("{} bytes of ground and {} in all, for {} and {} more", groundBytes, allBytes,
                               twin.groundBytes, twin.pictureBytes);
        report.pictures.push_back(
            decodePicture(std::span(image).subspan(roomAt + pictureAt, allBytes - pictureAt)));
        return "";
    }

    double strength_;
    TempDir dir_;
    std::string program_;
    Labels labels_;
    std::string output_;
    std::string_view rest_;  ///< Of `output_`, what is yet to be read.
};

}  // namespace sixiron::test
