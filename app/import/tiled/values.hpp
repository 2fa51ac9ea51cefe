#pragma once

#include <QPainterPath>
#include <nlohmann/json_fwd.hpp>

#include <string>

// What a map says, read alike from XML and from JSON. `where` is how an ImportError speaks of the thing.

namespace sixiron::tiled {

using Json = nlohmann::json;

/// Null if it is missing.
const Json& member(const Json& thing, const char* key);

/// A list or an object has none.
std::string textOf(const Json& value);
std::string text(const Json& thing, const char* key);

double number(const Json& thing, const char* key, const std::string& where, double otherwise = 0);
int whole(const Json& thing, const char* key, const std::string& where);
bool flag(const Json& value, bool otherwise);

/// `layer "Ground"`, or `layer 3` if it has no name.
std::string describe(std::string_view kind, const Json& thing);

std::string classOf(const Json& thing);
const Json& property(const Json& thing, std::string_view name);

/// From an object's own origin to that of its layer.
QTransform placeOf(const Json& object, const std::string& where);

/// An object's outline about its own origin. A point has none.
QPainterPath outlineOf(const Json& object, const std::string& where);

}  // namespace sixiron::tiled
