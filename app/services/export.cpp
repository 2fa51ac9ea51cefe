#include "app/services/export.hpp"

#include "app/services/artwork.hpp"
#include "app/services/check.hpp"
#include "app/services/files.hpp"
#include "app/services/sounds.hpp"
#include "c64export/explore/items.hpp"
#include "c64export/media/d64.hpp"
#include "c64export/media/labels.hpp"
#include "c64export/media/petscii.hpp"
#include "c64export/pack/scores.hpp"
#include "core/analysis/solver.hpp"
#include "core/course/usage_error.hpp"
#include "core/course/validate.hpp"
#include "core/course/words.hpp"
#include "core/explore/proof.hpp"

#include <fmt/format.h>

namespace sixiron {
namespace {

namespace fs = std::filesystem;

/// The title shows the first hole of this many planets.
constexpr std::size_t demonstrations = 5;

/// The budgets count shots, not time, so the export's bytes do not depend on the machine.
Routes demonstrationRoutes(const Project& project, const SearchControl& control) {
    Routes routes;
    for (const HoleRef ref : allHoles(project)) {
        std::vector<Shot>& shots = routes.emplace_back();
        if (ref.hole != 0 || ref.planet >= demonstrations)
            continue;
        SolveOptions search = SolveOptions::quick();
        search.safeRoute = true;
        const Solution solution = solveCached(bake(project, ref).hole, search, control.silent());
        shots = solution.safe.exists() ? solution.safe.shots : solution.fewest.shots;
    }
    return routes;
}

void addWarnings(Export& result, const std::vector<Problem>& problems) {
    if (hasErrors(problems))
        throw ProjectFailure(problems);
    for (const Problem& problem : problems)
        if (std::find(result.warnings.begin(), result.warnings.end(), problem) == result.warnings.end())
            result.warnings.push_back(problem);
}

/// Refuses what `check` would, and returns the project with the pars that the C64 is to show.
Project judged(Export& result, Project project, const ExportOptions& options, const SearchControl& control) {
    const bool kit = options.format.kind == ExportKind::Kit;
    CheckOptions judging{.folder = options.source.parent_path(),
                         .kit = kit,
                         .hole = kit ? options.hole : 0,
                         .control = control};
    ProjectCheck check = checkProject(project, judging);
    if (options.solve && !hasErrors(check.problems)) {
        judging.solve = true;
        check = checkProject(project, judging);
    }
    control.report("packing", -1);
    addWarnings(result, check.problems);
    for (const HoleCheck& hole : check.holes)
        if (hole.par)
            project.planets[hole.ref.planet].holes[hole.ref.hole].par = hole.par;
    return project;
}

/// "game.d64" and "-2.d64" give "game-2.d64".
fs::path beside(const fs::path& output, const std::string& ending) {
    return output.parent_path() / utf8Path(utf8(output.stem()) + ending);
}

fs::path kitFolder(const fs::path& output) {
    return beside(output, "-kit");
}

/// Refuses what can be told at once, and then proves the planets.
ExploreOptions explored(Export& result, const Project& project, const ExportOptions& options,
                        const SearchControl& control) {
    if (!project.game.explore)
        return {};
    addWarnings(result,
                checkExploreOptions(project, {.singleFile = options.format.kind == ExportKind::Program}));
    try {
        if (const std::optional<explore::PlanetPlace> place = options.explore)
            return {explore::packAlone(
                        *place, explore::provePlanet(explore::planetAt(project, *place), project.strength)),
                    *place, std::max(options.hole, 1), options.shots};
        if (options.beforeProof)
            options.beforeProof(result.warnings);
        return {explore::proveGalaxies(explore::addressOf(*project.game.explore), project.strength, control)};
    } catch (const explore::Unplayable& error) {
        throw ProjectFailure({{Severity::Error, "strength", fmt::format("in Explore, {}", error.what())}});
    }
}

void checkStartFilm(const Project& project, const ExportOptions& options) {
    if (options.film == 0)
        return;
    if (options.format.kind != ExportKind::Disk && options.format.kind != ExportKind::Cartridge)
        throw UsageError(fmt::format("a film plays from a d64 or a crt, not from {}", options.format.name));
    if (options.hole != 0 || options.explore)
        throw UsageError("a game starts on a hole or on a film, not on both");
    if (options.film < 0 || options.film > std::ssize(project.game.films))
        throw UsageError(fmt::format("there is no film {}; the project has {}", options.film,
                                     counted(project.game.films.size(), "film")));
}

void addFilms(Export& result, const Project& project, const ExportOptions& options,
              const SearchControl& control) {
    if (options.format.kind == ExportKind::Program && !project.game.films.empty())
        addWarnings(result, {{Severity::Warning, "game.films",
                              "a single file has no films; export a disk or a cartridge for them"}});
    if (options.format.kind != ExportKind::Disk && options.format.kind != ExportKind::Cartridge)
        return;
    const FilmMedium& medium = options.format.kind == ExportKind::Disk ? diskFilm : cartridgeFilm;
    for (const Film& film : project.game.films)
        result.films.push_back(
            loadReel(film.file, options.source.parent_path(), medium, project.game.dither, control));
}

void addGame(Export& result, const Project& project, const fs::path& output, const ExportOptions& options,
             const Artwork& artwork, Routes routes, ExploreOptions explore = {}) {
    GameOptions settings{.startHole = options.explore ? 0 : options.hole,
                         .singleFile = options.format.kind == ExportKind::Program,
                         .routes = std::move(routes),
                         .sound = loadSounds(project, options.source.parent_path()).soundtrack,
                         .explore = std::move(explore)};
    if (options.format.kind == ExportKind::Cartridge)
        settings.cartridge = result.cartridge = options.cartridge;
    if (!options.shots.empty())
        settings.selfPlay = SelfPlay::Watch;
    if (!options.shots.empty() && !options.explore) {
        settings.routes.resize(static_cast<std::size_t>(options.hole));
        settings.routes.back() = options.shots;
    }
    settings.startFilm = options.film;
    for (const std::shared_ptr<const Reel>& reel : result.films)
        settings.films.push_back(reel->bytes);
    const Game game = buildGame(project, artwork, settings);
    addWarnings(result, game.problems);
    result.disk = diskUsage(game);
    result.memory = game.memory;
    const std::vector<std::uint8_t>& program =
        settings.cartridge ? game.cartridge : game.disks.front().front().bytes;
    if (settings.singleFile || settings.cartridge) {
        result.files.push_back({output, {program.begin(), program.end()}});
    } else {
        result.bootFile.assign(program.begin(), program.end());
        for (std::size_t side = 0; side < game.disks.size(); ++side)
            result.files.push_back(
                {side == 0 ? output
                           : beside(output, fmt::format("-{}{}", side + 1, utf8(output.extension()))),
                 diskImage(project, game, side), static_cast<int>(side) + 1,
                 side == 0 ? blocksFor(scoreLayout(project).fileBytes()) : 0});
    }
    result.files.push_back({beside(output, ".lbl"), formatLabels(game.labels)});
}

void addKit(Export& result, const Project& project, const fs::path& output, const ExportOptions& options,
            const Artwork& artwork) {
    KitOptions settings = options.kit;
    settings.format = options.format.kit;
    settings.hole = options.hole;
    Kit kit = buildKit(project, settings, artwork);
    addWarnings(result, kit.problems);
    if (kit.split && !settings.split)
        addWarnings(result,
                    {{Severity::Warning, "planets",
                      "the holes do not fit in memory beside the engine, so each has a file of its own"}});
    result.memory.programBytes = static_cast<std::size_t>(kit.bytes);
    const double seconds = kernalSeconds(result.memory.programBytes);
    result.disk = {.blocks = blocksFor(result.memory.programBytes),
                   .times = {.title = seconds, .total = seconds}};
    result.files.push_back({output, std::move(kit.main)});
    for (KitFile& file : kit.extras)
        result.files.push_back({kitFolder(output) / utf8Path(file.name), std::move(file.content)});
}

/// No file may replace an input, a project, or another of the export.
void checkDestinations(const Export& result, const std::vector<fs::path>& inputs) {
    for (const OutputFile& file : result.files) {
        for (const fs::path& input : inputs)
            refuseToReplace(input, file.path);
        refuseProject(file.path);
        if (&file != &result.files.front() && file.path == result.files.front().path)
            throw FileError(file.path, "the label file needs this name; choose another");
    }
}

LoadedArtwork loadForExport(const Project& project, const fs::path& source) {
    LoadedArtwork loaded = loadArtwork(project, source.parent_path());
    if (!loaded.problems.empty())
        throw FileError(source.empty() ? "the project" : source, loaded.problems.front().message,
                        loaded.problems.front().path);
    return loaded;
}

}  // namespace

std::span<const ExportFormat> exportFormats() {
    const auto kit = [](std::string_view name, std::string_view description, KitFormat format) {
        return ExportFormat{name, kitExtension(format), description, ExportKind::Kit, format};
    };
    static const std::array formats{ExportFormat{"d64", ".d64", "C64 disk", ExportKind::Disk},
                                    ExportFormat{"prg", ".prg", "C64 program", ExportKind::Program},
                                    ExportFormat{"crt", ".crt", "C64 cartridge", ExportKind::Cartridge},
                                    kit("bin", "Binary", KitFormat::Bin),
                                    kit("ca65", "ca65 source", KitFormat::Ca65),
                                    kit("acme", "ACME source", KitFormat::Acme),
                                    kit("64tass", "64tass source", KitFormat::Tass64),
                                    kit("kickass", "KickAssembler source", KitFormat::KickAssembler),
                                    kit("c", "C header", KitFormat::C)};
    return formats;
}

std::vector<std::string> exportFormatNames() {
    std::vector<std::string> names;
    for (const ExportFormat& format : exportFormats())
        names.emplace_back(format.name);
    return names;
}

std::vector<std::string> cartridgeNames() {
    return {"easyflash", "magicdesk"};
}

ExportFormat exportFormat(ExportKind kind) {
    return *std::ranges::find(exportFormats(), kind, &ExportFormat::kind);
}

DiskUsage diskUsage(const Game& game) {
    DiskUsage usage{.sides = static_cast<int>(game.disks.size()), .times = game.times};
    for (const std::vector<GameFile>& side : game.disks)
        for (const GameFile& file : side)
            usage.blocks += blocksFor(file.bytes.size());
    return usage;
}

Artwork artworkForExport(const Project& project, const fs::path& source) {
    for (const std::vector<Problem>& problems : {checkCounts(project), validatePlanets(project)})
        if (hasErrors(problems))
            throw ProjectFailure(problems);
    return loadForExport(project, source).artwork;
}

std::string diskImage(const Project& project, const Game& game, std::size_t side) {
    std::vector<DiskFile> files;
    for (const GameFile& file : game.disks.at(side))
        files.push_back({.name = file.name, .bytes = file.bytes, .pace = file.pace});
    const std::vector<std::uint8_t> image =
        writeD64(toDiskName(project.title, "SIXIRON"), fmt::format("{:02}", (side + 1) % 100), files);
    return {image.begin(), image.end()};
}

Export prepareExport(const Project& project, const fs::path& output, const ExportOptions& options,
                     const SearchControl& control) {
    const bool kit = options.format.kind == ExportKind::Kit;
    if (options.explore && kit)
        throw UsageError("a kit has no Explore; export a disk or a cartridge");
    if (options.explore && (options.hole < 0 || options.hole > explore::holesOnPlanet))
        throw UsageError(fmt::format("there is no hole {}; a planet of Explore has 9 holes", options.hole));
    if (options.explore && !project.game.explore) {
        Project exploring = project;
        exploring.game.explore.emplace();
        return prepareExport(exploring, output, options, control);
    }
    if (!options.shots.empty() && (kit || (options.hole == 0 && !options.explore)))
        throw UsageError("shots are played by a d64, prg or crt that starts on a hole; add --hole N");
    checkStartFilm(project, options);
    LoadedArtwork loaded = loadForExport(project, options.source);
    loaded.files.push_back(options.source);
    checkDestinations({.files = {{output, ""}}}, loaded.files);

    Export result{options.format.kind};
    const Project shipped = judged(result, project, options, control);
    addFilms(result, project, options, control);
    if (kit)
        addKit(result, shipped, output, options, loaded.artwork);
    else
        addGame(result, shipped, output, options, loaded.artwork,
                options.solve && options.hole == 0 ? demonstrationRoutes(project, control) : Routes(),
                explored(result, shipped, options, control));
    checkDestinations(result, loaded.files);
    control.report("packing", -1);
    return result;
}

Export prepareHole(const Project& project, HoleRef ref, const fs::path& source, const fs::path& folder) {
    const Bake baked = bakePlayable(project, ref);
    Project alone = project;
    alone.planets = {project.planets[ref.planet]};
    alone.planets.front().holes = {project.planets[ref.planet].holes[ref.hole]};
    // The editor has mostly solved the hole by now, to show its automatic par.
    if (std::optional<int>& par = alone.planets.front().holes.front().par; !par)
        if (const std::optional<int> suggested = solveCached(baked.hole, SolveOptions::quick()).suggestedPar)
            par = std::min(*suggested, project.game.strokeLimit);
    alone.planets.front().look.picture.clear();
    alone.game.titlePicture.clear();
    alone.planets.front().speech = Speech();
    alone.game.music = {"none", project.game.music.play, "none"};
    alone.game.speech = {.ace = project.game.speech.ace, .hazard = project.game.speech.hazard};
    alone.game.explore.reset();
    Export result{ExportKind::Cartridge};
    addGame(result, alone, folder / "hole.crt",
            {.format = exportFormat(ExportKind::Cartridge),
             .source = source,
             .hole = 1,
             .cartridge = Cartridge::MagicDesk},
            artworkForExport(alone, source), {});
    return result;
}

Kept writeExport(const Export& prepared) {
    return writeOutput(prepared.files,
                       prepared.kind == ExportKind::Kit ? kitFolder(prepared.files.front().path) : "");
}

std::string describeExport(const Export& prepared) {
    const DiskUsage& disk = prepared.disk;
    const GameMemory& memory = prepared.memory;
    const std::vector<OutputFile>& files = prepared.files;
    std::string text = "Wrote " + utf8(files.front().path);
    if (prepared.kind == ExportKind::Kit)
        text += fmt::format(", and {} in {}", counted(files.size() - 1, "file"),
                            utf8(kitFolder(files.front().path)));
    else
        for (const OutputFile& file : std::span(files).subspan(1))
            text += ", " + utf8(file.path);
    if (prepared.kind == ExportKind::Disk)
        text += fmt::format("\nDisk: {} of {} blocks, on {}", disk.blocks, disk.sides * diskBlocks,
                            counted(static_cast<std::size_t>(disk.sides), "side"));
    else if (prepared.kind == ExportKind::Cartridge)
        text += fmt::format("\nCartridge: {} of {} KB; {}", (memory.programBytes + 1023) / 1024,
                            cartridgeBytes(prepared.cartridge) / 1024,
                            prepared.cartridge == Cartridge::EasyFlash
                                ? "an EasyFlash keeps the scores in its flash"
                                : "a Magic Desk keeps no scores when the power goes");
    else
        text += fmt::format("\nDisk: {} blocks", disk.blocks);
    if (prepared.kind == ExportKind::Kit)
        text += fmt::format("\nMemory: {} bytes of program", memory.programBytes);
    else if (memory.peakBytes > 0)
        text += fmt::format("\nMemory: the largest hole takes {} of {} bytes", memory.peakBytes,
                            memory.budgetBytes);
    text += fmt::format("\nLoading{}: {:.1f} s", prepared.kind == ExportKind::Cartridge ? "" : " from a 1541",
                        disk.times.title);
    if (disk.times.longest > 0)
        text += fmt::format(" to start, then at most {:.1f} s for a hole", disk.times.longest);
    for (int number = 0; const std::shared_ptr<const Reel>& reel : prepared.films)
        text += fmt::format("\nFilm {}: {}", ++number, describeReel(*reel));
    return text + '\n';
}

}  // namespace sixiron
