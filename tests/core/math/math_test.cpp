#include "core/math/angles.hpp"
#include "core/math/multiply.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/random_holes.hpp"

#include <cmath>
#include <numbers>

using namespace sixiron;

TEST_CASE("a number is a sign and four bytes of magnitude") {
    const Fixed number = Fixed::fromDouble(112.5);
    CHECK(number.bytes() == Fixed::Bytes{0, 0, 112, 128, 0});
    CHECK((-number).bytes() == Fixed::Bytes{0x80, 0, 112, 128, 0});
    CHECK((-number).floor() == -113);
}

TEST_CASE("there is no minus zero, halves round away from zero, and overflow stops at the top") {
    CHECK((-Fixed()).bytes() == Fixed::Bytes{});
    CHECK(multiplyFull(-1, 1) == 0);
    CHECK(multiplyFull(-3, 32768) == -2);
    const Fixed large = Fixed::fromInt(60000);
    CHECK((large + large).bytes() == Fixed::Bytes{0, 255, 255, 255, 255});
}

TEST_CASE("a product is that of its rounded factors") {
    test::Dice dice(2);
    for (int i = 0; i < 20000; ++i) {
        const Raw value = dice.between(-3'700'000, 3'700'000) / (1 << dice.between(0, 16));
        const int fraction = dice.between(0, 65536);
        const int factor = dice.between(-256, 1023);
        REQUIRE(multiplyFull(value, fraction) == std::llround(double(value) * fraction / 65536));
        const double kept = std::abs(value) < 65536 ? value : std::round(value / 256.0) * 256;
        REQUIRE(scale(value, factor) == std::llround(kept * factor / 256));
    }
}

TEST_CASE("the integer angles agree with the maths library") {
    constexpr double turn = 2 * std::numbers::pi;
    for (std::size_t i = 0; i < 1024; ++i) {
        REQUIRE(normalDirections[i].cos == std::lround(256 * std::cos(turn * double(i) / 1024)));
        REQUIRE(normalDirections[i].sin == std::lround(256 * std::sin(turn * double(i) / 1024)));
        REQUIRE(shotDirections[i / 4].sin == std::lround(65536 * std::sin(turn * double(i >> 2) / 256)));
    }
    test::Dice dice(3);
    for (int i = 0; i < 20000; ++i) {
        const int dx = dice.between(-400000, 400000);
        const int dy = dice.between(-60000, 60000) * dice.between(1, 7);
        REQUIRE(normalOf(dx, dy) == (std::lround(std::atan2(-dy, dx) / turn * 1024) & 1023));
        const std::int64_t square = std::int64_t{dx} * dx + std::abs(dy);
        REQUIRE(squareRoot(square) == static_cast<std::int64_t>(std::sqrt(double(square))));
    }
}
