#pragma once

#include <QJsonObject>

#include <string_view>

namespace sixiron {

/// A Tiled map or template, from XML or JSON, with the keys and nesting of Tiled's JSON. Values from XML
/// stay text. Tile data is not kept. Throws ImportError.
QJsonObject readTiledFile(std::string_view bytes);

}  // namespace sixiron
