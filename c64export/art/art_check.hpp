#pragma once

#include "c64export/art/artwork.hpp"
#include "core/course/problem.hpp"

namespace sixiron {

/// A field that names a look.
struct LookInUse {
    std::string look{};
    HoleRef hole{};
    std::string path{};  ///< Starts inside the hole.
    bool sprite = true;  ///< It is a mover's. The other elements are part of the hole's picture.
};

std::vector<LookInUse> looksInUse(const Project& project);

/// Warnings of looks that are missing or never shown, and all that checkLook finds.
std::vector<Problem> checkLooks(const Project& project);

/// Warnings of the user's sprites and font that the C64 cannot show as they are.
std::vector<Problem> checkArtwork(const Project& project, const Artwork& artwork);

}  // namespace sixiron
