#include "core/compare/real_engine.hpp"

#include "core/compare/rules.hpp"
#include "core/compare/vector_math.hpp"
#include "core/engine/rules.hpp"
#include "core/math/angles.hpp"
#include "core/terrain/obstacles.hpp"

#include <bit>
#include <utility>

namespace sixiron {

using namespace vectors;

namespace {

Pixel pixelOf(Point point) {
    return {static_cast<int>(std::floor(point.x)), static_cast<int>(std::floor(point.y))};
}

Point clamped(Point vector, double limit) {
    return {std::clamp(vector.x, -limit, limit), std::clamp(vector.y, -limit, limit)};
}

/// Follows Frame in core/engine/frame.hpp, function by function.
class RealStroke {
public:
    RealStroke(const BakedHole& hole, const TrueGround& ground, GroundDetail detail)
        : hole_(hole), ground_(ground), detail_(detail), pull_(acceleration(hole.constants)) {}

    Trajectory play(Lie lie, Shot shot) {
        const Ball launched = launch(hole_, lie, shot);
        path_.launched = toMotion(launched);
        path_.brokenPegs = lie.brokenPegs;
        at_ = path_.launched.at;
        velocity_ = path_.launched.velocity;
        insideMovers_ = launched.insideMovers;
        while (path_.outcome == Outcome::Moving) {
            velocity_ = clamped((velocity_ + pull_) * (1 - hole_.constants.drag.toDouble()), speedLimit);
            placeMovers(shot.clock + path_.length() + 1);
            sweep();
            path_.frames.push_back({at_, velocity_});
            if (path_.outcome == Outcome::Moving && path_.length() == timeoutFrames)
                path_.outcome = Outcome::Timeout;
        }
        return std::move(path_);
    }

private:
    enum class Next { Move, Retry, End };

    /// What blocks the next place.
    struct Obstacle {
        Point normal{};
        int material = -1;
        double depth = 0;  ///< On the outline alone.

        bool sameSurface(const Obstacle& other) const {
            return material == other.material && inner(normal, other.normal) > 1 - 1e-12;
        }
    };

    bool touches(Point place, Point centre, const Disc& disc) const {
        return detail_ == GroundDetail::Outline ? norm(place - centre) < disc.radius + ballRadius
                                                : discDistance(pixelOf(place), pixelOf(centre)) < disc.reach;
    }

    void placeMovers(int clock) {
        for (std::size_t i = 0; i < hole_.movers.size(); ++i) {
            movers_[i] = moverMotion(hole_.movers[i], clock);
            if (!touches(at_, movers_[i].at, hole_.movers[i].disc))
                insideMovers_ &= ~(1U << i);
        }
    }

    Point step() const {
        const double share = substeps_ == maxSubsteps ? twentieth / 256.0 : 1.0 / substeps_;
        return clamped(velocity_ * share, double(maxStep) / Fixed::one);
    }

    void sweep() {
        const double slack = double(substepSlack) / Fixed::one;
        const auto whole = unsigned(std::max(std::abs(velocity_.x), std::abs(velocity_.y)) + slack);
        substeps_ = std::min(1 << std::bit_width(whole), maxSubsteps);
        touches_ = contacts_ = 0;
        moved_ = false;
        lastSurface_ = {};
        const Point target = at_ + velocity_;
        spare_ = frameAllowance(hole_) - substeps_;
        for (left_ = substeps_; left_ > 0;) {
            next_ = left_ == 1 && touches_ == 0 ? target : at_ + step();
            Next next = tryObstacles();
            if (next == Next::Move)
                next = tryGround();
            if (next == Next::End)
                return;
            if (next == Next::Move) {
                at_ = next_;
                moved_ = true;
                --left_;
            }
        }
    }

    Next tryObstacles() {
        if (substeps_ >= sparseSubsteps && left_ % 2 == 0)
            return Next::Move;
        const auto spent = [this] {
            return touches_ == maxTouches || contacts_ == maxContacts ||
                   !afford(touchEffort + impulseEffort, spare_, left_);
        };
        for (std::size_t i = 0; i < hole_.pegs.size(); ++i) {
            const Point centre = pegCentre(hole_.pegs[i]);
            if ((path_.brokenPegs >> i & 1) != 0 || !touches(next_, centre, hole_.pegs[i].disc))
                continue;
            if (spent())
                return Next::End;
            path_.brokenPegs |= static_cast<std::uint16_t>(1U << i);
            return bump(ContactKind::Peg, i, {centre, {}});
        }
        for (std::size_t i = 0; i < hole_.movers.size(); ++i) {
            if ((insideMovers_ >> i & 1) != 0 || !touches(next_, movers_[i].at, hole_.movers[i].disc))
                continue;
            if (spent())
                return Next::End;
            insideMovers_ |= 1U << i;
            return bump(ContactKind::Mover, i, movers_[i]);
        }
        return Next::Move;
    }

    Next bump(ContactKind kind, std::size_t index, const Motion& body) {
        ++touches_;
        const Point away = next_ - body.at;
        const Point normal = detail_ == GroundDetail::StoredNormals || away == Point{}
                                 ? normalVector(normalOf(2 * pixelOf(away).x + 1, 2 * pixelOf(away).y + 1))
                                 : away * (1 / norm(away));
        const double approach = inner(body.velocity - velocity_, normal);
        if (approach > 0) {
            push(kind, index, {normal, bumperMaterial},
                 normal * (approach * (1 + hole_.materials[bumperMaterial].restitution / 256.0)));
            lastSurface_ = {};
        }
        return Next::Retry;
    }

    std::optional<Obstacle> probe() const {
        if (detail_ == GroundDetail::Outline) {
            const TrueGround::Nearest nearest = ground_.nearest(next_);
            if (nearest.distance < ballRadius)
                return Obstacle{nearest.normal, nearest.material, ballRadius - nearest.distance};
            if (const std::optional<Crossing> crossing = findCrossing(hole_, at_, next_))
                return Obstacle{{}, crossing->outcome == Outcome::Holed ? cupMaterial : outMaterial};
            return std::nullopt;
        }
        const Surface surface = hole_.grid.at(pixelOf(next_).x, pixelOf(next_).y);
        if (!surface.solid())
            return std::nullopt;
        return Obstacle{detail_ == GroundDetail::Mask ? ground_.nearest(next_).normal
                                                      : normalVector(surface.normal()),
                        surface.material()};
    }

    Next tryGround() {
        while (const std::optional<Obstacle> surface = probe()) {
            const BakedMaterial& material = hole_.materials[static_cast<std::size_t>(surface->material)];
            if (material.ending != Ending::None) {
                if (material.ending == Ending::Hazard)
                    push(ContactKind::Ground, 0, *surface, {});
                path_.outcome = static_cast<Outcome>(material.ending);
                at_ = next_;
                return Next::End;
            }
            if (touches_ == maxTouches)
                return wedge();
            if (!afford(touchEffort, spare_, left_))
                return Next::End;
            ++touches_;
            if (!surface->sameSurface(lastSurface_)) {
                lastSurface_ = *surface;
                if (inner(velocity_, surface->normal) < 0)
                    return contacts_ == maxContacts || !afford(impulseEffort, spare_, left_)
                               ? Next::End
                               : contact(*surface, material);
            }
            snap(*surface);
        }
        return Next::Move;
    }

    void push(ContactKind kind, std::size_t index, const Obstacle& surface, Point impulse) {
        ++contacts_;
        const Point before = velocity_;
        velocity_ = clamped(velocity_ + impulse, speedLimit);
        path_.impacts.push_back(
            {path_.length(), kind, int(index), surface.material, at_, surface.normal, before, velocity_});
    }

    Next contact(const Obstacle& surface, const BakedMaterial& material) {
        const Point tangent{-surface.normal.y, surface.normal.x};
        const double approach = -inner(velocity_, surface.normal);
        const bool soft = approach * 256 < material.softLimit;
        const double out = soft ? approach : approach * (1 + material.restitution / 256.0);
        const double slip = inner(velocity_, tangent);
        const double grip = std::min(out * material.friction / 256, std::abs(slip));
        push(ContactKind::Ground, 0, surface, surface.normal * out - tangent * std::copysign(grip, slip));
        if (soft) {
            const double downhill = inner(pull_, tangent);
            const bool grips = std::abs(downhill) * 256 <= -inner(pull_, surface.normal) * material.friction;
            settle(grips, downhill < 0, inner(pull_, surface.normal) >= 0, slip < 0, std::abs(slip) - grip);
        } else {
            facedLeft_.reset();
        }
        return path_.outcome == Outcome::Moving ? Next::Retry : Next::End;
    }

    void settle(bool grips, bool facesLeft, bool overhangs, bool leftwards, double slide) {
        moveAnchor();
        const std::optional<bool> facedLeft = std::exchange(facedLeft_, std::nullopt);
        if (grips) {
            if (slide == 0)
                rest();
            return;
        }
        if (!overhangs)
            facedLeft_ = facesLeft;
        const bool between = facedLeft == !facesLeft;
        if (between && leftwards != facesLeft && !overhangs && slide * 256 < hole_.constants.pitSpeed)
            rest();
        else if (between || slide * Fixed::one < crawl)
            stall();
    }

    Next wedge() {
        if (moved_)
            return Next::End;
        const Point wanted = step();
        const bool creptX = creep(at_.x, wanted.x, velocity_.x);
        const bool creptY = creep(at_.y, wanted.y, velocity_.y);
        if (!creptX && !creptY) {
            moveAnchor();
            stall();
        }
        return Next::End;
    }

    /// An outline has no pixel to creep about in.
    bool creep(double& place, double by, double& speed) const {
        if (detail_ == GroundDetail::Outline || std::floor(place + by) != std::floor(place)) {
            speed /= 2;
            return false;
        }
        place += by;
        return std::abs(by) * 256 >= 1;
    }

    void moveAnchor() {
        const Pixel pixel = pixelOf(at_);
        if (std::abs(pixel.x - anchor_.x) <= 1 && std::abs(pixel.y - anchor_.y) <= 1)
            return;
        anchor_ = pixel;
        facedLeft_.reset();
        stalls_ = 0;
    }

    void stall() {
        if (stalls_ == 0)
            stalledAt_ = path_.length();
        if (stalls_ < caughtStalls / caughtOneStall)
            ++stalls_;
        else if (path_.length() - stalledAt_ >= hole_.constants.stillFrames)
            rest();
    }

    void rest() {
        path_.outcome = Outcome::Rest;
        velocity_ = {};
    }

    /// An outline has no stairs, so there the ball is only set down on it.
    void snap(const Obstacle& surface) {
        if (detail_ == GroundDetail::Outline) {
            next_ = next_ + surface.normal * (surface.depth + 1e-9);
            return;
        }
        const bool lands =
            surface.normal.y <= normalVector(landsFrom).y + 1e-9 && pixelOf(next_).y > pixelOf(at_).y;
        const bool vertical = lands || std::abs(surface.normal.y) >= std::abs(surface.normal.x);
        const auto along = vertical ? &Point::y : &Point::x;
        const auto across = vertical ? &Point::x : &Point::y;
        const bool forwards = surface.normal.*along > 0;
        const double clearance = double(snapClearance) / Fixed::one;
        const double pixel = std::floor(next_.*along) + (forwards ? 1 : -1);
        if (std::abs(pixel - std::floor(at_.*along)) <= 1)
            next_.*along = pixel + (forwards ? clearance : 1 - clearance);
        else
            next_.*across = at_.*across;
    }

    const BakedHole& hole_;
    const TrueGround& ground_;
    GroundDetail detail_;
    Point pull_;

    Trajectory path_;
    Point at_;
    Point velocity_;
    unsigned insideMovers_ = 0;
    Pixel anchor_;
    std::optional<bool> facedLeft_;  ///< Set while the last soft contact was too steep to hold.
    int stalls_ = 0;
    int stalledAt_ = 0;  ///< The frame of the first of them.

    Point next_;
    int substeps_ = 1;
    int left_ = 0;
    int spare_ = 0;
    int touches_ = 0;
    int contacts_ = 0;
    bool moved_ = false;
    Obstacle lastSurface_;
    std::array<Motion, maxMovers> movers_;
};

}  // namespace

Trajectory traceInDoubles(const BakedHole& hole, const TrueGround& ground, GroundDetail detail, Lie lie,
                          Shot shot) {
    return RealStroke(hole, ground, detail).play(lie, shot);
}

}  // namespace sixiron
