#pragma once

#include "core/course/project_file.hpp"
#include "tests/support/files.hpp"

namespace sixiron::test {

/// The file of a bundled course, such as "first-tee".
inline std::filesystem::path coursePath(std::string_view name) {
    return sourcePath("resources/courses/" + std::string(name) + ".golf.json");
}

inline Project loadCourse(std::string_view name) {
    return readProject(readFile(coursePath(name))).project;
}

}  // namespace sixiron::test
