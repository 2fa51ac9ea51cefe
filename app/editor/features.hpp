#pragma once

namespace sixiron {

class EditorContext;

/// Adds everything that needs no more of the window than its context.
void installFeatures(EditorContext& context);

}  // namespace sixiron
