#pragma once

#include "app/import/import.hpp"
#include "app/import/traits.hpp"

#include <QImage>
#include <QPainterPath>
#include <QPen>

namespace sixiron {

/// How a line is drawn. It becomes a strip of ground.
struct LineStyle {
    QPen pen{};
    QTransform transform{};  ///< From the path and the pen to the file's units.
    bool isBorder = false;   ///< It goes round a fill, and so is not made thicker than it is.
};

/// One thing in a drawing, in the file's own units.
struct Figure {
    QPainterPath path{};
    std::string material{};  ///< Empty if the file does not say.
    std::string name{};      ///< How a message speaks of it.
    std::optional<LineStyle> stroke{};
    bool decor = false;
    Traits traits{};
    std::vector<QPainterPath> clips{};  ///< Only what lies within all of these is there.
    bool ofArt = false;                 ///< The drawing's art shows it.
    std::string label{};                ///< What the designer called it.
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
    /// Paints the hole's picture, if it is to have one.
    std::function<QImage(const QTransform& toHole, QSize size)> art{};
    std::vector<std::string> leftOut{};
    std::vector<std::string> notes{};
};

/// Scales the drawing to the screen, turns its figures into shapes, and sees to the tee and the cup.
ImportedHole fitDrawing(const Drawing& drawing, const ImportTarget& target, const SearchControl& control);

}  // namespace sixiron
