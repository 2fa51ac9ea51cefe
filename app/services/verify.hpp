#pragma once

#include "app/services/export.hpp"

namespace sixiron {

struct VerifyOptions {
    std::filesystem::path source{};  ///< The project file, beside which its pictures are.
    int hole = 0;                    ///< Only this one, counted from 1; 0 for all.
    std::vector<Shot> shots{};       ///< Played on that hole instead of its solution.
    bool ntsc = false;
    std::string emulator{};        ///< A VICE command. If empty, x64 or else x64sc.
    std::filesystem::path roms{};  ///< A folder with Commodore's ROMs, which then run with a true drive.
    std::optional<Cartridge> cartridge{};  ///< In place of a disk.
};

/// The first frame in which the two engines disagree.
struct FrameDifference {
    int stroke = 0;  ///< Counted from 1, like `frame`.
    int frame = 0;
    std::string expected{};  ///< The C++ engine's ball in hex. Empty if the C64 played more frames.
    std::string found{};     ///< The C64's. Empty if it did not get so far.
};

struct HoleVerdict {
    int hole = 0;
    std::vector<Shot> shots{};
    bool holed = false;  ///< The shots end in the cup.
    int frames = 0;      ///< Compared and found equal.
    std::optional<FrameDifference> difference{};

    bool matches() const { return !difference; }
};

/// Exports a disk or a cartridge, has VICE boot it and play each hole's solution, or seeded shots where none
/// is known, and compares the ball with the C++ engine's after every frame. Throws EmulatorError, and as
/// findRoms and prepareExport do.
std::vector<HoleVerdict> verifyProject(const Project& project, const VerifyOptions& options,
                                       const SearchControl& control = {});

bool allMatch(std::span<const HoleVerdict> verdicts);

/// For each hole a line such as "hole 3: matches on all 212 frames of 32:40,60:12". A difference takes three.
std::string describeVerdicts(std::span<const HoleVerdict> verdicts);

/// One sentence.
std::string summariseVerdicts(std::span<const HoleVerdict> verdicts);

}  // namespace sixiron
