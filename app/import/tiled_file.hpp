#pragma once

#include <nlohmann/json.hpp>
#include <string_view>

namespace sixiron {

/// A Tiled map or template, from XML or JSON, with the keys and nesting of Tiled's JSON. Values from XML
/// stay text. Throws ImportError.
nlohmann::json readTiledFile(std::string_view bytes);

}  // namespace sixiron
