#include "app/import/import.hpp"

#include "app/services/files.hpp"
#include "core/course/materials.hpp"
#include "core/course/words.hpp"

namespace sixiron {
namespace {

bool endsWith(const std::filesystem::path& path, std::string_view ending) {
    return foldName(utf8(path)).ends_with(ending);
}

ImportedHole importByName(const std::filesystem::path& path, const ImportTarget& target) {
    if (endsWith(path, ".golf.json"))
        throw ImportError("this is a Sixiron project already; open it instead");
    if (!isImportable(path))
        throw ImportError("only .svg drawings and Tiled maps (.tmx, .tmj, .json) can be imported");
    if (endsWith(path, ".svg"))
        return importSvg(readBytes(path), target);
    return importTiled(readBytes(path), target, [&](const std::string& name) {
        try {
            return readBytes(path.parent_path() / utf8Path(name));
        } catch (const FileError& error) {
            throw ImportError(error.cause);
        }
    });
}

}  // namespace

bool isImportable(const std::filesystem::path& path) {
    return endsWith(path, ".svg") || endsWith(path, ".tmx") || endsWith(path, ".tmj") ||
           (endsWith(path, ".json") && !endsWith(path, ".golf.json"));
}

HoleRef insertHoles(Project& project, HoleRef place, const std::vector<Hole>& holes, std::string& report) {
    Planet planet = project.planets[place.planet];
    planet.holes.insert(planet.holes.begin() + std::ptrdiff_t(place.hole), holes.begin(), holes.end());
    if (materialsInUse(planet).size() <= maxMaterials) {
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

ImportedHole importFile(const std::filesystem::path& path, const ImportTarget& target) {
    try {
        ImportedHole imported = importByName(path, target);
        imported.hole.name = utf8(path.stem());
        return imported;
    } catch (const ImportError& error) {
        throw FileError(path, error.what());
    }
}

}  // namespace sixiron
