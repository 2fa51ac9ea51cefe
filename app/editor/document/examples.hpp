#pragma once

#include "core/course/project_file.hpp"

#include <QStringList>
#include <filesystem>

namespace sixiron {

/// The bundled courses, as paths that start with ":/".
QStringList examplePaths();

/// An example has no folder, so the files that it names are unpacked among the user's data, read-only, and
/// named by their whole paths.
ProjectFile readExample(const QString& path);

/// Copies the unpacked files that the project names into a folder in `folder`, and names the copies. No file
/// that is there is replaced. Throws FileError.
Project withExampleFilesIn(const std::filesystem::path& folder, Project project);

}  // namespace sixiron
