#pragma once

namespace sixiron {

class EditorContext;

/// The star map and Roll Hole Again, in the Project menu.
void installGalaxy(EditorContext& context);

/// File > Import, and drawings and maps that are dropped on the window.
void installImport(EditorContext& context);

}  // namespace sixiron
