#include "app/script/interpreter.hpp"
#include "app/script/lua_json.hpp"
#include "app/services/export.hpp"
#include "app/services/files.hpp"
#include "app/services/reports.hpp"
#include "app/services/sweep.hpp"
#include "core/analysis/solver.hpp"
#include "core/course/usage_error.hpp"
#include "core/course/words.hpp"
#include "core/explore/proof.hpp"
#include "core/json/json_in.hpp"

#include <fmt/format.h>

// The global `sixiron`. docs/scripting.md describes each function.

namespace sixiron {
namespace {

/// Every frame of every shot is held outside Lua's own memory, and the engine does not look for a cancel.
constexpr std::size_t maxShotsInCall = 50;

/// Raises what a function throws as a Lua error at the caller's line.
template <lua_CFunction function>
int guarded(lua_State* lua) {
    std::string message;
    try {
        return function(lua);
    } catch (const ReadError& error) {
        message = describeFault(error);
    } catch (const std::exception& error) {
        message = error.what();
    }
    return luaL_error(lua, "%s", message.c_str());
}

/// Marks the time that a script spends in Sixiron's own code.
class Service {
public:
    explicit Service(lua_State* lua) : interpreter(Interpreter::of(lua)) { interpreter.inService = true; }
    ~Service() { interpreter.inService = false; }
    Service(const Service&) = delete;
    Service& operator=(const Service&) = delete;

    Interpreter& interpreter;
    const SearchControl control{.cancelled = [this] { return interpreter.cancelled.load(); }};
};

/// Gives `read` each member of the optional table at `index`. A misspelt option is an error.
void readOptions(lua_State* lua, int index, const std::vector<std::string>& known,
                 const std::function<void(const JsonIn&)>& read) {
    if (lua_isnoneornil(lua, index))
        return;
    luaL_checktype(lua, index, LUA_TTABLE);
    try {
        const JsonDocument options(toJson(lua, index));
        const JsonIn root = options.root();
        for (const JsonIn& option : root.members()) {
            if (std::find(known.begin(), known.end(), option.key()) == known.end())
                option.fail("unknown option; use " + oneOf(known));
            read(option);
        }
    } catch (const ReadError& error) {
        throw UsageError(error.what());
    }
}

/// Pushes the list that the table on top of the stack has under `key`.
void pushList(lua_State* lua, const char* key) {
    if (!lua_istable(lua, -1) || lua_getfield(lua, -1, key) != LUA_TTABLE)
        throw UsageError(fmt::format("the project lacks a list of {}", key));
}

/// Calls `visit` with each planet and, above it, each of its holes on the stack. Once that returns true, they
/// stay there and the hole's number is returned; otherwise minus the number of holes.
int findHole(lua_State* lua, const std::function<bool(int number)>& visit) {
    int number = 0;
    lua_getglobal(lua, "project");
    pushList(lua, "planets");
    for (int planet = 1; lua_rawgeti(lua, -1, planet) != LUA_TNIL; ++planet, lua_pop(lua, 3)) {
        pushList(lua, "holes");
        for (int hole = 1; lua_rawgeti(lua, -1, hole) != LUA_TNIL; ++hole, lua_pop(lua, 1))
            if (visit(++number)) {
                lua_remove(lua, -2);
                return number;
            }
    }
    lua_pop(lua, 3);
    return -number;
}

/// Finds the hole that the first argument means: a number, one of the project's tables, or nil for the
/// current.
int findHoleArgument(lua_State* lua) {
    const bool byTable = lua_istable(lua, 1);
    const lua_Integer wanted = byTable ? 0 : luaL_optinteger(lua, 1, Interpreter::of(lua).host().currentHole);
    const int found =
        findHole(lua, [&](int number) { return byTable ? lua_rawequal(lua, 1, -1) != 0 : number == wanted; });
    if (found <= 0)
        throw UsageError(byTable ? "this hole is not in the project; insert it into a planet's holes first"
                                 : fmt::format("there is no hole {}; the project has {}", wanted,
                                               counted(static_cast<std::size_t>(-found), "hole")));
    return found;
}

/// The answer lasts until the next call. A script may try thousands of shots on one hole, so it is baked
/// once.
const Bake& bakeHoleArgument(lua_State* lua) {
    struct Baked {
        std::string project;
        int number = 0;
        Bake bake;
    };
    thread_local Baked last;

    lua_getglobal(lua, "project");
    std::string text = toJson(lua, -1);
    const int number = findHoleArgument(lua);
    if (number != last.number || text != last.project) {
        const Service service(lua);
        const Project project = readProject(text).project;
        Bake baked = bakePlayable(project, allHoles(project).at(static_cast<std::size_t>(number - 1)));
        last = {std::move(text), number, std::move(baked)};
    }
    return last.bake;
}

int push(lua_State* lua, const JsonMembers& members) {
    pushJson(lua, JsonOut::object(members).text());
    return 1;
}

int luaHole(lua_State* lua) {
    lua_settop(lua, 1);
    const int number = findHoleArgument(lua);
    lua_insert(lua, -2);
    lua_pushinteger(lua, number);
    return 3;
}

int luaHoles(lua_State* lua) {
    lua_settop(lua, 0);
    lua_newtable(lua);
    findHole(lua, [&](int number) {
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, 1, number);
        return false;
    });
    return 1;
}

int luaShoot(lua_State* lua) {
    const std::vector<Shot> shots = parseShots(luaL_checkstring(lua, 2));
    if (shots.size() > maxShotsInCall)
        throw UsageError(fmt::format("{} shots; one call may play {}", shots.size(), maxShotsInCall));
    ShootOptions options;
    readOptions(lua, 3, {"from", "engine"}, [&](const JsonIn& option) {
        if (option.key() == "from")
            options.from = option.point();
        else
            options.box2d = option.choice("engine", {"fixed", "box2d"}) == 1;
    });
    const Bake& baked = bakeHoleArgument(lua);
    const Service service(lua);
    return push(lua, strokesJson(shoot(baked, shots, options)));
}

int luaSolve(lua_State* lua) {
    lua_settop(lua, 2);
    SolveOptions options = SolveOptions::fewest();
    readOptions(lua, 2, {"quick"}, [&](const JsonIn& quick) {
        if (quick.boolean())
            options = SolveOptions::quick();
    });
    const Bake& baked = bakeHoleArgument(lua);
    const Service service(lua);
    const Solution solution = solveCached(baked.hole, options, service.control);

    JsonMembers members{{"verdict", verdictName(solution.fewest.verdict)}, {"simulated", solution.simulated}};
    if (solution.fewest.exists())
        members.insert(members.end(),
                       {{"shots", formatShots(solution.fewest.shots)}, {"strokes", solution.fewest.strokes}});
    if (solution.suggestedPar)
        members.insert(members.end(),
                       {{"suggested_par", *solution.suggestedPar}, {"mean_score", solution.player.mean}});
    return push(lua, members);
}

/// Takes the nulls out of the table on top of the stack, so that a script sees nil.
void dropNulls(lua_State* lua) {
    luaL_checkstack(lua, 4, nullptr);
    for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1))
        if (lua_istable(lua, -1)) {
            dropNulls(lua);
        } else if (lua_islightuserdata(lua, -1)) {
            lua_pushvalue(lua, -2);
            lua_pushnil(lua);
            lua_rawset(lua, -5);
        }
}

int luaTune(lua_State* lua) {
    SweepRequest request{static_cast<std::size_t>(luaL_checkinteger(lua, 1)) - 1};
    const std::string key = foldName(luaL_checkstring(lua, 2));
    const auto name = std::ranges::find(constantNames(), key);
    if (name == constantNames().end())
        throw UsageError(unknownWord("constant", key, constantNames()));
    request.constant = Constant(name - constantNames().begin());
    std::optional<double> mean;
    readOptions(lua, 3, {"mean", "from", "to", "steps"}, [&](const JsonIn& option) {
        if (option.key() == "steps")
            request.steps = option.whole({2, SweepRequest::maxSteps});
        else
            (option.key() == "mean"   ? mean
             : option.key() == "from" ? request.from
                                      : request.to) = option.number(coordinateRange);
    });
    const Project project = currentProject(lua).project;
    const Service service(lua);
    const Sweep sweep = sweepPlanet(project, request, service.control);
    std::optional<GoalAnswer> answer;
    if (mean)
        answer = seekMean(project, sweep, *mean, service.control);
    push(lua, sweepJson(sweep, answer));
    dropNulls(lua);
    return 1;
}

int luaCheck(lua_State* lua) {
    CheckOptions options;
    readOptions(lua, 1, {"solve"}, [&](const JsonIn& solve) { options.solve = solve.boolean(); });
    const ProjectFile file = currentProject(lua);
    const Service service(lua);
    options.folder = service.interpreter.host().projectFile.parent_path();
    options.control = service.control;
    ProjectCheck check = checkProject(file.project, options);
    check.problems.insert(check.problems.begin(), file.warnings.begin(), file.warnings.end());

    JsonMembers members = checkJson(file.project, check);
    members.emplace_back("ok", !hasErrors(check.problems));
    return push(lua, members);
}

int luaExplore(lua_State* lua) {
    const explore::PlanetPlace place = explore::parsePlanetPlace(luaL_checkstring(lua, 1));
    Project project = currentProject(lua).project;
    const Service service(lua);
    const GalaxyPlanet world = explore::planetAt(project, place);
    project.planets = {explore::buildPlanet(world, explore::provePlanet(world, project.strength))};
    pushJson(lua, writeProjectInFull(project));
    pushList(lua, "planets");
    lua_rawgeti(lua, -1, 1);
    return 1;
}

/// The name must end as the format's files do, so a script cannot replace a file of any other kind.
ExportFormat formatFor(const std::filesystem::path& output, std::optional<ExportFormat> chosen) {
    const std::string ending = foldName(utf8(output.extension()));
    std::vector<std::string> endings;
    for (const ExportFormat& format : exportFormats()) {
        if (chosen && chosen->name != format.name)
            continue;
        if (format.extension == ending)
            return format;
        endings.emplace_back(format.extension);
    }
    throw UsageError(fmt::format("the name of this export must end in {}", oneOf(endings)));
}

int luaExport(lua_State* lua) {
    lua_settop(lua, 2);
    const ScriptHost& host = Interpreter::of(lua).host();
    const std::filesystem::path output = host.outputFolder / utf8Path(luaL_checkstring(lua, 1));
    const Project project = currentProject(lua).project;
    ExportOptions options{.source = host.projectFile};
    std::optional<ExportFormat> format;
    const bool explores = lua_istable(lua, 2) && lua_getfield(lua, 2, "explore") != LUA_TNIL;
    const std::size_t holes = explores ? explore::holesOnPlanet : allHoles(project).size();
    readOptions(
        lua, 2, {"format", "hole", "shots", "cartridge", "explore", "film"}, [&](const JsonIn& option) {
            if (option.key() == "hole") {
                options.hole = option.whole({1, static_cast<double>(holes)});
            } else if (option.key() == "explore") {
                options.explore = explore::parsePlanetPlace(option.string());
            } else if (option.key() == "shots") {
                options.shots = parseShots(option.string());
            } else if (option.key() == "film") {
                options.film = option.whole({1, maxFilms});
            } else if (option.key() == "cartridge") {
                options.cartridge = static_cast<Cartridge>(option.choice("cartridge", cartridgeNames()));
            } else {
                format = exportFormats()[option.choice("format", exportFormatNames())];
            }
        });
    options.format = formatFor(output, format);

    const Service service(lua);
    const Export done = prepareExport(project, output, options, service.control);
    const Kept kept = writeExport(done);
    if (!kept.text.empty())
        service.interpreter.print(kept.text.substr(0, kept.text.size() - 1));
    return push(lua, exportJson(done, kept));
}

}  // namespace

void openSixironLibrary(lua_State* lua) {
    const luaL_Reg functions[] = {
        {"check", guarded<luaCheck>}, {"explore", guarded<luaExplore>}, {"export", guarded<luaExport>},
        {"hole", guarded<luaHole>},   {"holes", guarded<luaHoles>},     {"shoot", guarded<luaShoot>},
        {"solve", guarded<luaSolve>}, {"tune", guarded<luaTune>},       {nullptr, nullptr}};
    luaL_newlib(lua, functions);
    lua_setglobal(lua, "sixiron");
}

}  // namespace sixiron
