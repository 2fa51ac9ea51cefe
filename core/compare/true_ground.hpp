#pragma once

#include "core/terrain/bake.hpp"

namespace sixiron {

/// The true outlines and the walls, indexed so that the nearest point of them is quickly found.
class TrueGround {
public:
    /// Ground further than this from a point may not be found, px.
    static constexpr double range = 4;

    struct Nearest {
        double distance = range;  ///< px
        Point normal{0, -1};      ///< A unit vector from the ground to the point.
        int material = 0;
    };

    explicit TrueGround(const Bake& bake);

    /// Of the ground that is always there, or of this one of BakedHole::gates.
    Nearest nearest(Point point, int gate = fixedGround) const;

private:
    static constexpr int fixedGround = -1;

    struct Edge {
        Point from;
        Point along;
        int material;
        int gate;
    };

    void add(const Outline& outline, int gate);
    std::size_t column(double x) const;
    static std::size_t row(double y);

    double width_;
    bool walls_;
    std::size_t columns_;
    std::vector<std::vector<Edge>> cells_;
};

}  // namespace sixiron
