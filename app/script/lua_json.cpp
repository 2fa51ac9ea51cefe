#include "app/script/lua_json.hpp"

#include "core/course/words.hpp"
#include "core/json/json_in.hpp"
#include "core/json/json_out.hpp"

#include <cmath>
#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <unordered_set>

namespace sixiron {
namespace {

/// The metatable that tells an empty object from an empty list.
constexpr const char* objectMark = "object";
/// No more of a function's path than this reaches the C64.
constexpr int pathSamples = 128;

/// Puts a JSON value in place of the Lua value on top of the stack.
class Filler {
public:
    explicit Filler(lua_State* lua) : lua_(lua) {}

    void fill(const nlohmann::json& value) {
        luaL_checkstack(lua_, 4, nullptr);
        if (value.is_structured())
            return fillTable(value);
        lua_pop(lua_, 1);
        if (value.is_string()) {
            const auto& text = value.get_ref<const std::string&>();
            lua_pushlstring(lua_, text.data(), text.size());
        } else if (value.is_boolean()) {
            lua_pushboolean(lua_, value.get<bool>());
        } else if (value.is_number_integer() && value.get<double>() < 0x1p63) {
            lua_pushinteger(lua_, value.get<lua_Integer>());
        } else if (value.is_number()) {
            lua_pushnumber(lua_, value.get<double>());
        } else {
            lua_pushlightuserdata(lua_, nullptr);  // A nil would drop an unknown key, or end its list.
        }
    }

private:
    void fillTable(const nlohmann::json& value) {
        // A script may have put one table in two places, which now differ.
        if (!lua_istable(lua_, -1) || used_.contains(lua_topointer(lua_, -1))) {
            lua_pop(lua_, 1);
            lua_createtable(lua_, value.is_array() ? static_cast<int>(value.size()) : 0, 0);
        }
        used_.insert(lua_topointer(lua_, -1));
        dropKeysNotIn(value);
        if (value.is_object() && value.empty())
            luaL_newmetatable(lua_, objectMark);
        else
            lua_pushnil(lua_);
        lua_setmetatable(lua_, -2);

        lua_Integer index = 0;
        for (auto item = value.begin(); item != value.end(); ++item) {
            if (value.is_object())
                lua_pushlstring(lua_, item.key().data(), item.key().size());
            else
                lua_pushinteger(lua_, ++index);
            lua_pushvalue(lua_, -1);
            lua_rawget(lua_, -3);
            fill(*item);
            lua_rawset(lua_, -3);
        }
    }

    void dropKeysNotIn(const nlohmann::json& value) {
        for (lua_pushnil(lua_); lua_next(lua_, -2) != 0;) {
            lua_pop(lua_, 1);
            const bool kept =
                value.is_object()
                    ? lua_type(lua_, -1) == LUA_TSTRING && value.contains(lua_tostring(lua_, -1))
                    : lua_isinteger(lua_, -1) &&
                          static_cast<std::size_t>(lua_tointeger(lua_, -1)) - 1 < value.size();
            if (kept)
                continue;
            lua_pushvalue(lua_, -1);
            lua_pushnil(lua_);
            lua_rawset(lua_, -4);
        }
    }

    lua_State* lua_;
    std::unordered_set<const void*> used_;
};

std::string_view stringAt(lua_State* lua, int index) {
    std::size_t length = 0;
    const char* text = lua_tolstring(lua, index, &length);
    return {text, length};
}

/// A table's keys. The table is on top of the stack.
struct Keys {
    std::vector<std::string> names;  ///< In alphabetical order.
    lua_Integer items = 0;           ///< How many are not names.

    explicit Keys(lua_State* lua) {
        for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1))
            if (lua_type(lua, -2) == LUA_TSTRING)
                names.emplace_back(stringAt(lua, -2));
            else
                ++items;
        std::sort(names.begin(), names.end());
    }
};

int pushMember(lua_State* lua, std::string_view name) {
    lua_pushlstring(lua, name.data(), name.size());
    return lua_rawget(lua, -2);
}

/// Writes the value on top of the stack, and pops it.
class JsonWriter {
public:
    explicit JsonWriter(lua_State* lua) : lua_(lua) {}

    std::string text;

    void write() {
        luaL_checkstack(lua_, 6, nullptr);
        if (text.size() > maxFileBytes)
            fail(fmt::format("the project passes {} MB here; that is the limit", maxFileBytes >> 20));
        if (lua_istable(lua_, -1))
            writeTable();
        else if (lua_isinteger(lua_, -1))
            text += JsonOut(lua_tointeger(lua_, -1)).text();
        else if (lua_type(lua_, -1) == LUA_TNUMBER)
            text += JsonOut(finite(lua_tonumber(lua_, -1))).text();
        else if (lua_type(lua_, -1) == LUA_TSTRING)
            writeString(stringAt(lua_, -1));
        else if (lua_isboolean(lua_, -1))
            text += JsonOut(lua_toboolean(lua_, -1) != 0).text();
        else if (lua_isnil(lua_, -1) || lua_islightuserdata(lua_, -1))
            text += "null";
        else
            fail(fmt::format("a {} cannot be saved", luaL_typename(lua_, -1)));
        lua_pop(lua_, 1);
    }

private:
    [[noreturn]] void fail(std::string cause) const {
        throw ReadError(path_.substr(path_.starts_with('.') ? 1 : 0), std::move(cause));
    }

    double finite(double number) const {
        if (!std::isfinite(number))
            fail("this is infinite or not a number, as after a division by zero");
        return number;
    }

    void writeString(std::string_view string) {
        try {
            text += nlohmann::json(string).dump();
        } catch (const nlohmann::json::type_error&) {
            fail("this text is not UTF-8; string.sub may have cut a letter in two");
        }
    }

    void writeAt(const std::string& step) {
        path_ += step;
        write();
        path_.resize(path_.size() - step.size());
    }

    void writeTable() {
        const void* table = lua_topointer(lua_, -1);
        if (std::find(open_.begin(), open_.end(), table) != open_.end())
            fail("this table holds itself");
        if (open_.size() == maxNesting)
            fail(fmt::format("nested more than {} deep; that is the limit", maxNesting));
        open_.push_back(table);
        const Keys keys(lua_);
        if (!keys.names.empty() && keys.items > 0)
            fail("a table is a list or has names, not both");
        if (!keys.names.empty() || (keys.items == 0 && markedAsObject()))
            writeObject(keys.names);
        else
            writeList(keys.items);
        open_.pop_back();
    }

    bool markedAsObject() {
        if (lua_getmetatable(lua_, -1) == 0)
            return false;
        lua_pop(lua_, 1);
        return true;
    }

    void writeList(lua_Integer count) {
        text += '[';
        for (lua_Integer i = 1; i <= count; ++i) {
            if (lua_rawgeti(lua_, -1, i) == LUA_TNIL)
                fail(fmt::format("the list has no item {}; lists count from 1, and table.remove closes a gap",
                                 i));
            text += i == 1 ? "" : ",";
            writeAt('[' + std::to_string(i - 1) + ']');
        }
        text += ']';
    }

    void writeObject(const std::vector<std::string>& names) {
        const bool sampled = pushMember(lua_, "path") == LUA_TFUNCTION;
        lua_pop(lua_, 1);
        text += '{';
        if (sampled)
            writeSampledPath();
        for (const std::string& name : names) {
            if (sampled && (name == "path" || name == "timed"))
                continue;
            text += (text.back() == '{' ? "" : ",") + JsonOut(name).text() + ':';
            pushMember(lua_, name);
            writeAt('.' + name);
        }
        text += '}';
    }

    /// Calls the mover's path at even steps of the clock.
    void writeSampledPath() {
        pushMember(lua_, "period");
        // The reader refuses a period that is none.
        const int period =
            lua_isnumber(lua_, -1)
                ? static_cast<int>(std::clamp<lua_Integer>(lua_tointeger(lua_, -1), 1, clockCount))
                : Mover().period;
        lua_pop(lua_, 1);
        JsonItems points;
        for (int clock = 0; clock < period; clock += std::max(period / pathSamples, 1)) {
            pushMember(lua_, "path");
            lua_pushinteger(lua_, clock);
            lua_pushinteger(lua_, period);
            lua_call(lua_, 2, 2);
            if (lua_istable(lua_, -2)) {
                lua_rawgeti(lua_, -2, 2);
                lua_replace(lua_, -2);
                lua_rawgeti(lua_, -2, 1);
                lua_replace(lua_, -3);
            }
            if (lua_type(lua_, -2) != LUA_TNUMBER || lua_type(lua_, -1) != LUA_TNUMBER)
                fail(fmt::format("the path must return x, y, and at clock {} it does not", clock));
            const auto hundredths = [&](int index) {
                return std::round(100 * finite(lua_tonumber(lua_, index))) / 100;
            };
            points.push_back(JsonOut::array({hundredths(-2), hundredths(-1)}));
            lua_pop(lua_, 2);
        }
        text += "\"timed\":true,\"path\":" + JsonOut::array(points).text();
    }

    lua_State* lua_;
    std::string path_;
    std::vector<const void*> open_;
};

/// The value on top of the stack, which is popped, with `depth` levels of tables spelt out.
std::string describeValue(lua_State* lua, int depth) {
    constexpr lua_Integer mostItems = 16;
    luaL_checkstack(lua, 4, nullptr);
    std::string text;
    if (lua_type(lua, -1) == LUA_TSTRING) {
        text = quote(stringAt(lua, -1));
    } else if (!lua_istable(lua, -1)) {
        text = lua_isfunction(lua, -1) ? "function" : luaL_tolstring(lua, -1, nullptr);
        lua_pop(lua, text == "function" ? 0 : 1);
    } else {
        const Keys keys(lua);
        const auto count = keys.items + static_cast<lua_Integer>(keys.names.size());
        const lua_Integer shown = depth == 0 ? 0 : std::min(count, mostItems);
        for (lua_Integer i = 0; i < shown; ++i) {
            text += i == 0 ? "" : ", ";
            if (i < keys.items) {
                lua_rawgeti(lua, -1, i + 1);
            } else {
                const std::string& name = keys.names[static_cast<std::size_t>(i - keys.items)];
                text += name + " = ";
                pushMember(lua, name);
            }
            text += describeValue(lua, depth - 1);
        }
        text = fmt::format("{{{}{}}}", text, shown == count ? "" : shown == 0 ? "..." : ", ...");
    }
    lua_pop(lua, 1);
    return text;
}

}  // namespace

void pushJson(lua_State* lua, std::string_view text) {
    lua_pushnil(lua);
    refillFromJson(lua, text);
}

void refillFromJson(lua_State* lua, std::string_view text) {
    Filler(lua).fill(JsonDocument(text).value());
}

std::string toJson(lua_State* lua, int index) {
    lua_pushvalue(lua, index);
    JsonWriter writer(lua);
    writer.write();
    return std::move(writer.text);
}

std::string describeTable(lua_State* lua, int index) {
    lua_pushvalue(lua, index);
    return describeValue(lua, 2);
}

std::string describeFault(const ReadError& error) {
    // A line of the JSON in between would mean nothing to the script's author.
    const std::string& path = error.place.starts_with("line ") ? std::string() : error.place;
    std::string place = path.empty() ? "project" : "project.";
    for (std::size_t i = 0; i < path.size(); ++i) {
        place += path[i];
        const std::size_t end = path.find_first_not_of("0123456789", i + 1);
        if (path[i] == '[' && end > i + 1 && end < i + 9) {
            place += std::to_string(std::stoi(path.substr(i + 1)) + 1);
            i = end - 1;
        }
    }
    return place + ": " + error.cause;
}

}  // namespace sixiron
