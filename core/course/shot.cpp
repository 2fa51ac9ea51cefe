#include "core/course/shot.hpp"

#include "core/course/usage_error.hpp"
#include "core/course/world.hpp"

#include <array>
#include <charconv>
#include <fmt/format.h>

namespace sixiron {
namespace {

int parsePart(std::string_view shot, std::string_view part, std::string_view name, int min, int max) {
    part.remove_prefix(std::min(part.find_first_not_of(' '), part.size()));
    part = part.substr(0, part.find_last_not_of(' ') + 1);
    int value = 0;
    const auto [end, error] = std::from_chars(part.data(), part.data() + part.size(), value);
    if (error != std::errc() || end != part.data() + part.size() || value < min || value > max)
        throw UsageError(
            fmt::format("shot \"{}\": the {} must be a whole number from {} to {}", shot, name, min, max));
    return value;
}

Shot parseShot(std::string_view text) {
    const std::size_t colon = text.find(':');
    if (colon == std::string_view::npos)
        throw UsageError(fmt::format("shot \"{}\": write ANGLE:POWER or ANGLE:POWER@CLOCK", text));
    const std::string_view rest = text.substr(colon + 1);
    const std::size_t at = rest.find('@');
    return {parsePart(text, text.substr(0, colon), "angle", 0, angleCount - 1),
            parsePart(text, rest.substr(0, at), "power", 1, maxPower),
            at == std::string_view::npos ? 0
                                         : parsePart(text, rest.substr(at + 1), "clock", 0, clockCount - 1)};
}

}  // namespace

std::string_view outcomeName(Outcome outcome) {
    constexpr std::array names{"moving", "rest", "holed", "hazard", "out", "timeout"};
    return names.at(static_cast<std::size_t>(outcome));
}

std::vector<Shot> parseShots(std::string_view text) {
    std::vector<Shot> shots;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find(',', start), text.size());
        shots.push_back(parseShot(text.substr(start, end - start)));
        start = end + 1;
    }
    return shots;
}

std::string formatShots(std::span<const Shot> shots) {
    std::string text;
    for (const Shot& shot : shots) {
        text += fmt::format("{}{}:{}", text.empty() ? "" : ",", shot.angle, shot.power);
        if (shot.clock != 0)
            text += fmt::format("@{}", shot.clock);
    }
    return text;
}

}  // namespace sixiron
