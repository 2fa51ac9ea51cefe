#include "core/compare/doubles.hpp"

#include "core/compare/rules.hpp"
#include "core/compare/true_shapes.hpp"
#include "core/compare/vector_math.hpp"
#include "core/engine/frame.hpp"
#include "core/engine/mask.hpp"

namespace sixiron {

using namespace vectors;

namespace {

/// As FixedPoint, without its rounding.
struct Doubles {
    using Length = double;
    using Speed = double;
    struct Direction {
        double cos = 0;
        double sin = 0;
        double depth = 0;  ///< How far the ball is in, px. Only the true shapes use it.

        bool operator==(const Direction& other) const {
            return std::hypot(cos - other.cos, sin - other.sin) < 4e-4;
        }
    };

    static double scale(double speed, double factor) { return speed * factor / 256; }
    static double multiplyFull(double speed, int fraction) { return speed * fraction / Fixed::one; }
    static double halve(double speed, int times) { return std::ldexp(speed, -times); }
    static int pixel(double length) { return static_cast<int>(std::floor(length / Fixed::one)); }
    static std::int64_t raw(double length) {
        return static_cast<std::int64_t>(length > 0 && length < 1 ? 1 : std::floor(length));
    }
    static Direction direction(int normal) {
        return {256 * normalVector(normal).x, -256 * normalVector(normal).y};
    }
};

Point pointOf(Place<Doubles> place) {
    return {place.x / Fixed::one, place.y / Fixed::one};
}

/// `away` points out of the surface.
Touch<Doubles> touchOf(int material, Point away, double depth = 0) {
    const Point unit = away == Point{} ? Point{0, -1} : away * (1 / norm(away));
    return {Surface::of(material, normalOf(std::llround(unit.x * 1e9), std::llround(unit.y * 1e9))),
            {256 * unit.x, -256 * unit.y, depth}};
}

/// The pixel mask, with the normals of the true shapes.
class MaskWithTrueNormals : public Mask<Doubles> {
public:
    MaskWithTrueNormals(const Bake& bake, const TrueGround& ground)
        : Mask(bake.hole), bake_(bake), ground_(ground) {}

    Touch<Doubles> touch(At from, At to) const {
        return touchOf(Mask::touch(from, to).surface.material(), ground_.nearest(pointOf(to)).normal);
    }
    Touch<Doubles> touch(const Body& body, const Pose& pose, At at) const {
        const Point away = awayFrom(body, motionOf(pose).at, pose.angle, pointOf(at));
        return touchOf(bumperMaterial, away, body.disc.radius + ballRadius - norm(away));
    }
    Touch<Doubles> touch(const Gate& gate, At at) const {
        return touchOf(Mask::touch(gate, at).surface.material(), nearestOf(gate, at).normal);
    }

protected:
    std::size_t indexOf(const Gate& gate) const { return std::size_t(&gate - bake_.hole.gates.data()); }
    TrueGround::Nearest nearestOf(const Gate& gate, At at) const {
        return ground_.nearest(pointOf(at), int(indexOf(gate)));
    }

    const Bake& bake_;
    const TrueGround& ground_;
};

/// The true shapes, which have no stairs to snap over and no pixel to creep about in.
class TrueShapes : public MaskWithTrueNormals {
public:
    using MaskWithTrueNormals::MaskWithTrueNormals;
    using MaskWithTrueNormals::touch;

    bool isFree(At from, At to) const {
        return ground_.nearest(pointOf(to)).distance >= ballRadius &&
               !findCrossing(bake_.hole, pointOf(from), pointOf(to));
    }
    Touch<Doubles> touch(At from, At to) const {
        if (const TrueGround::Nearest nearest = ground_.nearest(pointOf(to)); nearest.distance < ballRadius)
            return touchOf(nearest.material, nearest.normal, ballRadius - nearest.distance);
        const bool holed = findCrossing(bake_.hole, pointOf(from), pointOf(to))->outcome == Outcome::Holed;
        return touchOf(holed ? cupMaterial : outMaterial, {});
    }
    bool covers(const Body& body, const Pose& pose, At at) const {
        return norm(awayFrom(body, motionOf(pose).at, pose.angle, pointOf(at))) <
               body.disc.radius + ballRadius;
    }

    FieldEffect applyFields(At at, Velocity<Doubles>& velocity) const {
        const TrueFields fields = fieldsAt(bake_, pointOf(at));
        velocity = velocity + fields.pull * Fixed::one;
        return {fields.drag, fields.drives};
    }

    bool isNearTrigger(At /*at*/) const { return true; }
    bool covers(const Trigger& trigger, At at) const { return isInside(trigger, pointOf(at)); }

    /// The nearest, if it is nearer than the fixed ground.
    const Gate* gateAt(At from, At to, HoleState state) const {
        const Gate* found = nullptr;
        double least = ballRadius;
        for (const Gate& gate : bake_.hole.gates)
            if (const double distance = gate.isThere(state) ? nearestOf(gate, to).distance : least;
                distance < least && !overlaps(bake_.gates[indexOf(gate)].outline, pointOf(from))) {
                found = &gate;
                least = distance;
            }
        return found && least < ground_.nearest(pointOf(to)).distance ? found : nullptr;
    }
    Touch<Doubles> touch(const Gate& gate, At at) const {
        const TrueGround::Nearest nearest = nearestOf(gate, at);
        return touchOf(nearest.material, nearest.normal, ballRadius - nearest.distance);
    }

    At snap(const Touch<Doubles>& touch, At /*from*/, At to) const {
        return to +
               Point{touch.normal.cos, -touch.normal.sin} * ((touch.normal.depth + 1e-9) * Fixed::one / 256);
    }
    bool hasRoom(double /*from*/, double /*to*/) const { return false; }
};

}  // namespace

Trajectory traceInDoubles(const Bake& bake, const TrueGround& ground, GroundDetail detail, Lie lie,
                          Shot shot) {
    const BakedHole& hole = bake.hole;
    return toTrajectory(detail == GroundDetail::Outline ? traceOn(TrueShapes(bake, ground), hole, lie, shot)
                        : detail == GroundDetail::Mask
                            ? traceOn(MaskWithTrueNormals(bake, ground), hole, lie, shot)
                            : traceOn(Mask<Doubles>(hole), hole, lie, shot));
}

}  // namespace sixiron
