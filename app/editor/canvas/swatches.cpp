#include "app/editor/canvas/swatches.hpp"

#include "app/services/artwork.hpp"
#include "c64export/art/brush.hpp"
#include "c64export/art/looks.hpp"
#include "core/course/materials.hpp"

#include <QPainter>

namespace sixiron {

QColor paletteColour(int c64Colour) {
    const Rgb rgb = c64Palette[static_cast<std::size_t>(c64Colour)];
    return {rgb.r, rgb.g, rgb.b};
}

QColor materialColour(const Planet& planet, const std::string& material) {
    const PlanetLook look = resolveLook(planet);
    const auto found = look.materials.find(material);
    return paletteColour(found == look.materials.end() ? colours::white : found->second.colour.value());
}

QPixmap materialSwatch(const Planet& planet, const std::string& material, const Artwork& artwork) {
    constexpr int side = 36;
    QPixmap swatch(side, side);
    swatch.fill(Qt::transparent);
    QPainter painter(&swatch);
    painter.setRenderHint(QPainter::Antialiasing);
    const bool air = material == airName;
    painter.setPen(air ? QPen(QColor(0x8b93a1), 3, Qt::DotLine) : QPen(QColor(0, 0, 0, 70), 2));
    if (!air) {
        const Brush brush(resolveLook(planet).materials.at(material), false, artwork);
        painter.setBrush(toQImage(sampleOf(brush, side / 3, side / 3)).scaled(side, side));
    }
    painter.drawRoundedRect(QRectF(1.5, 1.5, 33, 33), 6, 6);
    return swatch;
}

}  // namespace sixiron
