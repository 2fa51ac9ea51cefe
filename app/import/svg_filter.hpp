#pragma once

#include "app/import/traits.hpp"

#include <QByteArray>

namespace sixiron {

/// An SVG document with only what Qt's renderer turns into shapes.
struct FilteredSvg {
    /// The ids of the elements that mark the tee and the cup. They are there to be measured, and not drawn.
    static constexpr auto teeId = "sixiron-tee";
    static constexpr auto cupId = "sixiron-cup";
    /// The renderer does not say what it is drawing. So before and after each element that has traits stands
    /// a polygon without area at this x, whose y is the index in `traits` for what follows.
    static constexpr double cueX = -12345.5;

    QByteArray document;
    std::vector<Traits> traits{1};  ///< The first is plain ground's.
    std::vector<std::string> leftOut;
};

/// The renderer passes over what it cannot draw without a word, needs a display for text, and opens the
/// files that images name. So those parts are taken out first, and listed. Throws ImportError.
FilteredSvg filterSvg(const QByteArray& bytes);

}  // namespace sixiron
