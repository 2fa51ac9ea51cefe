#pragma once

#include <QString>

#include <functional>
#include <string>

namespace sixiron {

class EditorContext;
struct ColourImage;

// Each of these calls `use` with a picture's name as the project is to hold it, unless the user cancels or
// the file will not do.
using UsePicture = std::function<void(const std::string& name)>;

/// Checks a name that was typed. `koala` allows a Koala file as well as a PNG.
void takePicture(EditorContext& context, const std::string& name, bool koala, const UsePicture& use);

/// Asks for a file.
void choosePicture(EditorContext& context, bool koala, UsePicture use);

/// Asks where to write a PNG to paint over, and keeps a backup of a file that it replaces.
void writeTemplate(EditorContext& context, const QString& suggestion, const ColourImage& image,
                   UsePicture use);

}  // namespace sixiron
