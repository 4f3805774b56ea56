// Moves C++ values to and from the Luau stack.
//
// Luau is built with C++ exceptions here, so raising an error runs destructors. Under
// LUA_USE_LONGJMP the strings that the bindings hold while they raise would leak.
#pragma once

#include "storage.hpp"

#include <lua.h>
#include <lualib.h>

#include <optional>
#include <string>

// Keeps embedded NULs.
inline std::string check_string(lua_State* L, int index) {
    size_t size = 0;
    const char* data = luaL_checklstring(L, index, &size);
    return {data, size};
}

// Goes by the exact type, since lua_isnumber would accept "2".
inline std::optional<Value> to_value(lua_State* L, int index) {
    switch (lua_type(L, index)) {
    case LUA_TNUMBER:
        return lua_tonumber(L, index);
    case LUA_TBOOLEAN:
        return lua_toboolean(L, index) != 0;
    default:
        return std::nullopt;
    }
}

inline void push_value(lua_State* L, const Value& value) {
    if (const bool* flag = std::get_if<bool>(&value)) {
        lua_pushboolean(L, *flag ? 1 : 0);
    } else {
        lua_pushnumber(L, std::get<double>(value));
    }
}

// Pushes a function that gets `object` back from `context`. The object must outlive its last call.
inline void push_function(lua_State* L, lua_CFunction function, const char* name, void* object) {
    lua_pushlightuserdata(L, object);
    lua_pushcclosure(L, function, name, 1);
}

// The same, into the table on top of the stack.
inline void set_function(lua_State* L, lua_CFunction function, const char* name, void* object) {
    push_function(L, function, name, object);
    lua_setfield(L, -2, name);
}

template <typename T> T& context(lua_State* L) {
    return *static_cast<T*>(lua_tolightuserdata(L, lua_upvalueindex(1)));
}
