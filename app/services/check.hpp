#pragma once

#include "core/terrain/bake.hpp"

#include <atomic>
#include <filesystem>
#include <functional>

namespace sixiron {

struct CheckOptions {
    std::filesystem::path folder{};  ///< The project file's, where its pictures are looked for.
    bool solve = false;              ///< Also run the solver on every hole.
    /// Called after each hole, from any thread but never from two at once.
    std::function<void(std::size_t done, std::size_t total)> progress{};
    /// Once it is set, the remaining holes are left out.
    const std::atomic<bool>* cancel = nullptr;
};

struct HoleCheck {
    HoleRef ref{};
    std::vector<Problem> problems{};  ///< With the project's paths.
    std::size_t normalBytes = 0;      ///< The normal table on the C64; 0 if the hole does not bake.
    std::size_t packedBytes = 0;      ///< The hole on the disk; likewise.
    std::size_t memoryBytes = 0;      ///< All that it takes of ProjectCheck::budgetBytes; likewise.
};

struct ProjectCheck {
    std::vector<Problem> problems{};  ///< All of them: those of checkPlanets, then each hole's.
    std::vector<HoleCheck> holes{};   ///< In playing order.
    std::size_t budgetBytes = 0;      ///< The C64's memory for any one hole.
};

/// Everything that is wrong with one hole. `baked` is bake(project, ref).
HoleCheck checkHole(const Project& project, HoleRef ref, const Bake& baked, const CheckOptions& options = {});

/// The problems that belong to no one hole. Bakes nothing.
std::vector<Problem> checkPlanets(const Project& project, const CheckOptions& options = {});

/// Bakes and checks every hole, on all cores.
ProjectCheck checkProject(const Project& project, const CheckOptions& options = {});

/// The project was read, but its errors stop the work. what() has a line for each error.
class ProjectFailure : public std::runtime_error {
public:
    explicit ProjectFailure(std::vector<Problem> found);

    std::vector<Problem> problems;
};

/// Bakes a hole to be played. Throws ProjectFailure if it cannot be, or not with the planet's constants.
Bake bakePlayable(const Project& project, HoleRef ref);

}  // namespace sixiron
