#pragma once

#include <cstdint>
#include <functional>
#include <stdexcept>
#include <string_view>

namespace sixiron {

struct SearchProgress {
    std::string_view stage{};    ///< Such as "fewest strokes" or "packing".
    std::int64_t simulated = 0;  ///< Shots so far, in all stages.
    double share = 0;            ///< 0 to 1; negative if not known. A stage that ends early makes it jump.
};

/// Thrown out of long work once SearchControl::cancelled has returned true.
class SearchCancelled : public std::runtime_error {
public:
    SearchCancelled() : std::runtime_error("cancelled") {}
};

/// How a search, an export, a script or any other long work runs. Nothing here changes its result.
struct SearchControl {
    int threads = 0;  ///< 0 means one for each core.
    /// Both are called on a working thread, up to some hundred times a second.
    std::function<bool()> cancelled{};
    std::function<void(const SearchProgress&)> progress{};

    bool stopped() const { return cancelled && cancelled(); }

    /// Passes on the progress, or throws SearchCancelled.
    void report(std::string_view stage, double share) const {
        if (stopped())
            throw SearchCancelled();
        if (progress)
            progress({stage, 0, share});
    }

    /// For a part of the work, whose own progress would mislead.
    SearchControl silent() const { return {threads, cancelled}; }
};

}  // namespace sixiron
