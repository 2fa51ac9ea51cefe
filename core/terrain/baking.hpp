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
    Baking(const Hole& hole, BakedHole& baked);

    int width() const { return baked_.width; }

    /// Reports an error in a field of the element that is being baked.
    void fail(std::string_view field, std::string message, std::optional<Point> at = {});
    /// Fails if it is not.
    bool isInPicture(std::string_view field, Point at);

    /// Ground, laid over what came before. `material` may be air.
    void addSurface(Polygon outline, std::string_view material, bool decor = false);
    /// A still disc that bounces the ball once.
    void addBreakableBody(Pixel centre, double radius);
    /// A body that the clock drives through `knots`, each lasting 1 << knotShift frames.
    void addClockedBody(double radius, std::vector<Pose> knots, int knotShift, std::string look);

    std::vector<Layer> layers;
    std::vector<Problem> problems;  ///< Paths start inside the hole.

private:
    /// Something that the C64 has only so many of.
    struct Slots {
        std::size_t limit = 0;
        std::size_t wanted = 0;
        std::vector<std::string> lists{};  ///< The keys of the kinds that wanted one.
    };

    std::optional<int> take(Slots& slots);
    void checkLimit(const Slots& slots);

    BakedHole& baked_;
    const ElementKind* kind_ = nullptr;
    Origin origin_;
    Slots breakable_{maxPegs};
    Slots clocked_{maxMovers};
};

/// The pixel whose top left corner is nearest.
Pixel nearestCorner(Vertex vertex);

}  // namespace sixiron
