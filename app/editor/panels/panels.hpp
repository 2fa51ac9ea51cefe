#pragma once

class QWidget;

namespace sixiron {

class Checker;
class EditorContext;
class FileKeeper;
class Shell;
class Workbench;

/// The materials and sizes that the drawing tools use, on the toolbar.
void installOptionBar(Shell& shell, Workbench& workbench);

/// The tree of planets and holes, and the Project menu.
void installProjectTree(Shell& shell, const Checker& checker);

/// The fields of the hole, the selection and the game.
void installInspector(EditorContext& context, Workbench& workbench);

void installProblems(EditorContext& context, Workbench& workbench, const Checker& checker);

/// What the window shows until there is a project.
QWidget* makeStartPage(FileKeeper& file);

/// File > Import, and drawings and maps that are dropped on the window.
void installImport(EditorContext& context);

}  // namespace sixiron
