#include "core/engine/ball.hpp"

#include <fmt/format.h>

namespace sixiron {

std::array<std::uint8_t, ballSize> ballBytes(const Ball& ball) {
    std::array<std::uint8_t, ballSize> bytes{};
    std::size_t size = 0;
    const auto put = [&](auto value) { bytes.at(size++) = static_cast<std::uint8_t>(value); };
    for (const Fixed number : {ball.x, ball.y, ball.vx, ball.vy})
        for (const std::uint8_t byte : number.bytes())
            put(byte);
    put(ball.status);
    put(ball.restRule);
    for (const unsigned word : {unsigned{ball.frames}, unsigned{ball.clock}, ball.state}) {
        put(word);
        put(word >> 8);
    }
    put(ball.state >> 16);
    for (const std::uint8_t byte : {ball.anchorX, ball.anchorY, ball.firstStall, ball.restSigns})
        put(byte);
    return bytes;
}

std::string ballHex(const Ball& ball) {
    std::string text;
    for (const std::uint8_t byte : ballBytes(ball))
        text += fmt::format("{:02x}", byte);
    return text;
}

}  // namespace sixiron
