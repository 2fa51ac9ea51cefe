#pragma once

#include "core/course/element_kind.hpp"
#include "core/course/problem.hpp"
#include "core/terrain/baked_hole.hpp"
#include "core/terrain/ground.hpp"

namespace sixiron {

/// Takes the primitives that a hole's elements bake to, and what is wrong with them. It knows the C64's
/// limits.
class Baking {
public:
    /// Bakes every element. `baked` has its width, constants and materials.
    Baking(const Hole& hole, const Planet& planet, BakedHole& baked);

    const Hole& hole() const { return hole_; }
    int width() const { return baked_.width; }

    /// Reports an error in a field of the element that is being baked.
    void fail(std::string_view field, std::string message, std::optional<Point> at = {});
    void warn(std::string_view field, std::string message, Point at);
    /// Fails once the ground is baked, if the ball does not fit there.
    void expectRoom(std::string_view field, Pixel at, std::string message);
    /// Fails if it is not.
    bool isInPicture(std::string_view field, Point at);

    /// Ground, laid over what came before. `material` may be air.
    void addSurface(Polygon outline, std::string_view material, bool decor = false);
    /// A still disc that bounces the ball once.
    void addBreakableBody(Pixel centre, double radius);
    void addClockedBody(Body body, double radius);
    /// Ground that is there while the bit `closes` of the state is set and `opens` is not. Either may be 0.
    void addGate(Polygon outline, std::string_view material, HoleState opens, HoleState closes,
                 bool breakable);
    /// `force` is in m/s² and `drag` in 1/s.
    void addZone(Polygon outline, Force force, double drag);
    /// `pull` is in m/s². False if there are too many.
    bool addWell(Pixel centre, double radius, double pull);
    /// It acts on a ball whose centre is within `radius`.
    void addTrigger(Trigger trigger, double radius);

    /// The bit of the state that switches of this name set; 0 if there is none.
    HoleState switchBit(std::string_view name) const;
    /// The next coin's.
    HoleState coinBit();

    std::vector<Layer> layers;
    /// For each of BakedHole::gates, its shapes and the air that is laid after them.
    std::vector<std::vector<Layer>> gateLayers;
    std::vector<Polygon> zoneOutlines;  ///< For each of BakedHole::zones.
    std::vector<std::pair<Pixel, Problem>> roomNeeded;
    std::vector<Problem> problems;  ///< Paths start inside the hole.

private:
    /// Something that the C64 has only so many of.
    struct Slots {
        std::size_t limit = 0;
        std::size_t wanted = 0;
        std::vector<std::string> names{};  ///< What wanted one: "pegs".
        std::string path{};                ///< The list of the last.
    };

    bool take(Slots& slots, std::string_view name = {});
    Problem problem(Severity severity, std::string_view field, std::string message,
                    std::optional<Point> at) const;
    Layer layer(Polygon outline, std::string_view material) const;
    void checkLimit(const Slots& slots);

    const Hole& hole_;
    const Planet& planet_;
    BakedHole& baked_;
    const ElementKind* kind_ = nullptr;
    Origin origin_;
    Slots breakable_{maxPegs};
    Slots clocked_{maxMovers};
    Slots doors_{maxDoors};
    Slots zones_{maxZones};
    Slots wells_{maxWells};
    Slots triggers_{maxTriggers};
    Slots coins_{maxCoins};
};

/// The pixel whose top left corner is nearest.
Pixel nearestCorner(Vertex vertex);

}  // namespace sixiron
