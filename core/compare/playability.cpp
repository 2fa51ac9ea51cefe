#include "core/compare/playability.hpp"

#include "core/course/materials.hpp"
#include "core/engine/step.hpp"
#include "core/terrain/bake.hpp"
#include "core/terrain/constants.hpp"

#include <cmath>
#include <fmt/format.h>

namespace sixiron {
namespace {

constexpr std::array<PlanetPreset, 9> presets{{{"Earth", 9.81, 0.15},
                                               {"Moon", 1.62, 0},
                                               {"Mars", 3.73, 0.02},
                                               {"Venus", 8.87, 1.2},
                                               {"Mercury", 3.70, 0},
                                               {"Jupiter", 24.79, 0.05},
                                               {"Titan", 1.35, 0.5},
                                               {"Europa", 1.31, 0},
                                               {"Pluto", 0.62, 0}}};

/// The four constants that a planet is tuned by.
struct Tuning {
    double gravity = 0;
    double drag = 0;
    double wind = 0;
    double friction = 0;

    static Tuning of(const Planet& planet) {
        return {planet.gravity, planet.drag, planet.wind, planet.friction};
    }
    Planet appliedTo(Planet planet) const {
        planet.gravity = gravity;
        planet.drag = drag;
        planet.wind = wind;
        planet.friction = friction;
        return planet;
    }
    auto operator<=>(const Tuning&) const = default;
};

/// One shot on the plain. Distances are in px, to the right.
struct Drive {
    double carry = 0;
    double end = 0;
    double climb = 0;
    int frames = 0;
    bool rested = false;
};

/// Level ground without end: a flat hole on which the ball is put back whenever it has run one lap.
class Plain final : FrameObserver {
public:
    Plain(const Planet& planet, double strength)
        : hole_(flatHole()), strength_(planet.strength.value_or(strength)), ground_(mainGround(planet)),
          material_(findMaterial(planet, ground_).value_or(Material{})) {
        material_ = {material_.restitution, material_.friction};
    }

    const Material& material() const { return material_; }
    /// With `giveUp` it returns as soon as a shot has gone too far, too high or on too long.
    PlanetMeasures measure(const Tuning& tuning, bool giveUp = false);

private:
    static constexpr int lap = 256;  ///< The engine remembers only the low byte of a pixel.
    static constexpr int middle = 256;

    static const BakedHole& flatHole();
    void contact(const Contact& contact) override;
    Drive drive(int angle, int power);
    void measureSteps(int angle, PlanetMeasures& measures);

    BakedHole hole_;
    double strength_;
    std::string ground_;
    Material material_;
    std::optional<double> landing_;
    double lapsRun_ = 0;  ///< px
};

const BakedHole& Plain::flatHole() {
    static const BakedHole flat = bake({.screens = 2,
                                        .tee = {middle, 100},
                                        .cup = {600, 100},
                                        .shapes = {{.points = {{0, 160}, {640, 160}, {640, 200}, {0, 200}}}}},
                                       {}, 10)
                                      .hole;
    return flat;
}

void Plain::contact(const Contact& contact) {
    if (!landing_)
        landing_ = lapsRun_ + contact.at.x.toDouble();
}

Drive Plain::drive(int angle, int power) {
    Ball ball = launch(hole_, {hole_.tee}, {angle, power});
    const Ball start = ball;
    Fixed highest = ball.y;
    landing_.reset();
    lapsRun_ = 0;
    while (stepFrame(ball, hole_, *this) == Outcome::Moving) {
        highest = std::min(highest, ball.y);
        const int offset = ball.x.floor() - middle;
        if (std::abs(offset) > lap / 2) {
            const int back = offset > 0 ? lap : -lap;
            ball.x = ball.x - Fixed::fromInt(back);
            lapsRun_ += back;
        }
    }
    const double end = lapsRun_ + ball.x.toDouble();
    return {landing_.value_or(end) - start.x.toDouble(), end - start.x.toDouble(),
            (start.y - highest).toDouble(), ball.frames, ball.status == Outcome::Rest};
}

/// Takes the weakest shot at this angle that runs a screen, or else the strongest, and its two neighbours.
void Plain::measureSteps(int angle, PlanetMeasures& measures) {
    int weak = 1;
    int power = maxPower;
    while (power - weak > 1) {
        const int between = (weak + power) / 2;
        (std::abs(drive(angle, between).end) < screenWidth ? weak : power) = between;
    }
    const double end = drive(angle, power).end;
    measures.powerStep = std::max(measures.powerStep, std::abs(end - drive(angle, weak).end));
    measures.angleStep = std::max(measures.angleStep, std::abs(end - drive(angle + 1, power).end));
}

PlanetMeasures Plain::measure(const Tuning& tuning, bool giveUp) {
    hole_.constants = bakeConstants(tuning.appliedTo({}), strength_);
    hole_.materials[0] = bakeMaterial(ground_, material_, tuning.friction, hole_.constants);

    PlanetMeasures measures{.ground = ground_};
    // Without wind, the shots to the left mirror those to the right.
    const int lastAngle = tuning.wind == 0 ? angleCount / 4 : angleCount / 2;
    const double upwind = tuning.wind > 0 ? -1 : 1;
    for (int angle = 0; angle <= lastAngle; angle += 4) {
        const Drive shot = drive(angle, maxPower);
        measures.carryScreens = std::max(measures.carryScreens, std::abs(shot.carry) / screenWidth);
        measures.rollScreens = std::max(measures.rollScreens, std::abs(shot.end - shot.carry) / screenWidth);
        measures.reachScreens = std::max(measures.reachScreens, upwind * shot.end / screenWidth);
        measures.climbScreens = std::max(measures.climbScreens, shot.climb / screenHeight);
        measures.restSeconds = std::max(measures.restSeconds, double(shot.frames) / framesPerSecond);
        measures.rests = measures.rests && shot.rested;
        if (giveUp && (measures.rollScreens > playabilityLimits.rollScreens ||
                       measures.climbScreens > playabilityLimits.climbScreens ||
                       measures.restSeconds > playabilityLimits.restSeconds))
            return measures;
    }
    for (const int angle : {16, 32, 48})
        measureSteps(tuning.wind < 0 ? angleCount / 2 - angle : angle, measures);
    return measures;
}

std::vector<std::string> brokenLimits(const PlanetMeasures& m) {
    const PlayabilityLimits& limits = playabilityLimits;
    std::vector<std::string> reasons;
    if (m.carryScreens < limits.carryScreens.min)
        reasons.push_back(fmt::format("The longest shot flies only {:.2f} screens, and needs to fly {}.",
                                      m.carryScreens, limits.carryScreens.min));
    else if (m.reachScreens < limits.reachScreens)
        reasons.push_back(
            fmt::format("Against the wind the best shot gains only {:.2f} screens, and needs {}.",
                        m.reachScreens, limits.reachScreens));
    if (m.carryScreens > limits.carryScreens.max)
        reasons.push_back(fmt::format("A full shot flies {:.1f} screens, so most of the power is of no use; "
                                      "the limit is {}.",
                                      m.carryScreens, limits.carryScreens.max));
    if (m.rollScreens > limits.rollScreens)
        reasons.push_back(
            fmt::format("The ball runs on for {:.1f} screens of {} after it lands; the limit is {}.",
                        m.rollScreens, m.ground, limits.rollScreens));
    if (m.climbScreens > limits.climbScreens)
        reasons.push_back(fmt::format("The ball climbs {:.1f} screens, far out of sight; the limit is {}.",
                                      m.climbScreens, limits.climbScreens));
    if (!m.rests)
        reasons.push_back(fmt::format("The ball is still moving when the stroke times out after {} seconds.",
                                      timeoutFrames / framesPerSecond));
    else if (m.restSeconds > limits.restSeconds)
        reasons.push_back(
            fmt::format("The player waits up to {:.1f} seconds for the ball to rest; the limit is {}.",
                        m.restSeconds, limits.restSeconds));
    for (const auto& [control, step] : {std::pair{"power", m.powerStep}, std::pair{"angle", m.angleStep}})
        if (step > limits.step)
            reasons.push_back(
                fmt::format("One step of {} moves the ball {:.0f} px, too far to aim; the limit is {}.",
                            control, step, limits.step));
    return reasons;
}

/// The least y at which the shape's outline crosses a column.
std::optional<double> topAt(const Shape& shape, double x) {
    std::optional<double> top;
    for (std::size_t i = 0; i < shape.points.size(); ++i) {
        const Point a = shape.points[i];
        const Point b = shape.points[(i + 1) % shape.points.size()];
        if ((a.x <= x) != (b.x <= x)) {
            const double y = a.y + (b.y - a.y) * (x - a.x) / (b.x - a.x);
            top = std::min(top.value_or(y), y);
        }
    }
    return top;
}

/// How much a designer would mind the change: gravity most, since it is what makes the planet that planet.
double changeCost(const Tuning& from, const Tuning& to) {
    const auto ratio = [](double a, double b) { return std::abs(a - b) / std::min(a, b); };
    return 4 * ratio(from.gravity, to.gravity) + 4 * std::abs(from.drag - to.drag) +
           2 * std::abs(from.wind - to.wind) / from.gravity + ratio(from.friction + 1, to.friction + 1);
}

/// A value `share` of the way to `to`, in the hundredths that a designer would type.
double towards(double from, double to, double share) {
    return from == to ? from : std::round((from + (to - from) * share) * 100) / 100 + 0.0;
}

/// Steps along each way to move some of the constants towards a tame world, the least change first.
std::vector<Tuning> candidates(const Tuning& from, const Tuning& tame) {
    constexpr int steps = 24;
    std::vector<std::pair<double, Tuning>> found;
    for (const double gravity : {from.gravity, tame.gravity})
        for (const double drag : {from.drag, 0.0, tame.drag})
            for (const double wind : {from.wind, tame.wind})
                for (const double friction : {from.friction, tame.friction})
                    for (int step = 1; step <= steps; ++step) {
                        const double share = double(step * step) / (steps * steps);
                        const Tuning to{towards(from.gravity, gravity, share),
                                        towards(from.drag, drag, share), towards(from.wind, wind, share),
                                        towards(from.friction, friction, share)};
                        found.emplace_back(changeCost(from, to), to);
                    }
    std::sort(found.begin(), found.end());
    found.erase(std::unique(found.begin(), found.end()), found.end());
    std::vector<Tuning> tunings;
    for (const auto& entry : found)
        tunings.push_back(entry.second);
    return tunings;
}

/// The planet's friction that gives the ground a coefficient of 1, or as much as every material can take.
double grippyFriction(const Planet& planet, const Material& ground) {
    double roughest = 1 / planetFrictionRange.max;
    for (const std::string& name : materialNames(planet))
        roughest = std::max(roughest, findMaterial(planet, name)->friction);
    const double most = std::min(frictionRange.max / roughest, planetFrictionRange.max);
    return std::floor(std::min(1 / std::max(ground.friction, 0.01), most) * 100) / 100;
}

}  // namespace

std::span<const PlanetPreset> planetPresets() {
    return presets;
}

Planet withPreset(Planet planet, const PlanetPreset& preset) {
    return Tuning{preset.gravity, preset.drag, 0, 1}.appliedTo(std::move(planet));
}

std::string mainGround(const Planet& planet) {
    constexpr int columnSpacing = 16;
    std::map<std::string, int> columns;
    for (const Hole& hole : planet.holes)
        for (int x = columnSpacing / 2; x < hole.width(); x += columnSpacing) {
            const Shape* highest = nullptr;
            double least = screenHeight;
            for (const Shape& shape : hole.shapes) {
                const std::optional<double> top =
                    shape.decor || shape.material == airName ? std::nullopt : topAt(shape, x);
                // A later shape that lies flush with an earlier one covers it.
                if (top && *top < least + 1) {
                    least = *top;
                    highest = &shape;
                }
            }
            if (highest)
                ++columns[highest->material];
        }
    std::pair<std::string, int> best{"grass", 0};
    for (const auto& entry : columns) {
        const std::optional<Material> material = findMaterial(planet, entry.first);
        if (material && !material->hazard && material->belt == 0 && material->kick == 0 &&
            entry.second > best.second)
            best = entry;
    }
    return best.first;
}

Playability assessPlayability(const Planet& planet, double strength) {
    const PlanetMeasures measures = Plain(planet, strength).measure(Tuning::of(planet));
    return {measures, brokenLimits(measures)};
}

std::optional<Planet> nearestPlayable(const Planet& planet, double strength, const SearchControl& control) {
    Plain plain(planet, strength);
    const Tuning own = Tuning::of(planet);
    if (brokenLimits(plain.measure(own, true)).empty())
        return planet;
    strength = planet.strength.value_or(strength);
    // A full shot flies one screen where gravity is strength² / 10 m.
    const double screenMetres = double(screenWidth) / pixelsPerMetre;
    const Tuning tame{std::clamp(strength * strength / screenMetres, gravityRange.min, gravityRange.max),
                      strength / screenMetres, 0, grippyFriction(planet, plain.material())};
    for (const Tuning& tuning : candidates(own, tame)) {
        if (control.cancelled && control.cancelled())
            throw SearchCancelled();
        if (brokenLimits(plain.measure(tuning, true)).empty())
            return tuning.appliedTo(planet);
    }
    return std::nullopt;
}

std::string describeCure(const Planet& from, const std::optional<Planet>& to) {
    if (!to)
        return "No gravity, drag, wind or friction was found to cure it: change the ground or the strength.";
    std::vector<std::string> parts;
    for (const auto& [name, field] :
         {std::pair{"gravity", &Planet::gravity}, std::pair{"drag", &Planet::drag},
          std::pair{"wind", &Planet::wind}, std::pair{"friction", &Planet::friction}})
        if (from.*field != (*to).*field)
            parts.push_back(fmt::format("{} {}", name, (*to).*field));
    std::string text = "It is playable with ";
    for (std::size_t i = 0; i < parts.size(); ++i)
        text += (i == 0 ? "" : i + 1 == parts.size() ? " and " : ", ") + parts[i];
    return text + '.';
}

}  // namespace sixiron
