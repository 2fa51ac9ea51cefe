#pragma once

#include "core/analysis/solver.hpp"

namespace sixiron {

/// A hole is too easily aced if more than this share of all the first strokes go in.
inline constexpr double easyAceShare = 0.01;

/// How hard a hole is, and whether it is played as it was meant to be.
struct HoleReview {
    std::optional<int> par{};  ///< The hole's own, or else the suggested one. Unset if it has no route.
    ParEstimate player{};
    double aceShare = 0;
    std::optional<Shot> easyAce{};  ///< If there are too many: the one with most others around it.
    Route bypass{};  ///< A way to make par that touches none of the hole's elements, if one is found.
};

/// The hole in which touching an element costs a stroke, so that a route through it touches none. Coins and
/// hazardous movers are not counted, since a hole is not about touching those. Nothing if the hole has no
/// other element, or if its tee touches one.
std::optional<BakedHole> withElementsFencedOff(const BakedHole& hole);

/// Of a playable hole. Throws SearchCancelled.
HoleReview reviewHole(const BakedHole& hole, std::optional<int> par, const SearchControl& control = {});

}  // namespace sixiron
