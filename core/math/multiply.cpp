#include "core/math/multiply.hpp"

namespace sixiron {
namespace {

template <std::size_t size>
constexpr std::array<std::uint16_t, size> squaresOver(std::size_t divisor) {
    std::array<std::uint16_t, size> table{};
    for (std::size_t n = 0; n < size; ++n)
        table[n] = static_cast<std::uint16_t>(n * n / divisor);
    return table;
}

constexpr auto squares = squaresOver<256>(1);
constexpr auto quarterSquares = squaresOver<511>(4);

std::size_t difference(std::size_t a, std::size_t b) {
    return a > b ? a - b : b - a;
}

}  // namespace

std::uint16_t byteProduct(std::uint8_t a, std::uint8_t b) {
    return static_cast<std::uint16_t>((squares[a] + squares[b] - squares[difference(a, b)]) / 2);
}

std::uint16_t byteProductByQuarters(std::uint8_t a, std::uint8_t b) {
    return static_cast<std::uint16_t>(quarterSquares[std::size_t{a} + b] - quarterSquares[difference(a, b)]);
}

Fixed multiply(Fixed a, Fixed b, Precision precision) {
    const int dropped = 8 * static_cast<int>(precision);
    const auto rounded = [dropped](Fixed factor) {
        const std::uint64_t half = (std::uint64_t{1} << dropped) / 2;
        return std::min<std::uint64_t>(factor.magnitude() + half, Fixed::maxMagnitude);
    };
    const std::uint64_t left = rounded(a);
    const std::uint64_t right = rounded(b);

    std::uint64_t sum = Fixed::one / 2;
    for (int i = dropped; i < 32; i += 8)
        for (int j = dropped; j < 32; j += 8)
            sum += std::uint64_t{byteProduct(static_cast<std::uint8_t>(left >> i),
                                             static_cast<std::uint8_t>(right >> j))}
                   << (i + j);
    const auto product = static_cast<std::int64_t>(sum >> Fixed::fractionBits);
    return Fixed::fromRaw(a.negative() != b.negative() ? -product : product);
}

}  // namespace sixiron
