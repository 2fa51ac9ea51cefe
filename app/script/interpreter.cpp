#include "app/script/interpreter.hpp"

#include "app/script/lua_json.hpp"
#include "core/course/validate.hpp"

#include <fmt/format.h>

namespace sixiron {
namespace {

using Kind = ScriptError::Kind;

/// Passes the arguments on to the function that this one stands in for.
int callOriginal(lua_State* lua) {
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_insert(lua, 1);
    lua_call(lua, lua_gettop(lua) - 1, LUA_MULTRET);
    return lua_gettop(lua);
}

/// Bytecode is not checked, and can do anything.
int loadTextOnly(lua_State* lua) {
    lua_settop(lua, std::max(lua_gettop(lua), 3));
    lua_pushliteral(lua, "t");
    lua_replace(lua, 3);
    return callOriginal(lua);
}

/// A finalizer would run out of reach of a cancel, and after its script has ended.
int setMetatableWithoutFinalizer(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 2);
    lua_pushliteral(lua, "__gc");
    if (lua_istable(lua, 2) && lua_rawget(lua, 2) != LUA_TNIL)
        return luaL_error(lua, "scripts cannot use __gc");
    lua_settop(lua, 2);
    return callOriginal(lua);
}

int printValues(lua_State* lua) {
    std::string line;
    for (int i = 1; i <= lua_gettop(lua); ++i) {
        std::size_t length = 0;
        const char* text = luaL_tolstring(lua, i, &length);
        if (line.size() + length > maxFileBytes)
            return luaL_error(lua, "the line is too long to print");
        line.append(i == 1 ? "" : "\t").append(text, length);
        lua_pop(lua, 1);
    }
    Interpreter::of(lua).print(line);
    return 0;
}

void standIn(lua_State* lua, const char* name, lua_CFunction function) {
    lua_getglobal(lua, name);
    lua_pushcclosure(lua, function, 1);
    lua_setglobal(lua, name);
}

void openLibraries(lua_State* lua) {
    for (const luaL_Reg& library : {luaL_Reg{LUA_GNAME, luaopen_base},
                                    {LUA_COLIBNAME, luaopen_coroutine},
                                    {LUA_MATHLIBNAME, luaopen_math},
                                    {LUA_STRLIBNAME, luaopen_string},
                                    {LUA_TABLIBNAME, luaopen_table},
                                    {LUA_UTF8LIBNAME, luaopen_utf8}})
        luaL_requiref(lua, library.name, library.func, 1);
    standIn(lua, "load", loadTextOnly);
    standIn(lua, "setmetatable", setMetatableWithoutFinalizer);
    lua_register(lua, "print", printValues);
    // A fixed seed makes a script draw the same hole every time.
    if (luaL_dostring(lua, "dofile, loadfile, warn, string.dump = nil; math.randomseed(1)"))
        lua_error(lua);
    openSixironLibrary(lua);
}

/// Whether Lua has put "FILE:LINE: " in front.
bool namesLine(std::string_view message) {
    const std::string_view place = message.substr(0, message.find(": "));
    const std::size_t beforeDigits = place.find_last_not_of("0123456789");
    return beforeDigits < place.size() - 1 && place[beforeDigits] == ':';
}

/// Prints the values on the stack, with tables spelt out.
void echo(lua_State* lua) {
    if (lua_gettop(lua) == 0)
        return;
    for (int i = 1; i <= lua_gettop(lua); ++i)
        if (lua_istable(lua, i)) {
            const std::string text = describeTable(lua, i);
            lua_pushlstring(lua, text.data(), text.size());
            lua_replace(lua, i);
        }
    printValues(lua);
}

int callWork(lua_State* lua) {
    const auto* work = static_cast<const std::function<void()>*>(lua_touserdata(lua, 1));
    lua_settop(lua, 0);
    (*work)();
    return 0;
}

}  // namespace

Interpreter::Interpreter() : lua_(lua_newstate(allocate, this)) {
    if (lua_ == nullptr)
        throw std::bad_alloc();
    protect([&] { openLibraries(lua_); });
    lua_sethook(lua_, onLine, LUA_MASKLINE, 0);
}

Interpreter::~Interpreter() {
    lua_close(lua_);
}

Interpreter& Interpreter::of(lua_State* lua) {
    void* self = nullptr;
    lua_getallocf(lua, &self);
    return *static_cast<Interpreter*>(self);
}

void* Interpreter::allocate(void* self, void* block, std::size_t oldSize, std::size_t newSize) {
    std::size_t& memory = static_cast<Interpreter*>(self)->memory_;
    const std::size_t others = memory - (block == nullptr ? 0 : oldSize);
    if (newSize == 0) {
        std::free(block);
        memory = others;
        return nullptr;
    }
    void* moved = newSize <= maxScriptMemory - others ? std::realloc(block, newSize) : nullptr;
    if (moved != nullptr)
        memory = others + newSize;
    return moved;
}

// Lua calls this on every new line and every jump back, so a cancel is raised again however often it is
// caught.
void Interpreter::onLine(lua_State* lua, lua_Debug* event) {
    Interpreter& self = of(lua);
    if (self.cancelled)
        luaL_error(lua, "cancelled");
    self.line_ = event->currentline;
}

void Interpreter::attach(ScriptHost host) {
    host_ = std::move(host);
    cancelled = false;
}

void Interpreter::print(std::string_view line) {
    const std::lock_guard lock(printing_);
    if (host_.print)
        host_.print(line);
}

void Interpreter::mute() {
    const std::lock_guard lock(printing_);
    host_.print = nullptr;
}

void Interpreter::protect(const std::function<void()>& work) {
    // Lua would take one of our exceptions for an error of its own, and lose the message.
    std::exception_ptr ours;
    std::function<void()> guarded = [&] {
        try {
            work();
        } catch (const std::exception&) {
            ours = std::current_exception();
        }
    };
    lua_settop(lua_, 0);
    lua_pushcfunction(lua_, callWork);
    lua_pushlightuserdata(lua_, &guarded);
    const int status = lua_pcall(lua_, 1, 0, 0);
    const std::string place = fmt::format("{}:{}: ", scriptName_, line_);
    if (cancelled)
        throw ScriptError(Kind::Cancelled, place + "cancelled");
    if (ours)
        std::rethrow_exception(ours);
    if (status == LUA_ERRMEM)
        throw ScriptError(Kind::Runtime, fmt::format("{}out of memory; a script may use {} MB", place,
                                                     maxScriptMemory >> 20));
    if (status != LUA_OK) {
        const std::string message = lua_type(lua_, -1) == LUA_TSTRING
                                        ? lua_tostring(lua_, -1)
                                        : fmt::format("error raised with a {}", luaL_typename(lua_, -1));
        throw ScriptError(Kind::Runtime, namesLine(message) ? message : place + message);
    }
}

void Interpreter::load(const Script& script) {
    const std::string chunkName = '@' + script.name;
    const auto compile = [&](const std::string& text) {
        lua_settop(lua_, 0);
        return luaL_loadbufferx(lua_, text.data(), text.size(), chunkName.c_str(), "t") == LUA_OK;
    };
    if ((script.echo && compile("return " + script.text)) || compile(script.text))
        return;
    const std::string message = lua_tostring(lua_, -1);
    throw ScriptError(Kind::Syntax, namesLine(message) ? message : script.name + ":1: " + message);
}

Project Interpreter::run(const Script& script, const Project& project) {
    scriptName_ = script.name;
    line_ = 1;
    ProjectFile result;
    try {
        const std::string text = writeProjectInFull(project);
        protect([&] {
            lua_getglobal(lua_, "project");
            refillFromJson(lua_, text);
            lua_setglobal(lua_, "project");
            load(script);
            lua_call(lua_, 0, LUA_MULTRET);
            if (script.echo)
                echo(lua_);
            result = currentProject(lua_);
        });
        // A script that has touched nothing changes nothing, not even what opening a file would tidy.
        const ProjectFile before = readProject(text);
        if (result.project == before.project)
            return project;
        for (const Problem& warning : result.warnings)
            if (std::find(before.warnings.begin(), before.warnings.end(), warning) == before.warnings.end())
                print(describe(warning));
    } catch (const ReadError& error) {
        throw ScriptError(Kind::BadProject, fmt::format("{}: {}", script.name, describeFault(error)));
    }
    return std::move(result.project);
}

ProjectFile currentProject(lua_State* lua) {
    lua_getglobal(lua, "project");
    const std::string text = toJson(lua, -1);
    lua_pop(lua, 1);
    return readProject(text);
}

}  // namespace sixiron
