#include "scripting.hpp"

#include "instance.hpp"
#include "stack.hpp"

#include <luacode.h>

#include <cstdlib>
#include <utility>

namespace {

// Runs before the stack unwinds, while there is still a traceback to take.
int on_error(lua_State* L) {
    context<Error>(L).traceback = lua_debugtrace(L);
    luaL_tolstring(L, 1, nullptr);
    return 1;
}

std::string pop_message(lua_State* L) {
    std::string message = lua_isstring(L, -1) ? check_string(L, -1) : "unknown error";
    lua_pop(L, 1);
    return message;
}

// Pops a function and its arguments, and calls it.
std::optional<Error> protected_call(lua_State* L, int arguments) {
    Error error;
    const int handler = lua_gettop(L) - arguments;
    push_function(L, on_error, "on_error", &error);
    lua_insert(L, handler);
    const int status = lua_pcall(L, arguments, 0, handler);
    lua_remove(L, handler);
    if (status == LUA_OK) {
        return std::nullopt;
    }
    error.message = pop_message(L);
    return error;
}

// Takes a class and an instance. The lookup is protected too, since a class's __index can raise.
int call_awake(lua_State* L) {
    if (lua_getfield(L, 1, "Awake") != LUA_TNIL) {
        lua_pushvalue(L, 2);
        lua_call(L, 1, 0);
    }
    return 0;
}

Fields check_defaults(lua_State* L, int index) {
    luaL_checktype(L, index, LUA_TTABLE);
    Fields defaults;
    for (lua_pushnil(L); lua_next(L, index) != 0; lua_pop(L, 1)) {
        // Reading a number as a string would change the key under lua_next.
        if (lua_type(L, -2) != LUA_TSTRING) {
            luaL_error(L, "a field's name must be a string, got %s", luaL_typename(L, -2));
        }
        const std::string name = check_string(L, -2);
        const auto value = to_value(L, -1);
        if (!value) {
            luaL_error(L, "field '%s' must be a number or a boolean, got %s", name.c_str(), luaL_typename(L, -1));
        }
        defaults[name] = *value;
    }
    return defaults;
}

} // namespace

Scripting::Scripting(Storage& storage, std::function<void(Error)> log)
    : storage_(storage), log_(std::move(log)), vm_(luaL_newstate(), lua_close) {
    lua_State* L = vm();
    luaL_openlibs(L);
    open_instances(L, storage_);

    lua_newtable(L);
    set_function(L, define, "define", this);
    lua_setglobal(L, "Component");

    storage_.on_add([this](Handle handle) { awake(handle); });
}

Scripting::~Scripting() {
    storage_.on_add(nullptr);
}

std::optional<Error> Scripting::load(const std::string& name, const std::string& source) {
    loading_ = name;
    auto error = run(name, source);
    loading_.reset();
    return error;
}

std::optional<Error> Scripting::run(const std::string& name, const std::string& source) {
    lua_State* L = vm();
    size_t size = 0;
    const std::unique_ptr<char, decltype(&std::free)> bytecode(
        luau_compile(source.data(), source.size(), nullptr, &size), std::free);

    // With the "=", errors say `name:1:` and not `[string "name"]:1:`.
    if (luau_load(L, ("=" + name).c_str(), bytecode.get(), size, 0) != 0) {
        return Error{pop_message(L), ""};
    }
    return protected_call(L, 0);
}

int Scripting::define(lua_State* L) {
    auto& self = context<Scripting>(L);
    if (!self.loading_) {
        luaL_error(L, "Component.define can only be called while a script loads");
    }
    const std::string type = check_string(L, 1);
    const Fields defaults = check_defaults(L, 2);

    Class& record = self.classes_.try_emplace(type, Class{*self.loading_}).first->second;
    if (record.owner != *self.loading_) {
        luaL_error(L, "%s is already defined by script '%s'", type.c_str(), record.owner.c_str());
    }
    self.storage_.define(type, defaults);

    lua_unref(L, record.table);
    lua_newtable(L);
    record.table = lua_ref(L, -1);
    return 1;
}

// The storage cannot say which coroutine is adding, if any, so Awake runs on the main thread.
void Scripting::awake(Handle handle) {
    const auto record = classes_.find(storage_.get(handle)->type);
    if (record == classes_.end()) {
        return;
    }
    lua_State* L = vm();
    lua_rawcheckstack(L, LUA_MINSTACK);
    lua_pushcfunction(L, call_awake, "call_awake");
    lua_getref(L, record->second.table);
    push_instance(L, handle);
    if (auto error = protected_call(L, 2)) {
        log_(std::move(*error));
    }
}
