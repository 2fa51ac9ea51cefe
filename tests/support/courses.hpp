#pragma once

#include "core/course/project_file.hpp"
#include "tests/support/files.hpp"

#include <set>

namespace sixiron::test {

/// The file of a bundled course, such as "first-tee".
inline std::filesystem::path coursePath(std::string_view name) {
    return sourcePath("resources/courses/" + std::string(name) + ".golf.json");
}

/// Every bundled course, in alphabetical order.
inline std::set<std::string> courseNames() {
    std::set<std::string> names;
    for (const auto& file : std::filesystem::directory_iterator(sourcePath("resources/courses")))
        if (file.path().string().ends_with(".golf.json"))
            names.insert(file.path().stem().stem().string());
    return names;
}

inline Project loadCourse(std::string_view name) {
    return readProject(readFile(coursePath(name))).project;
}

/// The text that saving it gives.
inline std::string savedCourse(std::string_view name) {
    return writeProject(loadCourse(name));
}

}  // namespace sixiron::test
