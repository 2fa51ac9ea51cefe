#pragma once

#include "core/engine/step.hpp"
#include "core/math/angles.hpp"
#include "core/math/multiply.hpp"

namespace sixiron {

/// The C64's numbers. The rules take any arithmetic that has these members; lengths count 65536ths of a
/// pixel, and factors 256ths.
struct FixedPoint {
    using Length = std::int64_t;
    using Speed = Raw;

    static constexpr Speed scale(Speed speed, Speed factor) { return sixiron::scale(speed, factor); }
    static constexpr Speed multiplyFull(Speed speed, int fraction) {
        return sixiron::multiplyFull(speed, fraction);
    }
    /// Of a speed that is not negative.
    static constexpr Speed halve(Speed speed, int times) { return speed >> times; }
    static constexpr int pixel(Length length) { return static_cast<int>(length >> 16); }
    /// Only 0 gives 0.
    static constexpr std::int64_t raw(Length length) { return length; }
    static Direction direction(int normal) { return normalDirections[static_cast<std::size_t>(normal)]; }
};

template <class Arithmetic, class Number>
struct Vector {
    Number x = 0;
    Number y = 0;

    Vector operator+(const auto& other) const { return {x + other.x, y + other.y}; }
    Vector operator-(const auto& other) const { return {x - other.x, y - other.y}; }
    Pixel pixel() const { return {Arithmetic::pixel(x), Arithmetic::pixel(y)}; }
    FixedVector fixed() const {
        return {Fixed::fromRaw(Arithmetic::raw(x)), Fixed::fromRaw(Arithmetic::raw(y))};
    }
    static Vector of(Fixed x, Fixed y) {
        return {static_cast<Number>(x.raw()), static_cast<Number>(y.raw())};
    }
};

template <class Arithmetic>
using Place = Vector<Arithmetic, typename Arithmetic::Length>;

/// A frame's travel.
template <class Arithmetic>
using Velocity = Vector<Arithmetic, typename Arithmetic::Speed>;

/// What the ball meets at a place.
template <class Arithmetic>
struct Touch {
    Surface surface{};  ///< Not solid if it meets nothing.
    decltype(Arithmetic::direction(0)) normal{};

    static Touch of(Surface surface) { return {surface, Arithmetic::direction(surface.normal())}; }
    bool operator==(const Touch&) const = default;
};

}  // namespace sixiron
