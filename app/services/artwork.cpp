#include "app/services/artwork.hpp"

#include "app/services/files.hpp"

#include <QBuffer>
#include <QImageReader>
#include <fmt/format.h>

namespace sixiron {
namespace {

namespace fs = std::filesystem;

constexpr int maxImageSide = 2048;  ///< px

RgbaImage readPng(const fs::path& path) {
    QByteArray bytes = QByteArray::fromStdString(readBytes(path));
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer, "png");
    if (const QSize size = reader.size(); size.width() > maxImageSide || size.height() > maxImageSide)
        throw FileError(path, fmt::format("{}x{} pixels is too large; the limit is {} each way", size.width(),
                                          size.height(), maxImageSide));
    const QImage image = reader.read().convertToFormat(QImage::Format_RGBA8888);
    if (image.isNull())
        throw FileError(path, "this is not a PNG file, or it is damaged");
    return {image.width(), image.height(), {image.constBits(), image.constBits() + image.sizeInBytes()}};
}

std::vector<std::uint8_t> readKoalaFile(const fs::path& path) {
    const std::string text = readBytes(path);
    std::vector<std::uint8_t> bytes(text.begin(), text.end());
    try {
        readKoala(bytes);
    } catch (const std::invalid_argument& error) {
        throw FileError(path, error.what());
    }
    return bytes;
}

}  // namespace

LoadedArtwork loadArtwork(const Project& project, const fs::path& folder) {
    LoadedArtwork loaded;
    const auto load = [&](const std::string& name, const std::string& place, const auto& read) {
        if (name.empty())
            return;
        // A project written on Windows may name "art\\flag.png".
        std::string relative = name;
        std::replace(relative.begin(), relative.end(), '\\', '/');
        loaded.files.push_back(folder / relative);
        try {
            read(loaded.files.back());
        } catch (const FileError& error) {
            loaded.problems.push_back({Severity::Error, place, error.what()});
        }
    };
    const auto loadImage = [&](const std::string& name, const std::string& place) {
        load(name, place, [&](const fs::path& path) {
            if (!loaded.artwork.images.contains(name))
                loaded.artwork.images.emplace(name, readPng(path));
        });
    };
    load(project.game.titlePicture, "game.title_picture",
         [&](const fs::path& path) { loaded.artwork.titlePicture = readKoalaFile(path); });
    for (const auto& [sprite, name] : project.game.sprites)
        loadImage(name, "game.sprites." + sprite);
    for (std::size_t planet = 0; planet < project.planets.size(); ++planet)
        loadImage(project.planets[planet].look.picture, fmt::format("planets[{}].look.picture", planet));
    return loaded;
}

QImage toQImage(const ColourImage& image) {
    QImage indexed(image.pixels.data(), image.width, image.height, image.width, QImage::Format_Indexed8);
    QList<QRgb> palette;
    for (const Rgb colour : c64Palette)
        palette.push_back(qRgb(colour.r, colour.g, colour.b));
    indexed.setColorTable(palette);
    return indexed.convertToFormat(QImage::Format_RGB32);
}

}  // namespace sixiron
