#pragma once

namespace sixiron {

class FileKeeper;
class Shell;

void installFileMenu(Shell& shell, FileKeeper& file);
void installUndo(Shell& shell);
/// The light or dark theme, and the Help menu.
void installAppearance(Shell& shell);

}  // namespace sixiron
