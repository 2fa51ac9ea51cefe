#pragma once

class QWidget;

// What main_window.cpp puts into the window. Each is in a file of its own.

namespace sixiron {

class Checker;
class EditorContext;
class FileKeeper;
class PlaySession;
class Workbench;

void installFileMenu(EditorContext& context, FileKeeper& file);
void installUndo(EditorContext& context);
void installHelp(EditorContext& context, FileKeeper& file);
/// The light or dark theme, and the lock on the panels.
void installAppearance(EditorContext& context);

/// The design view, the C64 view, their overlays, zooming, and the read-out of the pixel under the pointer.
void installViews(EditorContext& context, Workbench& workbench);

/// The materials and sizes that the drawing tools use, on the toolbar.
void installOptionBar(EditorContext& context, Workbench& workbench);

/// The tree of planets and holes, and the Project menu.
void installProjectTree(EditorContext& context, const Checker& checker);

/// The fields of the hole, the selection and the game.
void installInspector(EditorContext& context, Workbench& workbench);

void installProblems(EditorContext& context, Workbench& workbench, const Checker& checker);

/// What the window shows until there is a project.
QWidget* makeStartPage(FileKeeper& file);

/// File > Import, and drawings and maps that are dropped on the window.
void installImport(EditorContext& context);

/// The Lua console, and the actions that run a script's file or one of the examples.
void installConsole(EditorContext& context);

/// Playing a hole in both engines, and the panels that compare them.
void installPlayTool(EditorContext& context, PlaySession& session);
/// The balls on the canvas, and the split view.
void installBallViews(EditorContext& context, PlaySession& session);
void installTransport(EditorContext& context, PlaySession& session);
void installPlots(EditorContext& context, PlaySession& session);
void installContacts(EditorContext& context, PlaySession& session);
void installLadder(EditorContext& context, PlaySession& session);
void installDivergenceMap(EditorContext& context, PlaySession& session);
void installPinned(EditorContext& context, PlaySession& session);

/// The Solver panel, with the rests and routes that it draws on the hole.
void installSolverPanel(EditorContext& context, PlaySession& session);

/// F1: the open area, and the shortest path through it.
void installShortestPath(EditorContext& context);

/// Marks in the tree the holes that changed par or broke when their planet changed.
void installParChanges(EditorContext& context);

/// The Planet panel: its constants, how it plays, and one shot on every planet.
void installPlanet(EditorContext& context, PlaySession& session);

/// The star map and Roll Hole Again, in the Project menu.
void installGalaxy(EditorContext& context);

}  // namespace sixiron
