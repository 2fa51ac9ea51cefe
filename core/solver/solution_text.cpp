#include "core/solver/solution_text.hpp"

#include "core/course/words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace sixiron {
namespace {

std::string describeRoute(const Route& route) {
    return fmt::format("{} ({})", counted(static_cast<std::size_t>(route.strokes), "stroke"),
                       verdictName(route.verdict));
}

std::string describeShots(const std::vector<Shot>& shots) {
    if (shots.empty())
        return "none";
    return fmt::format("{} of {} shots, such as {}", shots.size(), angleCount * maxPower,
                       formatShots({shots.data(), 1}));
}

/// Where some sorted pixels lie: the first few stretches of them.
std::string describePlaces(const std::vector<Pixel>& pixels) {
    constexpr int gap = 12;
    constexpr std::size_t shown = 3;
    std::vector<std::pair<Pixel, Pixel>> stretches;
    for (const Pixel pixel : pixels) {
        const auto found = std::find_if(stretches.begin(), stretches.end(), [&](const auto& stretch) {
            return pixel.x - stretch.second.x <= gap && std::abs(pixel.y - stretch.second.y) <= gap;
        });
        if (found == stretches.end())
            stretches.emplace_back(pixel, pixel);
        else
            found->second = pixel;
    }
    std::string text;
    for (std::size_t i = 0; i < std::min(stretches.size(), shown); ++i) {
        const auto [from, to] = stretches[i];
        text += fmt::format("{}({}, {})", i == 0 ? "" : ", ", from.x, from.y);
        if (to != from)
            text += fmt::format(" to ({}, {})", to.x, to.y);
    }
    return stretches.size() > shown ? fmt::format("{} and {} more", text, stretches.size() - shown) : text;
}

}  // namespace

std::string_view verdictName(Verdict verdict) {
    constexpr std::array names{"optimal", "found", "unknown", "impossible"};
    return names.at(static_cast<std::size_t>(verdict));
}

std::string describeFewest(const Solution& solution) {
    if (solution.fewest.exists())
        return describeRoute(solution.fewest);
    if (solution.fewest.verdict == Verdict::Unknown)
        return "unknown: the search was cut before it found a route";
    return solution.sealed ? "impossible: the cup is sealed off" : "impossible: no shots reach the cup";
}

std::string describeSpread(const ParEstimate& player) {
    return player.low == player.high ? fmt::format("{}", player.low)
                                     : fmt::format("{} to {}", player.low, player.high);
}

std::string describePar(const Solution& solution, std::optional<int> par) {
    const ParEstimate& player = solution.player;
    if (!solution.suggestedPar)
        return "no suggestion: no route is known";
    std::string text = fmt::format("{} suggested", *solution.suggestedPar);
    if (par && par != solution.suggestedPar)
        text += fmt::format(", {} set", *par);
    text += fmt::format("; {} in 80% of rounds, mean {:.1f}", describeSpread(player), player.mean);
    return player.unfinished > 0 ? fmt::format("{}, {} picked up", text, player.unfinished) : text;
}

std::string describeSafeRoute(const Solution& solution) {
    if (solution.safe.exists())
        return describeRoute(solution.safe);
    return solution.safe.verdict == Verdict::Impossible ? "none exists" : "none found";
}

std::string describeCoins(const Solution& solution) {
    if (solution.missedCoins.empty())
        return "all in " + counted(static_cast<std::size_t>(solution.coins.strokes), "stroke");
    std::vector<std::string> names;
    for (const int index : solution.missedCoins)
        names.push_back(fmt::format("coins[{}]", index));
    return fmt::format("{} takes all; the best leaves {}",
                       solution.coins.verdict == Verdict::Impossible ? "no route" : "no known route",
                       fmt::join(names, ", "));
}

std::string describeAces(const Solution& solution) {
    // With movers, an ace may need another clock than 0.
    if (solution.aces.empty() && solution.fewest.strokes == 1)
        return "only with timing, such as " + formatShots(solution.fewest.shots);
    return describeShots(solution.aces);
}

std::string describeTraps(const Solution& solution) {
    std::string text;
    if (!solution.traps.empty())
        text =
            fmt::format("{} at {}", counted(solution.traps.size(), "rest"), describePlaces(solution.traps));
    if (!solution.suspectedTraps.empty())
        text += fmt::format("{}{} suspected at {}", text.empty() ? "" : "; ", solution.suspectedTraps.size(),
                            describePlaces(solution.suspectedTraps));
    if (!text.empty())
        return text;
    return solution.trapsComplete ? "none" : "none found among " + counted(solution.rests.size(), "rest");
}

std::string describeTimeouts(const Solution& solution) {
    if (solution.timeouts.empty() && solution.timeoutsSeen > 0)
        return fmt::format("none at the first stroke, {} later in the search", solution.timeoutsSeen);
    return describeShots(solution.timeouts);
}

}  // namespace sixiron
