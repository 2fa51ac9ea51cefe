#pragma once

namespace sixiron {

class EditorContext;

/// Playing a hole in both engines, the panels that compare them, and those that tune its planet.
void installSandbox(EditorContext& context);

}  // namespace sixiron
