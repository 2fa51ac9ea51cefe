#pragma once

#include "app/services/files.hpp"
#include "app/services/reports.hpp"

#include <atomic>
#include <chrono>
#include <mutex>

// A command is one file in commands/, which defines a Registration; see commands/check.cpp.
//
// A command returns a Result or throws. FileError and std::invalid_argument (bad usage) give exit status 2;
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
};

/// The project to read: Call::project().
inline const Option projectOption{"FILE", "", "The project, NAME.golf.json", true};
/// An optional --hole: Call::holes().
inline const Option holesOption{"--hole", "N", "Only this hole, counted from 1 through the whole project"};
/// A required --hole: Call::hole().
inline const Option holeOption{"--hole", "N", "The hole, counted from 1 through the whole project", true};

struct Result {
    JsonMembers json{};  ///< The object that --json prints.
    std::string text{};  ///< What is printed otherwise, in whole lines.
    int status = exitDone;
};

/// One run of a command: its arguments, and what all commands share.
class Call {
public:
    /// `values` has the options that were given, by Option::name.
    explicit Call(std::map<std::string, std::string> values) : values_(std::move(values)) {}

    bool has(const std::string& name) const { return values_.contains(name); }
    std::string text(const std::string& name, const std::string& fallback = "") const;
    /// A whole number from `min` to `max`.
    int number(const std::string& name, int min, int max, int fallback = 0) const;
    /// One of `words`, in any case; the first if the option is not given.
    std::string choice(const std::string& name, const std::vector<std::string>& words) const;
    /// "X,Y"
    std::optional<Point> point(const std::string& name) const;
    /// --output. Refuses the path of FILE, IN or SCRIPT.
    std::filesystem::path output() const;

    /// FILE, read at the first call, when its warnings go to standard error.
    const Project& project();
    /// FILE's folder, which the names of its pictures start from.
    std::filesystem::path folder() const;
    /// The hole that --hole names.
    HoleRef hole();
    /// The hole that --hole names, or all of them.
    std::vector<HoleRef> holes();
    /// Its number, from 1.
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

    /// Ctrl+C ends the program at once, unless the command has called this. Then the first Ctrl+C sets the
    /// flag, the command returns what it has, and the exit status is exitInterrupted.
    const std::atomic<bool>& cancelFlag();
    static bool interrupted();

private:
    using Clock = std::chrono::steady_clock;

    std::map<std::string, std::string> values_;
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
    bool paintsText = false;  ///< Needs a QGuiApplication, off screen. Others get a QCoreApplication.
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
