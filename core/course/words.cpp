#include "core/course/words.hpp"

#include "core/json/json_out.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

namespace sixiron {
namespace {

/// Letters to add, drop, change or swap with a neighbour.
std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> table((a.size() + 1) * (b.size() + 1));
    const auto cost = [&](std::size_t i, std::size_t j) -> std::size_t& {
        return table[i * (b.size() + 1) + j];
    };
    for (std::size_t i = 0; i <= a.size(); ++i)
        for (std::size_t j = 0; j <= b.size(); ++j) {
            if (i == 0 || j == 0) {
                cost(i, j) = i + j;
                continue;
            }
            cost(i, j) = std::min({cost(i - 1, j) + 1, cost(i, j - 1) + 1,
                                   cost(i - 1, j - 1) + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                cost(i, j) = std::min(cost(i, j), cost(i - 2, j - 2) + 1);
        }
    return table.back();
}

}  // namespace

std::string foldName(std::string_view name) {
    name.remove_prefix(std::min(name.find_first_not_of(" \t"), name.size()));
    std::string folded(name.substr(0, name.find_last_not_of(" \t") + 1));
    for (char& letter : folded)
        if (letter >= 'A' && letter <= 'Z')
            letter = static_cast<char>(letter - 'A' + 'a');
    return folded;
}

std::string quote(std::string_view text) {
    constexpr std::size_t longest = 60;
    return JsonOut(fmt::format("{}{}", text.substr(0, longest), text.size() > longest ? "..." : "")).text();
}

std::string oneOf(std::span<const std::string> words) {
    std::string text;
    for (std::size_t i = 0; i < words.size(); ++i)
        text += (i == 0 ? "" : i + 1 == words.size() ? " or " : ", ") + words[i];
    return text;
}

std::string nearestWord(std::string_view word, std::span<const std::string> known) {
    constexpr std::size_t longestSlip = 64;
    const std::string folded = foldName(word.substr(0, longestSlip));
    std::string nearest;
    std::size_t best = longestSlip;
    for (const std::string& candidate : known) {
        const std::size_t distance = editDistance(folded, std::string_view(candidate).substr(0, longestSlip));
        if (distance < best && distance <= (std::max(folded.size(), candidate.size()) + 1) / 3) {
            best = distance;
            nearest = candidate;
        }
    }
    return nearest;
}

std::string unknownWord(std::string_view what, std::string_view word, std::span<const std::string> known) {
    const std::string meant = nearestWord(word, known);
    return "unknown " + std::string(what) + ' ' + quote(word) +
           (meant.empty() ? "; use " + oneOf(known) : "; did you mean " + quote(meant) + "?");
}

std::string counted(std::size_t count, std::string_view noun) {
    return std::to_string(count) + ' ' + std::string(noun) + (count == 1 ? "" : "s");
}

}  // namespace sixiron
