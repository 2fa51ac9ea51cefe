#pragma once

#include <nlohmann/json.hpp>
#include <string_view>

namespace sixiron::tiled {

/// A Tiled map, tileset or template, from XML or JSON, with the keys and nesting of Tiled's JSON. Values from
/// XML stay text. Throws ImportError.
nlohmann::json readFile(std::string_view bytes);

}  // namespace sixiron::tiled
