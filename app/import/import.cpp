#include "app/import/import.hpp"

#include "app/services/files.hpp"
#include "core/course/materials.hpp"
#include "core/course/solid_materials.hpp"
#include "core/course/words.hpp"

#include <QFile>
#include <fmt/format.h>

namespace sixiron {
namespace {

bool endsWith(const std::filesystem::path& path, std::string_view ending) {
    return foldName(utf8(path)).ends_with(ending);
}

ImportedHole importByName(const std::filesystem::path& path, const ImportTarget& target,
                          const SearchControl& control) {
    if (endsWith(path, ".golf.json"))
        throw ImportError("this is a Sixiron project already; open it instead");
    if (!isImportable(path))
        throw ImportError(
            "only .svg drawings, .png pictures and Tiled maps (.tmx, .tmj, .json) can be imported");
    if (endsWith(path, ".svg"))
        return importSvg(readBytes(path), target, absolute(path), control);
    if (endsWith(path, ".png"))
        return importPng(readBytes(path), target, control);
    const auto load = [&](std::string name) {
        std::ranges::replace(name, '\\', '/');
        try {
            return readBytes(path.parent_path() / utf8Path(name));
        } catch (const FileError& error) {
            throw ImportError(error.cause);
        }
    };
    return importTiled(readBytes(path), target, load, control);
}

}  // namespace

bool isImportable(const std::filesystem::path& path) {
    return endsWith(path, ".svg") || endsWith(path, ".png") || endsWith(path, ".tmx") ||
           endsWith(path, ".tmj") || (endsWith(path, ".json") && !endsWith(path, ".golf.json"));
}

std::optional<std::filesystem::path> savePicture(ImportedHole& imported,
                                                 const std::filesystem::path& folder) {
    if (imported.picture.empty())
        return std::nullopt;
    for (int copy = 1;; ++copy) {
        imported.hole.picture =
            imported.hole.name + (copy > 1 ? fmt::format("-art-{}.png", copy) : "-art.png");
        const std::filesystem::path path = folder / utf8Path(imported.hole.picture);
        QFile file(pathText(path));
        if (std::error_code ignored; !exists(symlink_status(path, ignored))) {
            writeAtomically(path, imported.picture);
            return path;
        }
        if (file.size() == std::ssize(imported.picture) && file.open(QIODevice::ReadOnly) &&
            file.readAll().toStdString() == imported.picture)
            return path;
    }
}

void prepareFor(Planet& planet, const ImportedHole& imported) {
    planet.materials.insert(imported.materials.begin(), imported.materials.end());
    const std::vector<std::string> used = materialsInUse(planet);
    for (const std::string& name : imported.pictured)
        if (std::ranges::count(used, name) == 0 && planet.look.materials[name].pattern.empty())
            planet.look.materials[name].pattern = "picture";
}

HoleRef insertHoles(Project& project, HoleRef place, const std::vector<ImportedHole>& imports,
                    std::string& report) {
    Planet planet = project.planets[place.planet];
    std::vector<Hole> holes;
    for (const ImportedHole& imported : imports) {
        prepareFor(planet, imported);
        holes.push_back(imported.hole);
    }
    planet.holes.insert(planet.holes.begin() + std::ptrdiff_t(place.hole), holes.begin(), holes.end());
    if (solidMaterials(planet).size() <= maxMaterials) {
        project.planets[place.planet] = planet;
        return place;
    }
    report += planet.name + " has no room for more materials, so a copy of it was added.\n";
    planet.holes = holes;
    project.planets.insert(project.planets.begin() + std::ptrdiff_t(place.planet + 1), planet);
    return {place.planet + 1, 0};
}

std::string describeImport(const ImportedHole& imported) {
    std::string text;
    for (const std::string& note : imported.notes)
        text += note + '\n';
    for (const std::string& part : imported.leftOut)
        text += "Left out: " + part + '\n';
    return text;
}

ImportedHole importFile(const std::filesystem::path& path, const ImportTarget& target,
                        const SearchControl& control) {
    try {
        ImportedHole imported = importByName(path, target, control);
        imported.hole.name = utf8(path.stem());
        return imported;
    } catch (const ImportError& error) {
        throw FileError(path, error.what());
    }
}

}  // namespace sixiron
