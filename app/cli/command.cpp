#include "app/cli/command.hpp"

#include "core/course/validate.hpp"
#include "core/course/words.hpp"

#include <charconv>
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

template <typename Number>
std::optional<Number> parseNumber(std::string_view text) {
    const std::string bare = foldName(text);
    Number value{};
    const auto [end, error] = std::from_chars(bare.data(), bare.data() + bare.size(), value);
    return error == std::errc() && end == bare.data() + bare.size() ? std::optional(value) : std::nullopt;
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
    return has(name) ? values_.at(name) : fallback;
}

int Call::number(const std::string& name, int min, int max, int fallback) const {
    if (!has(name))
        return fallback;
    const std::optional<int> value = parseNumber<int>(text(name));
    if (!value || *value < min || *value > max)
        throw std::invalid_argument(fmt::format("{} must be a whole number from {} to {}, not {}", name, min,
                                                max, quote(text(name))));
    return *value;
}

std::string Call::choice(const std::string& name, const std::vector<std::string>& words) const {
    std::string word = foldName(text(name, words.front()));
    if (std::find(words.begin(), words.end(), word) == words.end())
        throw std::invalid_argument(
            fmt::format("{} must be {}, not {}", name, oneOf(words), quote(text(name))));
    return word;
}

std::optional<Point> Call::point(const std::string& name) const {
    if (!has(name))
        return std::nullopt;
    const QString both = QString::fromStdString(text(name));
    bool hasX = false, hasY = false;
    const Point at{both.section(',', 0, 0).toDouble(&hasX), both.section(',', 1).toDouble(&hasY)};
    if (!hasX || !hasY || !coordinateRange.contains(at.x) || !coordinateRange.contains(at.y))
        throw std::invalid_argument(
            fmt::format("{} must be X,Y in pixels, such as 120,80.5, not {}", name, quote(text(name))));
    return at;
}

std::filesystem::path Call::output() const {
    std::filesystem::path path = text("--output");
    if (path.empty())
        throw std::invalid_argument("-o needs a file name");
    for (const char* input : {"FILE", "IN", "SCRIPT"})
        refuseToReplace(text(input), path);
    return path;
}

const Project& Call::project() {
    if (!project_) {
        ProjectFile file = loadProject(text("FILE"));
        fmt::print(stderr, "{}", problemsText(text("FILE"), file.warnings));
        project_ = std::move(file.project);
    }
    return *project_;
}

std::filesystem::path Call::folder() const {
    return std::filesystem::path(text("FILE")).parent_path();
}

HoleRef Call::hole() {
    const std::vector<HoleRef> all = allHoles(project());
    if (all.empty())
        throw std::runtime_error(text("FILE") + ": the project has no holes");
    return all[static_cast<std::size_t>(number("--hole", 1, static_cast<int>(all.size()), 1) - 1)];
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
    ProjectFile file = loadProject(output());
    fmt::print(stderr, "{}", problemsText(text("--output"), file.warnings));
    return std::move(file.project);
}

JsonMembers Call::save(const Project& project) {
    std::vector<std::filesystem::path> backups;
    if (const auto backup =
            has("--add") ? saveProject(output(), project) : saveProjectOver(output(), project))
        note(describeBackup(output(), backups.emplace_back(*backup)));
    return {{"files", JsonOut::array({utf8(output())})}, {"backups", pathsJson(backups)}};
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

const std::atomic<bool>& Call::cancelFlag() {
    if (!interruptFlag)
        std::signal(SIGINT, onInterrupt);
    return interruptFlag;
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
