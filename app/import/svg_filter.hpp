#pragma once

#include <QByteArray>

#include <string>
#include <vector>

namespace sixiron {

/// An SVG document with only what Qt's renderer turns into shapes.
struct FilteredSvg {
    /// The ids of the elements that mark the tee and the cup. They are there to be measured, and not drawn.
    static constexpr auto teeId = "sixiron-tee";
    static constexpr auto cupId = "sixiron-cup";

    QByteArray document;
    std::vector<std::string> leftOut;
};

/// The renderer passes over what it cannot draw without a word, needs a display for text, and opens the
/// files that images name. So those parts are taken out first, and listed. Throws ImportError.
FilteredSvg filterSvg(const QByteArray& bytes);

}  // namespace sixiron
