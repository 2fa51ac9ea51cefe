#include "app/services/export.hpp"

#include "app/services/artwork.hpp"
#include "app/services/check.hpp"
#include "app/services/files.hpp"
#include "app/services/staged_file.hpp"
#include "c64export/media/d64.hpp"
#include "c64export/media/labels.hpp"
#include "c64export/media/petscii.hpp"
#include "core/analysis/solver.hpp"
#include "core/course/validate.hpp"
#include "core/course/words.hpp"

#include <fmt/format.h>

#include <list>

namespace sixiron {
namespace {

namespace fs = std::filesystem;

/// The title shows the first hole of this many planets.
constexpr std::size_t demonstrations = 5;

struct Solved {
    Routes demonstration{};
    std::vector<int> pars{};
    std::vector<Problem> warnings{};
};

/// The budgets count shots, not time, so the export's bytes do not depend on the machine.
Solved solveForExport(const Project& project, const ExportOptions& options, const WorkControl& control) {
    const std::vector<HoleRef> refs = allHoles(project);
    Solved solved{Routes(refs.size()), std::vector<int>(refs.size())};
    if (options.solving == Solving::Nothing)
        return solved;
    const bool kit = options.format.kind == ExportKind::Kit;
    for (std::size_t i = 0; i < refs.size(); ++i) {
        const HoleRef ref = refs[i];
        const bool chosen = options.hole == 0 || options.hole == static_cast<int>(i) + 1;
        const bool needsPar = !project.planets[ref.planet].holes[ref.hole].par && (chosen || !kit);
        const bool shown = !kit && options.hole == 0 && ref.hole == 0 && ref.planet < demonstrations;
        if (!needsPar && !shown && !(chosen && options.solving == Solving::All))
            continue;
        control.report("solving", double(i) / double(refs.size()));
        const Bake baked = bake(project, ref);
        if (!baked.playable())
            continue;
        SolveOptions search = SolveOptions::quick();
        search.safeRoute = shown;
        const Solution solution = solveCached(baked.hole, search, {.cancelled = control.cancelled});
        solved.pars[i] = solution.suggestedPar.value_or(0);
        if (search.safeRoute)
            solved.demonstration[i] = solution.safe.exists() ? solution.safe.shots : solution.fewest.shots;
        if (solution.fewest.exists())
            continue;
        solved.warnings.push_back(inHole(
            {.severity = Severity::Warning,
             .message =
                 solution.fewest.verdict == Verdict::Impossible
                     ? "this hole cannot be finished: the cup is out of reach"
                     : "a short search found no way to finish this hole; the solver can search further"},
            ref));
    }
    return solved;
}

std::vector<Problem> lostLetters(const Project& project) {
    std::vector<Problem> warnings;
    const auto check = [&](const std::string& name, const std::string& path,
                           std::optional<HoleRef> hole = {}) {
        if (const Petscii spelt = toPetscii(name); !spelt.lost.empty())
            warnings.push_back({Severity::Warning,
                                path,
                                fmt::format("the C64 has no letters for {}, and shows {}", quote(spelt.lost),
                                            quote(spelt.text)),
                                {},
                                hole});
    };
    check(project.title, "title");
    check(project.author, "author");
    for (std::size_t planet = 0; planet < project.planets.size(); ++planet)
        check(project.planets[planet].name, fmt::format("planets[{}].name", planet));
    for (const HoleRef ref : allHoles(project))
        check(project.planets[ref.planet].holes[ref.hole].name, jsonPath(ref) + ".name", ref);
    return warnings;
}

void addWarnings(Export& result, const std::vector<Problem>& problems) {
    if (hasErrors(problems))
        throw ProjectFailure(problems);
    for (const Problem& problem : problems)
        if (std::find(result.warnings.begin(), result.warnings.end(), problem) == result.warnings.end())
            result.warnings.push_back(problem);
}

/// "game.d64" and "-2.d64" give "game-2.d64".
fs::path beside(const fs::path& output, const std::string& ending) {
    return output.parent_path() / (output.stem().string() + ending);
}

fs::path kitFolder(const fs::path& output) {
    return beside(output, "-kit");
}

void addGame(Export& result, const Project& project, const fs::path& output, const ExportOptions& options,
             const Solved& solved, const Artwork& artwork) {
    GameOptions settings{.startHole = options.hole,
                         .singleFile = options.format.kind == ExportKind::Program,
                         .routes = solved.demonstration,
                         .pars = solved.pars};
    if (!options.shots.empty()) {
        settings.selfPlay = SelfPlay::Watch;
        settings.routes.at(static_cast<std::size_t>(options.hole - 1)) = options.shots;
    }
    const Game game = buildGame(project, artwork, settings);
    addWarnings(result, game.problems);
    result.disk = diskUsage(game);
    result.memory = game.memory;
    const std::vector<std::uint8_t>& program = game.disks.front().front().bytes;
    if (settings.singleFile) {
        result.files.push_back({output, {program.begin(), program.end()}});
    } else {
        result.bootFile.assign(program.begin(), program.end());
        for (std::size_t side = 0; side < game.disks.size(); ++side)
            result.files.push_back(
                {side == 0 ? output
                           : beside(output, fmt::format("-{}{}", side + 1, output.extension().string())),
                 diskImage(project, game, side)});
    }
    result.files.push_back({beside(output, ".lbl"), formatLabels(game.labels)});
}

void addKit(Export& result, const Project& project, const fs::path& output, const ExportOptions& options,
            const Solved& solved, const Artwork& artwork) {
    KitOptions settings = options.kit;
    settings.format = options.format.kit;
    settings.hole = options.hole;
    settings.pars = solved.pars;
    Kit kit = buildKit(project, settings, artwork);
    addWarnings(result, kit.problems);
    if (kit.split && !settings.split)
        addWarnings(result,
                    {{Severity::Warning, "planets",
                      "the holes do not fit in memory beside the engine, so each has a file of its own"}});
    result.memory.programBytes = static_cast<std::size_t>(kit.bytes);
    const double seconds = kit.bytes / driveBytesPerSecond;
    result.disk = {
        .blocks = blocksFor(result.memory.programBytes), .bootSeconds = seconds, .totalSeconds = seconds};
    result.files.push_back({output, std::move(kit.main)});
    for (KitFile& file : kit.extras)
        result.files.push_back({kitFolder(output) / file.name, std::move(file.content)});
}

/// No file may replace an input, or another of the export.
void checkDestinations(const Export& result, const std::vector<fs::path>& inputs) {
    for (const OutputFile& file : result.files) {
        for (const fs::path& input : inputs)
            refuseToReplace(input, file.path);
        if (&file != &result.files.front() && file.path == result.files.front().path)
            throw FileError(file.path, "the label file needs this name; choose another");
    }
}

LoadedArtwork loadForExport(const Project& project, const fs::path& source) {
    if (std::vector<Problem> problems = validatePlanets(project); hasErrors(problems))
        throw ProjectFailure(std::move(problems));
    LoadedArtwork loaded = loadArtwork(project, source.parent_path());
    if (!loaded.problems.empty())
        throw FileError(source.empty() ? "the project" : source, loaded.problems.front().message,
                        loaded.problems.front().path);
    return loaded;
}

}  // namespace

void WorkControl::report(std::string_view what, double share) const {
    if (cancelled && cancelled())
        throw SearchCancelled();
    if (progress)
        progress(what, share);
}

std::span<const ExportFormat> exportFormats() {
    const auto kit = [](std::string_view name, std::string_view description, KitFormat format) {
        return ExportFormat{name, kitExtension(format), description, ExportKind::Kit, format};
    };
    static const std::array formats{ExportFormat{"d64", ".d64", "C64 disk", ExportKind::Disk},
                                    ExportFormat{"prg", ".prg", "C64 program", ExportKind::Program},
                                    kit("bin", "Binary", KitFormat::Bin),
                                    kit("ca65", "ca65 source", KitFormat::Ca65),
                                    kit("acme", "ACME source", KitFormat::Acme),
                                    kit("64tass", "64tass source", KitFormat::Tass64),
                                    kit("kickass", "KickAssembler source", KitFormat::KickAssembler),
                                    kit("c", "C header", KitFormat::C)};
    return formats;
}

ExportFormat exportFormat(ExportKind kind) {
    const std::span<const ExportFormat> formats = exportFormats();
    return *std::find_if(formats.begin(), formats.end(),
                         [&](const ExportFormat& each) { return each.kind == kind; });
}

DiskUsage diskUsage(const Game& game) {
    DiskUsage usage{.sides = static_cast<int>(game.disks.size())};
    for (const std::vector<GameFile>& side : game.disks)
        for (const GameFile& file : side) {
            const double seconds = double(file.bytes.size()) / driveBytesPerSecond;
            double& longest = usage.blocks == 0 ? usage.bootSeconds : usage.longestSeconds;
            longest = std::max(longest, seconds);
            usage.totalSeconds += seconds;
            usage.blocks += blocksFor(file.bytes.size());
        }
    return usage;
}

Artwork artworkForExport(const Project& project, const fs::path& source) {
    return loadForExport(project, source).artwork;
}

std::string diskImage(const Project& project, const Game& game, std::size_t side) {
    std::vector<DiskFile> files;
    for (const GameFile& file : game.disks.at(side))
        files.push_back({file.name, file.bytes});
    const std::vector<std::uint8_t> image =
        writeD64(toDiskName(project.title, "SIXIRON"), fmt::format("{:02}", (side + 1) % 100), files);
    return {image.begin(), image.end()};
}

Export prepareExport(const Project& project, const fs::path& output, const ExportOptions& options,
                     const WorkControl& control) {
    const bool kit = options.format.kind == ExportKind::Kit;
    if (!options.shots.empty() && (kit || options.hole == 0))
        throw std::invalid_argument("shots are played by a d64 or prg that starts on a hole; add --hole N");
    LoadedArtwork loaded = loadForExport(project, options.source);
    const Solved solved = solveForExport(project, options, control);
    control.report("packing", -1);

    Export result{options.format.kind};
    if (kit)
        addKit(result, project, output, options, solved, loaded.artwork);
    else
        addGame(result, project, output, options, solved, loaded.artwork);
    addWarnings(result, validatePlanets(project));
    addWarnings(result, lostLetters(project));
    addWarnings(result, solved.warnings);
    loaded.files.push_back(options.source);
    checkDestinations(result, loaded.files);
    control.report("packing", -1);
    return result;
}

Export prepareHole(const Project& project, HoleRef ref, const fs::path& source, const fs::path& folder) {
    bakePlayable(project, ref);
    Project alone = project;
    alone.planets = {project.planets[ref.planet]};
    alone.planets.front().holes = {project.planets[ref.planet].holes[ref.hole]};
    alone.planets.front().look.picture.clear();
    alone.game.titlePicture.clear();
    ExportOptions options{exportFormat(ExportKind::Program), source, 1, {}, Solving::Nothing};
    try {
        return prepareExport(alone, folder / "hole.prg", options);
    } catch (const ProjectFailure&) {
        options.format = exportFormat(ExportKind::Disk);
        return prepareExport(alone, folder / "hole.d64", options);
    }
}

void writeExport(const Export& prepared) {
    // Each staged file stays open, and a large kit has more files than a process may open.
    constexpr std::size_t mostStaged = 256;
    std::list<StagedFile> staged;
    const auto commit = [&] {
        for (; !staged.empty(); staged.pop_front())
            staged.front().commit();
    };
    for (const OutputFile& file : prepared.files) {
        // A missing folder in the name that the user gave is more likely a slip than a wish.
        if (std::error_code ignored; &file != &prepared.files.front())
            fs::create_directories(file.path.parent_path(), ignored);
        staged.emplace_back(file.path, file.content);
        if (staged.size() == mostStaged)
            commit();
    }
    commit();
}

std::string describeExport(const Export& prepared) {
    const DiskUsage& disk = prepared.disk;
    const GameMemory& memory = prepared.memory;
    const std::vector<OutputFile>& files = prepared.files;
    std::string text = "Wrote " + files.front().path.string();
    if (prepared.kind == ExportKind::Kit)
        text += fmt::format(", and {} in {}", counted(files.size() - 1, "file"),
                            kitFolder(files.front().path).string());
    else
        for (const OutputFile& file : std::span(files).subspan(1))
            text += ", " + file.path.string();
    if (prepared.kind == ExportKind::Disk)
        text += fmt::format("\nDisk: {} of {} blocks, on {}", disk.blocks, disk.sides * diskBlocks,
                            counted(static_cast<std::size_t>(disk.sides), "side"));
    else
        text += fmt::format("\nDisk: {} blocks", disk.blocks);
    text += fmt::format("\nMemory: {} bytes of program", memory.programBytes);
    if (prepared.kind != ExportKind::Kit)
        text += fmt::format("; the largest hole takes {} of {} bytes", memory.peakBytes, memory.budgetBytes);
    text += fmt::format("\nLoading from a 1541: {:.0f} s", disk.bootSeconds);
    if (prepared.kind == ExportKind::Disk)
        text += fmt::format(" to start, then at most {:.0f} s at a time", disk.longestSeconds);
    return text + '\n';
}

}  // namespace sixiron
