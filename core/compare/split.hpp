#pragma once

#include "core/compare/trajectory.hpp"
#include "core/terrain/bake.hpp"

namespace sixiron {

/// Two balls that end further apart than this have split, px.
inline constexpr int splitDistance = 2;

/// The element at which two models of one stroke go different ways.
struct Split {
    std::string
        element{};  ///< Such as "portal 1", "a door (shape 3)" or, by its material, "the belt \"tread\"".
    int frame = 0;  ///< Index into Trajectory::frames.
    bool missed = false;  ///< Only one of the balls meets it.
};

/// The first element that one ball meets and the other, close beside it, never does; or else the last thing
/// that either meets before they part for good. Nothing if that is plain ground, or if they do not split.
std::optional<Split> findSplit(const Bake& bake, const Trajectory& a, const Trajectory& b);

/// A sentence, such as "They split in frame 57 at portal 1, which only one of them meets."
std::string explainSplit(const Split& split);

}  // namespace sixiron
