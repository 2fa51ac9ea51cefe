#include "app/services/artwork.hpp"

#include "app/services/files.hpp"
#include "c64export/art/tones.hpp"

#include <QBuffer>
#include <QImageReader>
#include <fmt/format.h>

namespace sixiron {
namespace {

namespace fs = std::filesystem;

constexpr int maxImageSide = 4096;  ///< px

RgbaImage decodePng(const fs::path& path, const std::string& file) {
    QByteArray bytes = QByteArray::fromStdString(file);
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

/// Throws FileError.
void addPicture(Artwork& artwork, const NamedFile& file, const fs::path& folder) {
    if (artwork.images.contains(file.name))
        return;
    const fs::path path = namedPath(folder, file.name);
    const std::string bytes = readBytes(path);
    if (file.place != "game.title_picture" || bytes.starts_with("\x89PNG")) {
        artwork.images.emplace(file.name, decodePng(path, bytes));
        return;
    }
    std::vector<std::uint8_t> koala(bytes.begin(), bytes.end());
    try {
        readKoala(koala);
    } catch (const std::invalid_argument& error) {
        throw FileError(path, fmt::format("a title is a PNG or a Koala file, and {}", error.what()));
    }
    artwork.titlePicture = std::move(koala);
}

LoadedArtwork load(const Project& project, const fs::path& folder, const auto& wanted,
                   std::map<std::string, RgbaImage> known = {}) {
    LoadedArtwork loaded{{.images = std::move(known),
                          .looks = project.game.sprites,
                          .font = project.game.font,
                          .dither = project.game.dither}};
    for (const NamedFile& file : namedFiles(project)) {
        try {
            if (file.use == FileUse::Picture && wanted(file))
                addPicture(loaded.artwork, file, folder);
        } catch (const FileError& error) {
            loaded.problems.push_back({Severity::Error, file.place, error.what(), {}, file.hole});
        }
    }
    return loaded;
}

}  // namespace

LoadedArtwork loadArtwork(const Project& project, const fs::path& folder,
                          std::map<std::string, RgbaImage> known) {
    LoadedArtwork loaded = load(
        project, folder, [](const NamedFile&) { return true; }, std::move(known));
    loaded.files = inputFiles(project, folder);
    return loaded;
}

LoadedArtwork loadHoleArtwork(const Project& project, HoleRef ref, const fs::path& folder) {
    const std::string patterns = fmt::format("planets[{}].look.materials.", ref.planet);
    return load(project, folder, [&](const NamedFile& file) {
        return file.hole == ref || file.place.starts_with("game.sprites.") ||
               file.place.starts_with(patterns);
    });
}

std::string encodePng(const QImage& image) {
    QBuffer png;
    image.save(&png, "png");
    return png.data().toStdString();
}

QImage toIndexedImage(const ColourImage& image) {
    if (image.pixels.empty())
        return {};
    QImage indexed(image.pixels.data(), image.width, image.height, image.width, QImage::Format_Indexed8);
    QList<QRgb> palette;
    for (const Rgb colour : c64Palette)
        palette.push_back(qRgb(colour.r, colour.g, colour.b));
    palette.push_back(qRgba(0, 0, 0, 0));
    indexed.setColorTable(palette);
    return indexed.copy();
}

QImage toQImage(const ColourImage& image) {
    const bool opaque = std::ranges::find(image.pixels, transparent) == image.pixels.end();
    return toIndexedImage(image).convertToFormat(opaque ? QImage::Format_RGB32 : QImage::Format_ARGB32);
}

}  // namespace sixiron
