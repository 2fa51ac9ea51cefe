#pragma once

#include "core/compare/divergence.hpp"

namespace sixiron {

/// How one hole plays at one value of a constant.
struct HoleScore {
    enum class Standing {
        Pending,
        Sound,
        Broken,     ///< `check --solve` fails it.
        Impossible  ///< Broken, and proved to have no route.
    };

    Standing standing = Standing::Pending;
    std::optional<double> mean{};  ///< Of the simulated player's scores. Unset if no route is known.
    std::optional<int> par{};      ///< Suggested.
    std::string fault{};           ///< What breaks it.

    bool broken() const { return standing == Standing::Broken || standing == Standing::Impossible; }
};

/// A planet at one value of a constant.
struct Trial {
    double value = 0;
    std::vector<std::string> unplayable{};  ///< Playability::reasons
    std::vector<HoleScore> holes{};
    std::optional<Agreement> divergence{};  ///< From Box2D, over the shots of all the holes.

    bool playable() const { return unplayable.empty(); }
    /// Playable, with every hole sound.
    bool sound() const;
    /// Of the round. Unset unless every hole has one.
    std::optional<double> mean() const;
};

}  // namespace sixiron
