#pragma once

#include "app/services/paths.hpp"
#include "core/course/project_file.hpp"

namespace sixiron {

/// A file cannot be read or written, or what it holds is wrong. what() is "FILE: PLACE: CAUSE".
class FileError : public std::runtime_error {
public:
    FileError(const std::filesystem::path& path, const std::string& why, const std::string& where = "")
        : std::runtime_error(utf8(path) + ": " + ReadError(where, why).what()), place(where), cause(why) {}

    std::string place;  ///< A line or a JSON path; may be empty.
    std::string cause;
};

// All of these throw FileError.

/// The bytes of a file of at most `limit`.
std::string readBytes(const std::filesystem::path& path, std::size_t limit = maxFileBytes);

/// A text file as UTF-8, without its byte-order mark.
std::string readText(const std::filesystem::path& path);

/// Whatever happens, the file holds either all of its old bytes or all of the new. It keeps its permissions,
/// and a symbolic link is followed. Nothing but a project may replace a project.
void writeAtomically(const std::filesystem::path& path, std::string_view bytes);

/// Throws if the file is a project, under whatever name, be it damaged or from a newer Sixiron.
void refuseProject(const std::filesystem::path& path);

/// Whether the bytes are a project's, or what is left of one.
bool looksLikeProject(std::string_view bytes);

/// Whether there is a plain file, and not an empty one.
bool hasContent(const std::filesystem::path& path);

/// Copies the file to NAME.bak, or NAME.2.bak and so on: an earlier backup is never replaced.
std::filesystem::path backUp(const std::filesystem::path& path);

/// "The old FILE is kept as BACKUP."
std::string describeBackup(const std::filesystem::path& path, const std::filesystem::path& backup);

/// Throws if writing `output` would replace `input`, under whatever name.
void refuseToReplace(const std::filesystem::path& input, const std::filesystem::path& output);

ProjectFile loadProject(const std::filesystem::path& path);

/// Writes a project back to its own file, atomically, and refuses one that loadProject would refuse. If the
/// file has comments it is backed up first, and the backup's path is returned.
std::optional<std::filesystem::path> saveProject(const std::filesystem::path& path, const Project& project);

/// The same for a file that is not the project's own, which is backed up whatever it holds.
std::optional<std::filesystem::path> saveProjectOver(const std::filesystem::path& path,
                                                     const Project& project);

}  // namespace sixiron
