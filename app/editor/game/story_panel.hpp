#pragma once

namespace sixiron {

class EditorContext;

/// The blurb, the hint, the credits and the ending, and the planet's lock.
void installStoryPanel(EditorContext& context);

}  // namespace sixiron
