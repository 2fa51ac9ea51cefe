#include "app/import/import.hpp"

#include "app/services/files.hpp"
#include "core/course/words.hpp"

namespace sixiron {
namespace {

bool endsWith(const std::filesystem::path& path, std::string_view ending) {
    return foldName(path.string()).ends_with(ending);
}

ImportedHole importByName(const std::filesystem::path& path, const Planet& planet) {
    if (endsWith(path, ".golf.json"))
        throw ImportError("this is a Sixiron project already; open it instead");
    if (!isImportable(path))
        throw ImportError("only .svg drawings and Tiled maps (.tmx, .tmj, .json) can be imported");
    if (endsWith(path, ".svg"))
        return importSvg(readBytes(path), planet);
    return importTiled(readBytes(path), planet, [&](const std::string& name) {
        try {
            return readBytes(path.parent_path() / name);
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

ImportedHole importFile(const std::filesystem::path& path, const Planet& planet) {
    try {
        ImportedHole imported = importByName(path, planet);
        imported.hole.name = path.stem().string();
        return imported;
    } catch (const ImportError& error) {
        throw FileError(path, error.what());
    }
}

}  // namespace sixiron
