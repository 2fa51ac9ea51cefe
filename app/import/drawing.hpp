#pragma once

#include "app/import/import.hpp"
#include "app/import/traits.hpp"

#include <QPainterPath>

namespace sixiron {

/// One thing in a drawing, in the file's own units.
struct Figure {
    QPainterPath path{};
    std::string material{};
    std::string name{};                 ///< How a message speaks of it.
    std::optional<double> lineWidth{};  ///< Set for a line, which becomes a strip of ground.
    bool decor = false;
    Traits traits{};
};

/// An element other than a shape, in the file's own units.
struct Marked {
    Traits traits{};
    std::string name{};   ///< How a message speaks of it.
    QPainterPath path{};  ///< Empty for a point.
    QRectF box{};
};

/// What a reader found in a file, before it is fitted to the screen.
struct Drawing {
    QRectF page{};
    bool clipToPage = false;  ///< What lies off the page is not part of the picture.
    std::vector<Figure> figures{};
    std::optional<QPointF> tee{};
    std::optional<QPointF> cup{};
    std::vector<Marked> elements{};
    std::vector<std::string> leftOut{};
    std::vector<std::string> notes{};
};

/// Scales the drawing to the screen, turns its figures into shapes, and sees to the tee and the cup.
ImportedHole fitDrawing(const Drawing& drawing, const ImportTarget& target);

}  // namespace sixiron
