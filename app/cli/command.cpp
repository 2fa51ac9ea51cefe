#include "app/cli/command.hpp"

#include "core/course/validate.hpp"
#include "core/course/words.hpp"

#include <atomic>
#include <csignal>
#include <fmt/format.h>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace sixiron::cli {
namespace {

std::atomic<bool> interruptFlag = false;

void onInterrupt(int signal) {
    interruptFlag = true;
    std::signal(signal, SIG_DFL);
}

std::map<std::string, Command>& registry() {
    static std::map<std::string, Command> all;
    return all;
}

Project loadAndWarn(const std::string& name) {
    ProjectFile file = loadProject(name);
    fmt::print(stderr, "{}", problemsText(name, file.warnings));
    return std::move(file.project);
}

}  // namespace

Registration::Registration(Command command) {
    const std::string name = command.name;
    registry().emplace(name, std::move(command));
}

const std::map<std::string, Command>& commands() {
    return registry();
}

std::string Call::text(const std::string& name, const std::string& fallback) const {
    return has(name) ? std::get<std::string>(values_.at(name)) : fallback;
}

int Call::number(const std::string& name, int fallback) const {
    return has(name) ? std::get<int>(values_.at(name)) : fallback;
}

std::vector<Shot> Call::shots() const {
    return has("--shots") ? parseShots(text("--shots")) : std::vector<Shot>{};
}

std::optional<Point> Call::point(const std::string& name) const {
    if (!has(name))
        return std::nullopt;
    const QString both = QString::fromStdString(text(name));
    bool hasX = false, hasY = false;
    const Point at{both.section(',', 0, 0).toDouble(&hasX), both.section(',', 1).toDouble(&hasY)};
    if (!hasX || !hasY || !coordinateRange.contains(at.x) || !coordinateRange.contains(at.y))
        throw UsageError(
            fmt::format("{} must be X,Y in pixels, such as 120,80.5, not {}", name, quote(text(name))));
    return at;
}

std::filesystem::path Call::output() const {
    std::filesystem::path path = text("--output");
    if (path.empty())
        throw UsageError("-o needs a file name");
    for (const char* input : {"FILE", "IN", "SCRIPT"})
        refuseToReplace(text(input), path);
    return path;
}

const Project& Call::project() {
    if (!project_)
        project_ = loadAndWarn(text("FILE"));
    return *project_;
}

std::filesystem::path Call::folder() const {
    return std::filesystem::path(text("FILE")).parent_path();
}

HoleRef Call::holeIn(const Project& project, const std::string& name) const {
    const std::vector<HoleRef> all = allHoles(project);
    const int wanted = number(name, 1);
    if (wanted < 1 || wanted > std::ssize(all))
        throw UsageError(
            fmt::format("{} must be a whole number from 1 to {}, not \"{}\"", name, all.size(), wanted));
    return all[static_cast<std::size_t>(wanted - 1)];
}

HoleRef Call::hole() {
    if (allHoles(project()).empty())
        throw std::runtime_error(text("FILE") + ": the project has no holes");
    return holeIn(project(), "--hole");
}

int Call::chosenHole() {
    return has("--hole") ? holeNumber(hole()) : 0;
}

std::vector<HoleRef> Call::holes() {
    const HoleRef named = hole();
    return has("--hole") ? std::vector{named} : allHoles(project());
}

int Call::holeNumber(HoleRef ref) {
    return sixiron::holeNumber(project(), ref);
}

std::string Call::holeLabel(HoleRef ref) {
    const std::string& name = project().planets[ref.planet].holes[ref.hole].name;
    return fmt::format("hole {}{}", holeNumber(ref), name.empty() ? "" : ' ' + quote(name));
}

Project Call::outputProject() {
    return loadAndWarn(text("--output"));
}

JsonMembers Call::save(const Project& project) {
    std::vector<std::filesystem::path> backups;
    if (const auto backup =
            has("--add") ? saveProject(output(), project) : saveProjectOver(output(), project))
        note(describeBackup(output(), backups.emplace_back(*backup)));
    return {{"files", JsonOut::array({utf8(output())})}, {"backups", listJson(backups, utf8)}};
}

void Call::note(std::string_view line) {
    const std::lock_guard lock(printing_);
    endProgress();
    fmt::print(stderr, "{}\n", line);
}

void Call::progress(std::string_view what, double share) {
    const std::lock_guard lock(printing_);
    if (Clock::now() < nextProgress_)
        return;
    // A terminal has one line that is redrawn; a log gets a line now and then.
    progressShown_ = isatty(fileno(stderr)) != 0;
    nextProgress_ = Clock::now() + std::chrono::milliseconds(progressShown_ ? 100 : 5000);
    const std::string line = share < 0 ? std::string(what) : fmt::format("{} {:.0f}%", what, 100 * share);
    fmt::print(stderr, "{}", progressShown_ ? "\r\033[K" + line : line + '\n');
}

void Call::endProgress() {
    const std::lock_guard lock(printing_);
    if (std::exchange(progressShown_, false))
        fmt::print(stderr, "\r\033[K");
}

SearchControl Call::control() {
    if (!interruptFlag)
        std::signal(SIGINT, onInterrupt);
    return {number("--threads"), interrupted,
            [this](const SearchProgress& now) { progress(now.stage, now.share); }};
}

bool Call::interrupted() {
    return interruptFlag;
}

std::string problemsText(std::string_view file, std::span<const Problem> problems) {
    std::string text;
    for (const Problem& problem : problems)
        text += fmt::format("{}{}{}\n", file, file.empty() ? "" : ": ", describe(problem));
    return text;
}

}  // namespace sixiron::cli
