#pragma once

class QWidget;

namespace sixiron {

class FileKeeper;

/// Asks what a new project is to start from.
void chooseTemplate(FileKeeper& file, QWidget* window);

}  // namespace sixiron
