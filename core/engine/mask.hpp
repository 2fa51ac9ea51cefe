#pragma once

#include "core/engine/arithmetic.hpp"
#include "core/engine/rules.hpp"
#include "core/terrain/bodies.hpp"

namespace sixiron {

/// A hole's shapes as the C64 knows them, by whole pixels. Frame takes any ground that has these members.
/// Twin: runtime/engine/ground.s.
template <class Numbers>
class Mask {
public:
    using Arithmetic = Numbers;
    using At = Place<Arithmetic>;

    explicit Mask(const BakedHole& hole) : grid_(hole.grid) {}

    bool isFree(At /*from*/, At to) const { return !surfaceAt(to).solid(); }
    Touch<Arithmetic> touch(At /*from*/, At to) const { return Touch<Arithmetic>::of(surfaceAt(to)); }

    bool covers(const Body& body, const Pose& pose, At at) const {
        return sixiron::covers(body, pose, at.pixel());
    }
    Touch<Arithmetic> touch(const Body& /*body*/, const Pose& pose, At at) const {
        return Touch<Arithmetic>::of(Surface::of(bumperMaterial, normalAt(pose, at.pixel())));
    }

    /// Takes `to` out of its pixel along the normal's larger axis: over a stair of the mask.
    At snap(const Touch<Arithmetic>& touch, At from, At to) const {
        const int normal = touch.surface.normal();
        const bool lands = normal >= landsFrom && normal <= landsTo && to.pixel().y > from.pixel().y;
        const int quarter = lands ? 1 : (normal + 128) >> 8 & 3;  // right, up, left, down
        const bool vertical = (quarter & 1) != 0;
        const bool forwards = quarter == 0 || quarter == 3;
        auto& along = vertical ? to.y : to.x;
        const int pixel = Arithmetic::pixel(along) + (forwards ? 1 : -1);
        if (std::abs(pixel - Arithmetic::pixel(vertical ? from.y : from.x)) <= 1)
            along = static_cast<typename Arithmetic::Length>(
                pixel * Fixed::one + (forwards ? snapClearance : Fixed::one - snapClearance));
        else if (vertical)  // That would be two pixels in one substep, so the other axis gives way.
            to.x = from.x;
        else
            to.y = from.y;
        return to;
    }

    /// Whether a wedged ball may still go from one to the other, along one axis.
    bool hasRoom(typename Arithmetic::Length from, typename Arithmetic::Length to) const {
        return Arithmetic::pixel(from) == Arithmetic::pixel(to);
    }

private:
    Surface surfaceAt(At at) const { return grid_.at(at.pixel().x, at.pixel().y); }

    const SurfaceGrid& grid_;
};

}  // namespace sixiron
