#pragma once

#include "core/solver/search.hpp"

#include <deque>

namespace sixiron::solver {

/// For each pixel, the clocks of the frames in which a mover may affect a ball that comes there.
class MoverShadow {
public:
    explicit MoverShadow(const BakedHole& hole);

    const BakedHole& holeWithoutMovers() const { return bare_; }
    /// A bit for each clock.
    std::size_t words() const { return words_; }
    /// Null if there are none.
    const std::uint64_t* clocksAt(Pixel pixel) const {
        const auto x = static_cast<std::size_t>(pixel.x + SurfaceGrid::margin);
        const auto y = static_cast<std::size_t>(pixel.y - top_);
        const std::size_t first = y < rows_ ? firsts_[y * columns_ + x] : 0;
        return first == 0 ? nullptr : &bits_[first];
    }

private:
    BakedHole bare_;
    std::size_t words_;
    int top_ = 0;
    std::size_t rows_ = 0;
    std::size_t columns_;
    std::vector<std::uint32_t> firsts_;  ///< For each pixel, where its words start; 0 if it has none.
    std::vector<std::uint64_t> bits_;
};

/// Every shot from one lie, at one clock after another. Each shot is traced once without the movers, and is
/// played again only at the clocks that bring one near its path.
class EveryClock {
public:
    struct Played {
        std::vector<Stroke> strokes{};  ///< Lowest shot first.
        std::vector<ShotEnd> ends{};
    };

    EveryClock(const Search& search, const MoverShadow& shadow, Lie lie, int firstClock);

    /// The shots of the next clock, less those that are known to end as they have at an earlier one. The
    /// simulator counts them all.
    Played next();

private:
    struct Clock : Played {
        std::int64_t timeouts = 0;  ///< Among all its shots.
    };

    void playAhead();

    const Search& search_;
    Lie lie_;
    int clock_;                   ///< The first that has not been played.
    std::vector<ShotEnd> alone_;  ///< Without the movers, by shotIndex.
    std::vector<std::uint64_t>
        meets_;                ///< The clocks of launch at which each may meet one; by word, then by shot.
    std::vector<int> untold_;  ///< The shots that have met one at every clock so far.
    std::deque<Clock> ahead_;
};

}  // namespace sixiron::solver
