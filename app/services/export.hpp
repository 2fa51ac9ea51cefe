#pragma once

#include "app/services/films.hpp"
#include "app/services/output.hpp"
#include "c64export/pack/game.hpp"
#include "c64export/sources/kit.hpp"
#include "core/control/control.hpp"

namespace sixiron {

enum class ExportKind { Disk, Program, Cartridge, Kit };

struct ExportFormat {
    std::string_view name;  ///< As --format takes it.
    std::string_view extension;
    std::string_view description;
    ExportKind kind = ExportKind::Kit;
    KitFormat kit = KitFormat::Bin;
};

std::span<const ExportFormat> exportFormats();
std::vector<std::string> exportFormatNames();

/// As --cartridge takes them, in the order of Cartridge.
std::vector<std::string> cartridgeNames();

/// The first of that kind.
ExportFormat exportFormat(ExportKind kind);

struct ExportOptions {
    ExportFormat format = exportFormat(ExportKind::Disk);
    /// The project file, beside which its pictures are. It is never replaced.
    std::filesystem::path source{};
    int hole = 0;               ///< The game boots into this hole, or the kit has it alone. 0 for all.
    std::vector<Shot> shots{};  ///< The game plays them on that hole by itself.
    /// Judge as `check --solve` does. If not, a hole without a par gets 3, and the title plays no routes.
    bool solve = true;
    KitOptions kit{};  ///< Its format and hole are set from the above.
    Cartridge cartridge = Cartridge::EasyFlash;
    /// The game boots into this planet of Explore, and no other is proved. `hole` is then one of its nine.
    std::optional<explore::PlanetPlace> explore{};
    /// Is given the warnings so far, before all of Explore is proved.
    std::function<void(const std::vector<Problem>&)> beforeProof{};
    int film = 0;  ///< The game boots into this film, counted from 1.
};

/// What a game takes on disk and in time.
struct DiskUsage {
    int sides = 0;
    int blocks = 0;  ///< On all sides.
    LoadingTimes times{};
};

DiskUsage diskUsage(const Game& game);

struct Export {
    ExportKind kind = ExportKind::Disk;
    std::vector<OutputFile> files{};  ///< The one that was asked for comes first.
    std::string bootFile{};           ///< For a disk, the first file on it.
    std::vector<Problem> warnings{};
    DiskUsage disk{};     ///< For a kit, its main file once assembled.
    GameMemory memory{};  ///< For a kit, `programBytes` alone.
    Cartridge cartridge = Cartridge::EasyFlash;
    std::vector<std::shared_ptr<const Reel>> films{};
};

/// Makes the files in memory: the same bytes for the same project and options. Throws ProjectFailure for what
/// checkProject calls an error, FileError for a picture that cannot be read or a file that may not be
/// replaced, and UsageError for options that cannot be met.
Export prepareExport(const Project& project, const std::filesystem::path& output,
                     const ExportOptions& options, const SearchControl& control = {});

/// A game of this hole alone, in `folder`, that starts at once: only what stops it from running can hold it
/// up. It is a cartridge, which starts soonest. Throws as prepareExport does.
Export prepareHole(const Project& project, HoleRef ref, const std::filesystem::path& source,
                   const std::filesystem::path& folder);

/// By writeOutput. Throws FileError.
Kept writeExport(const Export& prepared);

/// The files, blocks, memory and loading time, in whole lines.
std::string describeExport(const Export& prepared);

/// The project's pictures. Throws ProjectFailure if the project is not valid or too large, and FileError if
/// one cannot be read.
Artwork artworkForExport(const Project& project, const std::filesystem::path& source);

/// The D64 image of one side, counted from 0.
std::string diskImage(const Project& project, const Game& game, std::size_t side);

}  // namespace sixiron
