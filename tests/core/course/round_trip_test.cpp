#include "core/course/materials.hpp"
#include "core/course/project_file.hpp"
#include "tests/support/catch.hpp"

#include <random>

namespace sixiron {
namespace {

/// Makes a project with any values that the file may hold.
class RandomProject {
public:
    explicit RandomProject(unsigned seed) : random_(seed) {}

    Project project() {
        Project project{text(), text(), number(strengthRange)};
        project.game = {text(),
                        {},
                        whole(1, 99),
                        text(),
                        text(),
                        coin(),
                        text(),
                        text(),
                        {text(), text(), text(), unknown()},
                        {speech(), speech(), speech(), speech(), unknown()},
                        several(0, 2,
                                [&] {
                                    return Film{text(), text(), text(), unknown()};
                                }),
                        maybe(Explore{text(), text(), unknown()}),
                        unknown()};
        if (coin())
            project.game.sprites[name()] = text();
        project.planets = several(0, 3, [&] { return planet(); });
        project.unknown = unknown();
        return project;
    }

private:
    int whole(int min, int max) { return min + static_cast<int>(random_() % unsigned(max - min + 1)); }
    bool coin() { return whole(0, 1) == 1; }

    template <typename T>
    std::optional<T> maybe(T value) {
        return coin() ? std::optional(value) : std::nullopt;
    }

    template <typename Make>
    std::vector<std::invoke_result_t<Make>> several(int min, int max, Make make) {
        std::vector<std::invoke_result_t<Make>> items;
        for (int left = whole(min, max); left > 0; --left)
            items.push_back(make());
        return items;
    }

    /// Either end, a tiny step from the lower one, or a number that needs all 17 digits.
    double number(Range range) {
        const std::array shares{0.0, 1.0, 1e-300, 1e-9, 0.5, double(random_()) / 4294967311.0};
        return std::min(range.max, range.min + (range.max - range.min) *
                                                   shares.at(std::size_t(std::min(whole(0, 9), 5))));
    }

    std::string text() {
        const std::array<std::string, 12> pieces{"a",  " ", "\"", "\\", "//", "/*",
                                                 "\n", "é", "⛳", "𝄞",  "{",  {'\0'}};
        std::string text;
        for (int left = whole(0, 5); left > 0; --left)
            text += pieces.at(std::size_t(whole(0, 11)));
        return text;
    }

    std::string name() { return "n" + text() + "n"; }
    Point point() { return {number(coordinateRange), number({-1, 200})}; }

    std::vector<Point> outline(int fewest) {
        std::vector<Point> points = several(fewest, 8, [&] { return point(); });
        points.back().y = 201;
        return points;
    }

    UnknownKeys unknown() {
        const std::array values{"null", "[]", "{}", "-0.5", R"({"a":[true,"\n"]})"};
        return whole(0, 4) == 0 ? UnknownKeys{{"k" + text() + "k", values.at(std::size_t(whole(0, 4)))}}
                                : UnknownKeys{};
    }

    Listing listing() { return {text(), coin(), coin()}; }

    std::optional<Speech> speech() {
        return maybe(coin() ? Speech{text(), "", unknown()} : Speech{"", text(), unknown()});
    }
    std::vector<int> colours() {
        return several(0, 3, [&] { return whole(0, 15); });
    }

    Planet planet() {
        Planet planet{text(), number(gravityRange), number(dragRange), number(windRange),
                      number(planetFrictionRange)};
        for (int left = whole(0, 2); left > 0; --left) {
            planet.materials[coin() ? name() : "sand"] = {
                maybe(number(restitutionRange)), maybe(number(frictionRange)), maybe(coin()),
                maybe(number(beltRange)),        maybe(number(kickRange)),     unknown()};
            planet.look = {maybe(whole(0, 15)), text(), text(), {}, colours(), unknown()};
            planet.look.materials[name()] = {maybe(whole(0, 15)), maybe(whole(0, 15)), text(), unknown()};
        }
        planet.holes = several(0, 3, [&] { return hole(materialNames(planet)); });
        planet.strength = maybe(number(strengthRange));
        planet.blurb = text();
        planet.music = text();
        planet.speech = speech();
        planet.unlock = {maybe(whole(1, 9999)), Medal(whole(0, 3)), maybe(whole(1, 9999)), unknown()};
        planet.unknown = unknown();
        return planet;
    }

    Hole hole(const std::vector<std::string>& materials) {
        const auto shape = [&] {
            const auto index = std::size_t(whole(0, int(materials.size())));
            return Shape{index == materials.size() ? "air" : materials[index],
                         outline(3),
                         coin(),
                         coin(),
                         text(),
                         text(),
                         coin(),
                         several(0, 3, [&] { return whole(0, 7); }),
                         listing(),
                         unknown()};
        };
        const auto peg = [&] { return Peg{point(), number(radiusRange), name(), listing(), unknown()}; };
        const auto mover = [&] {
            return Mover{outline(1), 64 << whole(0, 4), number(radiusRange), name(),         coin(),
                         coin(),     number({0, 128}),  number({-360, 360}), whole(-16, 16), listing(),
                         unknown()};
        };
        const auto zone = [&] {
            return Zone{
                outline(3), {number(windRange), number(windRange)}, number({0, 25}), listing(), unknown()};
        };
        const auto well = [&] {
            return Well{point(), number({8, 250}), number(windRange), coin(), name(), listing(), unknown()};
        };
        const auto portal = [&] {
            return Portal{point(), point(), number({2, 20}), 45 * whole(-8, 8),
                          coin(),  name(),  listing(),       unknown()};
        };
        const auto lever = [&] {
            return Switch{point(), text(), number(radiusRange), name(), listing(), unknown()};
        };
        const auto money = [&] { return Coin{point(), name(), listing(), unknown()}; };
        const auto stamp = [&] { return Stamp{text(), point(), coin(), listing(), unknown()}; };
        const auto shot = [&] { return Shot{whole(0, 255), whole(1, 64), coin() ? whole(0, 1023) : 0}; };
        const auto pin = [&] {
            return PinnedShot{text(),  maybe(point()), several(1, 3, shot), Outcome(whole(1, 5)),
                              point(), unknown()};
        };
        return {text(),
                maybe(whole(1, 99)),
                whole(1, maxScreens),
                Edges(whole(0, 1)),
                point(),
                point(),
                several(0, 4, shape),
                several(0, 2, peg),
                several(0, 2, mover),
                several(0, 2, zone),
                several(0, 2, well),
                several(0, 2, portal),
                several(0, 2, lever),
                several(0, 2, money),
                maybe(number(windRange)),
                several(0, 2, pin),
                several(0, 2, stamp),
                text(),
                {maybe(whole(0, 15)), text(), colours(), unknown()},
                text(),
                unknown()};
    }

    std::mt19937 random_;
};

TEST_CASE("any project is read back just as it was written") {
    for (unsigned seed = 1; seed <= 500; ++seed) {
        const Project project = RandomProject(seed).project();
        const std::string text = writeProject(project);
        CAPTURE(seed, text);
        const ProjectFile file = readProject(text);
        REQUIRE(file.project == project);
        REQUIRE_FALSE(file.hadComments);
        REQUIRE(readProject(writeProjectInFull(project)).project == project);
    }
}

}  // namespace
}  // namespace sixiron
