#pragma once

#include "c64export/art/artwork.hpp"
#include "c64export/art/patches.hpp"
#include "core/course/look.hpp"

namespace sixiron {

/// Fills ground or scenery with one material's look. Places count a canvas's pixels.
class Brush {
public:
    /// `look` has nothing unset. `holePicture` is for the pattern of that name, and outlives the brush.
    Brush(const MaterialLook& look, bool hazard, const Artwork& artwork = {},
          const ColourImage* holePicture = nullptr);

    /// The ink for a pixel with `depth` px of ground above it.
    Ink ground(int x, int y, int depth) const;

    /// The same in each phase, if it is in the ripples on a liquid hazard. They repeat every cell.
    std::optional<Phases> ripple(int x, int depth) const;

    /// The material's colour alone, or else the user's PNG.
    Ink plain(int x, int y) const;

    /// The ink for a shape that is drawn and never hit. It has the pattern, but no crust.
    Ink scenery(int x, int y) const;

    Colour colour() const { return colour_; }

private:
    bool isMarked(int x, int y) const;
    /// Transparent where there is no art of the user's.
    Colour ownAt(int x, int y) const;

    Colour colour_;
    Colour accent_;
    Rank rank_;
    std::size_t pattern_ = 0;
    ColourImage tile_;
    const ColourImage* picture_ = nullptr;
};

/// A sample of ground with air above it, `width` px wide.
ColourImage sampleOf(const Brush& brush, int width, int height);

}  // namespace sixiron
