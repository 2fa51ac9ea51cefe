#pragma once

#include "core/course/project_file.hpp"

#include <cstdint>
#include <filesystem>

namespace sixiron {

/// A file cannot be read or written, or what it holds is wrong. what() is "FILE: PLACE: CAUSE".
class FileError : public std::runtime_error {
public:
    FileError(const std::filesystem::path& path, const std::string& why, const std::string& where = "")
        : std::runtime_error(path.string() + ": " + ReadError(where, why).what()), file(path), place(where),
          cause(why) {}

    std::filesystem::path file;
    std::string place;  ///< A line or a JSON path; may be empty.
    std::string cause;
};

// All of these throw FileError.

/// The bytes of a file of at most `limit`.
std::string readBytes(const std::filesystem::path& path, std::size_t limit = maxFileBytes);

/// A text file as UTF-8, without its byte-order mark.
std::string readText(const std::filesystem::path& path, std::size_t limit = maxFileBytes);

/// Whatever happens, the file holds either all of its old bytes or all of the new. It keeps its permissions,
/// and a symbolic link is followed.
void writeAtomically(const std::filesystem::path& path, std::string_view bytes);
void writeAtomically(const std::filesystem::path& path, std::span<const std::uint8_t> bytes);

/// Throws if writing `output` would replace `input`, under whatever name.
void refuseToReplace(const std::filesystem::path& input, const std::filesystem::path& output);

ProjectFile loadProject(const std::filesystem::path& path);

/// Writes atomically, and refuses a project that loadProject would refuse. If the file that it replaces has
/// comments, that is first copied to NAME.bak (or NAME.2.bak, and so on), and the copy's path is returned.
std::optional<std::filesystem::path> saveProject(const std::filesystem::path& path, const Project& project);

}  // namespace sixiron
