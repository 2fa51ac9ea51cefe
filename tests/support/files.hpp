#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace sixiron::test {

/// A path inside the checkout, such as "resources/courses/first-tee.golf.json".
std::filesystem::path sourcePath(std::string_view relative);

/// A path inside the build folder, such as "bin/sixiron".
std::filesystem::path buildPath(std::string_view relative);

/// The whole file. Throws if it cannot be read.
std::string readFile(const std::filesystem::path& path);

/// Throws if the file cannot be written.
void writeFile(const std::filesystem::path& path, std::string_view bytes);

/// An empty folder that is removed with this object.
class TempDir {
public:
    TempDir();
    ~TempDir();
    TempDir(const TempDir&) = delete;
    TempDir& operator=(const TempDir&) = delete;

    const std::filesystem::path& path() const { return path_; }
    std::filesystem::path operator/(std::string_view name) const { return path_ / name; }

private:
    std::filesystem::path path_;
};

struct ProgramResult {
    int status = 0;  ///< Exit status; 127 if the program is missing, 128 + N after signal N.
    std::string out;
    std::string err;
};

/// Runs a program with these arguments, taken as they are, and waits for it.
ProgramResult runProgram(const std::vector<std::string>& command);

}  // namespace sixiron::test
