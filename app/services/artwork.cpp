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

/// A project written on Windows may name "art\\flag.png".
fs::path picturePath(std::string name) {
    std::replace(name.begin(), name.end(), '\\', '/');
    return utf8Path(name);
}

/// Calls `visit(name, place)` for every picture that the project names.
void forEachPicture(auto& project, const auto& visit) {
    const auto named = [&](auto& name, const std::string& place) {
        if (!name.empty())
            visit(name, place);
    };
    named(project.game.titlePicture, "game.title_picture");
    for (auto& [sprite, name] : project.game.sprites)
        named(name, "game.sprites." + sprite);
    for (std::size_t planet = 0; planet < project.planets.size(); ++planet)
        named(project.planets[planet].look.picture, fmt::format("planets[{}].look.picture", planet));
}

}  // namespace

LoadedArtwork loadArtwork(const Project& project, const fs::path& folder) {
    LoadedArtwork loaded;
    forEachPicture(project, [&](const std::string& name, const std::string& place) {
        const fs::path& path = loaded.files.emplace_back(folder / picturePath(name));
        try {
            if (&name == &project.game.titlePicture)
                loaded.artwork.titlePicture = readKoalaFile(path);
            else if (!loaded.artwork.images.contains(name))
                loaded.artwork.images.emplace(name, readPng(path));
        } catch (const FileError& error) {
            loaded.problems.push_back({Severity::Error, place, error.what()});
        }
    });
    return loaded;
}

Project movedTo(Project project, const fs::path& from, const fs::path& to) {
    if (from == to)
        return project;
    // The system follows links before it goes up by "..", so the way is found between the real folders.
    std::error_code ignored;
    const fs::path oldFolder = fs::canonical(from / ".", ignored);
    const fs::path newFolder = fs::canonical(to / ".", ignored);
    forEachPicture(project, [&](std::string& name, const std::string&) {
        const fs::path picture = picturePath(name);
        if (oldFolder == newFolder || picture.is_absolute() || !fs::is_regular_file(from / picture, ignored))
            return;
        const fs::path real =
            fs::canonical((oldFolder / picture).parent_path(), ignored) / picture.filename();
        const std::u8string text = real.lexically_proximate(newFolder).generic_u8string();
        name.assign(text.begin(), text.end());
    });
    return project;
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
