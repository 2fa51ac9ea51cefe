#pragma once

#include "core/control/control.hpp"
#include "core/course/project.hpp"

#include <filesystem>
#include <memory>

namespace sixiron {

inline constexpr std::size_t maxScriptMemory = 128 << 20;  ///< Bytes, for Lua's own values.

struct Script {
    std::string name{};  ///< The file, as messages call it.
    std::string text{};
    bool echo = false;  ///< A line typed at a console: if it is an expression, its values are printed.
};

/// Reads a script's file. Throws FileError.
Script loadScript(const std::filesystem::path& path);

/// What a script runs in.
struct ScriptHost {
    std::filesystem::path projectFile{};   ///< Pictures are beside it. No export replaces it.
    std::filesystem::path outputFolder{};  ///< Where the relative name of an export starts.
    int currentHole = 1;                   ///< What sixiron.hole() gives without an argument.
    /// Gets each printed line. Both may be called on any thread, and neither is once run() has returned.
    std::function<void(std::string_view line)> print{};
    SearchControl control{};
};

/// what() is "FILE:LINE: CAUSE"; without the line if the fault is in the project that the script left.
class ScriptError : public std::runtime_error {
public:
    enum class Kind { Syntax, Runtime, BadProject, Cancelled };

    ScriptError(Kind what, const std::string& message) : std::runtime_error(message), kind(what) {}

    Kind kind;
};

class Interpreter;

/// A Lua state. Its variables last from one run to the next. One thread may use it at a time.
class ScriptSession {
public:
    /// Returns the project as the script left it. Throws ScriptError.
    Project run(const Script& script, const Project& project, const ScriptHost& host = {});

private:
    std::shared_ptr<Interpreter> interpreter_;
};

}  // namespace sixiron
