#pragma once

#include "c64export/art/canvas.hpp"
#include "core/course/look.hpp"

namespace sixiron {

/// Fills ground with one material's look.
class Brush {
public:
    /// `look` has nothing unset.
    Brush(const MaterialLook& look, bool hazard);

    /// The ink for a canvas pixel with `depth` px of ground above it.
    Ink ground(int x, int y, int depth) const;

    /// The material's colour alone.
    Ink plain() const { return Ink::of(colour_, rank_); }

    /// The ink for a shape that is drawn and never hit.
    Ink scenery(int x, int y) const;

private:
    Colour colour_;
    Colour accent_;
    std::size_t pattern_;
    Rank rank_;
};

/// Paints a backdrop over a canvas that holds only sky. `seed` tells one hole's from another's.
void drawBackdrop(InkCanvas& canvas, std::string_view backdrop, Colour sky, int seed);

}  // namespace sixiron
