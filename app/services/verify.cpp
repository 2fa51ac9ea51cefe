#include "app/services/verify.hpp"

#include "app/services/check.hpp"
#include "app/services/emulator.hpp"
#include "app/services/files.hpp"
#include "app/services/sounds.hpp"
#include "c64export/media/d64.hpp"
#include "core/analysis/solver.hpp"
#include "core/course/usage_error.hpp"
#include "core/course/words.hpp"
#include "core/engine/play.hpp"

#include <QDir>
#include <QFileInfo>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QThread>
#include <algorithm>
#include <fmt/format.h>
#include <list>
#include <map>
#include <random>
#include <utility>

namespace sixiron {
namespace {

namespace fs = std::filesystem;

constexpr int seededShots = 4;
constexpr std::size_t holesPerEmulator = 6;  ///< Fewer would spend more time booting than playing.
constexpr double logBytesPerFrame = 340;     ///< Roughly; for the progress alone.
constexpr double booted = 10;                ///< Setting up the probes logs less than this many frames do.
constexpr std::size_t frameProbe = 0;
constexpr std::size_t holeProbe = 1;

/// A hole with the frames that the C++ engine plays.
struct PlannedHole {
    int number = 0;
    std::vector<ShotTrace> strokes{};

    std::vector<Shot> shots() const {
        std::vector<Shot> played;
        for (const ShotTrace& stroke : strokes)
            played.push_back(stroke.shot);
        return played;
    }
};

std::size_t frameCount(std::span<const PlannedHole> holes) {
    std::size_t frames = 0;
    for (const PlannedHole& hole : holes)
        for (const ShotTrace& stroke : hole.strokes)
            frames += stroke.frames.size();
    return frames;
}

std::vector<Shot> shotsToPlay(const BakedHole& hole, int number, const SearchControl& control) {
    std::vector<Shot> shots =
        solveCached(hole, SolveOptions::quick(), {.cancelled = control.cancelled}).fewest.shots;
    if (!shots.empty())
        return shots;
    std::mt19937 random(static_cast<unsigned>(number));
    const auto below = [&](int count) { return static_cast<int>(random() % static_cast<unsigned>(count)); };
    while (shots.size() < seededShots)
        shots.push_back(
            {below(angleCount / 2), 1 + below(maxPower), hole.clocks() == 1 ? 0 : below(clockCount)});
    return shots;
}

std::vector<PlannedHole> planHoles(const Project& project, const VerifyOptions& options,
                                   const SearchControl& control) {
    const std::vector<HoleRef> refs = allHoles(project);
    std::vector<PlannedHole> holes;
    for (std::size_t i = 0; i < refs.size(); ++i) {
        const int number = static_cast<int>(i) + 1;
        if (options.hole != 0 && options.hole != number)
            continue;
        control.report("solving", double(i) / double(refs.size()));
        const BakedHole hole = bakePlayable(project, refs[i]).hole;
        const std::vector<Shot> shots =
            options.shots.empty() ? shotsToPlay(hole, number, control) : options.shots;
        holes.push_back({number, traceShots(hole, {hole.tee}, shots)});
    }
    return holes;
}

HoleVerdict compare(const PlannedHole& hole, const std::vector<std::string>& found) {
    HoleVerdict verdict{hole.number, hole.shots(), hole.strokes.back().outcome() == Outcome::Holed};
    auto next = found.begin();
    FrameDifference place;
    for (const ShotTrace& stroke : hole.strokes) {
        place = {place.stroke + 1, 0};
        for (const Ball& ball : stroke.frames) {
            place = {place.stroke, place.frame + 1, ballHex(ball), next == found.end() ? "" : *next++};
            if (place.expected != place.found) {
                verdict.difference = place;
                return verdict;
            }
            ++verdict.frames;
        }
    }
    if (next != found.end())
        verdict.difference = {place.stroke, place.frame + 1, "", *next};
    return verdict;
}

/// One emulator, playing some of the holes from a disk of its own.
class Replay {
public:
    Replay(const Project& project, const Artwork& artwork, GameOptions settings,
           std::span<const PlannedHole> holes, const EmulatorCommand& emulator, ViceRun run)
        : holes_(holes), folder_(temporaryFolder(emulator)), run_(std::move(run)) {
        settings.startHole = holes.front().number;
        for (const PlannedHole& hole : holes) {
            settings.routes.resize(static_cast<std::size_t>(hole.number));
            settings.routes.back() = hole.shots();
        }
        const Game game = buildGame(project, artwork, settings);
        if (hasErrors(game.problems))
            throw ProjectFailure(game.problems);
        setUp(project, game);
        copyRoms();

        QStringList arguments = emulator.arguments;
        for (const std::string& argument : viceArguments(run_, "script", "log"))
            arguments.push_back(QString::fromStdString(argument));
        process_.setWorkingDirectory(folder_->path());
        process_.setProcessChannelMode(QProcess::MergedChannels);
        process_.setStandardInputFile(QProcess::nullDevice());
        process_.setStandardOutputFile(folder_->filePath("output"));
        process_.start(emulator.program, arguments);
    }

    ~Replay() {
        process_.kill();
        process_.waitForFinished();
    }

    /// Waits a moment for the emulator to end.
    bool finished() { return process_.state() == QProcess::NotRunning || process_.waitForFinished(100); }

    double framesPlayed() const {
        return double(QFileInfo(folder_->filePath("log")).size()) / logBytesPerFrame;
    }

    std::vector<HoleVerdict> verdicts() const {
        const std::string log = fs::exists(path("log")) ? readBytes(path("log"), std::size_t{1} << 31) : "";
        std::map<int, std::vector<std::string>> frames;
        int hole = 0;
        for (const ProbeHit& hit : parseViceLog(run_, log)) {
            if (hit.probe == holeProbe && !hit.bytes.empty())
                frames[hole = hit.bytes.front()];
            else if (hit.probe == frameProbe)
                frames[hole].push_back(
                    QByteArray(reinterpret_cast<const char*>(hit.bytes.data()), std::ssize(hit.bytes))
                        .toHex()
                        .toStdString());
        }
        if (frames.empty())
            throw EmulatorError(process_.error() == QProcess::FailedToStart
                                    ? "the emulator did not start: " + process_.errorString().toStdString()
                                    : fmt::format("the emulator ended with status {} before the game began",
                                                  process_.exitCode()),
                                lastLines(QByteArray::fromStdString(readBytes(path("output"))), 20));
        std::vector<HoleVerdict> result;
        for (const PlannedHole& planned : holes_)
            result.push_back(compare(planned, frames[planned.number]));
        return result;
    }

private:
    fs::path path(const std::string& name) const { return QDir(folder_->path()).filesystemPath() / name; }

    /// VICE gets plain names in its own folder: a Flatpak may not see the originals.
    void copyRoms() {
        Roms& roms = run_.machine.roms;
        for (const auto& [file, name] : {std::pair{&roms.kernal, "./kernal.rom"},
                                         {&roms.basic, "./basic.rom"},
                                         {&roms.chargen, "./chargen.rom"},
                                         {&roms.drive, "./drive.rom"}})
            if (!file->empty())
                writeAtomically(path(name), readBytes(std::exchange(*file, name)));
    }

    void setUp(const Project& project, const Game& game) {
        // Only a game that hangs reaches the limit: it is twice the slowest loading and three frames for each
        // one played.
        const double seconds =
            20.0 * double(game.disks.size() + 1) +
            2 * kernalSeconds(static_cast<std::size_t>(diskUsage(game).blocks) * blockBytes) +
            2 * game.times.total + 3.0 * double(frameCount(holes_)) / framesPerSecond;
        run_.image = game.cartridge.empty() ? "1.d64" : "game.crt";
        if (!game.cartridge.empty())
            writeAtomically(path(run_.image), std::string(game.cartridge.begin(), game.cartridge.end()));
        run_.cycleLimit = static_cast<long long>(seconds * 1e6);
        run_.probes = {
            {.address = game.labels.at("sx_frame_end"), .read = {{game.labels.at("sx_ball"), ballSize}}},
            {.address = game.labels.at("sx_hole_begin"), .read = {{game.labels.at("sx_hole_number")}}}};
        for (std::size_t side = 0; side < game.disks.size(); ++side) {
            const std::string name = fmt::format("{}.d64", side + 1);
            writeAtomically(path(name), diskImage(project, game, side));
            if (game.disks.size() > 1)
                run_.probes.push_back({.address = game.labels.at("sx_insert_disk"),
                                       .condition = fmt::format("A == ${:02x}", side + 1),
                                       .attach = name});
        }
        writeAtomically(path("script"), viceScript(run_));
    }

    std::span<const PlannedHole> holes_;
    std::shared_ptr<QTemporaryDir> folder_;
    ViceRun run_;
    QProcess process_;
};

std::string describeVerdict(const HoleVerdict& verdict) {
    const std::string shots = formatShots(verdict.shots);
    if (verdict.matches())
        return fmt::format("hole {}: matches on all {} frames of {}{}\n", verdict.hole, verdict.frames, shots,
                           verdict.holed ? "" : " (not holed)");
    const FrameDifference& at = *verdict.difference;
    return fmt::format("hole {}: DIFFERS in frame {} of stroke {} of {}\n  editor  {}\n  C64     {}\n",
                       verdict.hole, at.frame, at.stroke, shots,
                       at.expected.empty() ? "the stroke is over" : at.expected,
                       at.found.empty() ? "did not get this far" : at.found);
}

}  // namespace

std::vector<HoleVerdict> verifyProject(const Project& project, const VerifyOptions& options,
                                       const SearchControl& control) {
    if (!options.shots.empty() && options.hole == 0)
        throw UsageError("shots are played on one hole; add --hole N");
    // x64 has the same CPU as x64sc, and its simpler video makes it several times faster.
    const bool quick = options.emulator.empty() && !QStandardPaths::findExecutable("x64").isEmpty();
    const EmulatorCommand emulator = findEmulator(quick ? "x64" : QString::fromStdString(options.emulator));
    const ViceRun run{.ntsc = options.ntsc, .machine = machineForVerifying(emulator, options.roms)};
    const Artwork artwork = artworkForExport(project, options.source);
    const std::vector<PlannedHole> holes = planHoles(project, options, control);
    if (holes.empty())
        throw ProjectFailure({{Severity::Error, "planets", "there is no hole to verify"}});

    const std::size_t count = std::clamp<std::size_t>(holes.size() / holesPerEmulator, 1,
                                                      static_cast<std::size_t>(QThread::idealThreadCount()));
    const GameOptions settings{.selfPlay = SelfPlay::Test,
                               .cartridge = options.cartridge,
                               .sound = loadSounds(project, options.source.parent_path()).soundtrack};
    std::list<Replay> replays;
    for (std::size_t i = 0; i < count; ++i) {
        control.report("packing", -1);
        const std::span share(holes.data() + holes.size() * i / count,
                              holes.data() + holes.size() * (i + 1) / count);
        replays.emplace_back(project, artwork, settings, share, emulator, run);
    }
    std::vector<HoleVerdict> verdicts;
    for (Replay& replay : replays) {
        while (!replay.finished()) {
            double frames = 0;
            for (const Replay& each : replays)
                frames += each.framesPlayed();
            control.report(frames < booted ? "loading in VICE" : "playing in VICE",
                           frames < booted ? -1 : std::min(1.0, frames / double(frameCount(holes))));
        }
        control.report("comparing", 1);
        for (HoleVerdict& verdict : replay.verdicts())
            verdicts.push_back(std::move(verdict));
    }
    return verdicts;
}

bool allMatch(std::span<const HoleVerdict> verdicts) {
    return std::all_of(verdicts.begin(), verdicts.end(), std::mem_fn(&HoleVerdict::matches));
}

std::string describeVerdicts(std::span<const HoleVerdict> verdicts) {
    std::string text;
    for (const HoleVerdict& verdict : verdicts)
        text += describeVerdict(verdict);
    return text;
}

std::string summariseVerdicts(std::span<const HoleVerdict> verdicts) {
    std::size_t frames = 0;
    for (const HoleVerdict& verdict : verdicts) {
        if (!verdict.matches())
            return fmt::format("The C64 differs from the editor, first on hole {} in frame {} of stroke {}.",
                               verdict.hole, verdict.difference->frame, verdict.difference->stroke);
        frames += static_cast<std::size_t>(verdict.frames);
    }
    return fmt::format("The C64 plays what the editor shows: {}, {}, no difference.",
                       counted(verdicts.size(), "hole"), counted(frames, "frame"));
}

}  // namespace sixiron
