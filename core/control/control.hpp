#pragma once

#include <cstdint>
#include <functional>
#include <stdexcept>
#include <string_view>

namespace sixiron {

struct SearchProgress {
    std::string_view stage{};    ///< "par", "fewest strokes", "traps" or "safe route".
    std::int64_t simulated = 0;  ///< Shots so far, in all stages.
    double share = 0;            ///< 0 to 1. A stage that ends under its budget makes it jump.
};

/// How a search runs. Nothing here changes its result.
struct SearchControl {
    int threads = 0;  ///< 0 means one for each core.
    /// Both are called on the searching thread, some hundred times a second.
    std::function<bool()> cancelled{};
    std::function<void(const SearchProgress&)> progress{};
};

/// Thrown out of a search once SearchControl::cancelled has returned true.
class SearchCancelled : public std::runtime_error {
public:
    SearchCancelled() : std::runtime_error("cancelled") {}
};

}  // namespace sixiron
