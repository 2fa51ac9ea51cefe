#pragma once

#include "core/course/look.hpp"
#include "core/course/shot.hpp"
#include "core/course/world.hpp"

#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

namespace sixiron {

/// A place in a hole, px.
struct Point {
    double x = 0;
    double y = 0;

    bool operator==(const Point&) const = default;
};

/// An acceleration in m/s², y down.
struct Force {
    double x = 0;
    double y = 0;

    bool operator==(const Force&) const = default;
};

/// How a surface answers the ball.
struct Material {
    double restitution = 0.5;  ///< Share of the normal speed kept, 0 to 1.
    double friction = 0.25;    ///< Coulomb coefficient.
    bool hazard = false;       ///< Touching it costs a stroke.
    double belt = 0;           ///< m/s along the surface; positive carries a ball on top to the right.
    double kick = 0;           ///< m/s, added along the normal to a bounce.

    bool operator==(const Material&) const = default;
};

/// What a planet says about a material. An unset field keeps the built-in value, or Material's default.
struct MaterialOverride {
    std::optional<double> restitution{};
    std::optional<double> friction{};
    std::optional<bool> hazard{};
    std::optional<double> belt{};
    std::optional<double> kick{};
    UnknownKeys unknown{};

    bool operator==(const MaterialOverride&) const = default;
};

/// An element's row in the editor's list. It changes nothing in the game.
struct Listing {
    std::string label{};
    bool hidden = false;
    bool locked = false;

    bool operator==(const Listing&) const = default;
};

struct Shape {
    std::string material = "grass";  ///< In lower case. "air" cuts.
    std::vector<Point> points{};     ///< A closed outline, either winding.
    bool smooth = false;             ///< A curve through the points, instead of straight edges.
    bool decor = false;              ///< Drawn, never hit.
    std::string openedBy{};          ///< The name of a switch that takes it away.
    std::string closedBy{};          ///< The name of a switch without which it is not there.
    bool breakable = false;          ///< It bounces the ball once, like a peg.
    std::vector<int> corners{};      ///< The points, from 0, at which a smooth outline turns sharply.
    Listing listing{};
    UnknownKeys unknown{};

    bool operator==(const Shape&) const = default;
};

struct Peg {
    Point at{};
    double radius = 4;   ///< px
    std::string look{};  ///< One of the game's sprites, in place of the built-in picture.
    Listing listing{};
    UnknownKeys unknown{};

    bool operator==(const Peg&) const = default;
};

struct Mover {
    std::vector<Point> path{};  ///< Closed, and followed at an even speed unless `timed`.
    int period = 256;           ///< Frames a lap: 64, 128, 256, 512 or 1024.
    double radius = 8;          ///< px
    std::string look{};         ///< Its sprite, such as "pigeon".
    bool timed = false;         ///< Each leg of the path takes the same time, whatever its length.
    bool hazard = false;        ///< Touching it costs a stroke.
    double length = 0;          ///< px between a capsule's end centres; 0 is a disc.
    double angle = 0;           ///< Of the capsule at clock 0, degrees anticlockwise from level.
    int turns = 0;              ///< Whole turns a lap, anticlockwise.
    Listing listing{};
    UnknownKeys unknown{};

    bool operator==(const Mover&) const = default;
};

/// An area with a force or a drag of its own.
struct Zone {
    std::vector<Point> points{};  ///< A closed outline.
    Force force{};                ///< Added to gravity and wind.
    double drag = 0;              ///< 1/s, added to the planet's.
    Listing listing{};
    UnknownKeys unknown{};

    bool operator==(const Zone&) const = default;
};

/// A disc that pulls the ball to its centre.
struct Well {
    Point at{};
    double radius = 48;   ///< px
    double pull = 10;     ///< m/s², the same all through; negative pushes.
    bool hazard = false;  ///< Reaching the centre costs a stroke.
    std::string look{};   ///< One of the game's sprites, in place of the built-in picture.
    Listing listing{};
    UnknownKeys unknown{};

    bool operator==(const Well&) const = default;
};

/// A ball whose centre enters one end leaves the other's centre at the same speed.
struct Portal {
    Point from{};
    Point to{};
    double radius = 8;  ///< px
    int turn = 0;       ///< Degrees anticlockwise, a multiple of 45. The way back turns the other way.
    bool bothWays = true;
    std::string look{};  ///< One of the game's sprites, in place of the built-in picture.
    Listing listing{};
    UnknownKeys unknown{};

    bool operator==(const Portal&) const = default;
};

/// The ball sets it by touching it, and passes through.
struct Switch {
    Point at{};
    std::string name{};  ///< Capitals make no difference. Switches of one name are set together.
    double radius = 4;   ///< px
    std::string look{};  ///< One of the game's sprites, in place of the built-in picture.
    Listing listing{};
    UnknownKeys unknown{};

    bool operator==(const Switch&) const = default;
};

/// The ball takes it by touching it. It changes no shot.
struct Coin {
    Point at{};
    std::string look{};  ///< One of the game's sprites, in place of the built-in picture.
    Listing listing{};
    UnknownKeys unknown{};

    bool operator==(const Coin&) const = default;
};

/// A picture in a hole. The ball never meets it.
struct Stamp {
    std::string picture{};  ///< A PNG.
    Point at{};             ///< Its top left.
    bool front = false;     ///< It covers the ground, instead of the other way round.
    Listing listing{};
    UnknownKeys unknown{};

    bool operator==(const Stamp&) const = default;
};

/// Strokes saved with a hole, and how the last of them ended.
struct PinnedShot {
    std::string name{};
    std::optional<Point> from{};  ///< Where the ball starts, if not on the tee.
    std::vector<Shot> shots{};
    Outcome outcome = Outcome::Rest;
    Point end{};  ///< The centre of the pixel where the ball ended.
    UnknownKeys unknown{};

    bool operator==(const PinnedShot&) const = default;
};

enum class Edges { Out, Wall };

struct Hole {
    std::string name{};
    std::optional<int> par{};
    int screens = 1;
    Edges edges = Edges::Out;
    Point tee{};                  ///< Dropped straight down to the ground.
    Point cup{};                  ///< Likewise; the bake cuts the cup.
    std::vector<Shape> shapes{};  ///< Later ones cover earlier ones.
    std::vector<Peg> pegs{};
    std::vector<Mover> movers{};
    std::vector<Zone> zones{};
    std::vector<Well> wells{};
    std::vector<Portal> portals{};
    std::vector<Switch> switches{};
    std::vector<Coin> coins{};
    std::optional<double> wind{};  ///< m/s², in place of the planet's.
    std::vector<PinnedShot> pinned{};
    std::vector<Stamp> stamps{};
    std::string picture{};  ///< A PNG in the backdrop's place.
    HoleLook look{};
    std::string hint{};
    UnknownKeys unknown{};

    int width() const { return screens * screenWidth; }
    bool operator==(const Hole&) const = default;
};

/// A hole's lists of elements, in the order in which they are saved, baked and drawn.
inline constexpr std::tuple elementLists{&Hole::shapes,   &Hole::pegs,  &Hole::movers,
                                         &Hole::zones,    &Hole::wells, &Hole::portals,
                                         &Hole::switches, &Hole::coins, &Hole::stamps};

enum class Medal { None, Bronze, Silver, Gold };
inline constexpr std::array<const char*, 4> medalNames{"none", "bronze", "silver", "gold"};

/// What a player must have done before a planet opens. All that is set must hold.
struct Unlock {
    std::optional<int> score{};  ///< A round of at most this many strokes on the planet before.
    Medal medal = Medal::None;   ///< At least this on the planet before.
    std::optional<int> coins{};  ///< Taken in the whole game.
    UnknownKeys unknown{};

    bool operator==(const Unlock&) const = default;
};

struct Planet {
    std::string name{};
    double gravity = 9.81;                                ///< m/s²
    double drag = 0;                                      ///< 1/s, linear.
    double wind = 0;                                      ///< m/s², to the right.
    double friction = 1;                                  ///< Scales every material's.
    std::map<std::string, MaterialOverride> materials{};  ///< By name, in lower case.
    PlanetLook look{};
    std::vector<Hole> holes{};
    std::optional<double> strength{};  ///< m/s at full power, in place of the project's.
    std::string blurb{};
    std::string music{};             ///< In place of the game's tune for play.
    std::optional<Speech> speech{};  ///< In place of its name.
    Unlock unlock{};
    UnknownKeys unknown{};

    bool operator==(const Planet&) const = default;
};

struct Project {
    std::string title{};
    std::string author{};
    double strength = 10;  ///< m/s at full power, on every planet that has none of its own.
    GameSettings game{};
    std::vector<Planet> planets{};
    UnknownKeys unknown{};

    bool operator==(const Project&) const = default;
};

/// Where a hole is in a project.
struct HoleRef {
    std::size_t planet = 0;
    std::size_t hole = 0;

    auto operator<=>(const HoleRef&) const = default;
};

/// Every hole in playing order: hole number N is element N - 1.
std::vector<HoleRef> allHoles(const Project& project);

/// The hole's number, from 1 through the whole project.
int holeNumber(const Project& project, HoleRef ref);

/// The hole's JSON path, such as "planets[1].holes[0]".
std::string jsonPath(HoleRef ref);

}  // namespace sixiron
