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
    CHECK(multiply(number, Fixed::fromInt(4), Precision::Full).bytes() == Fixed::Bytes{0, 1, 194, 0, 0});
    CHECK((-number).bytes() == Fixed::Bytes{0x80, 0, 112, 128, 0});
    CHECK(Fixed::fromBytes((-number).bytes()) == -number);
    CHECK((-number).floor() == -113);
}

TEST_CASE("there is no minus zero, halves round away from zero, and overflow stops at the top") {
    CHECK(Fixed::fromBytes({0x80, 0, 0, 0, 0}).bytes() == Fixed::Bytes{});
    CHECK(multiply(Fixed::fromRaw(-1), Fixed::fromRaw(1), Precision::Full).bytes() == Fixed::Bytes{});
    CHECK(multiply(Fixed::fromRaw(-3), Fixed::fromDouble(0.5), Precision::Full).raw() == -2);
    const Fixed large = Fixed::fromInt(60000);
    CHECK((large + large).bytes() == Fixed::Bytes{0, 255, 255, 255, 255});
    CHECK(multiply(large, -large, Precision::Fine).bytes() == Fixed::Bytes{0x80, 255, 255, 255, 255});
}

TEST_CASE("all 65,536 byte products are right with either table") {
    int wrong = 0;
    for (int a = 0; a < 256; ++a)
        for (int b = 0; b < 256; ++b)
            for (const auto product : {byteProduct, byteProductByQuarters})
                wrong += product(static_cast<std::uint8_t>(a), static_cast<std::uint8_t>(b)) != a * b;
    CHECK(wrong == 0);
}

TEST_CASE("each precision gives the product of its rounded factors") {
    test::Dice dice(1);
    for (int i = 0; i < 5000; ++i) {
        const Fixed a = Fixed::fromRaw(dice.between(-10'000'000, 10'000'000));
        const Fixed b = Fixed::fromRaw(dice.between(-10'000'000, 10'000'000));
        for (const auto& [precision, steps] :
             {std::pair{Precision::Full, 65536.0}, {Precision::Fine, 256.0}, {Precision::Whole, 1.0}}) {
            const double exact =
                std::round(a.toDouble() * steps) / steps * std::round(b.toDouble() * steps) / steps;
            REQUIRE(multiply(a, b, precision).raw() == std::llround(exact * 65536));
        }
    }
}

TEST_CASE("the engine's short cuts equal long multiplication") {
    test::Dice dice(2);
    for (int i = 0; i < 20000; ++i) {
        const Raw value = dice.between(-3'700'000, 3'700'000) / (1 << dice.between(0, 16));
        const int fraction = dice.between(0, 65536);
        const int factor = dice.between(-256, 1023);
        const Fixed number = Fixed::fromRaw(value);
        REQUIRE(multiplyFull(value, fraction) ==
                multiply(number, Fixed::fromRaw(fraction), Precision::Full).raw());
        const Precision precision = std::abs(value) < 65536 ? Precision::Full : Precision::Fine;
        REQUIRE(scale(value, factor) == multiply(number, Fixed::fromRaw(factor * 256), precision).raw());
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
