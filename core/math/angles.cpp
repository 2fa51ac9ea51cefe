#include "core/math/angles.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>

namespace sixiron {
namespace {

template <std::size_t size>
constexpr std::array<Direction, size> directions(int first, int stride, int bits) {
    std::array<Direction, size> table{};
    int step = first;
    for (Direction& direction : table) {
        direction = {sine(step + 512, bits), sine(step, bits)};
        step += stride;
    }
    return table;
}

/// The borders between the normals of the first eighth of a turn.
constexpr auto borders = directions<128>(1, 2, 30);

}  // namespace

constinit const std::array<Direction, 1024> normalDirections = directions<1024>(0, 2, 8);
constinit const std::array<Direction, 256> shotDirections = directions<256>(0, 8, 16);

int normalOf(std::int64_t dx, std::int64_t dy) {
    const std::int64_t across = std::max(std::abs(dx), std::abs(dy));
    const std::int64_t along = std::min(std::abs(dx), std::abs(dy));
    const auto isPassed = [=](Direction border) { return along * border.cos > across * border.sin; };
    auto normal =
        static_cast<int>(std::partition_point(borders.begin(), borders.end(), isPassed) - borders.begin());
    if (std::abs(dy) > std::abs(dx))
        normal = 256 - normal;
    return mirrored(normal, dx<0, dy> 0);
}

int arcTangent(int quotient) {
    static const auto table = [] {
        std::array<int, 129> angles{};
        for (std::size_t i = 1; i < angles.size(); ++i)
            angles[i] = std::min(normalOf(256, -2 * static_cast<std::int64_t>(i) - 1), 128);
        return angles;
    }();
    return table[static_cast<std::size_t>(quotient)];
}

int coarseNormal(int across, int up) {
    if (up > across)
        return 256 - arcTangent(across * 128 / up);
    return across == 0 ? 0 : arcTangent(up * 128 / across);
}

std::int64_t squareRoot(std::int64_t value) {
    if (value <= 0)
        return 0;
    // Newton's method, which falls steadily from any guess above the root.
    std::int64_t root = std::int64_t{1} << (std::bit_width(static_cast<std::uint64_t>(value)) + 1) / 2;
    for (std::int64_t next = (root + value / root) / 2; next < root; next = (root + value / root) / 2)
        root = next;
    return root;
}

}  // namespace sixiron
