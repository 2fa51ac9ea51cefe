#pragma once

#include "app/services/files.hpp"
#include "app/services/reports.hpp"
#include "core/course/usage_error.hpp"

#include <chrono>
#include <climits>
#include <mutex>
#include <variant>

// A command is one file in commands/, which defines a Registration; see commands/check.cpp.
//
// A command returns a Result or throws. FileError and UsageError give exit status 2;
// ProjectFailure and any other exception give 1. Either way the message goes to standard error, and with
// --json also to standard output, as {"error", "problems"}.

namespace sixiron::cli {

inline constexpr int exitDone = 0;
inline constexpr int exitFailed = 1;         ///< The project was read, but fails.
inline constexpr int exitBadInput = 2;       ///< Bad usage, or a file that cannot be read or written.
inline constexpr int exitInterrupted = 130;  ///< Ctrl+C

struct Option {
    std::string name;       ///< "--hole", or "FILE" for a positional one. "--output" is also "-o".
    std::string value;      ///< What --help calls its value, such as "N". Empty for a flag or a positional.
    std::string help;       ///< A phrase without a full stop.
    bool required = false;  ///< Its absence is bad usage.
    std::optional<std::pair<int, int>> range{};
    std::vector<std::string> choices{};

    /// The same option, taking only a whole number: Call::number().
    Option whole(int min = INT_MIN, int max = INT_MAX) const {
        return {name, value, help, required, std::pair(min, max)};
    }
    /// The same option, taking only one of `words`, in any case.
    Option among(std::vector<std::string> words) const {
        return {name, value, help, required, {}, std::move(words)};
    }
};

/// The project to read: Call::project().
inline const Option projectOption{"FILE", "", "The project, NAME.golf.json", true};
/// An optional --hole: Call::holes().
inline const Option holesOption =
    Option{"--hole", "N", "Only this hole, counted from 1 through the whole project"}.whole();
/// A required --hole: Call::hole().
inline const Option holeOption =
    Option{"--hole", "N", "The hole, counted from 1 through the whole project", true}.whole();
/// Call::control().
inline const Option threadsOption =
    Option{"--threads", "T", "How many threads (default: one for each core); the result is the same"}.whole(
        1, 1024);

struct Result {
    JsonMembers json{};  ///< The object that --json prints.
    std::string text{};  ///< What is printed otherwise, in whole lines.
    int status = exitDone;
};

/// One run of a command: its arguments, and what all commands share.
class Call {
public:
    /// The options that were given, by Option::name.
    using Values = std::map<std::string, std::variant<std::string, int>>;

    explicit Call(Values values) : values_(std::move(values)) {}
    ~Call() { endProgress(); }

    bool has(const std::string& name) const { return values_.contains(name); }
    std::string text(const std::string& name, const std::string& fallback = "") const;
    int number(const std::string& name, int fallback = 0) const;
    /// --shots, or none without it.
    std::vector<Shot> shots() const;
    /// "X,Y"
    std::optional<Point> point(const std::string& name) const;
    /// --output. Refuses the path of FILE, IN or SCRIPT.
    std::filesystem::path output() const;

    /// FILE, read at the first call, when its warnings go to standard error.
    const Project& project();
    /// FILE's folder, which the names of its pictures start from.
    std::filesystem::path folder() const;
    /// The hole of `project` that the option names.
    HoleRef holeIn(const Project& project, const std::string& name) const;
    /// The hole that --hole names.
    HoleRef hole();
    /// Its number, or 0 without --hole.
    int chosenHole();
    /// The hole that --hole names, or all of them.
    std::vector<HoleRef> holes();
    int holeNumber(HoleRef ref);
    /// `hole 2 "The Pond"`
    std::string holeLabel(HoleRef ref);

    /// The project at --output, for --add.
    Project outputProject();
    /// Saves to --output, whose old file is backed up unless it is being added to. Gives `files` and
    /// `backups`.
    JsonMembers save(const Project& project);

    /// Prints a line on standard error.
    void note(std::string_view line);
    /// Shows on standard error how far the work is, once it has taken a second. Any thread may call it, as
    /// often as it likes. `share` is 0 to 1, or negative if it is not known.
    void progress(std::string_view what, double share = -1);
    /// Takes the progress line away.
    void endProgress();

    /// Shows progress, and cancels at Ctrl+C. Until a command has called this, Ctrl+C ends the program at
    /// once. Afterwards the command returns what it has, and the exit status is exitInterrupted.
    SearchControl control();
    static bool interrupted();

private:
    using Clock = std::chrono::steady_clock;

    Values values_;
    std::optional<Project> project_;
    std::recursive_mutex printing_;
    Clock::time_point nextProgress_ = Clock::now() + std::chrono::seconds(1);
    bool progressShown_ = false;
};

struct Command {
    std::string name;
    std::string summary;  ///< One sentence without a full stop.
    std::vector<Option> options;
    std::vector<std::string> examples;  ///< Whole command lines.
    Result (*run)(Call&);
};

/// Adds a command when the program starts.
struct Registration {
    explicit Registration(Command command);
};

/// In alphabetical order.
const std::map<std::string, Command>& commands();

/// A line for each problem: "FILE: error: PATH: MESSAGE".
std::string problemsText(std::string_view file, std::span<const Problem> problems);

}  // namespace sixiron::cli
