#pragma once

#include "c64export/art/artwork.hpp"
#include "core/course/project.hpp"

#include <QColor>

class QPixmap;

namespace sixiron {

QColor paletteColour(int c64Colour);

/// The colour that stands for a material.
QColor materialColour(const Planet& planet, const std::string& material);

/// A square of the material as the C64 shows it, for a button.
QPixmap materialSwatch(const Planet& planet, const std::string& material, const Artwork& artwork);

}  // namespace sixiron
