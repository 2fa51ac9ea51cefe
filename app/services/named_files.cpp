#include "app/services/named_files.hpp"

#include "app/services/paths.hpp"
#include "app/services/renamed_files.hpp"
#include "c64export/art/looks.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace sixiron {
namespace {

namespace fs = std::filesystem;

/// Calls `visit(name, file)` for each name of a file, which it may change if the project is not const.
void forEachFile(auto& project, const auto& visit) {
    const auto named = [&](auto& name, std::string place, FileUse use = FileUse::Picture,
                           std::optional<HoleRef> hole = {}) {
        if (!name.empty())
            visit(name, NamedFile{name, std::move(place), use, hole});
    };
    const auto tune = [&](auto& name, std::string place) {
        if (namesFile(name))
            named(name, std::move(place), FileUse::Tune);
    };
    const auto speech = [&](auto& line, const std::string& place) {
        if (line)
            named(line->file, place + ".file", FileUse::Speech);
    };
    auto& game = project.game;
    named(game.titlePicture, "game.title_picture");
    named(game.font, "game.font");
    for (auto& [sprite, name] : game.sprites)
        named(name, "game.sprites." + sprite);
    tune(game.music.title, "game.music.title");
    tune(game.music.play, "game.music.play");
    tune(game.music.ending, "game.music.ending");
    speech(game.speech.title, "game.speech.title");
    speech(game.speech.ace, "game.speech.ace");
    speech(game.speech.hazard, "game.speech.hazard");
    speech(game.speech.ending, "game.speech.ending");
    for (std::size_t i = 0; i < game.films.size(); ++i) {
        named(game.films[i].file, fmt::format("game.films[{}].file", i), FileUse::Film);
        tune(game.films[i].music, fmt::format("game.films[{}].music", i));
    }
    for (std::size_t i = 0; i < project.planets.size(); ++i) {
        auto& planet = project.planets[i];
        named(planet.look.picture, fmt::format("planets[{}].look.picture", i));
        for (auto& [material, look] : planet.look.materials)
            if (namesFile(look.pattern))
                named(look.pattern, fmt::format("planets[{}].look.materials.{}.pattern", i, material));
        tune(planet.music, fmt::format("planets[{}].music", i));
        speech(planet.speech, fmt::format("planets[{}].speech", i));
    }
    for (const HoleRef ref : allHoles(project)) {
        auto& hole = project.planets[ref.planet].holes[ref.hole];
        named(hole.picture, jsonPath(ref) + ".picture", FileUse::Picture, ref);
        for (std::size_t i = 0; i < hole.stamps.size(); ++i)
            named(hole.stamps[i].picture, fmt::format("{}.stamps[{}].picture", jsonPath(ref), i),
                  FileUse::Picture, ref);
    }
}

}  // namespace

std::vector<NamedFile> namedFiles(const Project& project) {
    std::vector<NamedFile> files;
    forEachFile(project, [&](const std::string&, NamedFile file) { files.push_back(std::move(file)); });
    return files;
}

fs::path namedPath(const fs::path& folder, std::string name) {
    std::ranges::replace(name, '\\', '/');
    return folder / utf8Path(name);
}

std::vector<fs::path> inputFiles(const Project& project, const fs::path& folder) {
    std::vector<fs::path> paths;
    for (const NamedFile& file : namedFiles(project)) {
        paths.push_back(namedPath(folder, file.name));
        std::error_code failed;
        if (file.use == FileUse::Film)
            for (fs::directory_iterator it(paths.back(), failed); !failed && it != fs::directory_iterator();
                 it.increment(failed))
                paths.push_back(it->path());
    }
    std::ranges::sort(paths);
    paths.erase(std::unique(paths.begin(), paths.end()), paths.end());
    return paths;
}

Project withFilesRenamed(Project project, const std::function<std::string(const std::string&)>& rename) {
    forEachFile(project, [&](std::string& name, const NamedFile&) { name = rename(name); });
    return project;
}

Project movedTo(Project project, const fs::path& from, const fs::path& to) {
    if (from == to)
        return project;
    // The system follows links before it goes up by "..", so the way is found between the real folders.
    std::error_code ignored;
    const fs::path oldFolder = fs::canonical(from / ".", ignored);
    const fs::path newFolder = fs::canonical(to / ".", ignored);
    forEachFile(project, [&](std::string& name, const NamedFile&) {
        const fs::path file = namedPath({}, name);
        if (oldFolder == newFolder || file.is_absolute() || !fs::exists(from / file, ignored))
            return;
        const fs::path real = fs::canonical((oldFolder / file).parent_path(), ignored) / file.filename();
        const std::u8string text = real.lexically_proximate(newFolder).generic_u8string();
        name.assign(text.begin(), text.end());
    });
    return project;
}

}  // namespace sixiron
