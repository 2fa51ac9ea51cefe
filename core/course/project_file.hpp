#pragma once

#include "core/course/problem.hpp"

#include <stdexcept>

namespace sixiron {

inline constexpr int formatVersion = 2;

// The most that a project file may hold.
inline constexpr std::size_t maxFileBytes = 16 << 20;
inline constexpr std::size_t maxNesting = 64;
inline constexpr std::size_t maxJsonValues = 1'500'000;  ///< A point is three.
inline constexpr std::size_t maxPlanets = 256;
inline constexpr std::size_t maxHoles = 4096;  ///< In the whole project.
inline constexpr std::size_t maxShapesInHole = 5000;
inline constexpr std::size_t maxPointsInHole = 50'000;
inline constexpr std::size_t maxListLength = 256;  ///< Of any other list.
inline constexpr Range parRange{1, 99};
inline constexpr Range strokeLimitRange{1, 99};
inline constexpr Range unlockRange{1, 9999};  ///< Of a score or of coins.

/// A syntax, type, range or unknown-name error. what() is "PLACE: CAUSE".
class ReadError : public std::runtime_error {
public:
    ReadError(std::string where, std::string why)
        : std::runtime_error(where.empty() ? why : where + ": " + why), place(std::move(where)),
          cause(std::move(why)) {}

    std::string place;  ///< "line 3, column 7" or a JSON path; empty for the text as a whole.
    std::string cause;
};

struct ProjectFile {
    Project project{};
    std::vector<Problem> warnings{};  ///< Unknown keys, and those of version 1 that were renamed.
    bool hadComments = false;         ///< writeProject does not keep them.
};

/// Reads the UTF-8 text of a project file. Throws ReadError.
ProjectFile readProject(std::string_view text);

/// The same project always gives the same text. Settings at their defaults are left out.
std::string writeProject(const Project& project);

/// The same with the defaults spelt out, and empty lists too.
std::string writeProjectInFull(const Project& project);

}  // namespace sixiron
