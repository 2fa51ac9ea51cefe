#pragma once

#include "core/course/project_file.hpp"

#include <lauxlib.h>
#include <lua.h>

namespace sixiron {

// Scripts see the project, and every result, as the tables that its JSON would be.

/// Pushes the value that the text holds.
void pushJson(lua_State* lua, std::string_view text);

/// The same in place of the value on top of the stack, whose tables are used again where they fit. So a
/// variable that holds a part of it still does afterwards.
void refillFromJson(lua_State* lua, std::string_view text);

/// The value at `index` as JSON text. A mover's path that is a function becomes a timed path. Throws
/// ReadError.
std::string toJson(lua_State* lua, int index);

/// The table at `index` as a person would like to read it at a console.
std::string describeTable(lua_State* lua, int index);

/// A fault in the project, with its place as a script would write it: "project.planets[1].gravity: CAUSE".
std::string describeFault(const ReadError& error);

}  // namespace sixiron
