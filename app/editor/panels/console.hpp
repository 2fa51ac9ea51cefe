#pragma once

namespace sixiron {

class EditorContext;

/// The Lua console, and the actions that run a script's file or one of the examples.
void installConsole(EditorContext& context);

}  // namespace sixiron
