#pragma once

namespace sixiron {

class EditorContext;
class LazyPanel;
class PlaySession;

/// The Planet panel: its constants, how it plays, and one shot on every planet.
void installPlanet(EditorContext& context, PlaySession& session);
LazyPanel* makePlayability(EditorContext& context);
LazyPanel* makeComparison(EditorContext& context, PlaySession& session);

/// The star map and Roll Hole Again, in the Project menu.
void installGalaxy(EditorContext& context);

}  // namespace sixiron
