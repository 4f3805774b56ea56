#include "test_host.hpp"

#include "instance.hpp"
#include "stack.hpp"

#include <utility>

namespace {

int print(lua_State* L) {
    const int count = lua_gettop(L);
    std::string line;
    for (int i = 1; i <= count; ++i) {
        luaL_tolstring(L, i, nullptr);
        line += (i > 1 ? " " : "") + check_string(L, -1);
        lua_pop(L, 1);
    }
    context<Outcome>(L).prints.push_back(std::move(line));
    return 0;
}

std::string cannot_add(const std::string& component) {
    return "cannot add " + component + ": it is undefined, or the entity already has it";
}

// The component that arguments 1 and 2 name.
std::optional<Handle> find_component(lua_State* L) {
    return context<Storage>(L).find(check_string(L, 1), check_string(L, 2));
}

// The field that arguments 1 to 3 name.
Value& stored_field(lua_State* L) {
    const std::string name = check_string(L, 3);
    if (const auto handle = find_component(L)) {
        Fields& fields = context<Storage>(L).get(*handle)->fields;
        if (const auto field = fields.find(name); field != fields.end()) {
            return field->second;
        }
    }
    luaL_error(L, "no field '%s' is stored there", name.c_str());
}

int world_add(lua_State* L) {
    const std::string component = check_string(L, 2);
    const auto handle = context<Storage>(L).add(check_string(L, 1), component);
    if (!handle) {
        luaL_error(L, "%s", cannot_add(component).c_str());
    }
    push_instance(L, *handle);
    return 1;
}

int world_get(lua_State* L) {
    if (const auto handle = find_component(L)) {
        push_instance(L, *handle);
    } else {
        lua_pushnil(L);
    }
    return 1;
}

int world_remove(lua_State* L) {
    context<Storage>(L).remove(check_string(L, 1), check_string(L, 2));
    return 0;
}

int world_destroy(lua_State* L) {
    context<Storage>(L).destroy(check_string(L, 1));
    return 0;
}

int world_read(lua_State* L) {
    push_value(L, stored_field(L));
    return 1;
}

int world_write(lua_State* L) {
    Value& field = stored_field(L);
    const auto value = to_value(L, 4);
    luaL_argexpected(L, value && value->index() == field.index(), 4, kind_name(field));
    field = *value;
    return 0;
}

int world_fields(lua_State* L) {
    const Fields* schema = context<Storage>(L).schema(check_string(L, 1));
    if (!schema) {
        lua_pushnil(L);
        return 1;
    }
    std::string layout;
    for (const auto& [name, value] : *schema) {
        layout += (layout.empty() ? "" : " ") + name + ":" + kind_name(value);
    }
    lua_pushlstring(L, layout.data(), layout.size());
    return 1;
}

int world_collect(lua_State* L) {
    lua_gc(L, LUA_GCCOLLECT, 0);
    return 0;
}

} // namespace

TestHost::TestHost() : scripting_(storage_, [this](Error error) { outcome_.logs.push_back(std::move(error)); }) {
    lua_State* L = scripting_.vm();

    push_function(L, print, "print", &outcome_);
    lua_setglobal(L, "print");

    // An engine that calls luaL_sandbox must leave this table writable, and list it in the
    // compiler's mutableGlobals. Otherwise `shared.x` is read once, when the chunk loads.
    lua_newtable(L);
    lua_setglobal(L, "shared");

    // World.register and World.signal are missing, since no core `components` case uses them.
    lua_newtable(L);
    set_function(L, world_add, "add", &storage_);
    set_function(L, world_get, "get", &storage_);
    set_function(L, world_remove, "remove", &storage_);
    set_function(L, world_destroy, "destroy", &storage_);
    set_function(L, world_read, "read", &storage_);
    set_function(L, world_write, "write", &storage_);
    set_function(L, world_fields, "fields", &storage_);
    set_function(L, world_collect, "collect", nullptr);
    lua_setglobal(L, "World");
}

Outcome TestHost::load(const std::string& name, const std::string& source) {
    return finish_step(scripting_.load(name, source));
}

Outcome TestHost::run(const std::string& name, const std::string& source) {
    return finish_step(scripting_.run(name, source));
}

Outcome TestHost::add(const std::string& entity, const std::string& component) {
    if (!storage_.add(entity, component)) {
        return finish_step(Error{cannot_add(component), ""});
    }
    return finish_step(std::nullopt);
}

// An engine that defers work would drain its queue here.
Outcome TestHost::finish_step(std::optional<Error> error) {
    outcome_.error = std::move(error);
    return std::exchange(outcome_, {});
}
