#pragma once

#include "app/import/drawing.hpp"
#include "app/import/tiled/roles.hpp"
#include "app/import/tiled/tilesets.hpp"

namespace sixiron::tiled {

/// A tile in a layer or as an object, or an image layer's picture.
struct PlacedTile {
    const Tile* tile = nullptr;
    QSizeF size{};           ///< The tile's, or a stand-in's.
    QTransform transform{};  ///< From its own pixels to the map's.
    const Role* role = nullptr;
    std::size_t figuresBelow = 0;
    double opacity = 1;
    bool artOnly = false;
    bool repeatsAcross = false;
    bool repeatsDown = false;

    QRectF box() const { return transform.mapRect(QRectF({}, size)); }
    bool isGround() const { return !artOnly && !role->decor && !role->backdrop && role->marker.empty(); }
};

/// Adds the tiles' ground among the drawing's figures, and gives it their art. They come from the bottom up.
void addTiles(Drawing& drawing, std::span<const PlacedTile> tiles, const QColor& background,
              const SearchControl& control);

}  // namespace sixiron::tiled
