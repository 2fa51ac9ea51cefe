#pragma once

#include "c64export/pack/contents.hpp"

// What the game loads for Explore. Twin: runtime/explore/explore.s.

namespace sixiron {

// These two are for a project that has Explore.

/// Adds the overlay, and each galaxy's pars.
void addExploreItems(Contents& contents, const Project& project, const Artwork& artwork,
                     const ExploreOptions& wanted);

/// Tells the core and the catalogue of them.
void linkExplore(Contents& contents, const Project& project, const ExploreOptions& wanted);

/// An error if the project has Explore, and the game would be one file or have too little memory for it.
std::vector<Problem> checkExploreOptions(const Project& project, const GameOptions& options);

/// No proof of anything, but it packs to about the size of one.
std::vector<std::uint64_t> typicalPars();

}  // namespace sixiron
