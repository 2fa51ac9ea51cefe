#pragma once

#include "core/engine/fields.hpp"

namespace sixiron {

/// A hole's shapes as the C64 knows them, by whole pixels. Frame takes any ground that has these members.
/// Twin: runtime/engine/ground.s.
template <class Numbers>
class Mask {
public:
    using Arithmetic = Numbers;
    using At = Place<Arithmetic>;

    explicit Mask(const BakedHole& hole) : hole_(hole), grid_(hole.grid) {}

    bool isFree(At /*from*/, At to) const { return !surfaceAt(to).solid(); }
    Touch<Arithmetic> touch(At /*from*/, At to) const { return Touch<Arithmetic>::of(surfaceAt(to)); }

    bool covers(const Body& body, const Pose& pose, At at) const {
        return sixiron::covers(body, pose, at.pixel());
    }
    Touch<Arithmetic> touch(const Body& body, const Pose& pose, At at) const {
        return Touch<Arithmetic>::of(Surface::of(bumperMaterial, normalAt(body, pose, at.pixel())));
    }

    FieldEffect applyFields(At at, Velocity<Arithmetic>& velocity) const {
        return sixiron::applyFields(hole_, at.pixel(), velocity);
    }

    bool isNearTrigger(At at) const { return (hole_.featuresAt(at.pixel()) & feature::trigger) != 0; }
    bool covers(const Trigger& trigger, At at) const { return sixiron::covers(trigger, at.pixel()); }

    /// The first gate that stops this move, if any.
    const Gate* gateAt(At from, At to, HoleState state) const {
        if ((hole_.featuresAt(to.pixel()) & feature::gate) != 0)
            for (const Gate& gate : hole_.gates)
                if (gate.isThere(state) && gate.at(to.pixel()).solid() && !gate.at(from.pixel()).solid())
                    return &gate;
        return nullptr;
    }
    Touch<Arithmetic> touch(const Gate& gate, At at) const {
        return Touch<Arithmetic>::of(gate.at(at.pixel()));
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

    const BakedHole& hole_;
    const SurfaceGrid& grid_;
};

}  // namespace sixiron
