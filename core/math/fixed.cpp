#include "core/math/fixed.hpp"

#include <cmath>

namespace sixiron {

Fixed Fixed::fromDouble(double value) {
    return fromRaw(std::llround(std::clamp(value, -65536.0, 65536.0) * one));
}

Fixed::Bytes Fixed::bytes() const {
    const auto byte = [this](int shift) { return static_cast<std::uint8_t>(magnitude() >> shift); };
    return {static_cast<std::uint8_t>(negative() ? 0x80 : 0), byte(24), byte(16), byte(8), byte(0)};
}

}  // namespace sixiron
