#pragma once

#include "app/script/script.hpp"
#include "core/course/project_file.hpp"

#include <atomic>
#include <lauxlib.h>
#include <lua.h>
#include <lualib.h>
#include <mutex>

namespace sixiron {

/// A Lua state that reaches nothing but the project: no files, no bytecode, bounded memory.
class Interpreter {
public:
    Interpreter();
    ~Interpreter();
    Interpreter(const Interpreter&) = delete;
    Interpreter& operator=(const Interpreter&) = delete;

    /// The one that owns this state or coroutine.
    static Interpreter& of(lua_State* lua);

    /// Call before each run.
    void attach(ScriptHost host);
    /// Throws ScriptError.
    Project run(const Script& script, const Project& project);

    const ScriptHost& host() const { return host_; }
    void print(std::string_view line);
    /// Nothing is printed from now on.
    void mute();

    std::atomic<bool> cancelled = false;
    /// Sixiron's own code is at work for the script. It will notice a cancel, and must not be left behind.
    std::atomic<bool> inService = false;

private:
    static void* allocate(void* self, void* block, std::size_t oldSize, std::size_t newSize);
    static void onLine(lua_State* lua, lua_Debug* event);
    void load(const Script& script);
    /// Runs `work` with Lua's errors caught, and throws them as ScriptError.
    void protect(const std::function<void()>& work);

    lua_State* lua_ = nullptr;
    ScriptHost host_;
    std::mutex printing_;
    std::string scriptName_;
    std::size_t memory_ = 0;
    int line_ = 0;  ///< The last one that began to run.
};

/// The global `project`, as the reader of project files takes it. Throws ReadError.
ProjectFile currentProject(lua_State* lua);

/// Sets the global `sixiron`.
void openSixironLibrary(lua_State* lua);

}  // namespace sixiron
