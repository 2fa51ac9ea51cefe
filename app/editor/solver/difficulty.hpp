#pragma once

namespace sixiron {

class EditorContext;
class PlaySession;

/// The Course panel: how hard each hole of the planet is, and the ones that are too easily beaten.
void installCoursePanel(EditorContext& context, PlaySession& session);

/// During a drag: the par under the pointer, and how hard the hole is with its tee or cup in each place.
void installDragAids(EditorContext& context);

}  // namespace sixiron
