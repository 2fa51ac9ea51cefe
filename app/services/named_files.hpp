#pragma once

#include "core/course/project.hpp"

#include <filesystem>

namespace sixiron {

enum class FileUse { Picture, Tune, Speech, Film };

/// A file that a project names. A film may be a folder.
struct NamedFile {
    std::string name{};   ///< As the project spells it.
    std::string place{};  ///< The JSON path of the name.
    FileUse use = FileUse::Picture;
    std::optional<HoleRef> hole{};  ///< Set if it serves that hole alone.
};

/// Built-in patterns and tunes are not among them.
std::vector<NamedFile> namedFiles(const Project& project);

/// Where a name leads from the project file's folder. A project written on Windows may name "art\\flag.png".
std::filesystem::path namedPath(const std::filesystem::path& folder, std::string name);

/// Every file that the project reads, and so no output may replace: with a film's folder, those in it.
std::vector<std::filesystem::path> inputFiles(const Project& project, const std::filesystem::path& folder);

/// The project for a file in the folder `to`, naming the same files as it did from the folder `from`.
Project movedTo(Project project, const std::filesystem::path& from, const std::filesystem::path& to);

}  // namespace sixiron
