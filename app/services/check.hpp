#pragma once

#include "c64export/pack/locks.hpp"
#include "core/control/control.hpp"
#include "core/terrain/bake.hpp"

#include <filesystem>

namespace sixiron {

// The one judge of a project, for `check`, every export, scripts and the editor's Problems list.

struct CheckOptions {
    std::filesystem::path folder{};  ///< The project file's, where its pictures are looked for.
    bool solve = false;              ///< Also run the solver on every hole.
    bool kit = false;                ///< Leave out the limits that only the C64 game has.
    int hole = 0;                    ///< Only this hole, counted from 1; 0 for all.
    /// Called from any thread. Once it cancels, the remaining holes are left out.
    SearchControl control{};
};

struct HoleCheck {
    HoleRef ref{};
    std::vector<Problem> problems{};  ///< With the project's paths.
    std::size_t normalBytes = 0;      ///< The normal table on the C64; 0 if the hole does not bake.
    std::size_t packedBytes = 0;      ///< The hole on the disk; likewise.
    std::size_t memoryBytes = 0;      ///< All that it takes of ProjectCheck::budgetBytes; likewise.
    std::optional<int> par{};         ///< Proof::par, if the hole was solved.
    HoleBounds bounds{};
};

struct ProjectCheck {
    std::vector<Problem> problems{};  ///< All of them: those of checkPlanets, then each hole's.
    std::vector<HoleCheck> holes{};   ///< In playing order.
    std::size_t budgetBytes = 0;      ///< The C64's memory for any one hole.
};

/// Everything that is wrong with one hole. `baked` is bake(project, ref).
HoleCheck checkHole(const Project& project, HoleRef ref, const Bake& baked, const CheckOptions& options = {});

/// The problems that belong to no one hole. Bakes none of them. `bounds` is as checkLocks takes it.
std::vector<Problem> checkPlanets(const Project& project, const CheckOptions& options = {},
                                  const std::vector<HoleBounds>& bounds = {});

/// Bakes and checks every hole, on all cores; none, if there are more holes or planets than the C64 takes.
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
