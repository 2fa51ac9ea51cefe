#pragma once

#include "c64export/art/artwork.hpp"
#include "core/course/project.hpp"

namespace sixiron {

enum class OwnText { Blurb, Hint, Credits, Ending };

/// That text of a project, be it const or not; of the hole's planet, if it is a blurb.
auto& textIn(auto& project, HoleRef ref, OwnText which) {
    auto& planet = project.planets.at(ref.planet);
    return which == OwnText::Blurb     ? planet.blurb
           : which == OwnText::Hint    ? planet.holes.at(ref.hole).hint
           : which == OwnText::Credits ? project.game.credits
                                       : project.game.ending;
}

struct PagePreview {
    ColourImage image{};
    std::string fault{};  ///< Why some of the text is not shown, if so.
};

/// The page that has the text, without scores or sprites. A hint's lines, which the game shows in turn, stand
/// together.
PagePreview previewPage(const Project& project, HoleRef ref, OwnText which, const Artwork& artwork);

}  // namespace sixiron
